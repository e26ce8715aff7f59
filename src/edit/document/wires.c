#include "edit/document/wires.h"

listed_t wire_between(const cJSON *room, const cJSON *from, const cJSON *to) {
  EACH_ITEM (wire, room, LIST_WIRES) {
    if (thing_find(room, text_in(wire.item, "from")).item == from &&
        thing_find(room, text_in(wire.item, "to")).item == to) {
      return wire;
    }
  }
  return (listed_t){NULL, NONE};
}

static bool can_signal(const cJSON *from, const cJSON *to) {
  return (thing_traits(from) & SENDS_SIGNAL) && (thing_traits(to) & TAKES_SIGNAL);
}

// Under the floor, as the campaign's wires run, if both things are on one.
static void route_wire(cJSON *room, cJSON *wire, rect_t from, rect_t to) {
  grid_t grid = grid_of(room);
  int row = cell_of((vec_t){0, int_max(rect_bottom(from), rect_bottom(to))}).y;
  vec_t first = {cell_of(vec_add(rect_centre(from), (vec_t){-1, 0})).x, row};
  vec_t last = {cell_of(rect_centre(to)).x, row};
  int below = TILES[tile_of_symbol(grid_get(&grid, first))].traits &
              TILES[tile_of_symbol(grid_get(&grid, last))].traits;
  if (row < grid.size.y && (below & STOPS_BODIES)) {
    cJSON_AddItemToArray(list_in(wire, "via"), json_of_cells(vec_scale(first, CELL, 1)));
    cJSON_AddItemToArray(list_in(wire, "via"), json_of_cells(vec_scale(last, CELL, 1)));
  }
}

int wire_add(cJSON *room, cJSON *from, cJSON *to) {
  if (!can_signal(from, to)) {
    cJSON *other = from;
    from = to;
    to = other;
  }
  if (from == to || !can_signal(from, to)) {
    return NONE;
  }
  listed_t existing = wire_between(room, from, to);
  if (existing.item) {
    return existing.index;
  }
  cJSON *wire = cJSON_CreateObject();
  put_text(wire, "from", thing_name(room, from));
  put_text(wire, "to", thing_name(room, to));
  route_wire(room, wire, thing_box(room, from), thing_box(room, to));
  return draft_add(room, LIST_WIRES, wire);
}
