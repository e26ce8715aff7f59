// The queue of cutscenes, stepped by ticks. It knows a line's key, never its language or length.
#pragma once

#include "sim/state.h"

enum { TYPING_TICKS = 40 }; // that the page takes to type a line, however long

void cutscenes_start(const sim_t *sim);

// Queues a cutscene unless it has been seen, is queued already, or its flags are not as it asks.
// One that locks goes ahead of talk, which takes up again after it. It is seen only once all of it
// has been shown or skipped, so one that is cut short can play again.
void cutscenes_enqueue(const sim_t *sim, int cutscene);

// Runs the queue for a tick. Any player can advance, skip or choose; a lock takes every input.
// Skipping has every effect of watching, and stops at a choice.
void cutscenes_step(const sim_t *sim);

// Drops all that are playing or queued, with their fades, pictures and cameras, and gives the
// controls back.
void cutscenes_cancel(room_t *room);

// The one being played and the command being run, or NULL. An `end` is run for ever.
const cutscene_t *cutscenes_playing(const stage_t *stage, const room_t *room);
const command_t *cutscenes_command(const stage_t *stage, const room_t *room);

// Tells `listener` the line that is being said and each that is queued, in order. What lies beyond
// a choice is not known yet.
typedef void line_listener_t(void *context, const command_t *line);
void cutscenes_foresee(const stage_t *stage, const room_t *room, line_listener_t *listener,
                       void *context);

// The options on offer now, if any, and how many there are.
int cutscenes_options(const stage_t *stage, const room_t *room,
                      const command_t *options[MOST_OPTIONS]);

// The commands whose picture, camera and music are in force, or NULL.
const command_t *cutscenes_picture(const stage_t *stage, const room_t *room);
const command_t *cutscenes_camera(const stage_t *stage, const room_t *room);
const command_t *cutscenes_music(const stage_t *stage, const room_t *room);

bool cutscenes_lock_controls(const stage_t *stage, const room_t *room);

// The trigger that this player's grab key would set off, or NONE.
int trigger_in_reach(const stage_t *stage, const room_t *room, const player_t *player);
