#include "session/travel.h"

static bool is_at_bench(const room_session_t *room) {
  EACH_OF_KIND (bench, room->stage, KIND_BENCH) {
    if (rect_overlaps(room->stage->things[bench].box, room->now->players[0].body.box)) {
      return true;
    }
  }
  return false;
}

bool travel_is_open(const session_t *session, const char *room) {
  names_t benches = session->progress.benches;
  int place = names_find(benches, room);
  return place != NONE && world_find_room(&session->campaign->world, room) != NONE &&
         (place == benches.count - 1 || is_at_bench(&session->room));
}

const char *travel_last_bench(const session_t *session) {
  names_t benches = session->progress.benches;
  return benches.count ? benches.names[benches.count - 1] : "";
}

bool travel_to(session_t *session, const char *room, problems_t *problems) {
  const campaign_t *campaign = session->campaign;
  const stage_t *stage = campaign->graph.rooms[world_find_room(&campaign->world, room)].stage;
  range_t benches = stage->kinds[KIND_BENCH];
  progress_log_owed(&session->progress);
  progress_move(&session->progress, room, benches.count ? stage->things[benches.first].id : "");
  return session_enter_room(session, problems);
}
