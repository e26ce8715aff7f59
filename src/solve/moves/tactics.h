// The ideas that a search tries. Each adds its moves to the outlook's tactic, or none where it does
// not apply.
#pragma once

#include "solve/moves/outlook.h"
#include "solve/trip.h"

// One of them, at random.
void tactics_choose(outlook_t *outlook);

// travel.c, from the ground
void tactic_stroll(outlook_t *outlook);
void tactic_stop(outlook_t *outlook);
void tactic_head_for_lure(outlook_t *outlook);
void tactic_leap(outlook_t *outlook);
void tactic_take_a_run(outlook_t *outlook);
void tactic_step_off(outlook_t *outlook);
void tactic_climb(outlook_t *outlook);
void tactic_ride_launcher(outlook_t *outlook);
void tactic_charge(outlook_t *outlook);
// and in the air
void tactic_steer(outlook_t *outlook);
void tactic_coast(outlook_t *outlook);
void tactic_jump_again(outlook_t *outlook);
void tactic_kick_off_wall(outlook_t *outlook);
void tactic_dash(outlook_t *outlook);
void tactic_swing(outlook_t *outlook);

// portals.c
void tactic_shoot(outlook_t *outlook);
void tactic_enter_portal(outlook_t *outlook);
void tactic_fall_for_ever(outlook_t *outlook);
void tactic_fling(outlook_t *outlook);
void tactic_spread_gel(outlook_t *outlook);

// things.c
void tactic_fetch(outlook_t *outlook);
void tactic_put_down(outlook_t *outlook);
void tactic_let_go(outlook_t *outlook);
void tactic_press(outlook_t *outlook);
void tactic_wait(outlook_t *outlook);
void tactic_await_machine(outlook_t *outlook);

// known.c: joins a known way at a step that begins on this footing, or goes on along it. `next` is
// the step to come, or NONE.
void tactic_follow_known(outlook_t *outlook, const known_step_t *steps, int count, int *next);
