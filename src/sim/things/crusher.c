#include "sim/things/crusher.h"

#include "sim/physics/solid.h"
#include "sim/rules.h"

static void step(const sim_t *sim, kind_t kind) {
  EACH_OF_KIND (i, sim->stage, kind) {
    const thing_t *crusher = &sim->stage->things[i];
    thing_state_t *state = &sim->room->things[i];
    dir_t dir = crusher->facing;
    int out = rect_lead(state->body.box, dir) - rect_lead(crusher->box, dir);
    int moved = 0;
    bool done = false;
    state->timer++;
    switch ((crusher_mode_t)state->mode) {
    case CRUSHER_RESTING:
      state->timer = state->on ? state->timer : 0;
      done = crusher_countdown(crusher, state) <= 0;
      break;
    case CRUSHER_SLAMMING:
      moved = int_min(CRUSHER_SLAM_SPEED, crusher->distance - out);
      done = out + moved == crusher->distance;
      break;
    case CRUSHER_HOLDING: done = state->timer >= CRUSHER_HOLD_TICKS; break;
    case CRUSHER_RETURNING:
      moved = -int_min(CRUSHER_RETURN_SPEED, out);
      done = out + moved == 0;
      break;
    }
    solid_move(sim, i, dir_vec(dir, moved));
    if (done && state->mode == CRUSHER_SLAMMING) {
      state->touched_at = sim->room->tick;
      sim_report(sim, EVENT_SLAMMED, ref_thing(i), rect_centre(rect_side(state->body.box, dir, 0)),
                 0);
    }
    if (done) {
      state->mode = (uint8_t)((state->mode + 1) % (CRUSHER_RETURNING + 1));
      state->timer = 0;
    }
  }
}

const kind_rules_t CRUSHER_RULES = {.step = step};
