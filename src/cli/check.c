// Every problem with a stage: those that loading finds, and those that take other files to see.

#include "cli/campaign.h"
#include "cli/census.h"
#include "cli/check_map.h"
#include "cli/inputs.h"
#include "cli/runs.h"
#include "draw/scenery/scenery.h"
#include "progress/achievements.h"
#include "replay/mechanics.h"
#include "session/pack.h"
#include "world/review.h"

#include <stdio.h>
#include <string.h>

CAUSE(cut_short, (int, line))
CAUSE(no_such_text, (const char *, key), (const char *, language))
CAUSE(exit_to_no_room, (const char *, room))
CAUSE(exit_to_no_entrance, (const char *, room), (const char *, entrance))
CAUSE(walled_in, (const char *, kind))
CAUSE(no_wire_in, (const char *, kind))
CAUSE(no_wire_out, (const char *, kind))
CAUSE(never_opens, (const char *, kind))
CAUSE(never_plays)
CAUSE(no_such_picture, (const char *, name))
CAUSE(no_such_tune, (const char *, name))
CAUSE(no_way_out)
CAUSE(id_not_file_name, (const char *, id))
CAUSE(pack_room_unreached, (const char *, id))
CAUSE(pack_unsolvable)

enum { LANGUAGE_COUNT = 2 };

static const char *const LANGUAGES[LANGUAGE_COUNT] = {"en", "zh"};

typedef struct {
  job_t *job;
  const char *own_assets; // the command's: its art, and the campaign's rooms and text
  const char *assets;     // those that the file belongs to, if any; or else the same
  cJSON *texts[LANGUAGE_COUNT];
  const char *text_files[LANGUAGE_COUNT];
  media_t media;
  const pack_t *pack; // that the stage is a room of, or NULL
  int *remarks;       // how many of the problems leave the campaign valid enough to search
} checker_t;

// What follows a \u0000 would be dropped without a word.
static void check_uncut(const checker_t *checker, source_t source) {
  int line = review_cut_line(source.text);
  if (line) {
    problems_add(&checker->job->problems, source.name, WHOLE_FILE, cause_cut_short(line));
  }
}

static void check_file_uncut(const checker_t *checker, const char *path) {
  static problems_t ignored;
  arena_t scratch = {0};
  source_t source;
  if (source_read(&source, path, &scratch, &ignored)) {
    check_uncut(checker, source);
  }
  arena_free(&scratch);
}

static void load_texts(checker_t *checker) {
  job_t *job = checker->job;
  for (int i = 0; i < LANGUAGE_COUNT; i++) {
    checker->text_files[i] =
        job_path(job, job_path(job, checker->assets, "text", ""), LANGUAGES[i], ".json");
    source_t source;
    json_document_t document = {0};
    if (input_read(job, checker->text_files[i], FORMAT_TEXT, &source)) {
      json_open(&document, source, 1, &job->arena, &job->problems);
      check_uncut(checker, source);
    }
    checker->texts[i] = document.root;
  }
}

static const cJSON *text_table(const checker_t *checker, int language) {
  const cJSON *table = cJSON_GetObjectItem(checker->texts[language], "text");
  return cJSON_IsObject(table) ? table : NULL;
}

// Takes over `place`.
static void need_text(const checker_t *checker, const char *file, place_t place, const char *prefix,
                      const char *name) {
  char key[2 * NAME_SIZE];
  snprintf(key, sizeof key, "%s%s", prefix, name);
  for (int i = 0; i < LANGUAGE_COUNT && *name; i++) {
    const char *text =
        cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(text_table(checker, i), key));
    if (checker->texts[i] && (!text || !*text)) {
      problems_add(&checker->job->problems, file, (place_t){cJSON_Duplicate(place.path, true)},
                   cause_no_such_text(key, LANGUAGES[i]));
    }
  }
  cJSON_Delete(place.path);
}

static place_t place_of_thing(const thing_t *thing) {
  return place_item(WHOLE_FILE, "things", thing->listed);
}

static place_t place_of_command(int cutscene, int step) {
  return place_item(place_item(WHOLE_FILE, "cutscenes", cutscene), "commands", step);
}

static void check_lines(const checker_t *checker, const stage_t *stage) {
  for (int i = 0; i < stage->cutscene_count; i++) {
    for (int step = 0; step < stage->cutscenes[i].command_count; step++) {
      const command_t *command = &stage->cutscenes[i].commands[step];

      if ((command->kind == COMMAND_DIALOG || command->kind == COMMAND_CHOICE) &&
          !command->literal) {
        need_text(checker, stage->file, place_of_command(i, step), "", command->line);
        need_text(checker, stage->file, place_of_command(i, step), "speaker.", command->speaker);
      }
    }
  }
}

// It is beside this one, or one of the campaign's. Its own problems are its own check's.
static stage_t *load_neighbour(const checker_t *checker, const stage_t *stage, const char *room) {
  static problems_t ignored;
  if (checker->pack && names_have(checker->pack->ids, room)) {
    return stage_parse(pack_room(checker->pack, room), &ignored);
  }
  asset_path_t path = asset_path(job_folder_of(checker->job, stage->file), "", room);
  path = file_exists(path.text) ? path : asset_path(checker->assets, "stages/", room);
  arena_t scratch = {0};
  source_t source;
  stage_t *other = source_read(&source, path.text, &scratch, &ignored)
                       ? stage_parse_leniently(source, &ignored)
                       : NULL;
  arena_free(&scratch);
  return other;
}

// `beyond` is NULL if the room that it leads to cannot be read.
static void check_exit(job_t *job, const stage_t *stage, const thing_t *exit,
                       const stage_t *beyond) {

  if (!beyond) {
    problems_add(&job->problems, stage->file, place_of_thing(exit),
                 cause_exit_to_no_room(exit->to_room));
  } else if (stage_find_entrance(beyond, exit->to_entrance) == NONE) {
    problems_add(&job->problems, stage->file, place_of_thing(exit),
                 cause_exit_to_no_entrance(exit->to_room, exit->to_entrance));
  }
}

// Room by room, so that each is read once however many exits lead there.
static void check_exits(const checker_t *checker, const stage_t *stage) {
  bool checked[STAGE_MAX_THINGS] = {0};
  EACH_OF_KIND (first, stage, KIND_EXIT) {
    const char *room = stage->things[first].to_room;
    if (!room || checked[first]) {
      continue;
    }
    bool loops = strcmp(room, stage->id) == 0;
    stage_t *neighbour = loops ? NULL : load_neighbour(checker, stage, room);
    EACH_OF_KIND (i, stage, KIND_EXIT) {
      const thing_t *exit = &stage->things[i];
      if (exit->to_room && strcmp(exit->to_room, room) == 0) {
        checked[i] = true;
        check_exit(checker->job, stage, exit, loops ? stage : neighbour);
      }
    }
    stage_free(neighbour);
  }
}

static void check_things(const checker_t *checker, const stage_t *stage) {
  for (const thing_t *thing = stage->things; thing < stage->things + stage->thing_count; thing++) {

    if (!thing->box.w) { // loading has reported it
      continue;
    }
    if (thing->kind == KIND_PROMPT) {
      need_text(checker, stage->file, place_of_thing(thing), "", thing->text);
    }
  }
}

typedef struct {
  const checker_t *checker;
  const stage_t *stage;
} reviewed_t;

// A campaign may bring pictures and tunes of its own.
static bool has_own_media(const checker_t *checker, flaw_t flaw) {
  job_t *job = checker->job;
  bool is_tune = flaw.kind == FLAW_NO_TUNE;
  const char *folder = job_path(job, checker->assets, is_tune ? "audio/scores" : "pictures", "");
  return *flaw.name && file_exists(job_path(job, folder, flaw.name, is_tune ? ".score" : ".svg"));
}

static cause_t cause_of_flaw(flaw_t flaw) {
  const char *kind = flaw.thing ? KIND_NAMES[flaw.thing->kind] : "";
  bool has_wire_out = flaw.thing && flaw.thing->wire_count;
  switch (flaw.kind) {
  case FLAW_WALLED_IN: return cause_walled_in(kind);
  case FLAW_DANGLES: return has_wire_out ? cause_no_wire_in(kind) : cause_no_wire_out(kind);
  case FLAW_NEVER_OPENS: return cause_never_opens(kind);
  case FLAW_NEVER_PLAYS: return cause_never_plays();
  case FLAW_NO_PICTURE: return cause_no_such_picture(flaw.name);
  case FLAW_NO_TUNE: return cause_no_such_tune(flaw.name);
  case FLAW_NO_EXIT: break;
  }
  return cause_no_way_out();
}

static place_t place_of_flaw(flaw_t flaw) {
  if (flaw.thing) {
    return place_of_thing(flaw.thing);
  }
  if (flaw.step != NONE) {
    return place_of_command(flaw.cutscene, flaw.step);
  }
  return flaw.cutscene == NONE ? WHOLE_FILE : place_item(WHOLE_FILE, "cutscenes", flaw.cutscene);
}

static void report_flaw(void *context, flaw_t flaw) {
  const reviewed_t *reviewed = context;
  if (!has_own_media(reviewed->checker, flaw)) {
    problems_add(&reviewed->checker->job->problems, reviewed->stage->file, place_of_flaw(flaw),
                 cause_of_flaw(flaw));
  }
}

static void check_art(const checker_t *checker, const stage_t *stage) {
  job_t *job = checker->job;
  art_t art = {0};
  backdrop_t backdrop = {0};
  if (!file_exists(asset_path(checker->own_assets, "art/", stage->zone).text)) {
    problems_add(&job->problems, stage->file, place_key(WHOLE_FILE, "zone"),
                 cause_no_such_zone(stage->zone));
  } else if (art_load(&art, checker->own_assets, stage->zone, &job->problems)) {
    backdrop_prepare(&backdrop, stage, &art, &job->problems);
  }
  arena_free(&backdrop.arena);
  art_free(&art);
}

static bool seeks_shortcuts(const job_t *job) {
  return cJSON_HasObjectItem(job->request, "shortcuts");
}

// A campaign's shortcuts are sought later, when its graph can say what a player may have.
static void check_solution(const checker_t *checker, const stage_t *stage, const char *path,
                           bool alone, bool is_sample) {
  job_t *job = checker->job;
  solution_t solution;
  if (!solution_load(&solution, path, &job->problems)) {
    return;
  }
  cJSON *reports = runs_prove(job, stage, &solution,
                              (proving_t){alone ? runs_are_a_sample(job, stage) : is_sample});
  for (const cJSON *report = reports->child; report && !is_sample; report = report->next) {
    census_count_run(job, stage, report);
  }
  int earlier_problems = job->problems.count;
  runs_need_a_way(job, stage, path, reports);
  *checker->remarks += job->problems.count - earlier_problems;
  cJSON_Delete(reports);
  check_file_uncut(checker, path);
  bool seeks = alone && seeks_shortcuts(job) && !job->problems.count;
  for (int i = 0; seeks && i < solution.script_count; i++) {
    for (int mechanic = 0; MECHANIC_NAMES[mechanic]; mechanic++) {
      if (solution.scripts[i].about >> mechanic & 1) {
        runs_seek_shortcut(job, stage, &solution.scripts[i], 0, mechanic);
      }
    }
  }
  solution_free(&solution);
}

// `id` is what a campaign lists it as, or NULL for a stage by itself. If `source` has no text, it
// could not be read.
static void check_stage(const checker_t *checker, source_t source, const char *id, bool is_sample) {
  job_t *job = checker->job;
  const char *path = source.name;
  stage_t *stage = source.text ? stage_parse_leniently(source, &job->problems) : NULL;
  census_add(job, "rooms", !is_sample);
  if (stage) {
    const char *solution =
        job_path(job, job_path(job, checker->assets, "solutions", ""), stage->id, ".json");
    if (!job->problems.count && !checker->pack &&
        (id || (checker->assets != checker->own_assets && file_exists(solution)))) {
      check_solution(checker, stage, solution, !id, is_sample);
    }
    if (!is_sample) {
      census_take(job, stage);
    }
    check_exits(checker, stage);
    check_things(checker, stage);
    review_stage(stage, &checker->media, report_flaw, &(reviewed_t){checker, stage});
    check_uncut(checker, source);
    check_lines(checker, stage);
    check_art(checker, stage);
  }
  if (stage && id) {
    need_text(checker, path, place_key(WHOLE_FILE, "id"), "room.", id);
    need_text(checker, path, place_key(WHOLE_FILE, "zone"), "zone.", stage->zone);
    if (strcmp(stage->id, id) != 0) {
      problems_add(&job->problems, path, place_key(WHOLE_FILE, "id"), cause_id_not_file_name(id));
    }
  }
  stage_free(stage);
  job_flush_problems(job);
}

static source_t read_source(job_t *job, const char *path, format_t wanted) {
  source_t source;
  return input_read(job, path, wanted, &source) ? source : (source_t){path};
}

static void check_pack(checker_t checker, source_t source) {
  problems_t *problems = &checker.job->problems;
  pack_t pack;
  if (!pack_parse(&pack, source, problems)) {
    return;
  }
  check_uncut(&checker, source);
  for (int i = 0; i < pack.ids.count; i++) {
    if (!(pack.goal->reached >> i & 1)) {
      problems_add(problems, pack.rooms[i].name, WHOLE_FILE,
                   cause_pack_room_unreached(pack.ids.names[i]));
    }
  }
  if (pack.ids.count > 1 && !goal_can_be_met(pack.goal)) {
    problems_add(problems, source.name, WHOLE_FILE, cause_pack_unsolvable());
  }
  checker.pack = &pack;
  for (int i = 0; i < pack.ids.count; i++) {
    check_stage(&checker, pack.rooms[i], NULL, false);
  }
  pack_free(&pack);
}

static void check_file(const checker_t *checker, const char *path) {
  const char *imported = job_text(checker->job, "imported"); // from the workbook at `path`
  source_t source = imported ? source_of_text(path, imported)
                             : read_source(checker->job, path, FORMAT_STAGE | FORMAT_PACK);
  if (source.text && format_is(source, FORMAT_PACK)) {
    check_pack(*checker, source);
  } else {
    check_stage(checker, source, NULL, false);
  }
}

static void check_rooms(const checker_t *checker, names_t rooms, bool are_samples) {
  const char *folder = job_path(checker->job, checker->assets, "stages", "");
  for (int i = 0; i < rooms.count; i++) {
    const char *path = job_path(checker->job, folder, rooms.names[i], ".json");
    check_stage(checker, read_source(checker->job, path, FORMAT_STAGE), rooms.names[i],
                are_samples);
  }
}

static void check_achievements(const checker_t *checker) {
  job_t *job = checker->job;
  const char *path = job_path(job, checker->assets, "achievements", ".json");
  achievements_t achievements = {0};
  if (file_exists(path) && achievements_load(&achievements, path, &job->problems)) {
    census_add(job, "achievements", achievements.count);
    for (int i = 0; i < achievements.count; i++) {
      need_text(checker, path, WHOLE_FILE, "achievement.", achievements.list[i].id);
      need_text(checker, path, WHOLE_FILE, "how.", achievements.list[i].id);
    }
  }
  achievements_free(&achievements);
}

static void check_graph(job_t *job, const char *assets) {
  campaign_t campaign;
  if (campaign_load(&campaign, job, assets)) {
    campaign_check_graph(&campaign, job);
    if (seeks_shortcuts(job) && !job->problems.count) {
      campaign_seek_shortcuts(&campaign, job);
    }
  }
  campaign_free(&campaign);
}

static void check_campaign(const checker_t *checker) {
  job_t *job = checker->job;
  for (int i = 0; i < LANGUAGE_COUNT; i++) {
    const cJSON *entry = NULL;
    cJSON_ArrayForEach (entry, text_table(checker, i)) {
      need_text(checker, checker->text_files[i], WHOLE_FILE, "", entry->string);
    }
  }
  check_achievements(checker);
  world_t world;
  const char *file = job_path(job, checker->assets, "world", ".json");
  bool valid = world_load(&world, file, &job->problems);
  if (valid) {
    check_map(job, file, &world);
    check_file_uncut(checker, file);
  }
  job_flush_problems(job);
  for (int zone = 0; valid && zone < world.zone_count; zone++) {
    check_rooms(checker, world.zones[zone].rooms, false);
  }
  check_rooms(checker, valid ? world.samples : (names_t){0}, true);
  world_free(&world);
  if (cJSON_GetArraySize(cJSON_GetObjectItem(job->answer, "problems")) == *checker->remarks) {
    check_graph(job, checker->assets);
  }
}

void tool_check(job_t *job) {
  const char *file = job_text(job, "file");
  bool is_campaign = file_exists(job_path(job, file, "world", ".json"));
  const char *around = is_campaign ? file : job_path(job, job_folder_of(job, file), "..", "");
  checker_t checker = {job, job_text(job, "assets"), .remarks = &(int){0}};
  checker.media = media_load(checker.own_assets, &job->arena, &job->problems);
  checker.assets =
      file_exists(job_path(job, around, "world", ".json")) ? around : checker.own_assets;
  census_start(job);
  load_texts(&checker);
  job_flush_problems(job);
  if (is_campaign) {
    check_campaign(&checker);
  } else {
    check_file(&checker, file);
  }
  census_finish(job);
  for (int i = 0; i < LANGUAGE_COUNT; i++) {
    cJSON_Delete(checker.texts[i]);
  }
}
