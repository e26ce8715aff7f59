#include "sim/bosses/platen.h"

#include "sim/physics/portal.h"
#include "sim/physics/projectile.h"

static const struct {
  int slams, warning, chase; // in a row; and ticks before each, and between them
} PHASES[BOSS_PHASES] = {{1, 50, 80}, {2, 38, 48}, {3, 30, 40}};

enum {
  RAIL_DROP = 70, // from the ceiling to its top
  FLANK_HATCH = 116,
  BELLY_HATCH = 170,
  HATCH_DEPTH = 20,
  LEAST_FLANK_ROOM = 3 * CELL,
  SAG = 70, // how much lower it hangs after each hit in its last phase
  STRIKING_INSET = 8,
};

static int rail_height(const stage_t *stage) {
  return fight_arena(stage).y + RAIL_DROP + PLATEN_HEIGHT / 2;
}

rect_t platen_hatch(const boss_t *boss) {
  rect_t side = rect_side(platen_box(boss), boss->side, HATCH_DEPTH);
  return boss->side == DIR_DOWN ? rect_around(rect_centre(side), BELLY_HATCH, HATCH_DEPTH)
                                : rect_side(side, DIR_UP, FLANK_HATCH);
}

int platen_warning_ticks(const boss_t *boss) { return PHASES[fight_phase(boss)].warning; }

static bool is_last_slam(const boss_t *boss) {
  return boss->round % PHASES[fight_phase(boss)].slams == 0;
}

int platen_loose_type(const stage_t *stage, const boss_t *boss, vec_t places[PLATEN_MAX_TYPE]) {
  rect_t arena = fight_arena(stage);
  int count = 0;
  if (boss->hits == 0 || !is_last_slam(boss)) {
    return 0;
  }
  for (int x = arena.x + (boss->at.x - arena.x) % PLATEN_TYPE_GAP;
       x < rect_right(arena) && count < PLATEN_MAX_TYPE; x += PLATEN_TYPE_GAP) {
    if (x != boss->at.x) {
      places[count++] = (vec_t){x, arena.y + BULLET_SIZE};
    }
  }
  return count;
}

// Left and right by turns, unless that one is against a wall.
static dir_t choose_flank(const sim_t *sim, const boss_t *boss) {
  dir_t side = boss->hits % 2 ? DIR_RIGHT : DIR_LEFT;
  int space = rect_lead(fight_arena(sim->stage), side) - rect_lead(platen_box(boss), side);
  return space < LEAST_FLANK_ROOM ? dir_opposite(side) : side;
}

static void open_up(const sim_t *sim, boss_t *boss) {
  fight_enter(boss, BOSS_SPENT);
  boss->heat = 0;
  if (fight_phase(boss) == 0) {
    boss->side = (uint8_t)choose_flank(sim, boss);
  } else {
    boss->side = DIR_DOWN;
    boss->to.y = rail_height(sim->stage);
  }
}

static void chase(const sim_t *sim, boss_t *boss) {
  rect_t range = rect_grown(fight_arena(sim->stage), -PLATEN_WIDTH / 2, 0);
  boss->to = (vec_t){int_clamp(fight_target(sim->room, boss).x, range.x, rect_right(range)),
                     rail_height(sim->stage)};
  if (fight_glide(boss, PHASES[fight_phase(boss)].chase)) {
    fight_warn(sim, boss, ATTACK_SLAM);
  }
}

static void slam(const sim_t *sim, boss_t *boss) {
  int drop = rect_bottom(fight_arena(sim->stage)) - PLATEN_HEIGHT / 2 - boss->from.y;
  int done = int_min(boss->timer, PLATEN_SLAM_TICKS);
  boss->at.y = boss->from.y + drop * done * done / (PLATEN_SLAM_TICKS * PLATEN_SLAM_TICKS);
  if (boss->timer <= PLATEN_SLAM_TICKS) {
    fight_strike(sim, rect_grown(platen_box(boss), -STRIKING_INSET, 0));
  }
  if (boss->timer == PLATEN_SLAM_TICKS) {
    sim_report(sim, EVENT_SLAMMED, ref_thing(boss_index(sim->stage)), rect_foot(platen_box(boss)),
               0);
    vec_t places[PLATEN_MAX_TYPE];
    for (int i = platen_loose_type(sim->stage, boss, places) - 1; i >= 0; i--) {
      projectile_fire_mark(sim, places[i], (vec_t){0, PLATEN_TYPE_SPEED}, MARK_TYPE);
    }
  } else if (boss->timer == PLATEN_SLAM_TICKS + PLATEN_HOLD_TICKS) {
    if (is_last_slam(boss)) {
      open_up(sim, boss);
    } else {
      fight_enter(boss, BOSS_MOVING);
    }
  }
}

static void burn_out_portal(const sim_t *sim, run_t run) {
  EACH_PORTAL (which, sim->room) {
    const portal_t *portal = &sim->room->portals[which];
    if (portal->open && vec_length(vec_sub(portal->centre, run.from)) <= PORTAL_LENGTH / 2) {
      portal_burn_out(sim, which);
    }
  }
}

void platen_burn(const sim_t *sim, run_t run) {
  boss_t *boss = room_boss(sim->stage, sim->room);
  run.length++; // into it
  if (boss->mode != BOSS_SPENT || run.dir != dir_opposite(boss->side) ||
      !rect_overlaps(beam_box(run, 2), platen_hatch(boss))) {
    return;
  }
  boss->heated_at = sim->room->tick;
  if (++boss->heat < PLATEN_BURN_TICKS) {
    return;
  }
  burn_out_portal(sim, run);
  if (fight_phase(boss) < BOSS_PHASES - 1 || boss->side != DIR_DOWN) {
    fight_take_hit(sim, boss);
    return;
  }
  // In its last phase the belly only drives the heat out to a flank.
  fight_enter(boss, BOSS_SPENT);
  fight_report(sim, EVENT_CRUMBLED, 0);
  boss->heat = 0;
  boss->side = (uint8_t)choose_flank(sim, boss);
  boss->to.y = rail_height(sim->stage) + SAG * (1 + boss->hits % BOSS_HITS_A_PHASE) / 2 + SAG;
}

void platen_start(const sim_t *sim, boss_t *boss) {
  rect_t arena = fight_arena(sim->stage);
  boss->at = (vec_t){rect_centre(arena).x, rail_height(sim->stage)};
  boss->side = DIR_DOWN;
}

void platen_step(const sim_t *sim, boss_t *boss) {
  if (boss->mode == BOSS_MOVING) {
    chase(sim, boss);
  } else if (boss->mode == BOSS_WARNING) {
    if (boss->timer >= platen_warning_ticks(boss)) {
      fight_enter(boss, BOSS_ATTACKING);
    }
  } else if (boss->mode == BOSS_ATTACKING) {
    slam(sim, boss);
  } else if (fight_has_come_round(boss) || boss->timer >= PLATEN_OPEN_TICKS) {
    fight_enter(boss, BOSS_MOVING);
    boss->heat = 0;
  } else {
    fight_glide(boss, PLATEN_RISE_TICKS);
  }
}
