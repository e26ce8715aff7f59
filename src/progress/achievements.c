#include "progress/achievements.h"

#include "replay/mechanics.h"

#include <string.h>

CAUSE(not_one_measure)

enum { ACHIEVEMENTS_VERSION = 1, MOST_ACHIEVEMENTS = 256 };
enum { COLLECTION_ROOMS, COLLECTION_BENCHES };

static const char *const COLLECTION_NAMES[] = {"rooms", "benches", NULL};

static const field_t FILE_FIELDS[] = {
    CUSTOM_FIELD("version", ),
    CUSTOM_FIELD("achievements", .required = true),
    {0},
};

static const field_t FIELDS[] = {
    FIELD(achievement_t, id, "id", NAME, .required = true),
    FIELD(achievement_t, goal, "goal", INT, .min = 1, .max = INT32_MAX),
    FIELD(achievement_t, statistic, "statistic", CHOICE, .choices = STATISTIC_NAMES),
    FIELD(achievement_t, collection, "count", CHOICE, .choices = COLLECTION_NAMES),
    FIELD(achievement_t, flags, "flags", NAME, ),
    FIELD(achievement_t, abilities, "abilities", CHOICES, .choices = ABILITY_NAMES),
    FIELD(achievement_t, room, "room", NAME, ),
    FIELD(achievement_t, from, "from", NAME, ),
    FIELD(achievement_t, to, "to", NAME, ),
    FIELD(achievement_t, without, "without", CHOICES, .choices = MECHANIC_NAMES),
    FIELD(achievement_t, secret, "secret", BOOL, ),
    {0},
};

static void check_measures(const achievements_t *achievements, const json_t *list) {
  for (json_t item = json_first(list); item.index < achievements->count; item = json_next(item)) {
    const achievement_t *it = &achievements->list[item.index];
    bool is_feat = it->room && it->from && it->to && it->without;
    if ((it->statistic != NONE) + (it->collection != NONE) + (it->flags != NULL) +
            (it->abilities != 0) + is_feat !=
        1) {
      json_report(&item, cause_not_one_measure());
    }
  }
}

bool achievements_load(achievements_t *achievements, const char *path, problems_t *problems) {
  static const achievement_t DEFAULTS = {.goal = 1, .statistic = NONE, .collection = NONE};
  *achievements = (achievements_t){0};
  source_t source;
  if (!source_read(&source, path, &achievements->arena, problems)) {
    return false;
  }
  json_document_t document;
  json_t root = json_open(&document, source, ACHIEVEMENTS_VERSION, &achievements->arena, problems);
  if (root.node && fields_read(&root, FILE_FIELDS, NULL, achievements)) {
    json_t list = json_member(&root, "achievements");
    achievements->list = fields_read_list(&list, FIELDS, &DEFAULTS, sizeof DEFAULTS,
                                          MOST_ACHIEVEMENTS, &achievements->count);
    check_measures(achievements, &list);
  }
  return json_close(&document);
}

void achievements_free(achievements_t *achievements) { arena_free(&achievements->arena); }

static bool is_feat_done(const achievement_t *feat, const passage_t *passage) {
  return passage && !(passage->mechanics & feat->without) &&
         strcmp(passage->room, feat->room) == 0 && strcmp(passage->from, feat->from) == 0 &&
         strcmp(passage->to, feat->to) == 0;
}

int achievement_measure(const achievement_t *achievement, const progress_t *progress,
                        const passage_t *passage) {
  if (achievement->statistic != NONE) {
    return progress->statistics.values[achievement->statistic];
  }
  if (achievement->collection != NONE) {
    return achievement->collection == COLLECTION_ROOMS ? progress->visited.count
                                                       : progress->benches.count;
  }
  if (achievement->flags) {
    return progress_count_flags(progress, achievement->flags);
  }
  return achievement->abilities ? !(achievement->abilities & ~progress->abilities)
                                : is_feat_done(achievement, passage);
}
