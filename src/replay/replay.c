#include "replay/replay.h"

#include <stdlib.h>
#include <string.h>

void replay_begin(replay_t *replay, const stage_t *stage, const room_t *room) {
  *replay = (replay_t){
      .rules = RULES_VERSION, .stage_hash = stage->hash, .final_hash = room_hash(room, stage)};
  arena_t *arena = &replay->arena;
  names_t flags =
      stage_flag_names(stage, room->flags, ARENA_ARRAY(arena, const char *, STAGE_MAX_FLAGS));
  for (int i = 0; i < flags.count; i++) {
    flags.names[i] = arena_copy_text(arena, flags.names[i]);
  }
  replay->stage_id = arena_copy_text(arena, stage->id);
  replay->conditions =
      (conditions_t){arena_copy_text(arena, stage->things[room->players[0].checkpoint].id),
                     room->abilities, flags, room->assists};
}

void replay_record(replay_t *replay, const stage_t *stage, const room_t *room, input_t input) {
  if (replay->ticks == REPLAY_MAX_TICKS) {
    return;
  }
  input_run_t *last = replay->run_count ? &replay->runs[replay->run_count - 1] : NULL;
  if (last && memcmp(&last->input, &input, sizeof input) == 0) {
    last->ticks++;
  } else {
    LIST_APPEND(replay->runs, replay->run_count, ((input_run_t){input, 1}));
  }
  replay->final_hash = room_hash(room, stage);
  LIST_APPEND(replay->checks, replay->ticks, (uint16_t)replay->final_hash);
  if (replay->ticks % REPLAY_TRACK_INTERVAL == 0) {
    LIST_APPEND(replay->track, replay->track_count, rect_foot(room->players[0].body.box));
  }
}

void replay_cut(replay_t *replay, const stage_t *stage, const room_t *room) {
  if (replay->ticks <= room->tick) {
    return;
  }
  for (; replay->ticks > room->tick; replay->ticks--) {
    replay->run_count -= --replay->runs[replay->run_count - 1].ticks == 0;
  }
  replay->track_count = replay->ticks / REPLAY_TRACK_INTERVAL;
  replay->final_hash = room_hash(room, stage);
}

static replay_result_t play(const replay_t *replay, const stage_t *stage, room_t *room) {
  events_t events;
  int tick = 0;
  for (const input_run_t *run = replay->runs; run < replay->runs + replay->run_count; run++) {
    for (int i = 0; i < run->ticks; i++) {
      room_step(room, stage, &run->input, &events);
      tick++;
      if ((uint16_t)room_hash(room, stage) != replay->checks[tick - 1]) {
        return (replay_result_t){REPLAY_DIVERGED, tick, NONE};
      }
    }
  }
  bool same = room_hash(room, stage) == replay->final_hash;
  return (replay_result_t){same ? REPLAY_VERIFIED : REPLAY_DIVERGED, tick, room->exit};
}

replay_result_t replay_play(const replay_t *replay, const stage_t *stage, room_t *room) {
  room_start_t start = conditions_resolve(&replay->conditions, stage);
  if (replay->rules != RULES_VERSION) {
    return (replay_result_t){REPLAY_OTHER_RULES, 0, NONE};
  }
  if (start.entrance == NONE) {
    return (replay_result_t){REPLAY_OTHER_STAGE, 1, NONE};
  }
  room_start(room, stage, start);
  replay_result_t result = play(replay, stage, room);
  if (replay->stage_hash != stage->hash) {
    return (replay_result_t){REPLAY_OTHER_STAGE,
                             result.verdict == REPLAY_DIVERGED ? result.tick : 0, NONE};
  }
  return result;
}

replay_result_t replay_verify(const replay_t *replay, const stage_t *stage) {
  room_t *room = room_allocate(stage);
  replay_result_t result = replay_play(replay, stage, room);
  free(room);
  return result;
}

void replay_free(replay_t *replay) {
  arena_free(&replay->arena);
  free(replay->runs);
  free(replay->checks);
  free(replay->track);
  *replay = (replay_t){0};
}
