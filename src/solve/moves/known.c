// Joining a way that is already known.

#include "solve/moves/tactics.h"

enum { JOINING_CHANCE = 30, KEEPING_CHANCE = 96 }; // percent

static int pick_step(const outlook_t *outlook, const known_step_t *steps, int count) {
  const body_t *body = &outlook->player->body;
  const int *ends = outlook->footing.ends;
  int picked = NONE;
  for (int i = 0, seen = 0; i < count && body->grounded; i++) {
    vec_t foot = steps[i].foot;
    bool is_here = steps[i].is_standing && int_abs(foot.y - rect_bottom(body->box)) <= CELL / 2 &&
                   foot.x >= ends[0] - HALF_WIDTH && foot.x <= ends[1] + HALF_WIDTH;
    picked = is_here && between(outlook, 0, seen++) == 0 ? i : picked;
  }
  return picked;
}

void tactic_follow_known(outlook_t *outlook, const known_step_t *steps, int count, int *next) {
  if (*next == count || (*next != NONE && !chance(outlook, KEEPING_CHANCE))) {
    *next = NONE;
  } else if (*next == NONE && count && chance(outlook, JOINING_CHANCE)) {
    *next = pick_step(outlook, steps, count);
    if (*next != NONE && int_abs(steps[*next].foot.x - outlook->here.x) > GRAIN) {
      then(outlook, MOVE_WALK, steps[*next].foot.x, UNTIL_SETTLED);
    }
  }
  if (*next != NONE) {
    outlook->tactic.moves[outlook->tactic.count++] =
        move_received(outlook->stage, steps[(*next)++].sent);
  }
}
