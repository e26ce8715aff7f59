#include "base/format.h"
#include "stage/reading.h"
#include "stage/terrain.h"

CAUSE(too_many_flags, (int, limit))

const field_t STAGE_FIELDS[] = {
    CUSTOM_FIELD("version", ),
    FIELD(stage_t, id, "id", NAME, .required = true),
    FIELD(stage_t, zone, "zone", NAME, ),
    FIELD(stage_t, idea, "idea", TEXT, ),
    FIELD(stage_t, abilities, "abilities", CHOICES, .choices = ABILITY_NAMES),
    CUSTOM_FIELD("grid", .required = true),
    CUSTOM_FIELD("things", .required = true),
    CUSTOM_FIELD("wires", ),
    CUSTOM_FIELD("cutscenes", ),
    CUSTOM_FIELD("scenery", ),
    {0},
};

int reading_flag(reading_t *reading, const json_t *at, const char *name) {
  stage_t *stage = reading->stage;
  int known = names_find((names_t){stage->flags, stage->flag_count}, name);
  if (known != NONE) {
    return known;
  }
  if (stage->flag_count == STAGE_MAX_FLAGS) {
    json_report(at, cause_too_many_flags(STAGE_MAX_FLAGS));
    return NONE;
  }
  stage->flags[stage->flag_count] = arena_copy_text(&stage->arena, name);
  return stage->flag_count++;
}

void reading_report_cell(const reading_t *reading, vec_t cell, cause_t cause) {
  problems_add(reading->root->document->problems, reading->stage->file,
               place_named(WHOLE_FILE, cause_at_cell(cell.x, cell.y)), cause);
}

// What a stage does not use adds nothing, so that a new feature changes no older stage's hash.
static hash_t hash_condition(hash_t hash, const condition_t *condition) {
  return condition->if_name || condition->unless_name
             ? HASH(hash, condition->if_flag, condition->unless_flag)
             : hash;
}

static hash_t hash_command(hash_t hash, const command_t *command) {
  hash = hash_condition(HASH(hash, (int)command->kind, command->ticks), &command->condition);
  return command->kind > COMMAND_DELAY || command->when != NONE
             ? HASH(hash, command->when, command->flag, command->variant)
             : hash;
}

static hash_t hash_rules(const stage_t *stage) {
  hash_t hash = HASH(HASH_START, stage->columns, stage->rows);
  for (int cell = 0; cell < stage->columns * stage->rows; cell++) {
    hash = hash_int(hash, TILES[stage->tiles[cell]].symbol);
  }
  for (const thing_t *thing = stage->things; thing < stage->things + stage->thing_count; thing++) {
    hash = hash_text(hash, KIND_NAMES[thing->kind]); // so that adding a kind changes no hash
    hash = HASH(hash_rect(hash, thing->box), thing->facing, thing->variant, thing->flag,
                thing->cutscene, thing->point.x, thing->point.y, thing->speed, thing->distance,
                thing->ticks, thing->delay, thing->repeats + 2 * thing->on_press, thing->prism);
    hash = hash_ints(hash, thing->cues, thing->kind == KIND_BOSS ? CUE_COUNT : 0);
    for (int i = 0; i < thing->path.count; i++) {
      hash = HASH(hash, thing->path.points[i].x, thing->path.points[i].y);
    }
  }
  for (int i = 0; i < stage->wire_count; i++) {
    hash = HASH(hash, stage->wires[i].from, stage->wires[i].to);
  }
  for (int i = 0; i < stage->cutscene_count; i++) {
    const cutscene_t *cutscene = &stage->cutscenes[i];
    hash = HASH(hash, cutscene->locks_controls + 2 * cutscene->on_entry, cutscene->seen_flag);
    hash = hash_condition(hash, &cutscene->condition);
    for (int step = 0; step < cutscene->command_count; step++) {
      hash = hash_command(hash, &cutscene->commands[step]);
    }
  }
  return hash;
}

static void read_stage(stage_t *stage, const json_t *root) {
  reading_t reading = {stage, root, {{{0}, false}}};
  fields_read(root, STAGE_FIELDS, NULL, stage);
  if (!json_member(root, "grid").node || !read_grid(&reading)) {
    return;
  }
  terrain_compile(stage);
  read_cutscenes(&reading);
  read_things(&reading);
  read_wires(&reading);
  read_scenery(&reading);
  stage->hash = hash_rules(stage);
}

stage_t *stage_parse_leniently(source_t source, problems_t *problems) {
  arena_t arena = {0};
  stage_t *stage = ARENA_ARRAY(&arena, stage_t, 1);
  *stage = (stage_t){.arena = arena, .id = "", .zone = "paper-store", .idea = ""};
  stage->file = arena_copy_text(&stage->arena, source.name);

  json_document_t document;
  json_t root =
      format_open(&document, source, FORMAT_STAGE, STAGE_VERSION, &stage->arena, problems);
  if (root.node) {
    read_stage(stage, &root);
  }
  json_close(&document);
  if (stage->traits) {
    return stage;
  }
  stage_free(stage);
  return NULL;
}

stage_t *stage_parse(source_t source, problems_t *problems) {
  int earlier_problems = problems->count;
  stage_t *stage = stage_parse_leniently(source, problems);
  if (problems->count == earlier_problems) {
    return stage;
  }
  stage_free(stage);
  return NULL;
}

stage_t *stage_load(const char *path, problems_t *problems) {
  arena_t scratch = {0};
  source_t source;
  stage_t *stage =
      source_read(&source, path, &scratch, problems) ? stage_parse(source, problems) : NULL;
  arena_free(&scratch);
  return stage;
}

void stage_free(stage_t *stage) {
  if (stage) {
    arena_free(&stage->arena);
  }
}
