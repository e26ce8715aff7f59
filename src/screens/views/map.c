#include "screens/views/map.h"

#include "base/cell_boxes.h"
#include "progress/survey.h"
#include "session/travel.h"
#include "stage/open_boxes.h"

static mark_view_t mark_of(const survey_t *survey, const world_graph_room_t *room, int index) {
  const thing_t *thing = &room->stage->things[index];
  bool is_exit = thing->kind == KIND_EXIT;
  bool had = thing->kind == KIND_BENCH ? names_have(survey->progress->benches, room->stage->id)
                                       : survey_is_had(survey, thing);
  bool settled = is_exit ? survey->known[room->nodes.first + index] : had;
  tokens_t lack = settled ? 0 : survey_lack(survey, room, index, survey->held);
  return MAKE(mark_view, .kind = KIND_NAMES[thing->kind], .id = thing->id,
              .at = rect_centre(thing->box), .had = had, .needs = (int)(lack & EVERY_ABILITY),
              .shut = lack > EVERY_ABILITY, .fresh = survey_is_newly_open(survey, room, index),
              .facing = is_exit ? DIR_NAMES[thing->facing] : NULL,
              .to = is_exit && had ? thing->text : NULL);
}

// A letter and up to three digits. A whole map has thousands, for which snprintf is too slow.
static char *put_step(char *out, char letter, int number) {
  *out++ = letter;
  for (int unit = 100; unit > 0; unit /= 10) {
    if (number >= unit || unit == 1) {
      *out++ = (char)('0' + number / unit % 10);
    }
  }
  return out;
}

static bool is_mesh(const void *stage, vec_t cell) {
  return (stage_traits(stage, cell) & (STOPS_BODIES | STOPS_SHOTS)) == STOPS_BODIES;
}

// Mesh lies in cells that are open, since it can be seen through.
static open_boxes_t mesh_of(const stage_t *stage, arena_t *arena) {
  vec_t size = {stage->columns, stage->rows};
  rect_t *cells = ARENA_ARRAY(arena, rect_t, cell_boxes(stage, size, is_mesh, NULL));
  return (open_boxes_t){cells, cell_boxes(stage, size, is_mesh, cells)};
}

// As the path data of an SVG.
static const char *path_of(open_boxes_t open, arena_t *arena) {
  char *path = ARENA_ARRAY(arena, char, (int)sizeof "M256 256H256v256H256z" * (open.count + 1));
  char *end = path;
  for (const rect_t *box = open.cells; box < open.cells + open.count; box++) {
    end = put_step(end, 'M', box->x);
    end = put_step(end, ' ', box->y);
    end = put_step(end, 'H', rect_right(*box));
    end = put_step(end, 'v', box->h);
    end = put_step(end, 'H', box->x);
    *end++ = 'z';
  }
  return path;
}

static map_room_t room_of(survey_t *survey, int index) {
  const world_graph_room_t *room = &survey->world_graph->rooms[index];
  const world_room_t *listed = &survey->world_graph->world->rooms[index];
  const stage_t *stage = room->stage;
  arena_t *arena = &survey->arena;
  mark_view_list_t marks = {0};
  for (int i = 0; i < stage->thing_count; i++) {
    if (survey_is_marked(survey, &stage->things[i])) {
      mark_view_append(&marks, mark_of(survey, room, i));
    }
  }
  return MAKE(map_room, .id = listed->id, .number = index + 1, .zone = listed->zone->id,
              .ink = listed->zone->ink, .place = listed->place,
              .size = {stage->bounds.w, stage->bounds.h},
              .outline = path_of(stage_open_boxes(stage, arena), arena),
              .mesh = path_of(mesh_of(stage, arena), arena), .marks = marks);
}

map_view_t map_view_of(const progress_t *progress, const session_t *here) {
  const campaign_t *campaign = here->campaign;
  survey_t survey;
  survey_start(&survey, &campaign->graph, progress);
  map_room_list_t rooms = {0};
  bench_view_list_t benches = {0};
  for (int room = 0; room < campaign->graph.loaded; room++) {
    const char *id = campaign->world.rooms[room].id;
    if (survey.visited[room]) {
      map_room_append(&rooms, room_of(&survey, room));
    }
    if (names_have(progress->benches, id)) {
      bench_view_append(&benches, MAKE(bench_view, id, travel_is_open(here, id)));
    }
  }
  arena_free(&survey.arena);
  return MAKE(map_view, .room = here->room.stage->id,
              .at = rect_centre(here->room.now->players[0].body.box), .rooms = rooms,
              .benches = benches);
}
