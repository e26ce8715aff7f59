#include "replay/ghost.h"

#include "sim/cutscene.h"

#include <stdlib.h>

enum { FARTHEST_GLIDE = 4 * CELL }; // between two points of a track; more is taken for a portal

static void begin(ghost_t *ghost, const stage_t *stage, room_start_t start) {
  ghost_end(ghost);
  ghost->before = room_allocate(stage);
  ghost->now = room_allocate(stage);
  room_start(ghost->now, stage, start);
  room_copy(ghost->before, ghost->now, stage);
  timeline_begin(&ghost->timeline, stage, ghost->now);
}

static void extend(ghost_t *ghost, const stage_t *stage, input_t input) {
  if (ghost->now->exit == NONE) {
    room_step(ghost->now, stage, &input, &ghost->events);
    timeline_record(&ghost->timeline, stage, ghost->now, input);
    ghost->length++;
  }
}

// A track may be from a larger room, or a stranger's invention.
static void take_track(ghost_t *ghost, const stage_t *stage, const replay_t *replay) {
  ghost->length = replay->ticks;
  ghost->track_count = replay->track_count + 1;
  ghost->track = memory_take(sizeof(vec_t) * (size_t)ghost->track_count);
  ghost->track[0] = rect_foot(ghost->now->players[0].body.box);
  for (int i = 0; i < replay->track_count; i++) {
    ghost->track[i + 1] = (vec_t){int_clamp(replay->track[i].x, 0, stage->bounds.w),
                                  int_clamp(replay->track[i].y, 0, stage->bounds.h)};
  }
}

replay_verdict_t ghost_of_replay(ghost_t *ghost, const stage_t *stage, const replay_t *replay) {
  replay_verdict_t verdict = replay_verify(replay, stage).verdict;
  room_start_t start = conditions_resolve(&replay->conditions, stage);
  start.entrance = start.entrance == NONE ? stage_find_entrance(stage, NULL) : start.entrance;
  begin(ghost, stage, start);
  if (verdict != REPLAY_VERIFIED) {
    take_track(ghost, stage, replay);
    cutscenes_cancel(ghost->now);
    cutscenes_cancel(ghost->before);
    return verdict;
  }
  for (const input_run_t *run = replay->runs; run < replay->runs + replay->run_count; run++) {
    for (int i = 0; i < run->ticks; i++) {
      extend(ghost, stage, run->input);
    }
  }
  timeline_seek(&ghost->timeline, stage, ghost->now, 0);
  ghost->events.count = 0;
  return verdict;
}

// Guesses enough of the player's state to draw them.
static void follow_track(ghost_t *ghost, int tick) {
  int point = int_min(tick / REPLAY_TRACK_INTERVAL, ghost->track_count - 1);
  vec_t from = ghost->track[point];
  vec_t way = vec_sub(ghost->track[int_min(point + 1, ghost->track_count - 1)], from);
  way = int_max(int_abs(way.x), int_abs(way.y)) > FARTHEST_GLIDE ? (vec_t){0} : way;
  int part = tick % REPLAY_TRACK_INTERVAL;
  vec_t foot = vec_add(
      from, (vec_t){way.x * part / REPLAY_TRACK_INTERVAL, way.y * part / REPLAY_TRACK_INTERVAL});
  player_t *player = &ghost->now->players[0];
  vec_t moved = vec_sub(foot, rect_foot(player->body.box));
  player->body.warps += int_max(int_abs(moved.x), int_abs(moved.y)) > CELL;
  player->body.box = rect_standing(foot, PLAYER_WIDTH, PLAYER_HEIGHT);
  player->body.velocity =
      (vec_t){way.x * FIXED_ONE / REPLAY_TRACK_INTERVAL, way.y * FIXED_ONE / REPLAY_TRACK_INTERVAL};
  player->body.grounded = way.y == 0;
  player->facing = (int8_t)(way.x ? int_sign(way.x) : player->facing);
  ghost->now->tick = tick;
}

void ghost_seek(ghost_t *ghost, const stage_t *stage, int tick) {
  tick = int_clamp(tick, 0, ghost->length);
  int was = ghost->now->tick;
  ghost->events.count = 0;
  room_copy(ghost->before, ghost->now, stage);
  if (tick == was) {
    return;
  }
  if (ghost->track) {
    follow_track(ghost, tick);
  } else if (tick == was + 1) {
    room_step(ghost->now, stage, &ghost->timeline.inputs[was], &ghost->events);
  } else {
    timeline_seek(&ghost->timeline, stage, ghost->now, tick);
  }
  if (tick != was + 1) {
    room_copy(ghost->before, ghost->now, stage);
    ghost->jumps++;
  }
}

void ghost_end(ghost_t *ghost) {
  free(ghost->before);
  free(ghost->now);
  free(ghost->track);
  timeline_free(&ghost->timeline);
  *ghost = (ghost_t){.jumps = ghost->jumps + 1};
}
