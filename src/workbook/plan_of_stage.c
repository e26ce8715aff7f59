#include "workbook/plan.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void plan_number_tiles(plan_t *plan) {
  for (int tile = 0; tile < TILE_COUNT; tile++) {
    plan->numbers[tile] = TILES[tile].number ? TILES[tile].number : FIRST_OWN_TYPE + tile;
  }
}

// 0 for a thing that is not an event: the classic game keeps those in its view file.
static int type_of(const thing_t *thing) {
  switch (thing->kind) {
  case KIND_START:
  case KIND_TRIGGER:
  case KIND_PORTAL:
  case KIND_GEL_DISPENSER:
  case KIND_CUBE: return thing->input_count ? FIRST_OWN_TYPE + (int)thing->kind : 0;
  case KIND_BUTTON: return CLASSIC_BUTTON;
  case KIND_EXIT: return CLASSIC_EXIT;
  case KIND_DOOR: return CLASSIC_DOOR;
  case KIND_ERRATUM: return CLASSIC_ERRATUM;
  case KIND_LAMP: return thing->facing == DIR_LEFT ? CLASSIC_LAMP_LEFT : CLASSIC_LAMP_RIGHT;
  case KIND_SENSOR: return CLASSIC_SENSOR;
  default: return FIRST_OWN_TYPE + (int)thing->kind;
  }
}

static plan_event_t event_of(const thing_t *thing, arena_t *arena) {
  plan_event_t event = {.type = type_of(thing),
                        .box = thing->box,
                        .next = thing->next,
                        .affects = ARENA_ARRAY(arena, int, thing->wire_count)};
  snprintf(event.id, sizeof event.id, "%s", thing->id);
  event.kind = event.type >= FIRST_OWN_TYPE ? KIND_NAMES[thing->kind] : NULL;
  if (thing->kind == KIND_BUTTON) {
    event.box = rect_side(event.box, DIR_DOWN, CELL / 2);
  } else if (thing->kind == KIND_EXIT && thing->text) {
    char file[2 * NAME_SIZE];
    snprintf(file, sizeof file, "%.*s.json", (int)strcspn(thing->text, "/"), thing->text);
    event.next = arena_copy_text(arena, file);
  }
  return event;
}

static void add_events(plan_t *plan, const stage_t *stage, arena_t *arena) {
  plan->events = ARENA_ARRAY(arena, plan_event_t, stage->thing_count + stage->wire_cell_count);
  int *event_of_thing = ARENA_ARRAY(arena, int, stage->thing_count);
  for (int i = 0; i < stage->thing_count; i++) {
    if (type_of(&stage->things[i])) {
      event_of_thing[i] = plan->event_count;
      plan->events[plan->event_count++] = event_of(&stage->things[i], arena);
    }
  }
  // Wires may share a cell here, so a later one's id has the wire's number after it.
  bool *taken = ARENA_ARRAY(arena, bool, stage->columns * stage->rows);
  int *affects = ARENA_ARRAY(arena, int, stage->wire_cell_count);
  for (const wire_t *wire = stage->wires; wire < stage->wires + stage->wire_count; wire++) {
    plan_event_t *from = &plan->events[event_of_thing[wire->from]];
    for (int i = wire->first_cell; i < wire->first_cell + wire->cell_count; i++) {
      const wire_cell_t *cell = &stage->wire_cells[i];
      bool last = i + 1 == wire->first_cell + wire->cell_count;
      rect_t cells = cells_under(cell->box);
      from->affects[from->affect_count++] = plan->event_count;
      from = &plan->events[plan->event_count++];
      *from = (plan_event_t){.type = CLASSIC_WIRE,
                             .box = cell->box,
                             .affects = &affects[i],
                             .predir = (int)cell->in,
                             .nxtdir = last ? NONE : (int)cell->out};
      plan_name_event(from, cells);
      bool inside = stage_has_cell(stage, (vec_t){cells.x, cells.y});
      if (!inside || taken[cells.y * stage->columns + cells.x]) {
        snprintf(from->id + strlen(from->id), NAME_SIZE / 2, "-%d", i);
      } else {
        taken[cells.y * stage->columns + cells.x] = true;
      }
    }
    from->affects[from->affect_count++] = event_of_thing[wire->to];
  }
}

static void add_backdrop(plan_t *plan, const stage_t *stage, arena_t *arena) {
  patch_t *list = plan->backdrop.list =
      ARENA_ARRAY(arena, patch_t, stage->strip_count + stage->rows);
  for (int row = 0; row < stage->rows; row++) {
    for (vec_t cell = {0, row}; cell.x < stage->columns; cell.x++) {
      if (stage_tile(stage, cell) != TILE_OPEN) {
        continue;
      }
      if (stage_tile(stage, (vec_t){cell.x - 1, row}) == TILE_OPEN) {
        list[plan->backdrop.count - 1].box.w += CELL;
      } else {
        list[plan->backdrop.count++] = (patch_t){cell_rect(cell), 1};
      }
    }
  }
}

// A cutscene that was imported is named by its number; any other goes by its place in the list.
static int drama_number(const stage_t *stage, const thing_t *trigger) {
  const char *id = stage->cutscenes[trigger->cutscene].id;
  return id[strspn(id, "0123456789")] ? trigger->cutscene : (int)strtol(id, NULL, 10);
}

void plan_of_stage(plan_t *plan, const stage_t *stage, arena_t *arena) {
  *plan = (plan_t){.terrain = stage};
  plan_number_tiles(plan);
  add_events(plan, stage, arena);
  add_backdrop(plan, stage, arena);
  plan->dramas.list = ARENA_ARRAY(arena, patch_t, stage->kinds[KIND_TRIGGER].count);
  EACH_OF_KIND (i, stage, KIND_TRIGGER) {
    plan->dramas.list[plan->dramas.count++] =
        (patch_t){stage->things[i].box, drama_number(stage, &stage->things[i])};
  }
  plan->signs.list = ARENA_ARRAY(arena, patch_t, stage->scenery_count);
  plan->objects.list = ARENA_ARRAY(arena, patch_t, stage->scenery_count);
  for (const scenery_t *piece = stage->scenery; piece < stage->scenery + stage->scenery_count;
       piece++) {
    if (piece->number != NONE) {
      patches_t *patches = piece->size.x ? &plan->objects : &plan->signs;
      vec_t size = piece->size.x ? piece->size : (vec_t){CELL, CELL};
      patches->list[patches->count++] =
          (patch_t){rect_around(piece->at, size.x, size.y), piece->number};
    }
  }
}
