#include "solve/scout.h"

#include "solve/features.h"
#include "solve/hands.h"
#include "solve/ledger.h"
#include "solve/moves/tactics.h"

#include <stdlib.h>
#include <string.h>

enum {
  LONGEST_LEG = 32, // moves that the shadows can be behind
  LONGEST_UNSHADOWED = 10,
  TACTICS_A_TRIP = 24,
  SETBACKS_A_TRIP = 5,
  STRAYS_A_LEG = 3,
  GIVE_UP_CHANCE = 35, // percent, each time that it comes to rest with nothing new
  WAYPOINT_REACH = 2 * CELL,
};

// How far a trip has got.
typedef struct {
  trip_t trip;
  move_t moves[LONGEST_LEG]; // since the last state that was reported with its shadows
  int move_count;
  int inherited;    // of those, the trip's own
  parcel_t shadows; // each is packed until it is first needed
  int unpacked;
  int followed[MOST_HANDS]; // how many of the moves each has made
  int strays;
  random_t luck;
  int next_step;
} leg_t;

struct scout {
  const solve_request_t *request;
  solve_progress_t progress;
  arena_t arena;
  course_t course;
  room_t *base, *room, *before_trip, *before_move, *shadows[MOST_HANDS];
  int shadow_count;
  ledger_t seen;  // by the archive
  ledger_t found; // on this trip
  known_step_t steps[SOLUTION_MAX_MOVES];
  int step_count;
  survey_t survey;
  features_t features;
  leg_t leg;
  parcel_t report;
};

typedef enum { NOTHING_NEW, SOMETHING_NEW, SET_BACK, TRIP_OVER } outcome_t;

static bool goes_on(void *context) {
  scout_t *scout = context;
  scout->progress.ticks = scout->course.ticks;
  return scout->request->goes_on(scout->request->context, scout->progress);
}

scout_t *scout_open(const solve_request_t *request) {
  const stage_t *stage = request->stage;
  scout_t *scout = memory_take(sizeof *scout);
  scout->request = request;
  scout->course =
      (course_t){stage,
                 request->start,
                 request->goal,
                 request->forbidden,
                 .solving = goal_of_stage(stage, request->start.entrance, &scout->arena),
                 .origin = request->origin,
                 .goes_on = goes_on,
                 .context = scout};
  course_open(&scout->course);
  scout->base = room_allocate(stage);
  scout->room = room_allocate(stage);
  scout->before_trip = room_allocate(stage);
  scout->before_move = room_allocate(stage);
  for (int i = 0; i < MOST_HANDS; i++) {
    scout->shadows[i] = room_allocate(stage);
  }
  course_begin(&scout->course, scout->base);
  scout->course.origin = scout->base; // a copy is quicker than a start
  return scout;
}

void scout_close(scout_t *scout) {
  for (int i = 0; i < MOST_HANDS; i++) {
    free(scout->shadows[i]);
  }
  free(scout->base);
  free(scout->room);
  free(scout->before_trip);
  free(scout->before_move);
  course_close(&scout->course);
  ledger_free(&scout->seen);
  ledger_free(&scout->found);
  survey_free(&scout->survey);
  parcel_free(&scout->report);
  arena_free(&scout->arena);
  free(scout);
}

course_t *scout_course(scout_t *scout) { return &scout->course; }
const room_t *scout_base(const scout_t *scout) { return scout->base; }

void scout_note_progress(scout_t *scout, int places, int waypoints) {
  scout->progress = (solve_progress_t){places, .waypoints = waypoints};
}

static vec_t lure(const scout_t *scout) {
  const solve_request_t *request = scout->request;
  if (scout->leg.trip.waypoints < request->waypoints.count) {
    return request->waypoints.points[scout->leg.trip.waypoints];
  }
  int goal = request->goal;
  EACH_OF_KIND (exit, request->stage, KIND_EXIT) {
    goal = goal == NONE && goal_is_way_out(scout->course.solving, 0, exit) ? exit : goal;
  }
  EACH_PRIZE (prize, request->stage) {
    goal = goal == NONE && !scout->room->things[prize].on ? prize : goal;
  }
  return rect_centre(request->stage->things[int_max(goal, 0)].box);
}

static int distance_to_lure(const scout_t *scout) {
  return vec_length(vec_sub(lure(scout), rect_centre(scout->room->players[0].body.box)));
}

typedef enum { SHADOWS_FOLLOW, SHADOWS_STRAY, SHADOWS_LOST, SHADOWS_LOST_BEFORE } shadowing_t;

// Brings up the shadows, until one does not fare as the exact hands did.
static shadowing_t bring_shadows(scout_t *scout, flight_t flight) {
  const stage_t *stage = scout->course.stage;
  leg_t *leg = &scout->leg;
  for (int i = 0; i < scout->shadow_count; i++) {
    if (i == leg->unpacked) {
      parcel_take_room(&leg->shadows, stage, scout->base, scout->shadows[leg->unpacked++]);
    }
    person_t person = hands_team_member(scout->shadows[i], leg->luck, i);
    flight_t theirs = FLIGHT_GOES_ON;
    while (leg->followed[i] < leg->move_count && theirs == FLIGHT_GOES_ON) {
      theirs = hands_play(&scout->course, &person, &leg->moves[leg->followed[i]++], 1);
      if (leg->followed[i] == leg->inherited &&
          !features_are_alike(stage, scout->before_trip, scout->shadows[i])) {
        return SHADOWS_LOST_BEFORE;
      }
    }
    if (theirs != flight) {
      return leg->followed[i] <= leg->inherited ? SHADOWS_LOST_BEFORE : SHADOWS_LOST;
    }
    if (flight == FLIGHT_GOES_ON && !features_are_alike(stage, scout->room, scout->shadows[i])) {
      return SHADOWS_STRAY;
    }
  }
  return SHADOWS_FOLLOW;
}

static void report_find(scout_t *scout, bool arrives, bool is_shadowed) {
  const stage_t *stage = scout->course.stage;
  parcel_t *report = &scout->report;
  const leg_t *leg = &scout->leg;
  find_t find = {leg->move_count,
                 scout->features.count,
                 .waypoints = leg->trip.waypoints,
                 distance_to_lure(scout),
                 features_count_gains(stage, scout->base, scout->room),
                 features_time_left(stage, scout->room),
                 arrives};
  int head = report->size;
  PARCEL_PUT(report, find);
  for (int i = 0; i < leg->move_count; i++) {
    sent_move_t sent = move_to_send(stage, leg->moves[i]);
    PARCEL_PUT(report, sent);
  }
  parcel_put(report, scout->features.hashes, (int)sizeof(hash_t) * find.feature_count);
  int start = report->size;
  parcel_put_room(report, stage, scout->base, scout->room);
  find.room_size = report->size - start;
  for (int i = 0; is_shadowed && i < scout->shadow_count; i++) {
    parcel_put_room(report, stage, scout->base, scout->shadows[i]);
  }
  find.shadows_size = report->size - start - find.room_size;
  memcpy(report->bytes + head, &find, sizeof find);
  for (int i = 0; i < find.feature_count; i++) {
    ledger_enter(&scout->found, (entry_t){scout->features.hashes[i], 0});
  }
}

// The lowest of a feature that is new, or else TIER_COUNT.
static int newest_tier(const scout_t *scout) {
  int tier = TIER_COUNT;
  for (int i = 0; i < scout->features.count; i++) {
    entry_t entry = {scout->features.hashes[i], scout->leg.trip.depth};
    if (feature_tier(entry.feature) < tier && ledger_lacks(&scout->seen, entry) &&
        ledger_lacks(&scout->found, entry)) {
      tier = feature_tier(entry.feature);
    }
  }
  return tier;
}

// Most states lead nowhere, so shadows are brought up only to those that mean the most.
static outcome_t take_stock(scout_t *scout, flight_t flight, find_t *ending) {
  leg_t *leg = &scout->leg;
  while (leg->trip.waypoints < scout->request->waypoints.count &&
         distance_to_lure(scout) <= WAYPOINT_REACH) {
    leg->trip.waypoints++;
  }
  features_list(scout->course.stage, scout->base, scout->room, leg->trip.waypoints,
                &scout->features);
  int tier = flight == FLIGHT_ARRIVED ? TIER_ALONE : newest_tier(scout);
  if (tier == TIER_COUNT) {
    return NOTHING_NEW;
  }
  bool is_shadowed = tier <= TIER_PAIRED || leg->move_count > LONGEST_UNSHADOWED;
  shadowing_t shadowing = is_shadowed ? bring_shadows(scout, flight) : SHADOWS_FOLLOW;
  if (shadowing != SHADOWS_FOLLOW) {
    ending->is_unsound = shadowing == SHADOWS_LOST_BEFORE;
    // Shadows that have strayed may yet come back together.
    return shadowing == SHADOWS_STRAY && ++leg->strays <= STRAYS_A_LEG ? SOMETHING_NEW : TRIP_OVER;
  }
  report_find(scout, flight == FLIGHT_ARRIVED, is_shadowed);
  if (is_shadowed) {
    leg->move_count = leg->inherited = leg->strays = 0;
    memset(leg->followed, 0, sizeof leg->followed);
  }
  return flight == FLIGHT_ARRIVED ? TRIP_OVER : SOMETHING_NEW;
}

static outcome_t try_move(scout_t *scout, move_t move, find_t *ending) {
  leg_t *leg = &scout->leg;
  if (leg->move_count == LONGEST_LEG || leg->trip.depth == SOLUTION_MAX_MOVES) {
    return TRIP_OVER;
  }
  room_copy(scout->before_move, scout->room, scout->course.stage);
  flight_t flight = pilot_play(&scout->course, &(pilot_t){.room = scout->room}, &move, 1);
  if (flight == FLIGHT_FAILED) {
    room_copy(scout->room, scout->before_move, scout->course.stage);
    return SET_BACK;
  }
  if (scout->room->tick == scout->before_move->tick) {
    return NOTHING_NEW;
  }
  leg->moves[leg->move_count++] = move;
  leg->trip.depth++;
  return take_stock(scout, flight, ending);
}

static tactic_t choose_tactic(scout_t *scout, const move_t *last) {
  leg_t *leg = &scout->leg;
  outlook_t outlook = {scout->course.stage, scout->room,    &scout->survey, last,
                       lure(scout),         &leg->trip.seed};
  outlook_look(&outlook);
  tactic_follow_known(&outlook, scout->steps, scout->step_count, &leg->next_step);
  if (!outlook.tactic.count) {
    tactics_choose(&outlook);
  }
  return outlook.tactic;
}

static void run_trip(scout_t *scout) {
  leg_t *leg = &scout->leg;
  const body_t *body = &scout->room->players[0].body;
  find_t ending = {0};
  move_t last = {MOVE_WAIT};
  int setbacks = 0;
  for (int tried = 0; tried < TACTICS_A_TRIP && setbacks < SETBACKS_A_TRIP;
       tried += leg->next_step == NONE) {
    tactic_t tactic = choose_tactic(scout, &last);
    outcome_t outcome = tactic.count ? NOTHING_NEW : TRIP_OVER;
    bool is_fruitful = false;
    for (int i = 0; i < tactic.count && outcome < SET_BACK; i++) {
      outcome = try_move(scout, tactic.moves[i], &ending);
      is_fruitful = is_fruitful || outcome == SOMETHING_NEW;
      last = outcome == SET_BACK ? last : tactic.moves[i];
    }
    setbacks += outcome == SET_BACK;
    leg->next_step = outcome == SET_BACK ? NONE : leg->next_step;
    bool is_idle = !is_fruitful && body->grounded && !body->velocity.x && leg->next_step == NONE &&
                   last.kind != MOVE_SHOOT;
    if (outcome == TRIP_OVER || (is_idle && random_percent(&leg->trip.seed, GIVE_UP_CHANCE))) {
      break;
    }
  }
  PARCEL_PUT(&scout->report, ending);
}

static void take_trip(scout_t *scout, parcel_t *parcel) {
  const stage_t *stage = scout->course.stage;
  leg_t *leg = &scout->leg;
  *leg = (leg_t){0};
  PARCEL_TAKE(parcel, leg->trip);
  leg->luck = (random_t)random_int(&leg->trip.seed, 1, INT32_MAX - 1);
  leg->move_count = leg->inherited = leg->trip.move_count;
  for (int i = 0; i < leg->move_count; i++) {
    sent_move_t sent;
    PARCEL_TAKE(parcel, sent);
    leg->moves[i] = move_received(stage, sent);
  }
  parcel_take_room(parcel, stage, scout->base, scout->before_trip);
  room_copy(scout->room, scout->before_trip, stage);
  leg->shadows =
      (parcel_t){(uint8_t *)parcel_take(parcel, leg->trip.shadows_size), leg->trip.shadows_size};
  leg->next_step = NONE;
  ledger_free(&scout->found);
}

bool scout_work(scout_t *scout, parcel_t *parcel) {
  briefing_t briefing;
  PARCEL_TAKE(parcel, briefing);
  if (briefing.is_afresh) {
    ledger_free(&scout->seen);
    scout->shadow_count = briefing.shadow_count;
    scout->step_count = briefing.step_count;
  }
  for (int i = 0; i < briefing.step_count; i++) {
    PARCEL_TAKE(parcel, scout->steps[i]);
  }
  for (int i = 0; i < briefing.news_count; i++) {
    entry_t entry;
    PARCEL_TAKE(parcel, entry);
    ledger_enter(&scout->seen, entry);
  }
  parcel_clear(&scout->report);
  for (int i = 0; i < briefing.trip_count; i++) {
    take_trip(scout, parcel);
    run_trip(scout);
  }
  parcel_clear(parcel);
  parcel_put(parcel, scout->report.bytes, scout->report.size);
  return !scout->course.out_of_time;
}
