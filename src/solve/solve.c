#include "solve/solve.h"

#include "solve/archive.h"

#include <stdlib.h>

enum { SMALLEST_ROUND = 4, LARGEST_ROUND = 256, TRIPS_TO_GROW = 32, FIRST_PATIENCE = 20000 };

struct expedition {
  const solve_request_t *request;
  solve_result_t *result;
  scout_t *scout;
  archive_t archive;
  random_t random;
  int trips;                // of this attempt
  int insights, insight_at; // how many of the plainer features it has, and by which trip
  int patience;             // trips without more of those before it begins again
  int shadow_count;
  known_step_t steps[SOLUTION_MAX_MOVES];
  int step_count;
  struct {
    parcel_t parcel;
    int told; // of the archive's news; 0 until its first briefing of the attempt
  } scouts[MAX_SCOUTS];
  int scout_count;
  node_t *round[LARGEST_ROUND];
  int round_size;
  exam_t exam;
  bool is_solved;
};

static void learn_way(expedition_t *expedition, room_t *room, const move_t *moves, int count) {
  course_t *course = scout_course(expedition->scout);
  const body_t *body = &room->players[0].body;
  expedition->step_count = count;
  for (int i = 0; i < count; i++) {
    expedition->steps[i] =
        (known_step_t){move_to_send(course->stage, moves[i]), rect_foot(body->box), body->grounded};
    pilot_play(course, &(pilot_t){.room = room}, &moves[i], 1);
  }
}

static void begin_attempt(expedition_t *expedition) {
  archive_close(&expedition->archive);
  archive_open(&expedition->archive, expedition->request->stage, scout_base(expedition->scout),
               expedition->shadow_count);
  expedition->trips = expedition->insights = expedition->insight_at = 0;
  for (int i = 0; i < MAX_SCOUTS; i++) {
    expedition->scouts[i].told = 0;
  }
}

// A way that could not be finished, or made sure enough, is still a guide to one that can.
static void begin_along(expedition_t *expedition, const move_t *moves, int count) {
  course_begin(scout_course(expedition->scout), expedition->exam.room);
  learn_way(expedition, expedition->exam.room, moves, count);
  begin_attempt(expedition);
}

// The states that hold the best features may all be dead ends, and they keep better ones out.
static bool is_in_a_rut(expedition_t *expedition) {
  const archive_t *archive = &expedition->archive;
  int insights = archive->tiers[TIER_ALONE].count + archive->tiers[TIER_PAIRED].count;
  if (insights > expedition->insights + expedition->insights / 32) {
    expedition->insights = insights;
    expedition->insight_at = expedition->trips;
  }
  return expedition->trips - expedition->insight_at >
         expedition->patience + expedition->insight_at / 2;
}

expedition_t *expedition_open(const solve_request_t *request, solve_result_t *result) {
  expedition_t *expedition = memory_take(sizeof *expedition);
  expedition->request = request;
  expedition->result = result;
  expedition->scout = scout_open(request);
  expedition->shadow_count = TEAM_SIZE;
  expedition->patience = FIRST_PATIENCE;
  expedition->random = request->seed;
  expedition->exam.room = room_allocate(request->stage);
  if (request->known) {
    room_start(expedition->exam.room, request->stage,
               conditions_resolve(&request->known->conditions, request->stage));
    learn_way(expedition, expedition->exam.room, request->known->moves, request->known->move_count);
  }
  begin_attempt(expedition);
  return expedition;
}

static void begin_briefing(expedition_t *expedition, int scout) {
  parcel_t *parcel = &expedition->scouts[scout].parcel;
  const archive_t *archive = &expedition->archive;
  int told = expedition->scouts[scout].told;
  briefing_t briefing = {!told, expedition->shadow_count, told ? 0 : expedition->step_count,
                         archive->news_count - told,
                         (expedition->round_size + expedition->scout_count - 1 - scout) /
                             expedition->scout_count};
  parcel_clear(parcel);
  PARCEL_PUT(parcel, briefing);
  parcel_put(parcel, expedition->steps, (int)sizeof(known_step_t) * briefing.step_count);
  parcel_put(parcel, archive->news + told, (int)sizeof(entry_t) * briefing.news_count);
  expedition->scouts[scout].told = archive->news_count;
}

// Early rounds are small, so that each can build on the last; later ones are worth sharing out.
bool expedition_brief(expedition_t *expedition, int scout_count) {
  if (expedition->is_solved || !course_has_time(scout_course(expedition->scout))) {
    return false;
  }
  if (is_in_a_rut(expedition) || archive_is_full(&expedition->archive)) {
    expedition->patience += expedition->patience / 4;
    move_t *moves = expedition->exam.way.moves;
    begin_along(expedition, moves,
                archive_trace(expedition->request->stage, expedition->archive.foremost, moves));
  }
  expedition->scout_count = scout_count;
  expedition->round_size =
      int_min(SMALLEST_ROUND + expedition->trips / TRIPS_TO_GROW, LARGEST_ROUND);
  expedition->trips += expedition->round_size;
  for (int scout = 0; scout < scout_count; scout++) {
    begin_briefing(expedition, scout);
  }
  archive_weigh(&expedition->archive);
  for (int i = 0; i < expedition->round_size; i++) {
    expedition->round[i] = archive_send(&expedition->archive, &expedition->random,
                                        expedition_parcel(expedition, i % scout_count));
  }
  return true;
}

parcel_t *expedition_parcel(expedition_t *expedition, int scout) {
  return &expedition->scouts[scout].parcel;
}

bool expedition_work(expedition_t *expedition) {
  scout_note_progress(expedition->scout, expedition->archive.node_count,
                      expedition->archive.waypoints);
  return scout_work(expedition->scout, expedition_parcel(expedition, 0));
}

static void conclude(expedition_t *expedition, const node_t *last) {
  course_t *course = scout_course(expedition->scout);
  solve_result_t *way = &expedition->exam.way;
  way->move_count = archive_trace(course->stage, last, way->moves);
  expedition->exam.hand_count = expedition->shadow_count;
  expedition->is_solved = exam_prepare(&expedition->exam, course, expedition->result);
  if (!expedition->is_solved) {
    expedition->shadow_count = int_min(expedition->shadow_count + TEAM_SIZE, MOST_HANDS);
    begin_along(expedition, way->moves, way->move_count);
  }
}

void expedition_gather(expedition_t *expedition) {
  const node_t *arrival = NULL;
  for (int i = 0; i < expedition->round_size && !arrival; i++) {
    arrival = archive_receive(&expedition->archive, expedition->round[i],
                              expedition_parcel(expedition, i % expedition->scout_count));
  }
  if (arrival) {
    conclude(expedition, arrival);
  }
}

bool expedition_close(expedition_t *expedition) {
  bool has_way = expedition->exam.has_passed;
  for (int i = 0; i < MAX_SCOUTS; i++) {
    parcel_free(&expedition->scouts[i].parcel);
  }
  free(expedition->exam.room);
  archive_close(&expedition->archive);
  scout_close(expedition->scout);
  free(expedition);
  return has_way;
}

bool solve(const solve_request_t *request, solve_result_t *result) {
  expedition_t *expedition = expedition_open(request, result);
  while (expedition_brief(expedition, 1) && expedition_work(expedition)) {
    expedition_gather(expedition);
  }
  return expedition_close(expedition);
}
