// Every problem with a stage: those that loading finds, and those that take other files to see.

#include "cli/campaign.h"
#include "cli/census.h"
#include "cli/check_map.h"
#include "cli/inputs.h"
#include "cli/runs.h"
#include "draw/scenery/scenery.h"
#include "game/pack.h"
#include "progress/achievements.h"
#include "replay/mechanics.h"
#include "world/review.h"

#include <stdio.h>
#include <string.h>

enum { PLACE_SIZE = 96, LANGUAGE_COUNT = 2 };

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
    problems_add_words(&checker->job->problems, source.name, "",
                       "has a \\u0000 on line %d, which cuts a name or a text short", line);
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

static void need_text(const checker_t *checker, const char *file, const char *place,
                      const char *prefix, const char *name) {
  char key[2 * NAME_SIZE];
  snprintf(key, sizeof key, "%s%s", prefix, name);
  for (int i = 0; i < LANGUAGE_COUNT && *name; i++) {
    const char *text =
        cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(text_table(checker, i), key));
    if (checker->texts[i] && (!text || !*text)) {
      problems_add_words(&checker->job->problems, file, place,
                         "there is no text \"%s\" in text/%s.json", key, LANGUAGES[i]);
    }
  }
}

static void check_lines(const checker_t *checker, const stage_t *stage) {
  for (int i = 0; i < stage->cutscene_count; i++) {
    for (int step = 0; step < stage->cutscenes[i].command_count; step++) {
      const command_t *command = &stage->cutscenes[i].commands[step];
      char place[PLACE_SIZE];
      snprintf(place, sizeof place, "cutscenes[%d].commands[%d]", i, step);
      if ((command->kind == COMMAND_DIALOG || command->kind == COMMAND_CHOICE) &&
          !command->literal) {
        need_text(checker, stage->file, place, "", command->line);
        need_text(checker, stage->file, place, "speaker.", command->speaker);
      }
    }
  }
}

// It is beside this one, or one of the campaign's. Its own problems are its own check's.
static stage_t *load_neighbour(const checker_t *checker, const stage_t *stage, const char *room) {
  static problems_t ignored;
  if (checker->pack && names_have(checker->pack->ids, room)) {
    return stage_parse(pack_room(checker->pack, room, (source_t){0}), &ignored);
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

static void write_place(char place[PLACE_SIZE], const thing_t *thing) {
  snprintf(place, PLACE_SIZE, "things[%d]", thing->listed);
}

// `beyond` is NULL if the room that it leads to cannot be read.
static void check_exit(job_t *job, const stage_t *stage, const thing_t *exit,
                       const stage_t *beyond) {
  char place[PLACE_SIZE];
  write_place(place, exit);
  if (!beyond) {
    problems_add_words(&job->problems, stage->file, place,
                       "leads nowhere: there is no room \"%s\" that can be read", exit->to_room);
  } else if (stage_find_entrance(beyond, exit->to_entrance) == NONE) {
    problems_add_words(&job->problems, stage->file, place,
                       "leads nowhere: \"%s\" has no entrance \"%s\"", exit->to_room,
                       exit->to_entrance);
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
    char place[PLACE_SIZE];
    write_place(place, thing);
    if (!thing->box.w) { // loading has reported it
      continue;
    }
    if (thing->kind == KIND_PROMPT) {
      need_text(checker, stage->file, place, "", thing->text);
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

static void report_flaw(void *context, flaw_t flaw) {
  static const char *const CAUSES[] = {
      [FLAW_WALLED_IN] = "is inside a wall, where nothing can reach it",
      [FLAW_DANGLES] = "dangles: no wire goes",
      [FLAW_NEVER_OPENS] = "has no wire, so it never opens",
      [FLAW_NEVER_PLAYS] = "nothing queues this cutscene: it needs a trigger, a boss or \"entry\"",
      [FLAW_NO_PICTURE] = "there is no picture",
      [FLAW_NO_TUNE] = "there is no tune",
      [FLAW_NO_EXIT] = "has no exit, prize or ending, but the way in",
  };
  const reviewed_t *reviewed = context;
  problems_t *problems = &reviewed->checker->job->problems;
  const char *file = reviewed->stage->file;
  const char *cause = CAUSES[flaw.kind];
  char place[PLACE_SIZE] = "";
  if (flaw.thing) {
    const char *way = flaw.thing->wire_count ? " into it" : " out of it";
    write_place(place, flaw.thing);
    problems_add_words(problems, file, place, "this %s %s%s", KIND_NAMES[flaw.thing->kind], cause,
                       flaw.kind == FLAW_DANGLES ? way : "");
  } else if (flaw.step == NONE) {
    if (flaw.cutscene != NONE) {
      snprintf(place, sizeof place, "cutscenes[%d]", flaw.cutscene);
    }
    problems_add_words(problems, file, place, "%s", cause);
  } else if (!has_own_media(reviewed->checker, flaw)) {
    snprintf(place, sizeof place, "cutscenes[%d].commands[%d]", flaw.cutscene, flaw.step);
    problems_add_words(problems, file, place, "%s \"%s\"", cause, flaw.name);
  }
}

static void check_art(const checker_t *checker, const stage_t *stage) {
  job_t *job = checker->job;
  art_t art = {0};
  backdrop_t backdrop = {0};
  if (!file_exists(asset_path(checker->own_assets, "art/", stage->zone).text)) {
    problems_add_words(&job->problems, stage->file, "zone", "there is no zone \"%s\"", stage->zone);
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
    need_text(checker, path, "id", "room.", id);
    need_text(checker, path, "zone", "zone.", stage->zone);
    if (strcmp(stage->id, id) != 0) {
      problems_add_words(&job->problems, path, "id", "must be \"%s\", as the file is called", id);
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
      problems_add_words(problems, pack.rooms[i].name, "",
                         "no exit leads to \"%s\" from the first room", pack.ids.names[i]);
    }
  }
  if (pack.ids.count > 1 && !goal_can_be_met(pack.goal)) {
    problems_add_words(problems, source.name, "",
                       "has no way out, prize or ending, so it cannot be solved");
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
      need_text(checker, path, "", "achievement.", achievements.list[i].id);
      need_text(checker, path, "", "how.", achievements.list[i].id);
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
      need_text(checker, checker->text_files[i], "", "", entry->string);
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
