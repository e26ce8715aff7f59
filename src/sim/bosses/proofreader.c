#include "sim/bosses/proofreader.h"

#include "sim/bosses/barrage.h"

enum { ROUNDS = 4, FLINCH = 36, FLINCH_TICKS = 10, MISS_MARGIN = 20 };

static const struct {
  int marks; // for one hit
  int stay;  // barrages from one perch
  attack_t attacks[ROUNDS];
} PHASES[BOSS_PHASES] = {
    {3, 4, {ATTACK_AIMED, ATTACK_AIMED, ATTACK_FAN, ATTACK_FAN}},
    {4, 2, {ATTACK_BURST, ATTACK_FAN, ATTACK_BURST, ATTACK_AIMED}},
    {4, 2, {ATTACK_SPIRAL, ATTACK_FAN, ATTACK_BURST, ATTACK_AIMED}},
};

// In hundredths of the arena. High and low by turns, too far apart for one portal to face both.
static const vec_t PERCHES[] = {{56, 20}, {34, 60}, {76, 20}, {58, 60}, {26, 20}, {70, 60}};

int proofreader_patience(const boss_t *boss) { return PHASES[fight_phase(boss)].marks; }

static vec_t perch(const stage_t *stage, int index) {
  rect_t arena = fight_arena(stage);
  vec_t share = PERCHES[index % COUNT_OF(PERCHES)];
  return (vec_t){arena.x + arena.w * share.x / 100, arena.y + arena.h * share.y / 100};
}

static bool faces_a_portal(const room_t *room, vec_t place) {
  EACH_PORTAL (which, room) {
    const portal_t *portal = &room->portals[which];
    int aside = vec_toward(vec_sub(place, portal->centre), dir_along(portal->facing));
    if (portal->open && int_abs(aside) < PROOFREADER_RADIUS + MISS_MARGIN) {
      return true;
    }
  }
  return false;
}

static void move_on(const sim_t *sim, boss_t *boss) {
  int next = boss->leg + 1;
  for (int tries = 1;
       tries < COUNT_OF(PERCHES) && faces_a_portal(sim->room, perch(sim->stage, next)); tries++) {
    next++;
  }
  fight_enter(boss, BOSS_MOVING);
  boss->leg = (uint8_t)(next % COUNT_OF(PERCHES));
  boss->to = perch(sim->stage, next);
}

static void attack(const sim_t *sim, boss_t *boss) {
  barrage_warn(sim, boss, PHASES[fight_phase(boss)].attacks[boss->round % ROUNDS], boss->at);
}

// The hit itself waits for proofreader_step, since it empties the pool that is being walked.
bool proofreader_meets_mark(const sim_t *sim, const body_t *mark) {
  boss_t *boss = room_boss(sim->stage, sim->room);
  if (fight_thing(sim->stage)->variant != BOSS_PROOFREADER ||
      vec_length(vec_sub(rect_centre(mark->box), boss->at)) > PROOFREADER_RADIUS) {
    return false;
  }
  dir_t side = DIR_UP;
  for (dir_t dir = 0; dir < DIR_COUNT; dir++) {
    side = vec_toward(mark->velocity, dir) < vec_toward(mark->velocity, side) ? dir : side;
  }
  if (!proofreader_guards(boss, side)) {
    boss->heat++;
    boss->heated_at = sim->room->tick;
    boss->heated_from = side;
  }
  sim_report(sim, proofreader_guards(boss, side) ? EVENT_BOUNCED : EVENT_BEATEN, ref_bullet(),
             rect_centre(mark->box), 0);
  return true;
}

void proofreader_start(const sim_t *sim, boss_t *boss) {
  boss->leg = COUNT_OF(PERCHES) - 1;
  boss->at = perch(sim->stage, boss->leg);
  boss->side = DIR_UP;
}

void proofreader_step(const sim_t *sim, boss_t *boss) {
  if (boss->heat >= proofreader_patience(boss)) {
    fight_take_hit(sim, boss);
    boss->side = (uint8_t)(fight_phase(boss) ? boss->heated_from : DIR_UP);
    boss->to = vec_add(boss->at, dir_vec(boss->heated_from, -FLINCH));
  } else if (boss->mode == BOSS_MOVING) {
    if (fight_glide(boss, BOSS_MOVING_TICKS)) {
      attack(sim, boss);
    }
  } else if (boss->mode == BOSS_WARNING || boss->mode == BOSS_ATTACKING) {
    barrage_step(sim, boss, boss->at);
  } else if (boss->mode == BOSS_SPENT && boss->timer >= PROOFREADER_SPENT_TICKS) {
    if (boss->round % PHASES[fight_phase(boss)].stay) {
      attack(sim, boss);
    } else {
      move_on(sim, boss);
    }
  } else if (fight_has_come_round(boss)) {
    move_on(sim, boss);
  } else {
    fight_glide(boss, FLINCH_TICKS);
  }
}
