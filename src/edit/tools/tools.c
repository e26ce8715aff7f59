#include "edit/tools/tools.h"

#include "edit/document/wires.h"
#include "edit/editor/editor.h"
#include "edit/selection/selection.h"
#include "edit/tools/drag.h"
#include "edit/tools/finger.h"
#include "edit/tools/paths.h"

void tools_take_brush(editor_t *editor, brush_group_t group, const char *name) {
  brush_t brush = brush_named(group, name);
  if (brush.index == NONE) {
    return;
  }
  editor->brush = brush;
  bool keeps_tool = group == BRUSH_TILE && tool_uses_brush(editor->tool);
  editor->tool = keeps_tool ? editor->tool : TOOL_PAINT;
}

// Takes up what is under the pointer.
static void pick_brush(editor_t *editor) {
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

static drag_kind_t press_path(editor_t *editor, press_t press) {
  if (press.secondary) {
    paths_remove_point(editor);
  } else if (paths_grip(editor)) {
    return DRAG_HANDLE;
  } else {
    paths_add_point(editor);
  }
  return DRAG_NONE;
}

static drag_kind_t press_select(editor_t *editor, press_t press) {
  cJSON *room = editor_room(editor);
  found_t only = selection_only(editor);
  rect_t box = selection_box(editor);
  if (paths_grip(editor)) {
    return DRAG_HANDLE;
  }
  bool is_thing = only.item && only.list == LIST_THINGS;
  if (is_thing && drag_reaches(editor, (vec_t){rect_right(box), rect_bottom(box)})) {
    return finger_means_middle(editor, box) ? DRAG_MOVE : DRAG_SIZE;
  }
  if (drag_reaches(editor, vec_scale(grid_of(room).size, CELL, 1))) {
    selection_clear(editor);
    return DRAG_ROOM_SIZE;
  }
  found_t thing = item_at(editor, LIST_THINGS, editor->pointer);
  if (is_thing && !thing.item && finger_thing_near(editor, editor->pointer, 0).item == only.item) {
    return DRAG_MOVE;
  }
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

// A tile if there is one, or else a thing; scenery only while that is what is being placed.
static drag_kind_t press_erase(editor_t *editor) {
  grid_t grid = grid_of(editor_room(editor));
  drag_t *drag = &editor->drag;
  drag->symbol = TILES[TILE_OPEN].symbol;
  drag->which = editor->brush.group >= BRUSH_ART ? LIST_SCENERY : LIST_THINGS;
  bool on_tile = grid_get(&grid, cell_of(editor->pointer)) != drag->symbol;
  if (drag->which == LIST_SCENERY ||
      (!on_tile && item_at(editor, LIST_THINGS, editor->pointer).item)) {
    drag_erase(editor, drag->which);
    return drag->which == LIST_THINGS ? DRAG_ERASE : DRAG_NONE;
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
    pick_brush(editor);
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
    drag_erase(editor, LIST_WIRES);
    return DRAG_NONE;
  }
  if (editor->tool == TOOL_WIRE) {
    return DRAG_WIRE;
  }
  return press.secondary || editor->tool == TOOL_ERASE ? press_erase(editor) : press_brush(editor);
}

void tools_press(editor_t *editor, press_t press) {
  editor->drag = (drag_t){.from = editor->pointer, .last = editor->pointer, .fine = press.shift};
  editor->drag.kind = begin(editor, press);
  if (editor->drag.kind) {
    drag_begin(editor);
  } else {
    editor_commit(editor);
  }
}

// A click on no thing takes a wire, a thing that a finger just missed, or a piece of scenery.
static void end_marquee(editor_t *editor) {
  if (!drag_reaches(editor, editor->drag.from)) {
    selection_choose_area(editor, drag_cells(editor));
    return;
  }
  found_t found = item_at(editor, LIST_WIRES, editor->pointer);
  found = found.item ? found : finger_thing_near(editor, editor->pointer, 0);
  found = found.item ? found : item_at(editor, LIST_SCENERY, editor->pointer);
  selection_choose(editor, found.list, found.index);
}

static cJSON *terminal_at(const editor_t *editor, vec_t point) {
  cJSON *sender = thing_at(editor, point, SENDS_SIGNAL).item;
  cJSON *taker = thing_at(editor, point, TAKES_SIGNAL).item;
  if (!sender && !taker) {
    return finger_thing_near(editor, point, SENDS_SIGNAL | TAKES_SIGNAL).item;
  }
  return taker && (!sender || thing_kind(sender) == KIND_SENSOR) ? taker : sender;
}

static void end_wire(editor_t *editor) {
  cJSON *room = editor_room(editor);
  int wire = drag_reaches(editor, editor->drag.from)
                 ? item_at(editor, LIST_WIRES, editor->pointer).index
                 : wire_add(room, terminal_at(editor, editor->drag.from),
                            terminal_at(editor, editor->pointer));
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
  drag_forget(&editor->drag);
  if (kind == DRAG_WIRE) {
    editor_commit(editor);
  } else if (kind != DRAG_NONE) {
    editor_record(editor); // the drag has been shown as it went
  }
}
