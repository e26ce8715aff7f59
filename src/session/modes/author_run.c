#include "session/modes/author_run.h"

#include "session/settle.h"
#include "session/tick.h"

#include <stdlib.h>

// So that a stranger's run cannot hang the page: a tick costs its room's things and projectiles,
// and each laser against each cube, and entering a room its text. Half an hour in a room of 100
// things is within it.
enum { PROOF_BUDGET = 12 << 20 };

enum { MOST_STAYS = 4 * PACK_MAX_ROOMS }; // that are kept for hints

// The stay that the last tick added to, or NULL.
static known_run_t *note_tick(author_run_t *run) {
  campaign_t *campaign = &run->campaign;
  const room_session_t *room = &run->session.room;
  if (run->serial != room->serial && campaign->stay_count < MOST_STAYS) {
    run->serial = room->serial;
    room_start_t start = conditions_resolve(&room->replay.conditions, room->stage);
    LIST_APPEND(campaign->stays, campaign->stay_count,
                ((authors_stay_t){room->stage->hash, {.start = start, .goal = NONE}}));
  }
  if (run->serial != room->serial || room->now->tick == room->before->tick) {
    return NULL;
  }
  known_run_t *stay = &campaign->stays[campaign->stay_count - 1].run;
  known_run_add(stay, room->stage, room->before, room->timeline.inputs[room->before->tick],
                &room->events);
  return stay;
}

static void tick(author_run_t *run, input_t input, problems_t *problems) {
  const room_session_t *room = &run->session.room;
  session_tick(&run->session, input);
  known_run_t *stay = note_tick(run);
  if (stay && (room->leaving || outcomes_are_final(&run->session.outcomes))) {
    known_run_finish(stay, room->stage, room->now);
  }
  run->is_over = session_settle(&run->session, problems).status != SESSION_GOES_ON;
}

static void play(author_run_t *run, problems_t *problems) {
  const pack_t *pack = &run->campaign.pack;
  const room_session_t *room = &run->session.room;
  int budget = PROOF_BUDGET;
  for (const input_run_t *step = pack->run.inputs; step < pack->run.inputs + pack->run.count;
       step++) {
    for (int i = 0; i < step->ticks && !run->is_over && budget > 0; i++) {
      const range_t *kinds = room->stage->kinds;
      budget -= room->stage->thing_count + room->now->projectile_count +
                kinds[KIND_LASER].count * kinds[KIND_CUBE].count;
      tick(run, step->input, problems);
      if (room->leaving) {
        budget -= (int)pack_room(pack, run->session.progress.room).length;
      }
      while (room->leaving && !run->is_over) {
        tick(run, (input_t){0}, problems);
      }
    }
  }
}

author_run_t *author_run_play(source_t source) {
  problems_t unshown = {0};
  pack_t pack;
  if (!pack_parse(&pack, source, &unshown)) {
    return NULL;
  }
  author_run_t *run = memory_take(sizeof *run);
  campaign_open_pack(&run->campaign, pack);
  run->settings = settings_default();
  session_begin(&run->session, MODE_LINK, &run->campaign, &run->settings, &run->records);
  session_start_over(&run->session);
  run->is_over = !session_enter_room(&run->session, &unshown);
  play(run, &unshown);
  return run;
}

void author_run_free(author_run_t *run) {
  if (run) {
    session_end(&run->session);
    records_free(&run->records);
    campaign_close(&run->campaign);
    free(run);
  }
}

static finish_t finish_of(const author_run_t *run) {
  return run && goal_is_whole(run->campaign.pack.goal) ? run->session.attempt.finish
                                                       : (finish_t){0};
}

finish_t author_run_finish(source_t source) {
  author_run_t *run = author_run_play(source);
  finish_t finish = finish_of(run);
  author_run_free(run);
  return finish;
}

void author_run_lend(source_t source, session_t *session) {
  author_run_t *run = author_run_play(source);
  session->attempt.authors = finish_of(run);
  if (session->attempt.authors.ticks) {
    session->campaign->stays = run->campaign.stays;
    session->campaign->stay_count = run->campaign.stay_count;
    run->campaign.stays = NULL;
    run->campaign.stay_count = 0;
  }
  author_run_free(run);
}
