#include "replay/solution.h"

#include "base/format.h"
#include "replay/mechanics.h"

CAUSE(nothing_awaited)
CAUSE(not_a_move)
CAUSE(solution_names_unknown, (const char *, id))

enum { LONGEST_WAIT = 3600 };

static const char *const UNTIL_NAMES[] = {
    "settled", "passed",  "airborne", "falling", "landed",    "crossed", "fired",   "on", "off",
    "hanging", "blocked", "near",     "warning", "attacking", "spent",   "reeling", NULL};

static const field_t COMMON_FIELDS[] = {
    FIELD(move_t, until, "until", CHOICE, .choices = UNTIL_NAMES),
    FIELD(move_t, thing, "thing", NAME, ),
    {0},
};

// Each kind of move is known by its first key.
static const field_t MOVE_FIELDS[][3] = {
    [MOVE_WALK] = {FIELD(move_t, x, "walk", CELLS, )},
    [MOVE_JUMP] = {FIELD(move_t, x, "jump", CELLS, ),
                   FIELD(move_t, hold, "hold", INT, .min = 1, .max = FULL_JUMP_TICKS)},
    [MOVE_SHOOT] = {FIELD(move_t, portal, "shoot", CHOICE, .choices = PORTAL_NAMES),
                    FIELD(move_t, at, "at", POINT, .required = true)},
    [MOVE_GRAB] = {FIELD(move_t, thing, "grab", NAME, )},
    [MOVE_DROP] = {FIELD(move_t, thing, "drop", NAME, )},
    [MOVE_WAIT] = {FIELD(move_t, ticks, "wait", INT, .max = LONGEST_WAIT),
                   FIELD(move_t, at, "at", POINT, )},
    [MOVE_PRESS] = {FIELD(move_t, thing, "press", NAME, )},
    [MOVE_FALL] = {FIELD(move_t, x, "fall", CELLS, )},
    [MOVE_DASH] = {FIELD(move_t, x, "dash", CELLS, )},
    [MOVE_CHARGE] = {FIELD(move_t, x, "charge", CELLS, )},
    [MOVE_SWING] = {FIELD(move_t, x, "swing", CELLS, )},
};

static const field_t SCRIPT_FIELDS[] = {
    CONDITION_FIELDS,
    FIELD(script_t, to, "to", NAME, .required = true),
    FIELD(script_t, takes, "takes", NAMES, ),
    FIELD(script_t, chooses, "chooses", NAME, ),
    FIELD(script_t, about, "about", CHOICES, .choices = MECHANIC_NAMES),
    CUSTOM_FIELD("moves", .required = true),
    {0},
};

static const field_t SOLUTION_FIELDS[] = {
    CUSTOM_FIELD("version", ),
    FIELD(solution_t, stage_id, "stage", NAME, .required = true),
    CUSTOM_FIELD("runs", .required = true),
    {0},
};

static bool watches_a_thing(const move_t *move) {
  return move->until == UNTIL_ON || move->until == UNTIL_OFF || move->until == UNTIL_NEAR;
}

static move_t read_move(const json_t *json) {
  move_t move = {.hold = FULL_JUMP_TICKS, .thing = ""};
  for (; (int)move.kind < COUNT_OF(MOVE_FIELDS); move.kind++) {
    if (json_member(json, MOVE_FIELDS[move.kind][0].key).node) {
      fields_read(json, MOVE_FIELDS[move.kind], COMMON_FIELDS, &move);
      if (watches_a_thing(&move) && !*move.thing) {
        json_report(json, cause_nothing_awaited());
      }
      return move;
    }
  }
  json_report(json, cause_not_a_move());
  return move;
}

static void read_moves(script_t *script, const json_t *json) {
  json_t list = json_member(json, "moves");
  script->move_count = json_length(&list, SOLUTION_MAX_MOVES);
  move_t *moves = ARENA_ARRAY(json->document->arena, move_t, script->move_count);
  for (json_t item = json_first(&list); item.index < script->move_count; item = json_next(item)) {
    moves[item.index] = read_move(&item);
  }
  script->moves = moves;
}

bool solution_parse(solution_t *solution, source_t source, problems_t *problems) {
  *solution = (solution_t){0};
  json_document_t document;
  json_t root =
      format_open(&document, source, FORMAT_SOLUTION, SOLUTION_VERSION, &solution->arena, problems);
  if (root.node && fields_read(&root, SOLUTION_FIELDS, NULL, solution)) {
    json_t list = json_member(&root, "runs");
    script_t *scripts = fields_read_list(&list, SCRIPT_FIELDS, NULL, sizeof *scripts,
                                         SOLUTION_MAX_RUNS, &solution->script_count);
    for (json_t item = json_first(&list); item.index < solution->script_count;
         item = json_next(item)) {
      read_moves(&scripts[item.index], &item);
    }
    solution->scripts = scripts;
  }
  bool valid = json_close(&document);
  if (!valid) {
    solution_free(solution);
  }
  return valid;
}

bool solution_load(solution_t *solution, const char *path, problems_t *problems) {
  arena_t scratch = {0};
  source_t source;
  bool valid =
      source_read(&source, path, &scratch, problems) && solution_parse(solution, source, problems);
  arena_free(&scratch);
  return valid;
}

static const char *unknown_name(const script_t *script, const stage_t *stage) {
  if (stage_find_entrance(stage, script->conditions.from) == NONE) {
    return script->conditions.from;
  }
  for (int i = 0; i < script->takes.count; i++) {
    if (stage_find_thing(stage, script->takes.names[i]) == NONE) {
      return script->takes.names[i];
    }
  }
  for (const move_t *move = script->moves; move < script->moves + script->move_count; move++) {
    if ((move->kind == MOVE_GRAB || watches_a_thing(move)) &&
        stage_find_thing(stage, move->thing) == NONE) {
      return move->thing;
    }
  }
  return stage_find_thing(stage, script->to) == NONE ? script->to : NULL;
}

bool script_fits(const script_t *script, const stage_t *stage, problems_t *problems) {
  const char *unknown = unknown_name(script, stage);
  if (unknown) {
    problems_add(problems, stage->file, WHOLE_FILE, cause_solution_names_unknown(unknown));
  }
  return !unknown;
}

static cJSON *write_move(const move_t *move) {
  cJSON *json = cJSON_CreateObject();
  const field_t *field = MOVE_FIELDS[move->kind];
  if (field->type == FIELD_CELLS) {
    cJSON_AddNumberToObject(json, field->key, (double)move->x / CELL);
  } else if (field->type == FIELD_INT) {
    cJSON_AddNumberToObject(json, field->key, move->ticks);
  } else {
    cJSON_AddStringToObject(json, field->key,
                            move->kind == MOVE_SHOOT ? PORTAL_NAMES[move->portal] : move->thing);
  }
  if (move->kind == MOVE_SHOOT || move->until == UNTIL_NEAR) {
    cJSON_AddItemToObject(json, "at", json_of_cells(move->at));
  }
  if (move->kind == MOVE_JUMP && move->hold != FULL_JUMP_TICKS) {
    cJSON_AddNumberToObject(json, "hold", move->hold);
  }
  if (move->until != UNTIL_SETTLED) {
    cJSON_AddStringToObject(json, "until", UNTIL_NAMES[move->until]);
  }
  if (*move->thing && field->type != FIELD_NAME) {
    cJSON_AddStringToObject(json, "thing", move->thing);
  }
  return json;
}

cJSON *solution_write(const char *stage_id, const script_t *script) {
  cJSON *root = cJSON_CreateObject();
  cJSON *run = cJSON_CreateObject();
  cJSON_AddNumberToObject(root, "version", SOLUTION_VERSION);
  cJSON_AddStringToObject(root, "stage", stage_id);
  cJSON_AddItemToArray(cJSON_AddArrayToObject(root, "runs"), run);
  cJSON_AddStringToObject(run, "from", script->conditions.from);
  cJSON_AddStringToObject(run, "to", script->to);
  cJSON_AddItemToObject(run, "abilities",
                        json_of_choices(script->conditions.abilities, ABILITY_NAMES));
  if (script->conditions.flags.count) {
    cJSON_AddItemToObject(run, "flags", json_of_names(script->conditions.flags));
  }
  if (script->takes.count) {
    cJSON_AddItemToObject(run, "takes", json_of_names(script->takes));
  }
  cJSON *moves = cJSON_AddArrayToObject(run, "moves");
  for (int i = 0; i < script->move_count; i++) {
    cJSON_AddItemToArray(moves, write_move(&script->moves[i]));
  }
  return root;
}

void solution_free(solution_t *solution) { arena_free(&solution->arena); }
