#include "edit/tools.h"

#include "edit/lens.h"
#include "edit/preview.h"
#include "edit/rooms.h"
#include "edit/selection.h"

#include <stdio.h>
#include <string.h>

enum { GRIP = 11, SCENERY_PITCH = CELL / 10, FIRST_LENGTH = 4 * CELL };

static vec_t snapped(vec_t point, int pitch) {
  return (vec_t){floor_div(point.x + pitch / 2, pitch) * pitch,
                 floor_div(point.y + pitch / 2, pitch) * pitch};
}

static bool is_near(const editor_t *editor, vec_t place) {
  return point_length(point_of(vec_sub(place, editor->pointer))) <= GRIP * lens_hairline(editor);
}

rect_t tools_cells(const editor_t *editor) {
  vec_t from = cell_of(editor->drag.kind ? editor->drag.from : editor->pointer);
  vec_t to = cell_of(editor->pointer);
  return rect_union((rect_t){from.x, from.y, 1, 1}, (rect_t){to.x, to.y, 1, 1});
}

static int find_name(const char *const *names, const char *name) {
  for (int i = 0; names[i]; i++) {
    if (strcmp(names[i], name) == 0) {
      return i;
    }
  }
  return NONE;
}

void tools_take_brush(editor_t *editor, brush_group_t group, const char *name) {
  brush_t brush = {group, group == BRUSH_ART ? 0 : NONE};
  snprintf(brush.name, sizeof brush.name, "%s", name);
  for (int tile = TILE_COUNT - 1; tile >= 0 && group == BRUSH_TILE; tile--) {
    brush.index = strcmp(TILES[tile].name, name) == 0 ? tile : brush.index;
  }
  if (group == BRUSH_THING || group == BRUSH_TRIMMING) {
    brush.index = find_name(group == BRUSH_THING ? KIND_NAMES : TRIMMING_NAMES, name);
  }
  if (brush.index == NONE) {
    return;
  }
  editor->brush = brush;
  bool keeps_tool =
      group == BRUSH_TILE && (editor->tool == TOOL_RECTANGLE || editor->tool == TOOL_FILL);
  editor->tool = keeps_tool ? editor->tool : TOOL_PAINT;
}

static void pick(editor_t *editor) {
  grid_t grid = grid_of(editor_room(editor));
  tile_t tile = tile_of_symbol(grid_get(&grid, cell_of(editor->pointer)));
  int kind = thing_kind(item_at(editor, LIST_THINGS, editor->pointer).item);
  const char *art = text_in(item_at(editor, LIST_SCENERY, editor->pointer).item, "art");
  if (tile == TILE_OPEN && kind != NONE) {
    tools_take_brush(editor, BRUSH_THING, KIND_NAMES[kind]);
  } else if (tile == TILE_OPEN && *art) {
    tools_take_brush(editor, BRUSH_ART, art);
  } else {
    tools_take_brush(editor, BRUSH_TILE, TILES[tile].name);
  }
}

static void set_spot(const editor_t *editor, list_t list, const spot_t *spot) {
  int pitch = spot->extent.x && !editor->drag.fine ? CELL : CELL / 2;
  vec_t corner = vec_sub(editor->pointer, vec_scale(spot->extent, 1, 2));
  set_pixels(spot->pair, snapped(corner, list == LIST_SCENERY ? SCENERY_PITCH : pitch));
}

// The selected item's spot that is under the pointer, or NONE.
static int spot_in_reach(const editor_t *editor, spots_t *spots) {
  found_t only = selection_only(editor);
  spots->count = 0;
  if (only.item) {
    *spots = spots_of(editor_room(editor), only.list, only.item);
  }
  for (int i = spots->count - 1; i >= 0; i--) {
    if (is_near(editor, spot_middle(&spots->all[i]))) {
      return i;
    }
  }
  return NONE;
}

// Its first path, or else a point such as a launcher's target.
static const field_t *drawable_field(found_t found) {
  form_t form = form_of_item(found.list, found.item);
  const field_t *point = NULL;
  for (int i = 0; i < form.count && found.item; i++) {
    const field_t *field = form.fields[i];
    bool is_there = found.list != LIST_SCENERY || cJSON_HasObjectItem(found.item, field->key);
    if (field->type == FIELD_PATH && is_there) {
      return field;
    }
    bool is_target = field->type == FIELD_POINT && found.list == LIST_THINGS &&
                     strcmp(field->key, "at") != 0 && strcmp(field->key, "size") != 0;
    point = is_target && !point ? field : point;
  }
  return point;
}

static drag_kind_t press_path(editor_t *editor, press_t press) {
  spots_t spots;
  found_t only = selection_only(editor);
  editor->drag.which = spot_in_reach(editor, &spots);
  if (editor->drag.which != NONE && press.secondary) {
    const spot_t *spot = &spots.all[editor->drag.which];
    cJSON *path = cJSON_GetObjectItem(only.item, spot->field->key);
    if (spot->field->type == FIELD_PATH && path) {
      cJSON_Delete(cJSON_DetachItemViaPointer(path, spot->pair));
      if (!path->child && !spot->field->required) {
        put_value(only.item, spot->field->key, NULL);
      }
    }
  }
  if (press.secondary || editor->drag.which != NONE) {
    return press.secondary ? DRAG_NONE : DRAG_SPOT;
  }
  found_t under = item_at(editor, LIST_THINGS, editor->pointer);
  const field_t *field = drawable_field(only);
  if (under.item != only.item && drawable_field(under) &&
      (!field || drawable_field(under)->type == FIELD_PATH)) {
    selection_choose(editor, under.list, under.index);
  } else if (field) {
    spot_t spot = {json_of_cells((vec_t){0}), field,
                   spot_extent(editor_room(editor), only.list, only.item, field)};
    set_spot(editor, only.list, &spot);
    if (field->type == FIELD_PATH) {
      cJSON_AddItemToArray(list_in(only.item, field->key), spot.pair);
    } else {
      put_value(only.item, field->key, spot.pair);
    }
  } else {
    editor->notice = "no-path";
  }
  return DRAG_NONE;
}

static drag_kind_t press_select(editor_t *editor, press_t press) {
  cJSON *room = editor_room(editor);
  spots_t spots;
  found_t only = selection_only(editor);
  rect_t box = selection_box(editor);
  editor->drag.which = spot_in_reach(editor, &spots);
  if (editor->drag.which != NONE) {
    return DRAG_SPOT;
  }
  if (only.item && only.list == LIST_THINGS &&
      is_near(editor, (vec_t){rect_right(box), rect_bottom(box)})) {
    return DRAG_SIZE;
  }
  if (is_near(editor, vec_scale(grid_of(room).size, CELL, 1))) {
    return DRAG_ROOM_SIZE;
  }
  found_t thing = item_at(editor, LIST_THINGS, editor->pointer);
  bool *chosen = thing.item ? &editor->selection.has[LIST_THINGS][thing.index] : NULL;
  if (chosen && press.shift && only.item != thing.item) {
    *chosen = !*chosen;
  } else if (chosen && !*chosen) {
    selection_choose(editor, LIST_THINGS, thing.index);
  }
  bool holds = chosen || ((editor->selection.cells.w || !only.item || only.list == LIST_SCENERY) &&
                          rect_contains(box, editor->pointer));
  return holds ? DRAG_MOVE : DRAG_MARQUEE;
}

static void rub_out(editor_t *editor, list_t list) {
  selection_choose(editor, list, item_at(editor, list, editor->pointer).index);
  selection_delete(editor);
}

// A tile if there is one, or else a thing; scenery only while that is what is being placed.
static drag_kind_t press_erase(editor_t *editor) {
  grid_t grid = grid_of(editor_room(editor));
  drag_t *drag = &editor->drag;
  drag->symbol = TILES[TILE_OPEN].symbol;
  drag->which = editor->brush.group >= BRUSH_ART ? LIST_SCENERY : LIST_THINGS;
  bool on_tile = grid_get(&grid, cell_of(editor->pointer)) != drag->symbol;
  if (drag->which == LIST_SCENERY ||
      (!on_tile && item_at(editor, LIST_THINGS, editor->pointer).item)) {
    rub_out(editor, drag->which);
    return drag->which == LIST_THINGS ? DRAG_RUB_OUT : DRAG_NONE;
  }
  return editor->tool == TOOL_RECTANGLE ? DRAG_RECTANGLE : DRAG_STROKE;
}

static drag_kind_t press_brush(editor_t *editor) {
  if (editor->brush.group != BRUSH_TILE) {
    return DRAG_PLACE;
  }
  editor->drag.symbol = TILES[editor->brush.index].symbol;
  if (editor->tool == TOOL_FILL) {
    grid_t grid = grid_of(editor_room(editor));
    grid_flood(&grid, cell_of(editor->pointer), editor->drag.symbol);
    return DRAG_NONE;
  }
  return editor->tool == TOOL_RECTANGLE ? DRAG_RECTANGLE : DRAG_STROKE;
}

static drag_kind_t begin(editor_t *editor, press_t press) {
  if (press.alt || editor->tool == TOOL_PICK) {
    pick(editor);
    return DRAG_NONE;
  }
  if (editor->tool == TOOL_HAND) {
    return DRAG_NONE;
  }
  if (editor->tool == TOOL_PATH) {
    return press_path(editor, press);
  }
  if (editor->tool == TOOL_SELECT && !press.secondary) {
    return press_select(editor, press);
  }
  selection_clear(editor);
  if (editor->tool == TOOL_WIRE && press.secondary) {
    rub_out(editor, LIST_WIRES);
    return DRAG_NONE;
  }
  if (editor->tool == TOOL_WIRE) {
    return DRAG_WIRE;
  }
  return press.secondary || editor->tool == TOOL_ERASE ? press_erase(editor) : press_brush(editor);
}

static void place_scenery(editor_t *editor) {
  const brush_t *brush = &editor->brush;
  vec_t from = snapped(editor->drag.from, SCENERY_PITCH);
  vec_t to = snapped(editor->pointer, SCENERY_PITCH);
  cJSON *piece = cJSON_CreateObject();
  if (brush->group == BRUSH_ART || strcmp(brush->name, "digits") == 0) {
    bool is_art = brush->group == BRUSH_ART;
    put_text(piece, is_art ? "art" : "digits", is_art ? brush->name : "01");
    put_value(piece, "at", json_of_cells(to));
    if (!is_art || !sheet_sprite(&editor->art.sheets[SHEET_ZONE], brush->name)) {
      put_value(piece, "layer", cJSON_CreateNumber(SIGN_LAYER));
    }
  } else {
    cJSON_AddItemToArray(list_in(piece, brush->name), json_of_cells(from));
    cJSON_AddItemToArray(
        list_in(piece, brush->name),
        json_of_cells(vec_equal(from, to) ? vec_add(to, (vec_t){FIRST_LENGTH, 0}) : to));
  }
  selection_choose(editor, LIST_SCENERY, draft_add(editor_room(editor), LIST_SCENERY, piece));
}

static void size_thing(editor_t *editor, cJSON *thing) {
  int pitch = selection_pitch(editor, editor->drag.fine);
  rect_t box = thing_box(editor_room(editor), thing);
  vec_t size = snapped(vec_sub(editor->pointer, (vec_t){box.x, box.y}), pitch);
  thing_set_box(editor_room(editor), thing,
                (rect_t){box.x, box.y, int_max(size.x, pitch), int_max(size.y, pitch)});
}

static void redo_drag(editor_t *editor) {
  const drag_t *drag = &editor->drag;
  cJSON *room = cJSON_Duplicate(drag->before, true);
  cJSON_ReplaceItemInArray(editor_rooms(editor), editor->room, room);
  editor->selection.cells = drag->cells_before;
  grid_t grid = grid_of(room);
  found_t only = selection_only(editor);
  if (drag->kind == DRAG_RECTANGLE) {
    grid_set_area(&grid, rect_intersection(tools_cells(editor), grid_cells(&grid)), drag->symbol);
  } else if (drag->kind == DRAG_PLACE && editor->brush.group == BRUSH_THING) {
    selection_choose(editor, LIST_THINGS,
                     thing_place(room, editor->brush.index, tools_cells(editor)));
  } else if (drag->kind == DRAG_PLACE) {
    place_scenery(editor);
  } else if (drag->kind == DRAG_MOVE) {
    selection_move(
        editor, snapped(vec_sub(editor->pointer, drag->from), selection_pitch(editor, drag->fine)));
  } else if (drag->kind == DRAG_SPOT) {
    spots_t spots = spots_of(room, only.list, only.item);
    set_spot(editor, only.list, &spots.all[drag->which]);
  } else if (drag->kind == DRAG_SIZE) {
    size_thing(editor, only.item);
  } else {
    vec_t size = cell_of(snapped(editor->pointer, CELL));
    room_resize(room, (rect_t){0, 0, size.x, size.y});
  }
}

static void act(editor_t *editor) {
  drag_t *drag = &editor->drag;
  cJSON *was = cJSON_Duplicate(editor_room(editor), true);
  if (drag->kind >= DRAG_RECTANGLE) {
    redo_drag(editor);
  } else if (drag->kind == DRAG_STROKE) {
    grid_t grid = grid_of(editor_room(editor));
    grid_set_line(&grid, cell_of(drag->last), cell_of(editor->pointer), drag->symbol);
  } else if (drag->kind == DRAG_RUB_OUT) {
    rub_out(editor, drag->which);
  }
  drag->last = editor->pointer;
  if (!editor_is_within_limits(editor)) {
    editor_take_back(editor);
  } else if (!cJSON_Compare(was, editor_room(editor), false)) {
    preview_refresh(editor);
  }
  cJSON_Delete(was);
}

void tools_press(editor_t *editor, press_t press) {
  drag_t *drag = &editor->drag;
  *drag = (drag_t){.from = editor->pointer, .last = editor->pointer, .fine = press.shift};
  drag->kind = begin(editor, press);
  if (drag->kind >= DRAG_RECTANGLE) {
    drag->before = cJSON_Duplicate(editor_room(editor), true);
    drag->cells_before = editor->selection.cells;
  }
  if (drag->kind == DRAG_NONE) {
    editor_commit(editor);
  } else if (drag->kind == DRAG_RUB_OUT) {
    preview_refresh(editor);
  } else if (drag->kind <= DRAG_PLACE) { // the others wait for the pointer to move
    act(editor);
  }
}

void tools_drag(editor_t *editor) {
  if (editor->drag.kind && !vec_equal(editor->pointer, editor->drag.last)) {
    act(editor);
  }
}

// A click on no thing takes a wire or a piece of scenery.
static void end_marquee(editor_t *editor) {
  if (!is_near(editor, editor->drag.from)) {
    selection_choose_area(editor, tools_cells(editor));
    return;
  }
  found_t found = item_at(editor, LIST_WIRES, editor->pointer);
  found = found.item ? found : item_at(editor, LIST_SCENERY, editor->pointer);
  selection_choose(editor, found.list, found.index);
}

static cJSON *terminal_at(const cJSON *room, vec_t point) {
  cJSON *sender = thing_at(room, point, SENDS_SIGNAL).item;
  cJSON *taker = thing_at(room, point, TAKES_SIGNAL).item;
  return taker && (!sender || thing_kind(sender) == KIND_SENSOR) ? taker : sender;
}

static void end_wire(editor_t *editor) {
  cJSON *room = editor_room(editor);
  int wire = is_near(editor, editor->drag.from)
                 ? item_at(editor, LIST_WIRES, editor->pointer).index
                 : things_wire(room, terminal_at(room, editor->drag.from),
                               terminal_at(room, editor->pointer));
  selection_choose(editor, LIST_WIRES, wire);
  editor->notice = wire == NONE ? "no-wire" : NULL;
}

void tools_release(editor_t *editor) {
  drag_kind_t kind = editor->drag.kind;
  if (kind == DRAG_MARQUEE) {
    end_marquee(editor);
  } else if (kind == DRAG_WIRE) {
    end_wire(editor);
  }
  cJSON_Delete(editor->drag.before);
  editor->drag = (drag_t){0};
  if (kind != DRAG_NONE) {
    editor_commit(editor);
  }
}
