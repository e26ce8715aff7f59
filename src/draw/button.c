#include "draw/things.h"

void draw_button(const frame_t *frame, int thing) {
  point_t foot = point_of(rect_foot(frame->stage->things[thing].box));
  float pressed = frame_switched(frame, thing, 6);
  paint_sprite(frame->painter, SPRITE(frame, button_cap), (point_t){foot.x, foot.y + 9 * pressed},
               UNTINTED);
  paint_sprite(frame->painter, SPRITE(frame, button_base), foot, UNTINTED);
  paint_turned(frame->painter, SPRITE(frame, speck), (point_t){foot.x, foot.y + 11}, 0, 1.1F,
               ink_mix(frame->inks->ink, frame->inks->paper, pressed));
}
