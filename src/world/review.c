#include "world/review.h"

#include "replay/goal.h"
#include "stage/scenes.h"

#include <stdio.h>
#include <string.h>

enum { MEDIA_VERSION = 1 };

const char *const FLAW_NAMES[] = {"walled-in",  "dangles", "never-opens", "never-plays",
                                  "no-picture", "no-tune", "no-exit"};

static const field_t MEDIA_FIELDS[] = {
    CUSTOM_FIELD("version", ),
    FIELD(media_t, pictures, "pictures", NAMES, ),
    FIELD(media_t, tunes, "tunes", NAMES, ),
    {0},
};

typedef struct {
  const stage_t *stage;
  const media_t *media;
  void (*report)(void *context, flaw_t flaw);
  void *context;
} review_t;

media_t media_load(const char *assets, arena_t *arena, problems_t *problems) {
  media_t media = {0};
  source_t source;
  if (source_read(&source, asset_path(assets, "", "media").text, arena, problems)) {
    json_document_t document;
    json_t root = json_open(&document, source, MEDIA_VERSION, arena, problems);
    if (root.node) {
      fields_read(&root, MEDIA_FIELDS, NULL, &media);
    }
    json_close(&document);
  }
  return media;
}

static bool is_walled_in(const stage_t *stage, rect_t box) {
  EACH_CELL (cell, box) {
    if (!(stage_traits(stage, cell) & STOPS_BODIES)) {
      return false;
    }
  }
  return true;
}

static bool never_opens(const thing_t *thing) {
  return thing->kind == KIND_DOOR && thing->variant == SHUT_UNPOWERED && !thing->input_count &&
         !thing->flag_name;
}

static void review_thing(const review_t *review, const thing_t *thing) {
  flaw_t flaw = {FLAW_WALLED_IN, thing, NONE, NONE, ""};
  if (stage_thing_dangles(thing)) {
    flaw.kind = FLAW_DANGLES;
  } else if (never_opens(thing)) {
    flaw.kind = FLAW_NEVER_OPENS;
  } else if (!(KINDS[thing->kind].traits & IS_TOUCHED) ||
             !is_walled_in(review->stage, thing->box)) {
    return;
  }
  review->report(review->context, flaw);
}

static void review_command(const review_t *review, int cutscene, int step) {
  const command_t *command = &review->stage->cutscenes[cutscene].commands[step];
  bool is_tune = command->kind == COMMAND_MUSIC;
  const char *name = is_tune || command->kind == COMMAND_SHOW ? command->name : NULL;
  char portrait[3 * NAME_SIZE];
  if (command->kind == COMMAND_DIALOG && command->speaker && command->mood && *command->mood) {
    snprintf(portrait, sizeof portrait, "portrait-%s-%s", command->speaker, command->mood);
    name = portrait;
  }
  if (name && *name &&
      !names_have(is_tune ? review->media->tunes : review->media->pictures, name)) {
    review->report(review->context,
                   (flaw_t){is_tune ? FLAW_NO_TUNE : FLAW_NO_PICTURE, NULL, cutscene, step, name});
  }
}

static bool has_any_end(const stage_t *stage) {
  EACH_OF_KIND (exit, stage, KIND_EXIT) {
    const char *beyond = stage->things[exit].to_room;
    if (beyond && strcmp(beyond, stage->id) != 0) { // in a pack or a campaign, it is passed through
      return true;
    }
  }
  arena_t scratch = {0};
  bool has_end = goal_can_be_met(goal_of_stage(stage, stage_find_entrance(stage, NULL), &scratch));
  arena_free(&scratch);
  return has_end;
}

void review_stage(const stage_t *stage, const media_t *media,
                  void (*report)(void *context, flaw_t flaw), void *context) {
  review_t review = {stage, media, report, context};
  for (const thing_t *thing = stage->things; thing < stage->things + stage->thing_count; thing++) {
    if (thing->box.w) { // or else loading has reported it
      review_thing(&review, thing);
    }
  }
  for (int i = 0; i < stage->cutscene_count; i++) {
    if (!scenes_is_queued(stage, i)) {
      report(context, (flaw_t){FLAW_NEVER_PLAYS, NULL, i, NONE, ""});
    }
    for (int step = 0; step < stage->cutscenes[i].command_count; step++) {
      review_command(&review, i, step);
    }
  }
  if (!has_any_end(stage)) {
    report(context, (flaw_t){FLAW_NO_EXIT, NULL, NONE, NONE, ""});
  }
}

int review_cut_line(const char *json) {
  int line = 1;
  for (const char *c = json; *c; c++) {
    if (*c == '\\' && strncmp(c + 1, "u0000", strlen("u0000")) == 0) {
      return line;
    }
    c += *c == '\\' && c[1] == '\\';
    line += *c == '\n';
  }
  return 0;
}
