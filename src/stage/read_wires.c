#include "stage/reading.h"

CAUSE(no_such_thing, (const char *, id))
CAUSE(sends_no_signal, (const char *, id), (const char *, kind))
CAUSE(takes_no_signal, (const char *, id), (const char *, kind))
CAUSE(too_much_wire, (int, limit))

typedef struct {
  const char *from_id, *to_id;
  path_t via;
  int from, to;
} entry_t;

const field_t WIRE_FIELDS[] = {
    FIELD(entry_t, from_id, "from", NAME, .required = true),
    FIELD(entry_t, to_id, "to", NAME, .required = true),
    FIELD(entry_t, via, "via", PATH, ),
    {0},
};

static int find_end(const stage_t *stage, const json_t *at, const char *id, kind_trait_t trait) {
  int thing = stage_find_thing(stage, id);
  if (thing == NONE) {
    if (*id) {
      json_report(at, cause_no_such_thing(id));
    }
    return NONE;
  }
  if (!kind_has(stage->things[thing].kind, trait)) {
    const char *kind = KIND_NAMES[stage->things[thing].kind];
    json_report(at, trait == SENDS_SIGNAL ? cause_sends_no_signal(id, kind)
                                          : cause_takes_no_signal(id, kind));
    return NONE;
  }
  return thing;
}

// Each leg goes up or down first, then across.
static dir_t heading(vec_t from, vec_t to) {
  if (from.y != to.y) {
    return from.y < to.y ? DIR_DOWN : DIR_UP;
  }
  return from.x < to.x ? DIR_RIGHT : DIR_LEFT;
}

// Lays the chain of cells between a wire's two things, or only counts it.
static int lay_chain(const stage_t *stage, const entry_t *entry, int wire, wire_cell_t *cells) {
  rect_t source = stage->things[entry->from].box;
  rect_t target = stage->things[entry->to].box;
  vec_t cell = cell_of(vec_add(rect_centre(source), (vec_t){-1, 0}));
  int count = 0;
  for (int leg = 0; leg <= entry->via.count; leg++) {
    bool last = leg == entry->via.count;
    vec_t goal = cell_of(last ? rect_centre(target) : entry->via.points[leg]);
    while (!vec_equal(cell, goal)) {
      dir_t dir = heading(cell, goal);
      cell = vec_add(cell, dir_vec(dir, 1));
      if (cells && count) {
        cells[count - 1].out = dir;
      }
      if (leg + 1 >= entry->via.count && rect_overlaps(cell_rect(cell), target)) {
        return count;
      }
      if (cells) {
        cells[count] = (wire_cell_t){cell_rect(cell), dir, dir, wire};
      }
      count++;
    }
  }
  return count;
}

// Sorts the valid wires by source, and tells each source where its own are.
static void group_by_source(stage_t *stage, const entry_t *entries, int count, int cell_count) {
  thing_t *things = (thing_t *)stage->things;
  for (int i = 0; i < stage->thing_count; i++) {
    things[i].first_wire = stage->wire_count;
    stage->wire_count += things[i].wire_count;
    things[i].wire_count = 0;
  }
  wire_t *wires = ARENA_ARRAY(&stage->arena, wire_t, stage->wire_count);
  wire_cell_t *cells = ARENA_ARRAY(&stage->arena, wire_cell_t, cell_count);
  for (const entry_t *entry = entries; entry < entries + count; entry++) {
    if (entry->from != NONE) {
      int wire = things[entry->from].first_wire + things[entry->from].wire_count++;
      int length = lay_chain(stage, entry, wire, cells + stage->wire_cell_count);
      wires[wire] = (wire_t){entry->from, entry->to, stage->wire_cell_count, length};
      stage->wire_cell_count += length;
    }
  }
  stage->wires = wires;
  stage->wire_cells = cells;
  stage->near_wire_cells =
      buckets_build(&stage->arena, stage->bounds, &cells->box, sizeof *cells, cell_count);
}

void read_wires(reading_t *reading) {
  static const entry_t DEFAULTS = {.from_id = "", .to_id = ""};
  stage_t *stage = reading->stage;
  json_t list = json_member(reading->root, "wires");
  int count = 0;
  entry_t *entries =
      fields_read_list(&list, WIRE_FIELDS, &DEFAULTS, sizeof DEFAULTS, STAGE_MAX_WIRES, &count);
  int cell_count = 0;
  for (json_t item = json_first(&list); item.index < count; item = json_next(item)) {
    entry_t *entry = &entries[item.index];
    entry->from = find_end(stage, &item, entry->from_id, SENDS_SIGNAL);
    entry->to = find_end(stage, &item, entry->to_id, TAKES_SIGNAL);
    if (entry->from == NONE || entry->to == NONE) {
      entry->from = NONE;
      continue;
    }
    int length = lay_chain(stage, entry, NONE, NULL);
    if (cell_count + length > STAGE_MAX_WIRE_CELLS) {
      json_report(&item, cause_too_much_wire(STAGE_MAX_WIRE_CELLS));
      count = item.index;
      break;
    }
    cell_count += length;
    ((thing_t *)stage->things)[entry->from].wire_count++;
    ((thing_t *)stage->things)[entry->to].input_count++;
  }
  group_by_source(stage, entries, count, cell_count);
}
