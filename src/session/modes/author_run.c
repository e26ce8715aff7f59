#include "session/modes/author_run.h"

#include "session/settle.h"
#include "session/tick.h"

#include <stdlib.h>

// So that a stranger's run cannot hang the page: a tick costs its room's things and projectiles,
// and each laser against each cube, and entering a room its text. Half an hour in a room of 100
// things is within it.
enum { PROOF_BUDGET = 12 << 20 };

static void tick(author_run_t *run, input_t input, problems_t *problems) {
  session_tick(&run->session, input);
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

finish_t author_run_finish(source_t source) {
  author_run_t *run = author_run_play(source);
  finish_t finish =
      run && goal_is_whole(run->campaign.pack.goal) ? run->session.attempt.finish : (finish_t){0};
  author_run_free(run);
  return finish;
}
