#include "sim/bosses/barrage.h"

#include "sim/physics/projectile.h"
#include "sim/physics/ray.h"

const barrage_t BARRAGES[ATTACK_COUNT] = {
    [ATTACK_SPATTER] = {3, 24, 2, 10, 0, FIXED(6.5), 55, MARK_INK},
    [ATTACK_AIMED] = {1, 0, 5, 14, 0, FIXED(8), 80, MARK_DELE},
    [ATTACK_FAN] = {7, 17, 4, 26, 0, FIXED(5.5), 75, MARK_SPACE},
    [ATTACK_BURST] = {12, 30, 6, 36, 15, FIXED(4.5), 65, MARK_PILCROW},
    [ATTACK_SPIRAL] = {4, 90, 26, 9, 13, FIXED(4), 65, MARK_QUERY},
};

// Bhaskara's approximation, which is within 0.2% and needs no table.
static fixed_t sine(int degrees) {
  degrees -= 360 * floor_div(degrees, 360);
  int product = degrees % 180 * (180 - degrees % 180);
  return int_scale(degrees < 180 ? FIXED_ONE : -FIXED_ONE, 4 * product, 40500 - product);
}

vec_t barrage_heading(const boss_t *boss, int wave, int line) {
  const barrage_t *barrage = &BARRAGES[boss->attack];
  int degrees = (line - barrage->lines / 2) * barrage->spread + wave * barrage->twist;
  vec_t across = {-boss->aim.y, boss->aim.x};
  return vec_add(vec_scale(boss->aim, sine(degrees + 90), FIXED_ONE),
                 vec_scale(across, sine(degrees), FIXED_ONE));
}

void barrage_warn(const sim_t *sim, boss_t *boss, attack_t attack, vec_t muzzle) {
  vec_t target = fight_target(sim->room, boss);
  target.y += vec_equal(target, muzzle);
  boss->aim = ray_toward(muzzle, target).heading;
  fight_warn(sim, boss, attack);
}

void barrage_step(const sim_t *sim, boss_t *boss, vec_t muzzle) {
  const barrage_t *barrage = &BARRAGES[boss->attack];
  if (boss->mode == BOSS_WARNING && boss->timer >= barrage->warning) {
    fight_enter(boss, BOSS_ATTACKING);
  }
  if (boss->mode != BOSS_ATTACKING || boss->timer % barrage->interval) {
    return;
  }
  int wave = boss->timer / barrage->interval;
  if (wave == barrage->waves) {
    fight_enter(boss, BOSS_SPENT);
    return;
  }
  for (int line = 0; line < barrage->lines; line++) {
    vec_t velocity = vec_scale(barrage_heading(boss, wave, line), barrage->speed, FIXED_ONE);
    projectile_fire_mark(sim, muzzle, velocity, barrage->mark);
  }
  sim_report(sim, EVENT_BULLET_FIRED, ref_thing(boss_index(sim->stage)), muzzle, 0);
}
