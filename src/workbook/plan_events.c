// The EventArea worksheet: an event for each region, and a chain of wires under each button.

#include "workbook/grids.h"
#include "workbook/plan.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

CAUSE(wire_loops)

enum { CELL_COUNT = CLASSIC_COLUMNS * CLASSIC_ROWS, FILE_NAME_SIZE = 300 };

typedef struct {
  const workbook_t *workbook;
  plan_t *plan;
  grid_t grid;
  int *owners; // row by row, each cell's event plus one, or 0
} event_area_t;

void plan_name_event(plan_event_t *event, rect_t cells) {
  event->cells = cells;
  snprintf(event->id, sizeof event->id, "event-area-%02d-%02d", (2 * cells.x + cells.w - 1) / 2,
           (2 * cells.y + cells.h - 1) / 2);
}

// The classic campaign's order: each number leads to the next, but for three turnings.
static const char *next_file(arena_t *arena, const char *name, bool secret) {
  static const char *const TURNINGS[][2] = {{"Room19", "Boss.json"}, {"Haruhikage", "Room18.json"}};
  for (int i = 0; i < COUNT_OF(TURNINGS) && !secret; i++) {
    if (strcasecmp(name, TURNINGS[i][0]) == 0) {
      return TURNINGS[i][1];
    }
  }
  int letters = (int)strlen(name);
  while (letters > 0 && isdigit((unsigned char)name[letters - 1])) {
    letters--;
  }
  if (secret || !name[letters]) {
    return secret ? "Haruhikage.json" : NULL;
  }
  char file[FILE_NAME_SIZE];
  snprintf(file, sizeof file, "%.*s%llu.json", letters, name,
           strtoull(name + letters, NULL, 10) + 1);
  return arena_copy_text(arena, file);
}

static plan_event_t *add_event(event_area_t *events, rect_t cells, double number) {
  plan_event_t *event = &events->plan->events[events->plan->event_count++];
  *event = (plan_event_t){.type = (int)number,
                          .box = rect_of_cells(cells),
                          .affects = ARENA_ARRAY(events->workbook->arena, int, 1)};
  plan_name_event(event, cells);
  EACH_CELL (own, event->box) {
    if (grid_at(&events->grid, own).number == number) {
      events->owners[own.y * CLASSIC_COLUMNS + own.x] = events->plan->event_count;
    }
  }
  if (event->type == CLASSIC_BUTTON) {
    event->box = (rect_t){event->box.x - (number == CLASSIC_BUTTON ? CELL / 2 : 0),
                          event->box.y + CELL / 2, event->box.w + CELL, event->box.h / 2};
  }
  return event;
}

static bool is_filled(const event_area_t *events, vec_t cell) {
  return grid_at(&events->grid, cell).number != 0;
}
static bool is_wire(const event_area_t *events, vec_t cell) {
  return (int)grid_at(&events->grid, cell).number == CLASSIC_WIRE;
}

// At a fork, only the highest-numbered direction is taken.
static int way_on(const event_area_t *events, vec_t cell, dir_t came) {
  for (int dir = DIR_COUNT - 1; dir >= 0; dir--) {
    if ((dir_t)dir != dir_opposite(came) && is_filled(events, vec_add(cell, dir_vec(dir, 1)))) {
      return dir;
    }
  }
  return NONE;
}

static void follow_chain(event_area_t *events, plan_event_t *from) {
  vec_t cell = {from->cells.x + (from->cells.w - 1) / 2, rect_bottom(from->cells)};
  int first_wire = events->plan->event_count;
  for (int dir = DIR_DOWN; dir != NONE && is_filled(events, cell);) {
    int owner = events->owners[cell.y * CLASSIC_COLUMNS + cell.x] - 1;
    if (owner >= first_wire) {
      workbook_report(events->workbook, events->grid.name, cell, cause_wire_loops());
      return;
    }
    from->affects[from->affect_count++] = owner == NONE ? events->plan->event_count : owner;
    if (owner != NONE) {
      return;
    }
    from = add_event(events, (rect_t){cell.x, cell.y, 1, 1}, grid_at(&events->grid, cell).number);
    from->predir = dir;
    dir = way_on(events, cell, dir);
    cell = dir == NONE ? cell : vec_add(cell, dir_vec(dir, 1));
    from->nxtdir = dir != NONE && is_wire(events, cell) ? dir : NONE;
  }
}

void plan_read_events(plan_t *plan, const workbook_t *workbook, const char *name) {
  event_area_t events = {
      workbook, plan, grids_read(workbook, EVENT_WORKSHEET, (vec_t){CLASSIC_COLUMNS, CLASSIC_ROWS}),
      ARENA_ARRAY(workbook->arena, int, CELL_COUNT)};
  plan->events = ARENA_ARRAY(workbook->arena, plan_event_t, CELL_COUNT);
  int count = 0;
  const area_of_number_t *areas = plan_find_areas(workbook, &events.grid, 0, &count);
  for (const area_of_number_t *area = areas; area < areas + count; area++) {
    if ((int)area->number != CLASSIC_WIRE) { // a wire that no button reaches is dropped
      plan_event_t *event = add_event(&events, area->cells, area->number);
      event->next = event->type == CLASSIC_EXIT
                        ? next_file(workbook->arena, name, area->number != CLASSIC_EXIT)
                        : NULL;
    }
  }
  for (int i = 0, regions = plan->event_count; i < regions; i++) {
    if (plan->events[i].type == CLASSIC_BUTTON) {
      follow_chain(&events, &plan->events[i]);
    }
  }
}
