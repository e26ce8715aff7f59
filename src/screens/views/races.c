#include "screens/views/races.h"

#include "screens/trials.h"

#include <stdio.h>

enum { TICKS_A_SLIDER_STEP = 6, TEACHING_TICKS = 8 * TICKS_PER_SECOND };

static bool is_waiting(const session_t *session) {
  return session->mode == MODE_TRIAL ? !session->room.now->tick
                                     : session_has(session, IS_RACE) && !session->attempt.has_begun;
}

static bool teaches(const session_t *session) {
  return session->mode == MODE_LINK && session_clock(session) < TEACHING_TICKS;
}

hash_t races_fingerprint(const session_t *session, hash_t hash) {
  hash = HASH(hash, session->records->serial, is_waiting(session), session->attempt.assists,
              teaches(session));
  if (session->mode == MODE_REPLAY) {
    hash =
        HASH(hash, session->playback.is_playing,
             playback_ghost(&session->playback, &session->room)->now->tick / TICKS_A_SLIDER_STEP);
  }
  return hash;
}

static timing_view_list_t splits_of(const splits_t *splits) {
  timing_view_list_t list = {0};
  for (const split_t *split = splits->list; split < splits->list + splits->count; split++) {
    timing_view_append(&list, MAKE(timing_view, split->name, split->ticks, split->best));
  }
  return list;
}

timer_view_t timer_view_of(const session_t *session) {
  bool is_trial = session->mode == MODE_TRIAL;
  return MAKE(
      timer_view, .splits = splits_of(&session->progress.splits), .waiting = is_waiting(session),
      .best = is_trial ? records_best(session->records, session->trial.course.record.text) : 0,
      .unverified = is_trial && session->room.ghost.track);
}

static race_verdict_t verdict_of(finish_t own, finish_t authors) {
  if (!own.ticks || !authors.ticks) {
    return RACE_ALONE;
  }
  if (own.end != authors.end) {
    return RACE_ELSEWHERE;
  }
  if (own.ticks == authors.ticks) {
    return RACE_LEVEL;
  }
  return own.ticks < authors.ticks ? RACE_FASTER : RACE_SLOWER;
}

pack_view_t pack_view_of(const session_t *session) {
  const pack_t *pack = &session->campaign->pack;
  const attempt_t *attempt = &session->attempt;
  return MAKE(pack_view, .title = *pack->title ? pack->title : pack->ids.names[0],
              .verified = attempt->authors.ticks > 0,
              .rooms = {attempt->authors.rooms_entered, pack->ids.count},
              .to_beat = attempt->authors.ticks, .ticks = session_clock(session),
              .teaches = teaches(session), .assists = attempt->assists,
              .verdict = verdict_of(attempt->finish, attempt->authors));
}

typedef struct {
  char text[2 * NAME_SIZE];
} text_key_t;

// For one end of a course. It names no room that has not been seen.
static text_key_t name_of_end(const progress_t *progress, const thing_t *thing) {
  text_key_t key = {"trials.start"};
  if (thing->to_room && names_have(progress->visited, thing->to_room)) {
    snprintf(key.text, sizeof key.text, "room.%s", thing->to_room);
  } else if (thing->kind == KIND_PICKUP) {
    snprintf(key.text, sizeof key.text, "ability.%s", ABILITY_NAMES[thing->variant]);
  } else if (thing->kind == KIND_EXIT || thing->kind == KIND_ERRATUM) {
    snprintf(key.text, sizeof key.text, "trials.%s", KIND_NAMES[thing->kind]);
  }
  return key;
}

static course_view_t course_view_of(const session_t *own, const trial_course_t *course) {
  int room = world_find_room(&own->campaign->world, course->room);
  const stage_t *stage = own->campaign->graph.rooms[room].stage;
  const thing_t *from = &stage->things[stage_find_entrance(stage, course->script->conditions.from)];
  const thing_t *to = &stage->things[stage_find_thing(stage, course->script->to)];
  int best = records_best(own->records, course->record.text);
  return MAKE(course_view, .name = course->name,
              .ghost_key = records_find_ghost(own->records, course->name, &course->record).text,
              .room = course->room, .zone = own->campaign->world.rooms[room].zone->id,
              .number = room + 1, .from = name_of_end(&own->progress, from).text,
              .to = name_of_end(&own->progress, to).text, .best = best,
              .assisted = records_is_assisted(own->records, course->record.text),
              .earlier = best ? 0 : records_best_ever(own->records, course->name));
}

static trial_result_t result_of(const trial_t *trial, const records_t *records) {
  if (!trial->result) {
    return (trial_result_t){0};
  }
  // A better time may have been read, or set in another tab, since the run.
  int best = records_best(records, trial->course.record.text);
  return MAKE(trial_result,
              .timing = MAKE(timing_view, trial->course.name, trial->result,
                             best < trial->result ? best : trial->best_before),
              .ghost_key =
                  records_find_ghost(records, trial->course.name, &trial->course.record).text,
              .assists = trial->assists);
}

trials_view_t trials_view_of(const game_t *game) {
  const session_t *own = &game->own;
  course_view_list_t courses = {0};
  trial_course_t course;
  for (int edge = 0; edge < own->campaign->graph.graph.edge_count; edge++) {
    if (game_offers_course(game, edge, &course)) {
      course_view_append(&courses, course_view_of(own, &course));
    }
  }
  return MAKE(trials_view, .courses = courses, .splits = splits_of(&own->progress.splits),
              .has_this_room = own->room.replay.ticks > 0,
              .has_last_run = game->records.last_run.ticks > 0,
              .result = result_of(&game->side.trial, &game->records));
}

replay_view_t replay_view_of(const session_t *session) {
  const ghost_t *ghost = playback_ghost(&session->playback, &session->room);
  return MAKE(replay_view, .verdict = session->playback.verdict,
              .playing = session->playback.is_playing, .tick = ghost->now->tick,
              .ticks = ghost->length);
}
