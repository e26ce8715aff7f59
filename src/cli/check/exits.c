#include "cli/check/exits.h"

#include <string.h>

CAUSE(exit_to_no_room, (const char *, room))
CAUSE(exit_to_no_entrance, (const char *, room), (const char *, entrance))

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
void check_exits(const checker_t *checker, const stage_t *stage) {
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
