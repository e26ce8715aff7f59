#include "sim/physics/harm.h"

#include "sim/physics/mouth.h"
#include "sim/player/player.h"
#include "sim/signal.h"
#include "sim/things/cube.h"

enum { SPIKE_HEIGHT = CELL / 2, ACID_FREEBOARD = 10 };

rect_t harm_hurt_box(const room_t *room, body_ref_t who) {
  rect_t box = mouth_trim(room, room_body(room, who)->box);
  return who.tag == REF_PLAYER ? rect_grown(box, -HURT_INSET_X, -HURT_INSET_Y) : box;
}

void harm_kill(const sim_t *sim, body_ref_t who) {
  if (who.tag == REF_PLAYER) {
    player_die(sim, &sim->room->players[who.index]);
  } else if (kind_has(sim->stage->things[who.index].kind, IS_CUBE)) {
    cube_lose(sim, who.index);
  } else {
    body_t *body = &sim->room->things[who.index].body;
    body->present = false;
    sim_report(sim, EVENT_BEATEN, who, rect_centre(body->box), 0);
    signal_set(sim, who.index, true);
  }
}

void harm_hurt_player(const sim_t *sim, player_t *player, vec_t from) {
  if (player->invulnerable || sim->room->assists.invulnerable || !player->body.present) {
    return;
  }
  if (--player->health == 0) {
    player_die(sim, player);
    return;
  }
  vec_t centre = rect_centre(player->body.box);
  int away = centre.x == from.x ? -player->facing : int_sign(centre.x - from.x);
  player_throw(sim, player, (vec_t){away * KNOCK_BACK_SPEED, -KNOCK_UP_SPEED});
  player->invulnerable = INVULNERABLE_TICKS;
  sim_report(sim, EVENT_HURT, player_ref(sim->room, player), centre, player->health);
}

void harm_hurt_players_in(const sim_t *sim, rect_t box, vec_t from) {
  for (int i = 0; i < sim->room->player_count; i++) {
    if (harm_reaches(sim->room, box, ref_player(i))) {
      harm_hurt_player(sim, &sim->room->players[i], from);
    }
  }
}

bool harm_meets_hazard(const stage_t *stage, const room_t *room, body_ref_t who) {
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
