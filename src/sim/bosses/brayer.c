#include "sim/bosses/brayer.h"

#include "sim/bosses/barrage.h"
#include "sim/things/gel.h"

static const int WARNING_TICKS[BOSS_PHASES] = {150, 120, 105};

enum {
  MARK_MARGIN = 4 * CELL, // from the arena's ends, where the taps are
  STRIKING_SIZE = 84,
  HEIGHT = 210, // above its centre
  RECOIL = 130,
  RECOIL_TICKS = 36,
};

gel_t brayer_weakness(int hits) {
  int phase = hits / BOSS_HITS_A_PHASE;
  return phase == 0 || (phase == 2 && hits % 2 == 0) ? GEL_ORANGE : GEL_BLUE;
}

int brayer_warning_ticks(const boss_t *boss) { return WARNING_TICKS[fight_phase(boss)]; }

static int rolling_height(const stage_t *stage) {
  return rect_bottom(fight_arena(stage)) - BRAYER_RADIUS;
}

static int floor_face(const stage_t *stage) {
  return stage_face_id(stage, cell_of(rect_foot(fight_arena(stage))), DIR_UP);
}

static bool is_slick(const sim_t *sim, const boss_t *boss, int x, int reach) {
  const paint_t *all = room_paint(sim->stage, sim->room);
  for (const paint_t *paint = all; paint < all + sim->room->paint_count; paint++) {
    if (paint->face == floor_face(sim->stage) && paint->gel == brayer_weakness(boss->hits) &&
        paint->low < x + reach && paint->high > x - reach) {
      return true;
    }
  }
  return false;
}

static void mop(const sim_t *sim) {
  int face = floor_face(sim->stage);
  rect_t arena = fight_arena(sim->stage);
  for (int x = arena.x; face != NONE && x < rect_right(arena); x += SPLASH_LENGTH) {
    if (gel_paint_at(sim->stage, sim->room, face, x)) {
      sim_report(sim, EVENT_SPLASHED, ref_blob(), (vec_t){x, rect_bottom(arena)}, GEL_WATER);
    }
  }
  if (face != NONE) {
    gel_paint(sim, face, arena.x, rect_right(arena), GEL_WATER);
  }
}

// The clean place nearest to the player that gives it a run-up, so gel laid beforehand is no use.
static int choose_mark(const sim_t *sim, const boss_t *boss) {
  rect_t range = rect_grown(fight_arena(sim->stage), -MARK_MARGIN, 0);
  int wanted = int_clamp(fight_target(sim->room, boss).x, range.x, rect_right(range));
  for (int step = 0; step * CELL / 4 <= range.w; step++) {
    int x = wanted + (step & 1 ? -1 : 1) * (step / 2) * (CELL / 2);
    if (x >= range.x && x <= rect_right(range) && int_abs(x - boss->at.x) >= BRAYER_LEAST_RUN &&
        !is_slick(sim, boss, x, BRAYER_GRIP + CELL / 2)) {
      return x;
    }
  }
  return boss->at.x < rect_centre(range).x ? rect_right(range) : range.x;
}

static void choose_attack(const sim_t *sim, boss_t *boss) {
  int x = fight_target(sim->room, boss).x;
  if (fight_phase(boss) > 0 && boss->round % 2) {
    barrage_warn(sim, boss, ATTACK_SPATTER, brayer_mouth(boss));
  } else {
    fight_warn(sim, boss, brayer_weakness(boss->hits) == GEL_BLUE ? ATTACK_LEAP : ATTACK_CHARGE);
    x = boss->to.x = choose_mark(sim, boss);
  }
  boss->side = x < boss->at.x ? DIR_LEFT : DIR_RIGHT;
}

// True once it is at its mark.
static bool dash(boss_t *boss) {
  if (boss->attack == ATTACK_CHARGE) {
    boss->at.x = int_approach(boss->at.x, boss->to.x, BRAYER_CHARGE_SPEED);
    return boss->at.x == boss->to.x;
  }
  int left = BRAYER_LEAP_TICKS - boss->timer;
  boss->at = vec_add(boss->to, vec_scale(vec_sub(boss->from, boss->to), left, BRAYER_LEAP_TICKS));
  boss->at.y -=
      4 * BRAYER_LEAP_HEIGHT * boss->timer * left / (BRAYER_LEAP_TICKS * BRAYER_LEAP_TICKS);
  return left == 0;
}

static void meet_floor(const sim_t *sim, boss_t *boss) {
  bool leapt = boss->attack == ATTACK_LEAP;
  boss->leg = is_slick(sim, boss, boss->at.x, BRAYER_GRIP);
  if (leapt) {
    sim_report(sim, boss->leg ? EVENT_BOUNCED : EVENT_SLAMMED, ref_thing(boss_index(sim->stage)),
               (vec_t){boss->at.x, boss->at.y + BRAYER_RADIUS}, 0);
  }
  if (!boss->leg) {
    fight_enter(boss, BOSS_SPENT);
  }
}

static void slip(const sim_t *sim, boss_t *boss) {
  rect_t arena = fight_arena(sim->stage);
  vec_t end = {boss->at.x, arena.y + HEIGHT};
  if (boss->attack == ATTACK_CHARGE) {
    end = boss->at;
    end.x = boss->side == DIR_LEFT ? arena.x + BRAYER_RADIUS : rect_right(arena) - BRAYER_RADIUS;
  }
  boss->at = (vec_t){int_approach(boss->at.x, end.x, BRAYER_SKID_SPEED),
                     int_approach(boss->at.y, end.y, BRAYER_BOUNCE_SPEED)};
  if (vec_equal(boss->at, end)) {
    boss->leg = 0;
    mop(sim);
    fight_take_hit(sim, boss);
    int back = boss->attack == ATTACK_CHARGE ? -RECOIL : 0;
    boss->to = (vec_t){end.x + dir_vec(boss->side, back).x, rolling_height(sim->stage)};
  }
}

static void attack(const sim_t *sim, boss_t *boss) {
  if (boss->attack == ATTACK_SPATTER) {
    barrage_step(sim, boss, brayer_mouth(boss));
  } else if (boss->mode == BOSS_WARNING) {
    if (boss->timer >= brayer_warning_ticks(boss)) {
      vec_t mark = boss->to;
      fight_enter(boss, BOSS_ATTACKING);
      boss->to = mark;
    }
  } else {
    vec_t foot = {boss->at.x, boss->at.y + BRAYER_RADIUS};
    fight_strike(sim, rect_standing(foot, STRIKING_SIZE, STRIKING_SIZE));
    if (brayer_is_slipping(boss)) {
      slip(sim, boss);
    } else if (dash(boss)) {
      meet_floor(sim, boss);
    }
  }
}

void brayer_start(const sim_t *sim, boss_t *boss) {
  rect_t arena = fight_arena(sim->stage);
  boss->at = (vec_t){arena.x + arena.w * 3 / 4, rolling_height(sim->stage)};
  boss->side = DIR_LEFT;
  mop(sim);
}

void brayer_step(const sim_t *sim, boss_t *boss) {
  if (boss->mode == BOSS_WARNING || boss->mode == BOSS_ATTACKING) {
    attack(sim, boss);
  } else if (boss->mode == BOSS_MOVING) {
    if (boss->timer >= BOSS_MOVING_TICKS) {
      choose_attack(sim, boss);
    }
  } else if (boss->mode == BOSS_SPENT && boss->timer >= BRAYER_SPENT_TICKS) {
    mop(sim);
    fight_enter(boss, BOSS_MOVING);
  } else if (fight_has_come_round(boss)) {
    fight_enter(boss, BOSS_MOVING);
  } else {
    fight_glide(boss, RECOIL_TICKS);
  }
}
