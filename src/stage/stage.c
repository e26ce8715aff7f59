#include "stage/stage.h"

#include <string.h>

int stage_find_thing(const stage_t *stage, const char *id) {
  for (int i = 0; *id && i < stage->thing_count; i++) {
    if (strcmp(stage->things[i].id, id) == 0) {
      return i;
    }
  }
  return NONE;
}

int stage_find_entrance(const stage_t *stage, const char *id) {
  kind_t usual = stage->kinds[KIND_START].count ? KIND_START : KIND_EXIT;
  int thing = id && *id ? stage_find_thing(stage, id) : stage->kinds[usual].first;
  bool enters = thing != NONE && thing < stage->thing_count &&
                kind_has(stage->things[thing].kind, IS_ENTRANCE);
  return enters ? thing : NONE;
}

uint64_t stage_flag_bits(const stage_t *stage, names_t names) {
  uint64_t bits = 0;
  for (int flag = 0; flag < stage->flag_count; flag++) {
    bits |= (uint64_t)names_have(names, stage->flags[flag]) << flag;
  }
  return bits;
}

names_t stage_flag_names(const stage_t *stage, uint64_t bits, const char **names) {
  int count = 0;
  for (int flag = 0; flag < stage->flag_count; flag++) {
    if (bits >> flag & 1) {
      names[count++] = stage->flags[flag];
    }
  }
  return (names_t){names, count};
}

uint64_t stage_cutscene_flags(const stage_t *stage) {
  uint64_t bits = 0;
  for (int i = 0; i < stage->cutscene_count; i++) {
    bits |= flag_bit(stage->cutscenes[i].seen_flag);
  }
  return bits;
}

bool stage_thing_ends_game(const stage_t *stage, int thing) {
  int index = stage->things[thing].kind == KIND_TRIGGER ? stage->things[thing].cutscene : NONE;
  for (int i = 0; index != NONE && i < stage->cutscenes[index].command_count; i++) {
    if (stage->cutscenes[index].commands[i].kind == COMMAND_END) {
      return true;
    }
  }
  return false;
}

const edge_t *stage_edge_at(const stage_t *stage, vec_t inside, dir_t facing) {
  BUCKETS_EACH (near, &stage->near_edges, ((rect_t){inside.x, inside.y, 1, 1})) {
    if (stage->edges[near.item].facing == facing) {
      return &stage->edges[near.item];
    }
  }
  return NULL;
}

dir_t stage_spike_facing(const stage_t *stage, vec_t cell) {
  static const dir_t PREFERRED[] = {DIR_UP, DIR_DOWN, DIR_RIGHT, DIR_LEFT};
  // A column of spikes belongs to its wall, even where it reaches a floor or a ceiling.
  bool in_column = (stage_traits(stage, (vec_t){cell.x, cell.y - 1}) |
                    stage_traits(stage, (vec_t){cell.x, cell.y + 1})) &
                   SPIKED;
  for (int i = 0; i < DIR_COUNT; i++) {
    dir_t facing = PREFERRED[in_column ? i ^ 2 : i];
    if (stage_traits(stage, vec_add(cell, dir_vec(facing, -1))) & STOPS_BODIES) {
      return facing;
    }
  }
  return DIR_UP;
}
