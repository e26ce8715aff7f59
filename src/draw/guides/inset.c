#include "draw/guides/inset.h"

#include "sim/physics/mouth.h"

enum {
  DOOR_TICKS = 110,
  DOOR_DELAY_TICKS = 25, // for the eye to get there before the door moves
  LINGERING_TICKS = 30,
  NEAR_PORTAL = 3 * CELL,
  SHOWN_WIDTH = 11 * CELL,
  SHOWN_HEIGHT = 8 * CELL,
};

#define SHRINK 0.5F
#define MARGIN 26.0F

static bool is_in_sight(area_t clear, vec_t place) {
  return area_holds(clear, area_of((rect_t){place.x, place.y}));
}

static int portal_at_hand(const room_view_t *view) {
  const body_t *body = &view->now->players[view->local_player].body;
  EACH_LINKED_PORTAL (which, view->now) {
    vec_t way = vec_sub(view->now->portals[which].centre, rect_centre(body->box));
    if (body->grounded && !body->velocity.x && vec_length(way) < NEAR_PORTAL) {
      return which;
    }
  }
  return NONE;
}

static void follow_doors(inset_t *inset, const room_view_t *view, area_t clear) {
  const events_t *events = view->events;
  for (const event_t *event = events->list; event < events->list + events->count; event++) {
    bool opens = event->kind == EVENT_SWITCHED && event->value &&
                 view->stage->things[event->subject.index].kind == KIND_DOOR;
    // Those that open in a room's first ticks were open all along, as far as the player knows.
    if (opens && view->now->tick > DOOR_DELAY_TICKS && !is_in_sight(clear, event->at)) {
      *inset = (inset_t){event->at, 0, DOOR_TICKS, true};
    }
  }
}

void inset_step(inset_t *inset, const room_view_t *view, area_t clear, int pointed) {
  inset->age++;
  inset->ticks_left = is_in_sight(clear, inset->place) ? 0 : int_max(inset->ticks_left - 1, 0);
  if (view->flow == FLOW_FORWARD) {
    follow_doors(inset, view, clear);
  }
  int portal = pointed != NONE ? pointed : portal_at_hand(view);
  inset->lingered = portal != NONE && portal_is_linked(view->now, portal) ? inset->lingered + 1 : 0;
  if (inset->lingered >= LINGERING_TICKS && !(inset->is_door && inset->ticks_left)) {
    const portal_t *twin = &view->now->portals[portal_twin(portal)];
    if (!is_in_sight(clear, twin->centre)) {
      inset->place = vec_add(twin->centre, dir_vec(twin->facing, 2 * CELL));
      inset->age = inset->ticks_left ? inset->age : 0;
      inset->ticks_left = 1;
      inset->is_door = false;
    }
  }
}

// As near to the place as the view allows, but never over the player.
static area_t panel_of(const frame_t *frame, const inset_t *inset, point_t half) {
  area_t clear = frame->clear;
  point_t reach = point_add(half, point_scale((point_t){MARGIN, MARGIN}, frame->pixel_size));
  point_t at = {clamp((float)inset->place.x, clear.left + reach.x, clear.right - reach.x),
                clamp((float)inset->place.y, clear.top + reach.y, clear.bottom - reach.y)};
  area_t player = area_of(rect_grown(frame_local_player(frame)->body.box, CELL, CELL));
  if (area_overlaps(player, (area_t){at.x - half.x, at.y - half.y, at.x + half.x, at.y + half.y})) {
    bool is_low = player.top - clear.top > clear.bottom - player.bottom;
    at.y = is_low ? player.top - half.y : player.bottom + half.y;
  }
  return (area_t){at.x - half.x, at.y - half.y, at.x + half.x, at.y + half.y};
}

static area_t grown(area_t area, float by) {
  return (area_t){area.left - by, area.top - by, area.right + by, area.bottom + by};
}

void draw_inset(const frame_t *frame, const inset_t *inset, draw_place_t *draw,
                const void *subject) {
  if (!inset->ticks_left) {
    return;
  }
  painter_t *painter = frame->painter;
  float scale = SHRINK * frame->pixel_size;
  area_t panel =
      panel_of(frame, inset, point_scale((point_t){SHOWN_WIDTH, SHOWN_HEIGHT}, scale / 2));
  point_t middle = {(panel.left + panel.right) / 2, (panel.top + panel.bottom) / 2};
  ink_t ink = inset->is_door ? frame->inks->signal : frame->inks->paper;
  paint_area(painter, grown(panel, 7 * frame->pixel_size), frame->inks->ink);
  paint_area(painter, grown(panel, 4 * frame->pixel_size), ink);

  draw_state_t saved = painter_clip(painter, panel);
  point_t shift = point_sub(middle, point_scale(point_of(inset->place), scale));
  painter_transform(painter, transform_pose(shift, 0, (point_t){scale, scale}));
  frame_t view = *frame;
  view.visible = rect_around(inset->place, SHOWN_WIDTH + 2, SHOWN_HEIGHT + 2);
  view.time -= inset->is_door ? DOOR_DELAY_TICKS : 0;
  draw(&view, subject);
  painter->state = saved;

  area_t rim = grown(panel, 12 * frame->pixel_size);
  point_t place = point_of(inset->place);
  point_t tip = {clamp(place.x, rim.left, rim.right), clamp(place.y, rim.top, rim.bottom)};
  paint_turned(painter, SPRITE(frame, chevron), tip, point_angle(point_sub(place, tip)) + TURN / 4,
               0.8F * frame->pixel_size, ink);
}
