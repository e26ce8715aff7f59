#include "cli/check/flaws.h"

CAUSE(walled_in, (const char *, kind))
CAUSE(no_wire_in, (const char *, kind))
CAUSE(no_wire_out, (const char *, kind))
CAUSE(never_opens, (const char *, kind))
CAUSE(never_plays)
CAUSE(no_such_picture, (const char *, name))
CAUSE(no_such_tune, (const char *, name))
CAUSE(no_way_out)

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

void check_flaws(const checker_t *checker, const stage_t *stage) {
  review_stage(stage, &checker->media, report_flaw, &(reviewed_t){checker, stage});
}
