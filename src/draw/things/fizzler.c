#include "draw/things/things.h"

// Bright threads that waver in a dark band. Switched off, it is a dotted line.
static void draw_fizzler(const frame_t *frame, int thing) {
  enum { THREADS = 2, POINTS = 25 };
  rect_t box = frame->stage->things[thing].box;
  dir_t along = box.h > box.w ? DIR_DOWN : DIR_RIGHT;
  point_t from = point_of(rect_centre(rect_side(box, dir_opposite(along), 0)));
  point_t to = point_of(rect_centre(rect_side(box, along, 0)));
  point_t across = point_of(dir_vec(dir_along(along), 1));
  float strength = frame_switched(frame, thing, 8);
  float flare = 1 - ease_out(frame_age(frame, frame->now->things[thing].touched_at), 24);
  paint_rect(frame->painter, box,
             ink_faded(frame->inks->violet, strength * (0.22F + 0.6F * flare)));
  float waves = lesser((float)rect_extent(box, along) / 60, 4);
  ink_t glow = ink_mix(frame->inks->violet, frame->inks->paper, 0.8F);
  if (strength > 0) {
    paint_line(frame->painter, from, to, 16 * strength,
               ink_mix(frame->inks->violet, frame->inks->ink, 0.7F));
  } else {
    frame_dotted(frame, from, to, 28, 16, 0.6F, glow);
  }
  for (int thread = 0; thread < THREADS && strength > 0; thread++) {
    stroke_point_t points[POINTS];
    for (int i = 0; i < POINTS; i++) {
      float share = (float)i / (POINTS - 1);
      float swing = (5 + 8 * flare) *
                    sinf(TURN * (share * waves + frame->idle_time / 50 + (float)thread / THREADS));
      points[i] = (stroke_point_t){
          point_add(point_mix(from, to, share), point_scale(across, swing)), 2.5F * strength, glow};
    }
    paint_stroke(frame->painter, points, POINTS);
  }
  paint_posed(frame->painter, SPRITE(frame, fizzler_end), transform_facing(from, along), UNTINTED);
  paint_posed(frame->painter, SPRITE(frame, fizzler_end), transform_facing(to, dir_opposite(along)),
              UNTINTED);
}

const kind_look_t FIZZLER_LOOK = {{[LAYER_FIXTURES] = draw_fizzler}};
