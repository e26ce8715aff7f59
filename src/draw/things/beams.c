// Lasers and light bridges, and the machines at their ends.

#include "draw/things/things.h"
#include "sim/pools.h"
#include "sim/things/bridge.h"
#include "sim/things/laser.h"

static void draw_laser(const frame_t *frame, int emitter) {
  if (!frame->now->things[emitter].on) {
    return;
  }
  laser_t laser;
  laser_trace(frame->stage, frame->now, emitter, &laser);
  const run_t *last = laser.runs;
  for (const run_t *run = laser.runs; run < laser.runs + laser.count; run++) {
    frame_fill(frame, beam_box(*run, 10 + 2 * (frame->reduced_flashes || frame->now->tick / 3 % 2)),
               ink_faded(frame->inks->red, 0.3F));
    frame_fill(frame, beam_box(*run, 8), frame->inks->ink);
    frame_fill(frame, beam_box(*run, 6), frame->inks->red);
    frame_fill(frame, beam_box(*run, 2), frame->inks->paper);
    last = run;
  }
  point_t end = point_of(vec_add(last->from, dir_vec(last->dir, last->length)));
  for (int spark = 0; spark < 4 && !frame->reduced_flashes && !frame->reduced_motion; spark++) {
    float flown = frame_cycle(frame, 12, (float)spark / 4);
    float angle = point_angle(point_of(dir_vec(last->dir, -1))) +
                  2.6F * (scatter(spark + 4 * (int)(frame->time / 12 + (float)spark / 4)) - 0.5F);
    paint_turned(frame->painter, SPRITE(frame, spark),
                 point_add(end, point_polar(angle, 22 * flown)), angle, 0.7F * (1 - flown),
                 frame->inks->red);
  }
}

static void draw_span(const frame_t *frame, rect_t span) {
  enum { PULSE_GAP = 40, PULSE_LENGTH = 16 };
  dir_t along = span.w > BRIDGE_THICKNESS ? DIR_RIGHT : DIR_DOWN;
  vec_t across = dir_vec(dir_along(along), 1);
  frame_fill(frame, rect_grown(span, across.x, across.y), frame->inks->ink);
  rect_t light = rect_intersection(rect_grown(span, -across.x, -across.y), frame->visible);
  frame_fill(frame, light, frame->inks->water);
  int start = -rect_lead(light, dir_opposite(along));
  for (int at = (frame->now->tick - start) % PULSE_GAP - PULSE_GAP;
       light.w > 0 && light.h > 0 && at < rect_extent(light, along); at += PULSE_GAP) {
    rect_t pulse =
        rect_moved(rect_side(light, dir_opposite(along), PULSE_LENGTH), dir_vec(along, at));
    frame_fill(frame, rect_intersection(pulse, light), frame->inks->paper);
  }
}

void draw_spans(const frame_t *frame) {
  for (int i = 0; i < frame->now->span_count; i++) {
    draw_span(frame, room_spans(frame->stage, frame->now)[i]);
  }
}

static void draw_emitter(const frame_t *frame, int thing) {
  const thing_t *emitter = &frame->stage->things[thing];
  paint_posed(frame->painter, SPRITE(frame, emitter),
              transform_facing(point_of(rect_centre(emitter->box)), emitter->facing), UNTINTED);
}

static void draw_receiver(const frame_t *frame, int thing) {
  point_t centre = point_of(rect_centre(frame->stage->things[thing].box));
  float lit = frame_switched(frame, thing, 8);
  paint_turned(frame->painter, SPRITE(frame, receiver), centre,
               frame->now->things[thing].on ? frame->time / 10 : 0, 1, UNTINTED);
  paint_turned(frame->painter, SPRITE(frame, speck), centre, 0, mix(1.2F, 2, lit),
               ink_mix(frame->inks->red, frame->inks->paper, lit));
}

// An unlit one shows where its bridge will begin.
static void draw_projector(const frame_t *frame, int thing) {
  const thing_t *emitter = &frame->stage->things[thing];
  point_t source = point_of(bridge_source(emitter));
  if (!frame->now->things[thing].on) {
    frame_dotted(frame, source, point_add(source, point_of(dir_vec(emitter->facing, 3 * CELL))),
                 CELL, 16, 0.8F, frame->inks->water);
  }
  paint_posed(frame->painter, SPRITE(frame, projector), transform_facing(source, emitter->facing),
              UNTINTED);
}

const kind_look_t LASER_LOOK = {{[LAYER_BEAMS] = draw_laser, [LAYER_FIXTURES] = draw_emitter}};
const kind_look_t RECEIVER_LOOK = {{[LAYER_FIXTURES] = draw_receiver}};
const kind_look_t BRIDGE_LOOK = {{[LAYER_FIXTURES] = draw_projector}};
