#include "game/journal.h"

#include "game/talk.h"

static void add_achievements(cJSON *list, const game_t *game) {
  for (int i = 0; i < game->achievements.count; i++) {
    const achievement_t *achievement = &game->achievements.list[i];
    bool earned = progress_has_flag(&game->progress, ACHIEVEMENT_FLAG, achievement->id);
    int measure = achievement_measure(achievement, &game->progress, &game->visit);
    cJSON *json = json_append_object(list);
    cJSON_AddStringToObject(json, "id", achievement->id);
    cJSON_AddBoolToObject(json, "earned", earned);
    cJSON_AddBoolToObject(json, "secret", achievement->secret && !earned);
    cJSON_AddNumberToObject(json, "done",
                            earned ? achievement->goal : int_min(measure, achievement->goal));
    cJSON_AddNumberToObject(json, "goal", achievement->goal);
  }
}

static void add_errata(cJSON *list, const game_t *game) {
  for (const world_graph_room_t *room = game->world_graph.rooms;
       room < game->world_graph.rooms + game->world_graph.loaded; room++) {
    EACH_OF_KIND (i, room->stage, KIND_ERRATUM) {
      const char *flag = room->stage->things[i].flag_name;
      if (flag) {
        cJSON *json = json_append_object(list);
        cJSON_AddStringToObject(json, "id", flag);
        cJSON_AddStringToObject(json, "zone", room->stage->zone);
        cJSON_AddBoolToObject(json, "found", names_have(game->progress.flags, flag));
      }
    }
  }
}

static void add_line(cJSON *log, logged_line_t line) {
  cJSON *json = json_append_object(log);
  cJSON_AddStringToObject(json, "speaker", line.speaker);
  cJSON_AddStringToObject(json, "line", line.line);
  cJSON_AddBoolToObject(json, "literal", line.literal);
}

static void add_missed_lines(cJSON *log, const progress_t *progress, const stage_t *stage) {
  for (int i = 0; i < stage->cutscene_count; i++) {
    const cutscene_t *script = &stage->cutscenes[i];
    for (int step = 0; step < script->command_count; step++) {
      const command_t *command = &script->commands[step];
      if (talk_was_missed(progress, stage, script, command)) {
        add_line(log, (logged_line_t){command->speaker, command->line});
      }
    }
  }
}

cJSON *journal_describe(const game_t *game) {
  const progress_t *progress = &game->progress;
  cJSON *journal = cJSON_CreateObject();
  cJSON *log = cJSON_AddArrayToObject(journal, "log");
  for (const logged_line_t *line = progress->log; line < progress->log + progress->log_count;
       line++) {
    add_line(log, *line);
  }
  for (int room = 0; game->saving == SAVING_ON && room < game->world_graph.loaded; room++) {
    add_missed_lines(log, progress, game->world_graph.rooms[room].stage);
  }
  add_errata(cJSON_AddArrayToObject(journal, "errata"), game);
  add_achievements(cJSON_AddArrayToObject(journal, "achievements"), game);
  return journal;
}

static int count_in_world(const world_graph_t *world_graph, kind_t kind) {
  int count = 0;
  for (int room = 0; room < world_graph->loaded; room++) {
    count += world_graph->rooms[room].stage->kinds[kind].count;
  }
  return count;
}

static void add_share(cJSON *json, const char *name, int found, int all) {
  cJSON_AddItemToObject(json, name, cJSON_CreateIntArray((int[]){int_min(found, all), all}, 2));
}

static cJSON *collections_of(const game_t *game, const progress_t *progress) {
  cJSON *json = cJSON_CreateObject();
  add_share(json, "rooms", progress->visited.count, game->world.room_count);
  add_share(json, "errata", progress_count_flags(progress, ERRATUM_FLAG),
            count_in_world(&game->world_graph, KIND_ERRATUM));
  add_share(json, "lamps", progress_count_flags(progress, LAMP_FLAG),
            count_in_world(&game->world_graph, KIND_LAMP));
  add_share(json, "achievements", progress_count_flags(progress, ACHIEVEMENT_FLAG),
            game->achievements.count);
  return json;
}

cJSON *journal_collections(const game_t *game) { return collections_of(game, &game->progress); }

int journal_completion(const game_t *game, const progress_t *progress) {
  cJSON *collections = collections_of(game, progress);
  int found = 0;
  int all = 0;
  for (const cJSON *share = collections->child; share; share = share->next) {
    found += cJSON_GetArrayItem(share, 0)->valueint;
    all += cJSON_GetArrayItem(share, 1)->valueint;
  }
  cJSON_Delete(collections);
  return 100 * found / int_max(all, 1);
}
