#include "sim/room.h"

#include "sim/bosses/boss.h"
#include "sim/cutscene.h"
#include "sim/physics/portal.h"
#include "sim/physics/projectile.h"
#include "sim/physics/touch.h"
#include "sim/player/gun.h"
#include "sim/player/player.h"
#include "sim/pools.h"
#include "sim/rules.h"
#include "sim/signal.h"
#include "sim/things/cube.h"
#include "sim/things/logic.h"

#include <string.h>

static size_t size_with(const stage_t *stage, int projectile_count) {
  return sizeof(room_t) + sizeof(thing_state_t) * stage->thing_count +
         sizeof(rect_t) * span_capacity(stage) + sizeof(paint_t) * paint_capacity(stage) +
         sizeof(boss_t) * stage->kinds[KIND_BOSS].count + sizeof(projectile_t) * projectile_count;
}

size_t room_size(const room_t *room, const stage_t *stage) {
  return size_with(stage, room->projectile_count);
}

size_t room_capacity(const stage_t *stage) { return size_with(stage, projectile_capacity(stage)); }
room_t *room_allocate(const stage_t *stage) { return memory_take(room_capacity(stage)); }

void room_copy(room_t *to, const room_t *from, const stage_t *stage) {
  memcpy(to, from, room_size(from, stage));
}

void room_start(room_t *room, const stage_t *stage, room_start_t start) {
  memset(room, 0, size_with(stage, 0));
  room->abilities = start.abilities;
  room->assists = start.assists;
  room->flags = start.flags;
  room->player_count = int_clamp(1 + start.extra_players, 1, MAX_PLAYERS);
  room->exit = NONE;
  sim_t sim = {stage, room, &(events_t){0}};
  rules_start(&sim);
  EACH_PLAYER (player, room) {
    player_start(&sim, player, start.entrance);
  }

  // Each of these reads flags or signals that those before it set.
  cutscenes_start(&sim);
  boss_start(&sim);
  logic_start(&sim);
  signal_power_machines(&sim);
  DOOR_RULES.step(&sim, KIND_DOOR);
  rules_step(&sim, PHASE_BRIDGES);
  for (int i = 0; i < stage->thing_count; i++) {
    room->things[i].changed_at = LONG_AGO; // how a room begins is not animated
  }
}

// Projectiles move after every solid has, so that no tick ends with one inside it.
void room_step(room_t *room, const stage_t *stage, const input_t *inputs, events_t *events) {
  events->count = 0;
  if (room->exit != NONE) {
    return;
  }
  input_t pending[MAX_PLAYERS];
  for (int i = 0; i < room->player_count; i++) {
    pending[i] = inputs[i];
    assists_step(&room->assists, &pending[i]);
  }
  sim_t sim = {stage, room, events, pending};
  room->tick++;
  cutscenes_step(&sim);
  rules_step(&sim, PHASE_SIGNALS); // switches, timers, gates
  signal_power_machines(&sim);

  rules_step(&sim, PHASE_SOLIDS); // platforms, crushers, crumbling floors
  guns_step(&sim);
  rules_step(&sim, PHASE_BRIDGES);

  players_step(&sim);
  cubes_pick_up(&sim);
  rules_step(&sim, PHASE_BODIES); // cubes, enemies
  touch_step(&sim);
  rules_step(&sim, PHASE_RESPONSES); // buttons, lasers, the boss, doors

  rules_step(&sim, PHASE_EMITTERS); // gel dispensers
  projectiles_step(&sim);
  portals_step(&sim);
}
