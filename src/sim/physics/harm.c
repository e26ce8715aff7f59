#include "sim/physics/harm.h"

#include "sim/physics/mouth.h"
#include "sim/player/player.h"
#include "sim/signal.h"
#include "sim/things/cube.h"

enum { SPIKE_HEIGHT = CELL / 2, ACID_FREEBOARD = 10 };

rect_t harm_hurt_box(const room_t *room, int who) {
  if (who == THE_PLAYER) {
    return rect_grown(mouth_trim(room, room->player.body.box), -HURT_INSET_X, -HURT_INSET_Y);
  }
  return mouth_trim(room, room->things[who].body.box);
}

void harm_destroy(const sim_t *sim, int who) {
  if (who == THE_PLAYER) {
    player_die(sim);
  } else if (kind_is_cube(sim->stage->things[who].kind)) {
    cube_lose(sim, who);
  } else {
    body_t *body = &sim->room->things[who].body;
    body->present = false;
    sim_report(sim, EVENT_BEATEN, who, rect_centre(body->box), 0);
    signal_set(sim, who, true);
  }
}

void harm_hurt_player(const sim_t *sim, vec_t from) {
  player_t *player = &sim->room->player;
  if (player->invulnerable || sim->room->assists.invulnerable || !player->body.present) {
    return;
  }
  if (--player->health == 0) {
    player_die(sim);
    return;
  }
  vec_t centre = rect_centre(player->body.box);
  int away = centre.x == from.x ? -player->facing : int_sign(centre.x - from.x);
  player_throw(sim, (vec_t){away * KNOCK_BACK_SPEED, -KNOCK_UP_SPEED});
  player->invulnerable = INVULNERABLE_TICKS;
  sim_report(sim, EVENT_HURT, THE_PLAYER, centre, player->health);
}

bool harm_in_terrain(const stage_t *stage, const room_t *room, int who) {
  rect_t box = harm_hurt_box(room, who);
  EACH_CELL (cell, box) {
    int traits = stage_traits(stage, cell);
    rect_t danger = {0};
    if (traits & SPIKED) {
      danger =
          rect_side(cell_rect(cell), dir_opposite(stage_spike_facing(stage, cell)), SPIKE_HEIGHT);
    } else if (traits & DISSOLVES) {
      danger = rect_side(cell_rect(cell), DIR_DOWN, CELL - ACID_FREEBOARD);
    }
    if (danger.w && rect_overlaps(box, danger)) {
      return true;
    }
  }
  return false;
}
