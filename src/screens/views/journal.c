#include "screens/views/journal.h"

#include "screens/views/stills.h"
#include "session/talk.h"

#include <string.h>

static achievement_view_list_t achievements_of(const achievements_t *achievements,
                                               const progress_t *progress) {
  achievement_view_list_t list = {0};
  for (int i = 0; i < achievements->count; i++) {
    const achievement_t *it = &achievements->list[i];
    bool earned = progress_has_flag(progress, ACHIEVEMENT_FLAG, it->id);
    int done = earned ? it->goal : int_min(achievement_measure(it, progress, NULL), it->goal);
    achievement_view_append(&list,
                            MAKE(achievement_view, .id = it->id, .earned = earned,
                                 .secret = it->secret && !earned, .done = done, .goal = it->goal));
  }
  return list;
}

static erratum_view_list_t errata_of(const world_graph_t *graph, const progress_t *progress) {
  erratum_view_list_t list = {0};
  for (int room = 0; room < graph->loaded; room++) {
    const stage_t *stage = graph->rooms[room].stage;
    EACH_OF_KIND (i, stage, KIND_ERRATUM) {
      const char *flag = stage->things[i].flag_name;
      if (flag) {
        erratum_view_append(
            &list, MAKE(erratum_view, flag, stage->zone, names_have(progress->flags, flag)));
      }
    }
  }
  return list;
}

// A pack has no graph to list its errata from, so it shows those that have been found.
static erratum_view_list_t found_errata_of(const session_t *session) {
  names_t flags = session->progress.flags;
  erratum_view_list_t list = {0};
  for (int i = 0; i < flags.count; i++) {
    if (strstr(flags.names[i], ERRATUM_FLAG) == flags.names[i]) {
      erratum_view_append(&list,
                          MAKE(erratum_view, flags.names[i], session->room.stage->zone, true));
    }
  }
  return list;
}

static void add_line(line_view_list_t *log, logged_line_t line) {
  line_view_append(log, MAKE(line_view, line.speaker, line.line, line.literal));
}

static void add_missed_lines(line_view_list_t *log, const progress_t *progress,
                             const stage_t *stage) {
  for (int i = 0; i < stage->cutscene_count; i++) {
    const cutscene_t *script = &stage->cutscenes[i];
    for (int step = 0; step < script->command_count; step++) {
      if (talk_was_missed(progress, stage, script, &script->commands[step])) {
        add_line(log, talk_line(&script->commands[step]));
      }
    }
  }
}

journal_view_t journal_view_of(const session_t *session) {
  const progress_t *progress = &session->progress;
  const campaign_t *campaign = session->campaign;
  line_view_list_t log = {0};
  for (int i = 0; i < progress->log_count; i++) {
    add_line(&log, progress->log[i]);
  }
  for (int room = 0; session_has(session, EARNS) && room < campaign->graph.loaded; room++) {
    add_missed_lines(&log, progress, campaign->graph.rooms[room].stage);
  }
  // Practice marks every cutscene as seen, so as to skip it.
  still_view_list_t scenes =
      session_has(session, EARNS) ? stills_of(&campaign->graph, progress) : (still_view_list_t){0};
  return MAKE(journal_view, log, scenes,
              campaign->folder ? errata_of(&campaign->graph, progress) : found_errata_of(session),
              achievements_of(&campaign->achievements, progress));
}

static int count_in_world(const world_graph_t *graph, kind_t kind) {
  int count = 0;
  for (int room = 0; room < graph->loaded; room++) {
    count += graph->rooms[room].stage->kinds[kind].count;
  }
  return count;
}

static vec_t share(int found, int all) { return (vec_t){int_min(found, all), all}; }

static struct collections_view_members collections_of(const campaign_t *campaign,
                                                      const progress_t *progress) {
  return (struct collections_view_members){
      share(progress->visited.count, campaign->world.room_count),
      share(progress_count_flags(progress, ERRATUM_FLAG),
            count_in_world(&campaign->graph, KIND_ERRATUM)),
      share(progress_count_flags(progress, LAMP_FLAG), count_in_world(&campaign->graph, KIND_LAMP)),
      share(progress_count_flags(progress, ACHIEVEMENT_FLAG), campaign->achievements.count)};
}

collections_view_t collections_view_of(const session_t *session) {
  struct collections_view_members collections =
      collections_of(session->campaign, &session->progress);
  return collections_view_make(&collections);
}

int journal_completion(const campaign_t *campaign, const progress_t *progress) {
  struct collections_view_members of = collections_of(campaign, progress);
  vec_t sum = vec_add(vec_add(of.rooms, of.errata), vec_add(of.lamps, of.achievements));
  return 100 * sum.x / int_max(sum.y, 1);
}
