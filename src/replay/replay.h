// The raw input of one run of one room, with hashes to prove that it plays out the same.
#pragma once

#include "replay/conditions.h"

enum {
  REPLAY_VERSION = 1,
  REPLAY_MAX_TICKS = 30 * 60 * TICKS_PER_SECOND,

  REPLAY_TRACK_INTERVAL = 6,
};

typedef struct {
  input_t input;
  int ticks;
} input_run_t;

typedef struct {
  conditions_t conditions;
  arena_t arena; // for its names; its lists grow on the heap
  const char *stage_id;
  int rules;
  hash_t stage_hash, final_hash;
  int ticks;
  input_run_t *runs;
  uint16_t *checks; // the low bits of the state's hash after each tick
  vec_t *track;     // the player's place every few ticks; it outlives the rules that made it
  int run_count, track_count;
} replay_t;

typedef enum {
  REPLAY_VERIFIED,
  REPLAY_OTHER_RULES,
  REPLAY_OTHER_STAGE, // and `tick` is where that first matters, or 0 if it never does
  REPLAY_DIVERGED,
} replay_verdict_t;

typedef struct {
  replay_verdict_t verdict;
  int tick; // the first whose state differs, or else the last
  int exit; // the thing that the player left by, or NONE
} replay_result_t;

// Starts recording a room that has just been started.
void replay_begin(replay_t *replay, const stage_t *stage, const room_t *room);

// Adds the input that `room` has just been stepped with. Past REPLAY_MAX_TICKS it adds nothing.
void replay_record(replay_t *replay, const stage_t *stage, const room_t *room, input_t input);

// Forgets all after the tick that `room` is at.
void replay_cut(replay_t *replay, const stage_t *stage, const room_t *room);

// Frees `to` first.
void replay_copy(replay_t *to, const replay_t *from);

replay_result_t replay_verify(const replay_t *replay, const stage_t *stage);
// The same, leaving `room` as the replay does.
replay_result_t replay_play(const replay_t *replay, const stage_t *stage, room_t *room);

// The caller frees the text.
char *replay_write(const replay_t *replay);
bool replay_parse(replay_t *replay, source_t source, problems_t *problems);
void replay_free(replay_t *replay);

// One entry of a replay's "inputs".
input_run_t replay_read_run(const json_t *list);
