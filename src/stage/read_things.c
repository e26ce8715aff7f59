#include "stage/placement.h"
#include "stage/reading.h"
#include "stage/sorting.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

CAUSE(not_a_position)
CAUSE(no_such_mark, (const char *, letter))
CAUSE(no_such_cutscene, (const char *, id))
CAUSE(mark_unused, (const char *, letter))
CAUSE(thing_id_taken, (const char *, id), (int, index))
CAUSE(no_way_in)

// `thing` comes first, so that the kinds' tables, whose offsets are a thing_t's, apply.
typedef struct {
  thing_t thing;
  vec_t at, size;
} entry_t;

#define COMMON_FIELDS CUSTOM_FIELD("kind", ), FIELD(thing_t, id, "id", NAME, )

static const field_t MARKED_FIELDS[] = {COMMON_FIELDS, CUSTOM_FIELD("at", ), {0}};
const field_t PLACED_FIELDS[] = {
    COMMON_FIELDS,
    FIELD(entry_t, at, "at", POINT, .required = true),
    FIELD(entry_t, size, "size", POINT, ),
    {0},
};

static bool take_mark(reading_t *reading, const json_t *at, thing_t *thing) {
  const char *letter = at->node->valuestring;
  if (!isalpha((unsigned char)letter[0]) || letter[1]) {
    json_report(at, cause_not_a_position());
    return false;
  }
  mark_t *mark = &reading->marks[toupper((unsigned char)*letter) - 'A'];
  if (!mark->box.w) {
    json_report(at, cause_no_such_mark(letter));
    return false;
  }
  thing->box = mark->box;
  if (!*thing->id && !mark->used) {
    thing->id = json_name(at);
  }
  mark->used = true;
  return true;
}

static int find_cutscene(const stage_t *stage, const json_t *json, const char *id) {
  for (int i = 0; i < stage->cutscene_count; i++) {
    if (strcmp(stage->cutscenes[i].id, id) == 0) {
      return i;
    }
  }
  json_report(json, cause_no_such_cutscene(id));
  return NONE;
}

// A thing that cannot be placed is left with an empty box.
static thing_t read_thing(reading_t *reading, const json_t *json, kind_t kind) {
  entry_t entry = {KINDS[kind].defaults, .size = {CELL, CELL}};
  thing_t *thing = &entry.thing;
  thing->kind = kind;
  thing->id = "";
  thing->listed = json->index;
  thing->flag = thing->cutscene = NONE;
  json_t at = json_member(json, "at");
  bool marked = cJSON_IsString(at.node);
  bool valid =
      fields_read(json, marked ? MARKED_FIELDS : PLACED_FIELDS, KINDS[kind].fields, &entry);
  thing->box = (rect_t){entry.at.x, entry.at.y, entry.size.x, entry.size.y};
  valid = (!marked || take_mark(reading, &at, thing)) && valid;
  if (!valid || !placement_settle(reading->stage, thing, json)) {
    thing->box = thing->reach = (rect_t){0};
    return *thing;
  }
  if (!*thing->id) { // so that a solution can name it
    char id[NAME_SIZE];
    snprintf(id, sizeof id, "%s.%d", KIND_NAMES[kind], json->index);
    thing->id = arena_copy_text(&reading->stage->arena, id);
  }
  if (thing->flag_name) {
    thing->flag = reading_flag(reading, json, thing->flag_name);
  }
  if (kind == KIND_TRIGGER) {
    thing->cutscene = find_cutscene(reading->stage, json, thing->text);
  }
  for (int cue = 0; cue < CUE_COUNT; cue++) {
    const char *name = thing->cue_names[cue];
    thing->cues[cue] = name ? find_cutscene(reading->stage, json, name) : NONE;
  }
  return *thing;
}

// Reads each entry's kind, and gives each kind its range of the stage's things.
static const int *sort_by_kind(stage_t *stage, const json_t *list, int count, arena_t *scratch) {
  int *kinds = ARENA_ARRAY(scratch, int, count);
  int counts[KIND_COUNT] = {0};
  for (json_t item = json_first(list); item.index < count; item = json_next(item)) {
    json_t kind = json_member(&item, "kind");
    kinds[item.index] = json_choice(&kind, KIND_NAMES);
    if (kinds[item.index] != NONE) {
      counts[kinds[item.index]]++;
    }
  }
  sorting_lay_out(stage, counts);
  return kinds;
}

static void index_things(stage_t *stage, arena_t *scratch) {
  rect_t *fixed = ARENA_ARRAY(scratch, rect_t, stage->thing_count);
  rect_t *solid = ARENA_ARRAY(scratch, rect_t, stage->thing_count);
  for (int i = 0; i < stage->thing_count; i++) {
    int traits = KINDS[stage->things[i].kind].traits;
    rect_t reach = stage->things[i].reach;
    fixed[i] = traits & IS_BODY ? (rect_t){0} : reach;
    solid[i] = traits & IS_SOLID ? reach : (rect_t){0};
    int near = (traits & IS_SOLID ? NEAR_SOLID : 0) | (traits & IS_TOUCHED ? NEAR_FIXTURE : 0);
    if (near && reach.w) {
      EACH_CELL (cell, rect_intersection(reach, stage->bounds)) {
        stage->traits[cell.y * stage->columns + cell.x] |= (uint16_t)near;
      }
    }
  }
  int count = stage->thing_count;
  stage->near_things = buckets_build(&stage->arena, stage->bounds, fixed, sizeof(rect_t), count);
  stage->near_solids = buckets_build(&stage->arena, stage->bounds, solid, sizeof(rect_t), count);
}

static void report_unused_marks(const reading_t *reading) {
  for (int letter = 0; letter < MARK_COUNT; letter++) {
    const mark_t *mark = &reading->marks[letter];
    if (mark->box.w && !mark->used) {
      reading_report_cell(reading, cell_of((vec_t){mark->box.x, mark->box.y}),
                          cause_mark_unused(brief("%c", 'A' + letter).text));
    }
  }
}

void read_things(reading_t *reading) {
  stage_t *stage = reading->stage;
  arena_t scratch = {0};
  json_t list = json_member(reading->root, "things");
  int count = json_length(&list, STAGE_MAX_THINGS);
  const int *kinds = sort_by_kind(stage, &list, count, &scratch);
  thing_t *things = ARENA_ARRAY(&stage->arena, thing_t, stage->thing_count);
  json_t *entries = ARENA_ARRAY(&scratch, json_t, stage->thing_count);
  int filled[KIND_COUNT] = {0};
  for (json_t item = json_first(&list); item.index < count; item = json_next(item)) {
    int kind = kinds[item.index];
    if (kind != NONE) {
      int slot = stage->kinds[kind].first + filled[kind]++;
      entries[slot] = item;
      things[slot] = read_thing(reading, &item, kind);
    }
  }
  stage->things = things;
  index_things(stage, &scratch);

  for (int i = 0; i < stage->thing_count; i++) {
    int namesake = stage_find_thing(stage, things[i].id);
    if (namesake != NONE && namesake != i) {
      json_report(&entries[i], cause_thing_id_taken(things[i].id, entries[namesake].index));
    }
    placement_check_neighbours(stage, i, &entries[i]);
  }
  if (json_is_valid(list.document)) {
    report_unused_marks(reading);
    if (stage->kinds[KIND_START].count + stage->kinds[KIND_EXIT].count == 0) {
      json_report(&list, cause_no_way_in());
    }
  }
  arena_free(&scratch);
}
