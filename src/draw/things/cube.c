#include "sim/things/cube.h"

#include "draw/paint/pocket.h"
#include "draw/things/things.h"

typedef struct {
  float size, tilt;
  bool pressing, in_reach, carried, prism;
  dir_t facing;
} cube_look_t;

static void draw_cube(const frame_t *frame, point_t centre, const void *subject) {
  const cube_look_t *look = subject;
  paint_turned(frame->painter, SPRITE(frame, cube), centre, look->tilt, look->size, UNTINTED);
  ink_t ink = look->pressing || look->prism ? frame->inks->red : frame->inks->ink;
  paint_turned(frame->painter, look->prism ? SPRITE(frame, prism_mark) : SPRITE(frame, cube_mark),
               centre, look->prism ? -TURN / 4 * (float)look->facing : look->tilt, look->size, ink);
  if (look->prism && look->carried) { // the way that it will point when it is put down
    point_t ahead = point_add(centre, point_of(dir_vec(look->facing, CUBE_SIZE)));
    paint_posed(frame->painter, SPRITE(frame, chevron), transform_facing(ahead, look->facing),
                frame->inks->red);
  }
  if (look->in_reach) {
    draw_reach(frame, centre);
  }
}

static bool is_on_button(const frame_t *frame, rect_t box) {
  BUCKETS_EACH (near, &frame->stage->near_things, box) {
    if (frame->stage->things[near.item].kind == KIND_BUTTON) {
      return true;
    }
  }
  return false;
}

static bool is_in_reach(const frame_t *frame, int cube) {
  const player_t *player = frame_local_player(frame);
  return player->carried == NONE &&
         rect_overlaps(rect_grown(player->body.box, GRAB_REACH, GRAB_REACH),
                       frame->now->things[cube].body.box) &&
         cube_in_reach(frame->stage, frame->now, player) == cube;
}

static void draw_one(const frame_t *frame, int cube) {
  if (cube_is_lost(frame->now, cube)) {
    return;
  }
  const thing_state_t *state = &frame->now->things[cube];
  const body_t *body = &state->body;
  body_t before = frame->before->things[cube].body;
  const player_t *carrier = cube_carrier(frame->now, cube);
  if (carrier) { // it teleports when its carrier does
    before.warps ^=
        frame->before->players[player_index(frame->now, carrier)].body.warps ^ carrier->body.warps;
  }
  cube_look_t look = {.size = ease_pop(frame_age(frame, state->changed_at), 14),
                      .tilt = body->grounded
                                  ? -atanf((float)body->slope / 2)
                                  : clamp(point_of_fixed(body->velocity).x / 50, -0.3F, 0.3F),
                      .pressing = body->present && is_on_button(frame, body->box),
                      .in_reach = is_in_reach(frame, cube),
                      .carried = carrier,
                      .prism = frame->stage->things[cube].prism,
                      .facing = state->facing};
  pocket_draw_body(frame, frame_centre(frame, &before, body), body->box, draw_cube, &look);
}

static void draw_loose(const frame_t *frame, int cube) {
  if (!cube_carrier(frame->now, cube)) {
    draw_one(frame, cube);
  }
}

static void draw_carried(const frame_t *frame, int cube) {
  if (cube_carrier(frame->now, cube)) {
    draw_one(frame, cube);
  }
}

static void draw_home(const frame_t *frame, int cube) {
  paint_sprite(frame->painter, SPRITE(frame, cube_home),
               point_of(rect_centre(frame->stage->things[cube].box)), UNTINTED);
}

static void draw_hopper(const frame_t *frame, int cube) {
  paint_sprite(frame->painter, SPRITE(frame, hopper),
               point_of(rect_centre(frame->stage->things[cube].box)), UNTINTED);
}

const kind_look_t CUBE_LOOK = {
    {[LAYER_HOMES] = draw_home, [LAYER_BODIES] = draw_loose, [LAYER_CARRIED] = draw_carried}};
const kind_look_t CUBE_DISPENSER_LOOK = {
    {[LAYER_HOMES] = draw_hopper, [LAYER_BODIES] = draw_loose, [LAYER_CARRIED] = draw_carried}};
