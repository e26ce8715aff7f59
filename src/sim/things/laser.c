#include "sim/things/laser.h"

#include "sim/bosses/platen.h"
#include "sim/physics/harm.h"
#include "sim/physics/mouth.h"
#include "sim/rules.h"
#include "sim/signal.h"
#include "sim/things/cube.h"

// Shortens the run to the first cube, receiver or Platen on it but `source`, and returns that, or
// NONE.
static int first_in_the_way(const stage_t *stage, const room_t *room, run_t *run, int source) {
  int found = NONE;
  BUCKETS_EACH (near, &stage->near_things, beam_box(*run, 2)) {
    const thing_t *thing = &stage->things[near.item];
    found = thing->kind == KIND_RECEIVER && beam_stop_at(run, 2, thing->box) ? near.item : found;
  }
  if (platen_is_here(stage, room) && beam_stop_at(run, 2, platen_box(room_boss(stage, room)))) {
    found = boss_index(stage);
  }
  EACH_CUBE (cube, stage) {
    bool stops = cube != source && !cube_is_lost(room, cube) &&
                 beam_stop_at(run, 2, mouth_trim(room, room->things[cube].body.box));
    found = stops ? cube : found;
  }
  return found;
}

static bool has_been(const laser_t *laser, vec_t from, dir_t dir) {
  for (int i = 0; i < laser->count; i++) {
    if (vec_equal(laser->runs[i].from, from) && laser->runs[i].dir == dir) {
      return true;
    }
  }
  return false;
}

void laser_trace(const stage_t *stage, const room_t *room, int emitter, laser_t *laser) {
  vec_t from = rect_centre(stage->things[emitter].box);
  dir_t dir = stage->things[emitter].facing;
  laser->count = 0;
  laser->receiver = NONE;
  for (int source = NONE; laser->count < LASER_MAX_RUNS && !has_been(laser, from, dir);) {
    run_t *run = &laser->runs[laser->count++];
    *run = beam_run(stage, room, from, dir);
    source = first_in_the_way(stage, room, run, source);
    int entry = source == NONE ? beam_portal(room, *run) : NONE;
    if (entry != NONE) {
      const portal_t *in = &room->portals[entry];
      const portal_t *out = &room->portals[portal_twin(entry)];
      vec_t offset = mouth_carry(in, out, vec_sub(from, in->centre));
      from = beam_source(out, vec_toward(offset, dir_along(out->facing)));
      dir = out->facing;
    } else if (source != NONE && stage->things[source].prism) {
      from = rect_centre(mouth_trim(room, room->things[source].body.box));
      dir = room->things[source].facing;
    } else {
      laser->receiver = source < stage_first_body(stage) ? source : NONE;
      return;
    }
  }
}

bool lasers_cross(const stage_t *stage, const room_t *room, rect_t box) {
  EACH_OF_KIND (emitter, stage, KIND_LASER) {
    laser_t laser;
    laser_trace(stage, room, emitter, &laser);
    for (int i = 0; i < laser.count && room->things[emitter].on; i++) {
      if (rect_overlaps(beam_box(laser.runs[i], LASER_WIDTH), box)) {
        return true;
      }
    }
  }
  return false;
}

static void burn(const sim_t *sim, run_t run) {
  rect_t beam = beam_box(run, LASER_WIDTH);
  harm_hurt_players_in(sim, beam, run.from);
  EACH_ENEMY (enemy, sim->stage) {
    if (harm_reaches(sim->room, beam, ref_thing(enemy))) {
      harm_kill(sim, ref_thing(enemy));
    }
  }
}

static void step(const sim_t *sim, kind_t kind) {
  room_t *room = sim->room;
  EACH_OF_KIND (emitter, sim->stage, kind) {
    if (!room->things[emitter].on) {
      continue;
    }
    laser_t laser;
    laser_trace(sim->stage, room, emitter, &laser);
    for (int i = 0; i < laser.count; i++) {
      burn(sim, laser.runs[i]);
    }
    if (laser.receiver != NONE && sim->stage->things[laser.receiver].kind == KIND_BOSS) {
      platen_burn(sim, laser.runs[laser.count - 1]);
    } else if (laser.receiver != NONE) {
      room->things[laser.receiver].touched_at = room->tick;
    }
  }
}

const kind_rules_t LASER_RULES = {.step = step};
const kind_rules_t RECEIVER_RULES = {.step = signal_while_touched};
