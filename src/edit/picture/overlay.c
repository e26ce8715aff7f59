#include "edit/picture/overlay.h"

#include "edit/document/place.h"
#include "edit/selection/selection.h"
#include "edit/tools/drag.h"

#include <strings.h>

enum { FAR = 1 << 20, SCREEN_COLUMNS = SCREEN_WIDTH / CELL, SCREEN_ROWS = SCREEN_HEIGHT / CELL };

#define SURROUND_INK ((ink_t){0xE9, 0xE2, 0xD2, 0xFF})
#define LEAST_GRID_ZOOM 0.22F

typedef struct {
  const editor_t *editor;
  painter_t *painter;
  const art_t *art;
  const palette_t *inks;
  float hairline; // a line's width
  rect_t visible, bounds;
} overlay_t;

static overlay_t overlay_of(const editor_t *editor) {
  scene_t *scene = editor->scene;
  vec_t first = point_floor(camera_unproject(&scene->last_transform, (point_t){0}));
  vec_t last = point_floor(camera_unproject(&scene->last_transform, editor->camera.screen));
  scene->painter.state = (draw_state_t){scene->last_transform,
                                        {0, 0, editor->camera.screen.x, editor->camera.screen.y}};
  return (overlay_t){editor,
                     &scene->painter,
                     &scene->art,
                     &scene->art.inks,
                     greater(editor_camera_hairline(&editor->camera), 1 / scene->last_transform.a),
                     {first.x, first.y, last.x - first.x + 2, last.y - first.y + 2},
                     editor_stage(editor)->bounds};
}

static void fill(const overlay_t *overlay, rect_t box, ink_t ink) {
  box = rect_intersection(box, overlay->visible);
  if (box.w > 0 && box.h > 0) {
    paint_rect(overlay->painter, box, ink);
  }
}

static void outline(const overlay_t *overlay, rect_t box, float weight, ink_t ink) {
  if (box.w <= 0 || !rect_overlaps(rect_grown(box, CELL, CELL), overlay->visible)) {
    return;
  }
  area_t in = area_of(box);
  float width = weight * overlay->hairline;
  paint_area(overlay->painter, (area_t){in.left - width, in.top - width, in.right + width, in.top},
             ink);
  paint_area(overlay->painter,
             (area_t){in.left - width, in.bottom, in.right + width, in.bottom + width}, ink);
  paint_area(overlay->painter, (area_t){in.left - width, in.top, in.left, in.bottom}, ink);
  paint_area(overlay->painter, (area_t){in.right, in.top, in.right + width, in.bottom}, ink);
}

// In two inks, so that it shows on wall and on sky.
static void frame_box(const overlay_t *overlay, rect_t box, ink_t ink) {
  outline(overlay, box, 3.5F, overlay->inks->ink);
  outline(overlay, box, 2, ink);
}

static void line(const overlay_t *overlay, vec_t from, vec_t to, ink_t ink) {
  if (!vec_equal(from, to)) {
    paint_line(overlay->painter, point_of(from), point_of(to), 4.5F * overlay->hairline,
               overlay->inks->ink);
    paint_line(overlay->painter, point_of(from), point_of(to), 2.2F * overlay->hairline, ink);
  }
}

static void knob(const overlay_t *overlay, vec_t at, ink_t ink) {
  const sprite_t *dot = overlay->art->sprites[SPRITE_dot];
  float unit = overlay->hairline / (dot->frame.right - dot->frame.left);
  paint_turned(overlay->painter, dot, point_of(at), 0, 15 * unit, overlay->inks->ink);
  paint_turned(overlay->painter, dot, point_of(at), 0, 10.5F * unit, ink);
}

static void cross_out(const overlay_t *overlay, vec_t at, int reach) {
  line(overlay, vec_add(at, (vec_t){-reach, -reach}), vec_add(at, (vec_t){reach, reach}),
       overlay->inks->red);
  line(overlay, vec_add(at, (vec_t){reach, -reach}), vec_add(at, (vec_t){-reach, reach}),
       overlay->inks->red);
}

// What is outside the room is covered, and the room casts a shadow on it.
static void draw_surround(const overlay_t *overlay) {
  rect_t everywhere = rect_grown(overlay->bounds, FAR, FAR);
  for (dir_t side = 0; side < DIR_COUNT; side++) {
    fill(overlay, rect_side(everywhere, side, FAR), SURROUND_INK);
  }
  int offset = (int)(6 * overlay->hairline) + 1;
  rect_t shadow = rect_moved(overlay->bounds, (vec_t){offset, offset});
  fill(overlay, rect_side(shadow, DIR_RIGHT, offset), overlay->inks->first);
  fill(overlay, rect_side(shadow, DIR_DOWN, offset), overlay->inks->first);
}

// A line to each cell, and a stronger one to each screen.
static void draw_grid_lines(const overlay_t *overlay) {
  rect_t shown = rect_intersection(overlay->bounds, overlay->visible);
  area_t area = area_of(shown);
  rect_t cells = cells_under(shown);
  bool fine = overlay->editor->camera.viewpoint.zoom > LEAST_GRID_ZOOM;
  ink_t ink = ink_mix(overlay->inks->ink, overlay->inks->paper, 0.5F);
  for (int x = cells.x + 1; x < rect_right(cells) && shown.h > 0; x++) {
    if (fine || x % SCREEN_COLUMNS == 0) {
      float at = (float)(x * CELL);
      paint_area(overlay->painter, (area_t){at, area.top, at + overlay->hairline, area.bottom},
                 ink_faded(ink, x % SCREEN_COLUMNS ? 0.2F : 0.7F));
    }
  }
  for (int y = cells.y + 1; y < rect_bottom(cells) && shown.w > 0; y++) {
    if (fine || y % SCREEN_ROWS == 0) {
      float at = (float)(y * CELL);
      paint_area(overlay->painter, (area_t){area.left, at, area.right, at + overlay->hairline},
                 ink_faded(ink, y % SCREEN_ROWS ? 0.2F : 0.7F));
    }
  }
}

// Play shows paper only where it can take a portal, and a panel as any wall.
static void draw_buried_tiles(const overlay_t *overlay) {
  const stage_t *stage = editor_stage(overlay->editor);
  BUCKETS_EACH (near, &stage->near_strips, overlay->visible) {
    strip_t strip = stage->strips[near.item];
    if (strip.tile == TILE_PAPER || strip.tile == TILE_PANEL) {
      fill(overlay, strip.box,
           ink_faded(overlay->inks->paper, strip.tile == TILE_PAPER ? 0.3F : 0.09F));
    }
  }
}

static void draw_path(const overlay_t *overlay, const cJSON *room, list_t list, cJSON *item,
                      bool held) {
  handles_t handles = handles_of(room, list, item);
  rect_t box = list == LIST_THINGS ? thing_box(room, item) : (rect_t){0};
  ink_t ink = held ? overlay->inks->signal : overlay->inks->water;
  vec_t last = rect_centre(box);
  for (int i = 0; i < handles.count; i++) {
    const handle_t *handle = &handles.all[i];
    vec_t corner = pixels_of(handle->pair);
    if (list != LIST_CUTSCENES && (i || box.w)) {
      line(overlay, last, handle_middle(handle), ink);
    }
    if (list == LIST_THINGS) {
      outline(overlay, (rect_t){corner.x, corner.y, handle->extent.x, handle->extent.y}, 1.5F, ink);
    }
    last = handle_middle(handle);
  }
  for (int i = 0; i < handles.count; i++) {
    knob(overlay, handle_middle(&handles.all[i]), ink);
  }
}

static void draw_unseen(const overlay_t *overlay, const cJSON *room) {
  EACH_ITEM (thing, room, LIST_THINGS) {
    int kind = thing_kind(thing.item);
    if (kind != NONE && kind_has(kind, IS_UNSEEN)) {
      ink_t ink = kind == KIND_START ? overlay->inks->second : overlay->inks->violet;
      ink = kind == KIND_SENSOR ? overlay->inks->orange : ink;
      fill(overlay, thing_box(room, thing.item), ink_faded(ink, kind == KIND_BOSS ? 0 : 0.14F));
      outline(overlay, thing_box(room, thing.item), 1.5F, ink);
    }
  }
}

void overlay_draw_unseen(const editor_t *editor, const cJSON *room) {
  overlay_t overlay = overlay_of(editor);
  draw_unseen(&overlay, room);
  painter_flush(overlay.painter);
}

static void draw_things(const overlay_t *overlay, const cJSON *room) {
  const editor_t *editor = overlay->editor;
  const stage_t *stage = editor_stage(editor);
  for (const thing_t *thing = stage->things; thing < stage->things + stage->thing_count; thing++) {
    bool can_be_wired = kind_has(thing->kind, SENDS_SIGNAL | TAKES_SIGNAL);
    if (editor->tool == TOOL_WIRE && can_be_wired && rect_overlaps(thing->box, overlay->visible)) {
      knob(overlay, rect_centre(thing->box),
           kind_has(thing->kind, SENDS_SIGNAL) ? overlay->inks->signal : overlay->inks->paper);
    }
  }
  EACH_ITEM (thing, room, LIST_THINGS) {
    draw_path(overlay, room, LIST_THINGS, thing.item, false);
  }
}

static void draw_trail(const overlay_t *overlay, const trail_t *trail) {
  for (const trail_point_t *point = trail->points; point < trail->points + trail->count; point++) {
    if (!rect_contains(rect_grown(overlay->visible, 2 * CELL, 2 * CELL), point->at)) {
      continue;
    }
    bool is_last = point + 1 == trail->points + trail->count;
    if (!point->jumps) {
      paint_line(overlay->painter, point_of(point[-1].at), point_of(point->at),
                 3 * overlay->hairline, overlay->inks->first);
    }
    if (point->died) {
      cross_out(overlay, point->at, CELL / 4);
    } else if (point->jumps || is_last || point[1].jumps) {
      knob(overlay, point->at, overlay->inks->first);
    }
  }
}

static void draw_faults(const overlay_t *overlay) {
  const editor_t *editor = overlay->editor;
  for (const fault_t *fault = editor->faults; fault < editor->faults + editor->fault_count;
       fault++) {
    ink_t ink = fault->is_advice ? overlay->inks->orange : overlay->inks->red;
    fill(overlay, fault->box, ink_faded(ink, fault->is_advice ? 0 : 0.3F));
    outline(overlay, fault->box, 2.5F, ink);
  }
}

static void draw_selection(const overlay_t *overlay, const cJSON *room) {
  const editor_t *editor = overlay->editor;
  EACH_PLACED_LIST (list) {
    EACH_SELECTED (each, editor, list) {
      outline(overlay, item_box(editor, room, list, each.item), 1.5F, overlay->inks->signal);
    }
  }
  rect_t box = selection_box(editor);
  frame_box(overlay, box, overlay->inks->signal);
  found_t only = selection_only(editor);
  if (only.item && only.list == LIST_WIRES) {
    frame_box(overlay, thing_box(room, thing_find(room, text_in(only.item, "from")).item),
              overlay->inks->signal);
    frame_box(overlay, thing_box(room, thing_find(room, text_in(only.item, "to")).item),
              overlay->inks->signal);
  }
  if (only.item) {
    draw_path(overlay, room, only.list, only.item, true);
  }
  if (editor->tool == TOOL_SELECT) {
    knob(overlay, (vec_t){overlay->bounds.w, overlay->bounds.h}, overlay->inks->paper);
    if (only.item && only.list == LIST_THINGS) {
      knob(overlay, (vec_t){rect_right(box), rect_bottom(box)}, overlay->inks->paper);
    }
  }
}

static void draw_pointer(const overlay_t *overlay, cJSON *room) {
  const editor_t *editor = overlay->editor;
  drag_kind_t drag = editor->drag.kind;
  bool places = editor_is_placing(editor) && !drag;
  rect_t cells = drag_cells(editor);
  const sprite_t *art = places && editor->brush.group == BRUSH_ART
                            ? art_sprite_named(overlay->art, editor->brush.name)
                            : NULL;
  if (places && editor->brush.group == BRUSH_THING) {
    cells = thing_footprint(room, editor->brush.index, cells);
  }
  if (drag == DRAG_WIRE) {
    line(overlay, editor->drag.from, editor->pointer, overlay->inks->signal);
  } else if (art) {
    paint_sprite(overlay->painter, art, point_of(editor->pointer), ink_faded(UNTINTED, 0.7F));
  } else if (drag == DRAG_MARQUEE ||
             (!drag && editor->tool >= TOOL_PAINT && editor->tool <= TOOL_PICK)) {
    frame_box(overlay, rect_of_cells(cells), overlay->inks->paper);
  }
}

void overlay_draw(const editor_t *editor) {
  overlay_t overlay = overlay_of(editor);
  cJSON *room = editor_room(editor);
  draw_buried_tiles(&overlay);
  draw_grid_lines(&overlay);
  draw_surround(&overlay);
  draw_unseen(&overlay, room);
  if (strcasecmp(editor->playtest.trail.room, text_in(room, "id")) == 0) {
    draw_trail(&overlay, &editor->playtest.trail);
  }
  draw_things(&overlay, room);
  draw_faults(&overlay);
  draw_selection(&overlay, room);
  if (editor->has_pointer) {
    draw_pointer(&overlay, room);
  }
  painter_flush(overlay.painter);
}
