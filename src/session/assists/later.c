#include "session/assists/later.h"

#include "world/lack.h"

// Until a checkpoint is passed, the rules know it; a trial's progress does not.
int later_entrance(const session_t *session) {
  const stage_t *stage = session->room.stage;
  int checkpoint = session->room.now->players[0].checkpoint;
  const char *entered = session->progress.entrance;
  return stage->things[checkpoint].kind == KIND_EXIT
             ? checkpoint
             : stage_find_entrance(stage, *entered ? entered : NULL);
}

void later_follow(session_t *session) {
  room_session_t *room = &session->room;
  const world_graph_t *graph = &session->campaign->graph;
  if (!graph->graph.node_count || room->later_for == room->now->abilities) {
    return;
  }
  room->later_for = room->now->abilities;
  int index = world_find_room(graph->world, room->stage->id);
  int entrance = later_entrance(session);
  if (index == NONE || entrance == NONE || graph->rooms[index].stage->hash != room->stage->hash) {
    return;
  }
  const world_graph_room_t *known_room = &graph->rooms[index];
  arena_t arena = {0};
  bool *known = ARENA_ARRAY(&arena, bool, graph->graph.node_count);
  known[known_room->nodes.first + entrance] = true;
  tokens_t held = world_graph_tokens(graph, room->now->abilities, session->progress.flags);
  room->later_exits = 0;
  EACH_OF_KIND (exit, room->stage, KIND_EXIT) {
    bool is_later = lack_of(graph, known_room, exit, known, held) & EVERY_ABILITY;
    room->later_exits |= is_later && exit < MOST_LATER_EXITS ? 1ULL << exit : 0;
  }
  arena_free(&arena);
}
