#include "draw/player/portal_window.h"

#include "draw/paint/pocket.h"
#include "draw/scenery/ground.h"
#include "sim/physics/mouth.h"

enum { MOUTH = PORTAL_LENGTH / 2 - 2, NECK = PAPER_DEPTH, FRAME_WIDTH = 8 };

#define OPENING_TICKS 14.0F
#define VIEW_SCALE 0.4F

// Half widths and depths with the frame, largest first. The last fits any portal.
static const vec_t SIZES[] = {{2 * CELL, 4 * CELL}, {2 * CELL, 3 * CELL}, {2 * CELL, 2 * CELL},
                              {CELL, 3 * CELL},     {CELL, 2 * CELL},     {CELL, CELL}};

static rect_t beside(const portal_t *portal, dir_t side, vec_t size) {
  rect_t mouth = rect_side(rect_around(portal->centre, 2 * size.x, 2 * size.x), side, size.x);
  return rect_extended(mouth, side, size.y - size.x);
}

static rect_t behind(const portal_t *portal, vec_t size) {
  return beside(portal, dir_opposite(portal->facing), size);
}

// It hides nothing but plain wall, and keeps off the space that another portal may take.
static bool fits(const frame_t *frame, int which, vec_t size) {
  const portal_t *portal = &frame->now->portals[which];
  rect_t box = behind(portal, size);
  if (!area_holds(area_of(frame->stage->bounds), area_of(box))) {
    return false;
  }
  EACH_CELL (cell, rect_extended(box, portal->facing, -CELL)) {
    if ((stage_traits(frame->stage, cell) & (STOPS_SHOTS | TAKES_PORTALS)) != STOPS_SHOTS) {
      return false;
    }
  }
  EACH_CELL (cell, box) {
    if (!(stage_traits(frame->stage, cell) & STOPS_SHOTS)) {
      return false;
    }
  }
  EACH_PORTAL (other, frame->now) {
    const portal_t *rival = &frame->now->portals[other];
    if (other != which && rival->open && rect_overlaps(box, behind(rival, size))) {
      return false;
    }
  }
  return true;
}

// The first portal's is a flask, and the second's a gem: they differ without their colours.
static void trace_outline(portal_window_t *window, bool is_pointed) {
  point_t size = window->size;
  float neck = size.x > MOUTH ? NECK : lesser(size.y - MOUTH, size.y / 2);
  neck = greater(neck, 2);
  point_t *point = window->outline;
  *point++ = (point_t){MOUTH, 0};
  *point++ = (point_t){MOUTH, neck};
  if (is_pointed) {
    *point++ = (point_t){size.x, size.x > MOUTH ? mix(neck, size.y, 0.25F) : neck + 1};
    *point++ = (point_t){size.x, mix(neck, size.y, 0.6F)};
    *point++ = (point_t){0, size.y};
  } else {
    enum { STEPS = MOST_OUTLINE_POINTS - 2 };
    float first = -acosf(MOUTH / size.x);
    float radius = (size.y - neck) / (1 - sinf(first));
    for (int step = 1; step <= STEPS; step++) {
      point_t round = point_polar(mix(first, TURN / 4, (float)step / STEPS), 1);
      *point++ = (point_t){size.x * round.x, size.y - radius * (1 - round.y)};
    }
  }
  window->point_count = (int)(point - window->outline);
}

bool portal_window_find(const frame_t *frame, int which, portal_window_t *window) {
  const portal_t *portal = &frame->now->portals[which];
  if (!portal->open ||
      !rect_overlaps(frame->visible, rect_around(portal->centre, 8 * CELL, 8 * CELL))) {
    return false;
  }
  const vec_t *last = &SIZES[COUNT_OF(SIZES) - 1];
  const vec_t *size = portal_is_linked(frame->now, which) ? SIZES : last;
  while (size < last && !fits(frame, which, *size)) {
    size++;
  }
  window->size =
      (point_t){greater((float)(size->x - FRAME_WIDTH), MOUTH), (float)(size->y - FRAME_WIDTH)};
  transform_t facing = transform_facing(point_of(portal->centre), portal->facing);
  float open = lesser(1, ease_pop(frame_age(frame, portal->opened_at), OPENING_TICKS));
  window->pose = transform_within(&facing, transform_pose((point_t){0}, 0, (point_t){open, open}));
  trace_outline(window, portal_end(which));
  return true;
}

// Clips are rectangles, so the wall is put back in the corners.
static void draw_corners(const frame_t *frame, const portal_window_t *window) {
  for (int i = 1; i + 1 < window->point_count; i++) {
    for (int side = -1; side <= 1; side += 2) {
      point_t from = {window->outline[i].x * (float)side, window->outline[i].y};
      point_t to = {window->outline[i + 1].x * (float)side, window->outline[i + 1].y};
      float edge = (window->size.x + 1) * (float)side;
      paint_quad(frame->painter, (point_t[]){from, to, {edge, to.y}, {edge, from.y}},
                 frame->inks->mass);
    }
  }
}

static void draw_view(const frame_t *frame, int which, const portal_window_t *window,
                      draw_place_t *draw, const void *subject) {
  const portal_t *here = &frame->now->portals[which];
  const portal_t *there = &frame->now->portals[portal_twin(which)];
  painter_t *painter = frame->painter;
  point_t size = window->size;
  draw_state_t room = painter_transform(painter, window->pose);
  windows_t parts = {2,
                     {painter_on_screen(painter, (area_t){-MOUTH, 0, MOUTH, NECK}),
                      painter_on_screen(painter, (area_t){-size.x, NECK, size.x, size.y})}};
  painter_clip(painter, (area_t){-size.x, 0, size.x, size.y});
  painter->state.windows = &parts;
  painter->state.transform =
      transform_within(&room.transform, pocket_passage(there, here, VIEW_SCALE));
  frame_t view = *frame;
  view.visible = beside(there, there->facing, point_floor(point_scale(size, 1.05F / VIEW_SCALE)));
  draw(&view, subject);
  painter->state = room;
}

void draw_portal_windows(const frame_t *frame, draw_place_t *draw, const void *subject) {
  EACH_PORTAL (which, frame->now) {
    portal_window_t window;
    if (!portal_window_find(frame, which, &window)) {
      continue;
    }
    if (portal_is_linked(frame->now, which)) {
      draw_view(frame, which, &window, draw, subject);
    }
    draw_state_t saved = painter_transform(frame->painter, window.pose);
    if (!portal_is_linked(frame->now, which)) {
      paint_area(frame->painter, (area_t){-MOUTH, 0, MOUTH, window.size.y},
                 ink_mix(frame->inks->mass, art_portal_ink(frame->art, portal_end(which)), 0.35F));
    }
    draw_corners(frame, &window);
    frame->painter->state = saved;
  }
}

static void draw_outline(const frame_t *frame, const portal_window_t *window, float width,
                         ink_t ink) {
  stroke_point_t points[2 * MOST_OUTLINE_POINTS - 1];
  int last = 2 * window->point_count - 2;
  for (int i = 0; i < window->point_count; i++) {
    point_t at = window->outline[i];
    points[last - i] = (stroke_point_t){{-at.x, at.y}, width, ink};
    points[i] = (stroke_point_t){at, width, ink};
  }
  paint_stroke(frame->painter, points, last + 1);
}

void draw_portal_frame(const frame_t *frame, const portal_window_t *window, ink_t ink) {
  draw_outline(frame, window, 2 * FRAME_WIDTH - 3, frame->inks->paper);
  draw_outline(frame, window, FRAME_WIDTH - 2, ink);
}
