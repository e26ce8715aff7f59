#include "screens/views/stills.h"

enum { MOST_STILLS = 256 };

typedef struct {
  const stage_t *stage;
  const cutscene_t *script;
  const command_t *show;
} still_t;

static const command_t *end_of(const cutscene_t *script) {
  return script->commands + script->command_count;
}

static bool is_unconditional(const command_t *command) {
  return !command->condition.if_name && !command->condition.unless_name;
}

// A line goes with the last picture before it or, failing that, the first after it, among those
// that follow the same choice.
static bool goes_with(still_t still, const command_t *line) {
  const command_t *owner = NULL;
  for (const command_t *command = still.script->commands; command < end_of(still.script);
       command++) {
    if (command->kind == COMMAND_SHOW && command->when == line->when &&
        (!owner || command < line)) {
      owner = command;
    }
  }
  return line->kind == COMMAND_DIALOG && owner == still.show;
}

// By the flags alone, since the oldest saves have no log.
static bool was_played_out(still_t still, const progress_t *progress) {
  int flag = still.script->seen_flag;
  bool played = still.show->when == NONE && flag != NONE &&
                names_have(progress->flags, still.stage->flags[flag]);
  for (const command_t *command = still.script->commands; command < end_of(still.script);
       command++) {
    played |= command->kind == COMMAND_END && command->when == still.show->when &&
              progress_has_flag(progress, ENDING_FLAG, command->name);
  }
  return played && is_unconditional(still.show);
}

static bool was_seen(still_t still, const progress_t *progress) {
  bool seen = was_played_out(still, progress);
  for (const command_t *line = still.script->commands; line < end_of(still.script); line++) {
    seen = seen || (line > still.show && goes_with(still, line) &&
                    progress_has_logged(progress, line->line));
  }
  return seen;
}

static still_view_t view_of_still(still_t still, const progress_t *progress) {
  bool is_whole = was_played_out(still, progress);
  line_view_list_t lines = {0};
  for (const command_t *line = still.script->commands; line < end_of(still.script); line++) {
    if (goes_with(still, line) &&
        ((is_whole && is_unconditional(line)) || progress_has_logged(progress, line->line))) {
      line_view_append(&lines, MAKE(line_view, line->speaker, line->line, line->literal));
    }
  }
  return MAKE(still_view, still.show->name, still.stage->id, lines);
}

// False if it was there already.
static bool add_picture(names_t *pictures, const char *name) {
  bool is_new = pictures->count < MOST_STILLS && !names_have(*pictures, name);
  if (is_new) {
    pictures->names[pictures->count++] = name;
  }
  return is_new;
}

still_view_list_t stills_of(const world_graph_t *graph, const progress_t *progress) {
  names_t all = {.names = (const char *[MOST_STILLS]){0}};
  names_t seen = {.names = (const char *[MOST_STILLS]){0}};
  still_view_list_t list = {0};
  for (int room = 0; room < graph->loaded; room++) {
    const stage_t *stage = graph->rooms[room].stage;
    for (int i = 0; i < stage->cutscene_count; i++) {
      const cutscene_t *script = &stage->cutscenes[i];
      for (const command_t *show = script->commands; show < end_of(script); show++) {
        if (show->kind != COMMAND_SHOW) {
          continue;
        }
        still_t still = {stage, script, show};
        add_picture(&all, show->name);
        if (was_seen(still, progress) && add_picture(&seen, show->name)) {
          still_view_append(&list, view_of_still(still, progress));
        }
      }
    }
  }
  for (int unseen = seen.count; unseen < all.count; unseen++) {
    still_view_append(&list, MAKE(still_view, "", ""));
  }
  return list;
}
