// Moving platforms: out along a path and back, with a pause at each end.

#include "sim/physics/solid.h"
#include "sim/rules.h"

// The corners that it visits on a round trip: its own place, the path, then the path backwards.
static vec_t stop_on_trip(const thing_t *platform, int stop) {
  int count = platform->path.count;
  int index = stop <= count ? stop : 2 * count - stop;
  return index ? platform->path.points[index - 1] : (vec_t){platform->box.x, platform->box.y};
}

static void step_platform(const sim_t *sim, int index) {
  const thing_t *platform = &sim->stage->things[index];
  thing_state_t *state = &sim->room->things[index];
  // The timer is hundredths of a pixel along this leg; below 0, it is ticks of pause left.
  if (state->timer < 0) {
    state->timer++;
    return;
  }
  vec_t from = stop_on_trip(platform, state->leg);
  vec_t way = vec_sub(stop_on_trip(platform, state->leg + 1), from);
  int length = int_max(100 * vec_length(way), 1);
  state->timer = int_min(state->timer + platform->speed, length);
  vec_t corner = vec_add(from, vec_scale(way, state->timer, length));
  solid_move(sim, index, vec_sub(corner, (vec_t){state->body.box.x, state->body.box.y}));
  if (state->timer == length) {
    state->leg = (int16_t)((state->leg + 1) % (2 * platform->path.count));
    state->timer = state->leg % platform->path.count ? 0 : -platform->ticks;
  }
}

static void step(const sim_t *sim, kind_t kind) {
  EACH_OF_KIND (platform, sim->stage, kind) {
    if (sim->room->things[platform].on && sim->stage->things[platform].path.count) {
      step_platform(sim, platform);
    }
  }
}

const kind_rules_t PLATFORM_RULES = {.step = step};
