// Things that make or work on a signal.

#include "draw/things/things.h"
#include "sim/things/switch.h"

void draw_signal_case(const frame_t *frame, int thing, const sprite_t *symbol, point_t at) {
  float on = frame_switched(frame, thing, 6);
  paint_sprite(frame->painter, SPRITE(frame, case), at, UNTINTED);
  paint_turned(frame->painter, SPRITE(frame, dot), at, 0, 1.1F * on, frame->inks->signal);
  paint_turned(frame->painter, symbol, at, 0, 0.9F,
               ink_mix(frame->inks->signal, frame->inks->ink, on));
}

static void draw_button(const frame_t *frame, int thing) {
  point_t foot = point_of(rect_foot(frame->stage->things[thing].box));
  float pressed = frame_switched(frame, thing, 6);
  point_t stretch = {(float)frame->stage->things[thing].box.w / (2 * CELL), 1};
  paint_posed(frame->painter, SPRITE(frame, button_cap),
              transform_pose((point_t){foot.x, foot.y + 9 * pressed}, 0, stretch), UNTINTED);
  paint_posed(frame->painter, SPRITE(frame, button_base), transform_pose(foot, 0, stretch),
              UNTINTED);
  paint_turned(frame->painter, SPRITE(frame, speck), (point_t){foot.x, foot.y + 11}, 0, 1.1F,
               ink_mix(frame->inks->ink, frame->inks->paper, pressed));
}

// A ring of dots that go out one by one.
static void draw_countdown(const frame_t *frame, point_t centre, float radius, float left) {
  enum { DOTS = 12 };
  for (int dot = 0; dot < DOTS; dot++) {
    paint_turned(frame->painter, SPRITE(frame, speck),
                 point_add(centre, point_polar(TURN * ((float)dot / DOTS - 0.25F), radius)), 0,
                 (float)dot < left * DOTS ? 0.6F : 0.35F,
                 signal_ink(frame, (float)dot < left * DOTS ? 1 : 0));
  }
}

static void draw_switch(const frame_t *frame, int thing) {
  const thing_t *placed = &frame->stage->things[thing];
  const thing_state_t *state = &frame->now->things[thing];
  point_t foot = point_of(rect_foot(placed->box));
  point_t top = {foot.x, foot.y - 44 + 7 * (1 - ease_out(frame_age(frame, state->touched_at), 16))};
  paint_sprite(frame->painter, SPRITE(frame, switch_cap), top,
               state->on ? frame->inks->signal : frame->inks->red);
  paint_sprite(frame->painter, SPRITE(frame, switch_post), foot, UNTINTED);
  if (state->timer) {
    point_t dial = {foot.x, foot.y - 88};
    paint_sprite(frame->painter, SPRITE(frame, dot), dial, frame->inks->ink);
    draw_countdown(frame, dial, 10.5F, (float)state->timer / (float)placed->ticks);
  }
  if (switch_in_reach(frame->stage, frame->now, frame_local_player(frame)) == thing) {
    draw_reach(frame, (point_t){foot.x, foot.y - 44});
  }
}

static void draw_timer(const frame_t *frame, int thing) {
  const thing_t *placed = &frame->stage->things[thing];
  point_t centre = point_of(rect_centre(placed->box));
  float left = (float)frame->now->things[thing].timer / (float)placed->ticks;
  paint_sprite(frame->painter, SPRITE(frame, case), centre, UNTINTED);
  draw_countdown(frame, centre, 13, left);
  paint_line(frame->painter, centre, point_add(centre, point_polar(TURN * (left - 0.25F), 9)), 3,
             frame->inks->paper);
}

static const sprite_t *symbol_of(const frame_t *frame, int thing) {
  const thing_t *gate = &frame->stage->things[thing];
  if (stage_thing_only_remembers(gate)) {
    return SPRITE(frame, gate_5);
  }
  return gate->variant == LOGIC_LATCH && frame->now->things[thing].on
             ? SPRITE(frame, gate_4)
             : NTH_SPRITE(frame, gate, gate->variant);
}

// An AND has a pip for each wire that it waits for.
static void draw_gate(const frame_t *frame, int thing) {
  enum { MOST_PIPS = 8, PIP_GAP = 11 };
  const thing_t *gate = &frame->stage->things[thing];
  point_t centre = point_of(rect_centre(gate->box));
  draw_signal_case(frame, thing, symbol_of(frame, thing), centre);
  int pips = gate->variant == LOGIC_AND && gate->input_count <= MOST_PIPS ? gate->input_count : 0;
  for (int pip = 0; pip < pips; pip++) {
    point_t at = {centre.x + PIP_GAP * ((float)pip - (float)(pips - 1) / 2), centre.y + 21};
    paint_sprite(frame->painter, SPRITE(frame, bead), at, frame->inks->signal);
    if (pip >= frame->now->things[thing].inputs) {
      paint_turned(frame->painter, SPRITE(frame, speck), at, 0, 0.55F, frame->inks->ink);
    }
  }
}

// One that works nothing stays out of sight.
static void draw_sensor(const frame_t *frame, int thing) {
  const thing_t *sensor = &frame->stage->things[thing];
  if (sensor->wire_count) {
    frame_crop_marks(frame, sensor->box, 0.8F, signal_ink(frame, frame_switched(frame, thing, 6)));
    draw_signal_case(frame, thing, SPRITE(frame, sensor), point_of(rect_centre(sensor->box)));
  }
}

const kind_look_t BUTTON_LOOK = {{[LAYER_FIXTURES] = draw_button}};
const kind_look_t SENSOR_LOOK = {{[LAYER_FIXTURES] = draw_sensor}};
const kind_look_t SWITCH_LOOK = {{[LAYER_FIXTURES] = draw_switch}};
const kind_look_t TIMER_LOOK = {{[LAYER_FIXTURES] = draw_timer}};
const kind_look_t GATE_LOOK = {{[LAYER_FIXTURES] = draw_gate}};
