#include "edit/overlay.h"

#include "edit/drag.h"
#include "edit/editor_camera.h"
#include "edit/place.h"
#include "edit/selection.h"

#include <strings.h>

enum { FAR = 1 << 20, SCREEN_COLUMNS = SCREEN_WIDTH / CELL, SCREEN_ROWS = SCREEN_HEIGHT / CELL };

#define DESK_INK ((ink_t){0xE9, 0xE2, 0xD2, 0xFF})
#define LEAST_RULED_ZOOM 0.22F

typedef struct {
  const editor_t *editor;
  painter_t *painter;
  const art_t *art;
  const palette_t *inks;
  float hair; // a line's width
  rect_t visible, bounds;
} pen_t;

static pen_t pen_of(const editor_t *editor) {
  scene_t *scene = editor->scene;
  vec_t first = point_floor(camera_unproject(&scene->last_transform, (point_t){0}));
  vec_t last = point_floor(camera_unproject(&scene->last_transform, editor->screen));
  scene->painter.state =
      (draw_state_t){scene->last_transform, {0, 0, editor->screen.x, editor->screen.y}};
  return (pen_t){editor,
                 &scene->painter,
                 &scene->art,
                 &scene->art.inks,
                 greater(editor_camera_hairline(editor), 1 / scene->last_transform.a),
                 {first.x, first.y, last.x - first.x + 2, last.y - first.y + 2},
                 editor_stage(editor)->bounds};
}

static void fill(const pen_t *pen, rect_t box, ink_t ink) {
  box = rect_intersection(box, pen->visible);
  if (box.w > 0 && box.h > 0) {
    paint_rect(pen->painter, box, ink);
  }
}

static void outline(const pen_t *pen, rect_t box, float weight, ink_t ink) {
  if (box.w <= 0 || !rect_overlaps(rect_grown(box, CELL, CELL), pen->visible)) {
    return;
  }
  area_t in = area_of(box);
  float width = weight * pen->hair;
  paint_area(pen->painter, (area_t){in.left - width, in.top - width, in.right + width, in.top},
             ink);
  paint_area(pen->painter,
             (area_t){in.left - width, in.bottom, in.right + width, in.bottom + width}, ink);
  paint_area(pen->painter, (area_t){in.left - width, in.top, in.left, in.bottom}, ink);
  paint_area(pen->painter, (area_t){in.right, in.top, in.right + width, in.bottom}, ink);
}

// In two inks, so that it shows on wall and on sky.
static void frame_box(const pen_t *pen, rect_t box, ink_t ink) {
  outline(pen, box, 3.5F, pen->inks->ink);
  outline(pen, box, 2, ink);
}

static void line(const pen_t *pen, vec_t from, vec_t to, ink_t ink) {
  if (!vec_equal(from, to)) {
    paint_line(pen->painter, point_of(from), point_of(to), 4.5F * pen->hair, pen->inks->ink);
    paint_line(pen->painter, point_of(from), point_of(to), 2.2F * pen->hair, ink);
  }
}

static void knob(const pen_t *pen, vec_t at, ink_t ink) {
  const sprite_t *dot = pen->art->sprites[SPRITE_dot];
  float unit = pen->hair / (dot->frame.right - dot->frame.left);
  paint_turned(pen->painter, dot, point_of(at), 0, 15 * unit, pen->inks->ink);
  paint_turned(pen->painter, dot, point_of(at), 0, 10.5F * unit, ink);
}

static void cross_out(const pen_t *pen, vec_t at, int reach) {
  line(pen, vec_add(at, (vec_t){-reach, -reach}), vec_add(at, (vec_t){reach, reach}),
       pen->inks->red);
  line(pen, vec_add(at, (vec_t){reach, -reach}), vec_add(at, (vec_t){-reach, reach}),
       pen->inks->red);
}

// The room lies on the desk like a proof, with a shadow out of register.
static void draw_desk(const pen_t *pen) {
  rect_t everywhere = rect_grown(pen->bounds, FAR, FAR);
  for (dir_t side = 0; side < DIR_COUNT; side++) {
    fill(pen, rect_side(everywhere, side, FAR), DESK_INK);
  }
  int slip = (int)(6 * pen->hair) + 1;
  rect_t shadow = rect_moved(pen->bounds, (vec_t){slip, slip});
  fill(pen, rect_side(shadow, DIR_RIGHT, slip), pen->inks->first);
  fill(pen, rect_side(shadow, DIR_DOWN, slip), pen->inks->first);
}

// A line to each cell, and a stronger one to each screen.
static void draw_rules(const pen_t *pen) {
  rect_t shown = rect_intersection(pen->bounds, pen->visible);
  area_t area = area_of(shown);
  rect_t cells = cells_under(shown);
  bool fine = pen->editor->eye.zoom > LEAST_RULED_ZOOM;
  ink_t ink = ink_mix(pen->inks->ink, pen->inks->paper, 0.5F);
  for (int x = cells.x + 1; x < rect_right(cells) && shown.h > 0; x++) {
    if (fine || x % SCREEN_COLUMNS == 0) {
      float at = (float)(x * CELL);
      paint_area(pen->painter, (area_t){at, area.top, at + pen->hair, area.bottom},
                 ink_faded(ink, x % SCREEN_COLUMNS ? 0.2F : 0.7F));
    }
  }
  for (int y = cells.y + 1; y < rect_bottom(cells) && shown.w > 0; y++) {
    if (fine || y % SCREEN_ROWS == 0) {
      float at = (float)(y * CELL);
      paint_area(pen->painter, (area_t){area.left, at, area.right, at + pen->hair},
                 ink_faded(ink, y % SCREEN_ROWS ? 0.2F : 0.7F));
    }
  }
}

// Play shows paper only where it can take a portal, and a panel as any wall.
static void draw_buried_tiles(const pen_t *pen) {
  const stage_t *stage = editor_stage(pen->editor);
  BUCKETS_EACH (near, &stage->near_strips, pen->visible) {
    strip_t strip = stage->strips[near.item];
    if (strip.tile == TILE_PAPER || strip.tile == TILE_PANEL) {
      fill(pen, strip.box, ink_faded(pen->inks->paper, strip.tile == TILE_PAPER ? 0.3F : 0.09F));
    }
  }
}

static void draw_path(const pen_t *pen, const cJSON *room, list_t list, cJSON *item, bool held) {
  spots_t spots = spots_of(room, list, item);
  rect_t box = list == LIST_THINGS ? thing_box(room, item) : (rect_t){0};
  ink_t ink = held ? pen->inks->signal : pen->inks->water;
  vec_t last = rect_centre(box);
  for (int i = 0; i < spots.count; i++) {
    const spot_t *spot = &spots.all[i];
    vec_t corner = pixels_of(spot->pair);
    if (list != LIST_CUTSCENES && (i || box.w)) {
      line(pen, last, spot_middle(spot), ink);
    }
    if (list == LIST_THINGS) {
      outline(pen, (rect_t){corner.x, corner.y, spot->extent.x, spot->extent.y}, 1.5F, ink);
    }
    last = spot_middle(spot);
  }
  for (int i = 0; i < spots.count; i++) {
    knob(pen, spot_middle(&spots.all[i]), ink);
  }
}

static void draw_unseen(const pen_t *pen, const cJSON *room) {
  EACH_ITEM (thing, room, LIST_THINGS) {
    int kind = thing_kind(thing.item);
    if (kind_is_unseen(kind)) {
      ink_t ink = kind == KIND_START ? pen->inks->second : pen->inks->violet;
      ink = kind == KIND_SENSOR ? pen->inks->orange : ink;
      fill(pen, thing_box(room, thing.item), ink_faded(ink, kind == KIND_BOSS ? 0 : 0.14F));
      outline(pen, thing_box(room, thing.item), 1.5F, ink);
    }
  }
}

void overlay_draw_unseen(const editor_t *editor, const cJSON *room) {
  pen_t pen = pen_of(editor);
  draw_unseen(&pen, room);
  painter_flush(pen.painter);
}

static void draw_things(const pen_t *pen, const cJSON *room) {
  const editor_t *editor = pen->editor;
  const stage_t *stage = editor_stage(editor);
  for (const thing_t *thing = stage->things; thing < stage->things + stage->thing_count; thing++) {
    bool can_be_wired = KINDS[thing->kind].traits & (SENDS_SIGNAL | TAKES_SIGNAL);
    if (editor->tool == TOOL_WIRE && can_be_wired && rect_overlaps(thing->box, pen->visible)) {
      knob(pen, rect_centre(thing->box),
           KINDS[thing->kind].traits & SENDS_SIGNAL ? pen->inks->signal : pen->inks->paper);
    }
  }
  EACH_ITEM (thing, room, LIST_THINGS) {
    draw_path(pen, room, LIST_THINGS, thing.item, false);
  }
}

static void draw_trail(const pen_t *pen, const playtest_t *playtest) {
  for (const footprint_t *print = playtest->trail; print < playtest->trail + playtest->trail_count;
       print++) {
    if (!rect_contains(rect_grown(pen->visible, 2 * CELL, 2 * CELL), print->at)) {
      continue;
    }
    bool is_last = print + 1 == playtest->trail + playtest->trail_count;
    if (!print->jumps) {
      paint_line(pen->painter, point_of(print[-1].at), point_of(print->at), 3 * pen->hair,
                 pen->inks->first);
    }
    if (print->died) {
      cross_out(pen, print->at, CELL / 4);
    } else if (print->jumps || is_last || print[1].jumps) {
      knob(pen, print->at, pen->inks->first);
    }
  }
}

static void draw_faults(const pen_t *pen) {
  const editor_t *editor = pen->editor;
  for (const fault_t *fault = editor->faults; fault < editor->faults + editor->fault_count;
       fault++) {
    ink_t ink = fault->is_advice ? pen->inks->orange : pen->inks->red;
    fill(pen, fault->box, ink_faded(ink, fault->is_advice ? 0 : 0.3F));
    outline(pen, fault->box, 2.5F, ink);
  }
}

static void draw_selection(const pen_t *pen, const cJSON *room) {
  const editor_t *editor = pen->editor;
  EACH_PLACED_LIST (list) {
    EACH_SELECTED (each, editor, list) {
      outline(pen, item_box(editor, room, list, each.item), 1.5F, pen->inks->signal);
    }
  }
  rect_t box = selection_box(editor);
  frame_box(pen, box, pen->inks->signal);
  found_t only = selection_only(editor);
  if (only.item && only.list == LIST_WIRES) {
    frame_box(pen, thing_box(room, thing_find(room, text_in(only.item, "from")).item),
              pen->inks->signal);
    frame_box(pen, thing_box(room, thing_find(room, text_in(only.item, "to")).item),
              pen->inks->signal);
  }
  if (only.item) {
    draw_path(pen, room, only.list, only.item, true);
  }
  if (editor->tool == TOOL_SELECT) {
    knob(pen, (vec_t){pen->bounds.w, pen->bounds.h}, pen->inks->paper);
    if (only.item && only.list == LIST_THINGS) {
      knob(pen, (vec_t){rect_right(box), rect_bottom(box)}, pen->inks->paper);
    }
  }
}

static void draw_pointer(const pen_t *pen, cJSON *room) {
  const editor_t *editor = pen->editor;
  drag_kind_t drag = editor->drag.kind;
  bool places = editor->tool >= TOOL_PAINT && editor->tool <= TOOL_FILL && !drag;
  rect_t cells = drag_cells(editor);
  const sprite_t *art = NULL;
  for (int slot = 0; slot < ATLAS_COUNT && places && editor->brush.group == BRUSH_ART; slot++) {
    const sprite_t *sprite = atlas_sprite(&pen->art->atlases[slot], editor->brush.name);
    art = sprite ? sprite : art;
  }
  if (places && editor->brush.group == BRUSH_THING) {
    cells = thing_footprint(room, editor->brush.index, cells);
  }
  if (drag == DRAG_WIRE) {
    line(pen, editor->drag.from, editor->pointer, pen->inks->signal);
  } else if (art) {
    paint_sprite(pen->painter, art, point_of(editor->pointer), ink_faded(UNTINTED, 0.7F));
  } else if (drag == DRAG_MARQUEE ||
             (!drag && editor->tool >= TOOL_PAINT && editor->tool <= TOOL_PICK)) {
    frame_box(pen, rect_of_cells(cells), pen->inks->paper);
  }
}

void overlay_draw(const editor_t *editor) {
  pen_t pen = pen_of(editor);
  cJSON *room = editor_room(editor);
  draw_buried_tiles(&pen);
  draw_rules(&pen);
  draw_desk(&pen);
  draw_unseen(&pen, room);
  if (strcasecmp(editor->playtest.room, text_in(room, "id")) == 0) {
    draw_trail(&pen, &editor->playtest);
  }
  draw_things(&pen, room);
  draw_faults(&pen);
  draw_selection(&pen, room);
  if (editor->has_pointer) {
    draw_pointer(&pen, room);
  }
  painter_flush(pen.painter);
}
