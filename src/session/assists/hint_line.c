#include "session/assists/hint_line.h"

#include <stdio.h>
#include <string.h>

// Errata and lamps are for the player to find, unless one is what the room is for.
const script_t *hint_line_puzzle(const world_graph_room_t *room, const char *goal) {
  for (int i = 0; i < room->solution.script_count; i++) {
    const script_t *script = &room->solution.scripts[i];
    if (script->about && strcmp(script->to, goal) == 0 &&
        (i == 0 || !world_graph_run_finds(script, room->stage))) {
      return script;
    }
  }
  return NULL;
}

hint_key_t hint_line_key(const stage_t *stage, const char *goal) {
  hint_key_t key;
  snprintf(key.text, sizeof key.text, "idea.%s.%s", stage->id, goal);
  return key;
}
