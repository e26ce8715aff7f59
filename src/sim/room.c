#include "sim/room.h"

#include "sim/button.h"
#include "sim/cube.h"
#include "sim/cutscene.h"
#include "sim/door.h"
#include "sim/gun.h"
#include "sim/places.h"
#include "sim/player.h"
#include "sim/portal.h"

#include <stdlib.h>
#include <string.h>

size_t room_size(const stage_t *stage) {
  return sizeof(room_t) + sizeof(thing_state_t) * (size_t)stage->thing_count;
}

room_t *room_allocate(const stage_t *stage) {
  room_t *room = malloc(room_size(stage));
  if (!room) {
    abort();
  }
  return room;
}

void room_copy(room_t *to, const room_t *from, const stage_t *stage) {
  memcpy(to, from, room_size(stage));
}

void room_start(room_t *room, const stage_t *stage, room_start_t start) {
  memset(room, 0, room_size(stage));
  room->abilities = start.abilities;
  room->flags = start.flags;
  room->checkpoint = start.entrance;
  room->exit = NONE;
  for (int i = 0; i < stage->thing_count; i++) {
    room->things[i].changed_at = room->things[i].touched_at = LONG_AGO;
  }
  sim_t sim = {stage, room, &(events_t){0}};
  portals_start(&sim);
  player_start(&sim);
  cubes_start(&sim);
  doors_start(&sim);
  places_start(&sim);
}

void room_step(room_t *room, const stage_t *stage, input_t input, events_t *events) {
  events->count = 0;
  if (room->exit != NONE) {
    return;
  }
  sim_t sim = {stage, room, events};
  room->tick++;
  input = cutscenes_step(&sim, input);
  gun_step(&sim, input);
  player_step(&sim, input);
  cubes_step(&sim, input);
  places_step(&sim);
  buttons_step(&sim);
  doors_step(&sim);
}
