// What the player can see from where they are, for choosing moves at random from those that make
// sense there. Nothing here knows any room.
#pragma once

#include "base/random.h"
#include "replay/solution.h"

// Places are on a grain of a tenth of a cell, so that a solution reads well.
enum { GRAIN = CELL / 10, RANGE = 20 * CELL, HALF_WIDTH = PLAYER_WIDTH / 2, LONGEST_TACTIC = 7 };

typedef struct {
  int *edges; // of the stage's
  int count;
} edges_t;

// The terrain within range, which is gathered again only when the player has gone far.
typedef struct {
  rect_t area;
  edges_t floors, walls, paper;
} survey_t;

// The stretch that the player could walk along, by their centre's x.
typedef struct {
  int ends[2];     // left, right
  bool is_open[2]; // there is a drop, not a wall
} footing_t;

// A few moves that belong together.
typedef struct {
  move_t moves[LONGEST_TACTIC];
  int count;
} tactic_t;

typedef struct {
  const stage_t *stage;
  const room_t *room;
  survey_t *survey;
  const move_t *last; // or NULL
  vec_t lure;         // somewhere worth heading for
  random_t *random;
  const player_t *player;
  vec_t here;
  footing_t footing; // if standing
  tactic_t tactic;
} outlook_t;

// Fills in the rest, given the members up to `random`.
void outlook_look(outlook_t *outlook);
void survey_free(survey_t *survey);

static inline int between(const outlook_t *outlook, int low, int high) {
  return random_int(outlook->random, low, high);
}
static inline bool chance(const outlook_t *outlook, int percent) {
  return random_percent(outlook->random, percent);
}
static inline int either_side(const outlook_t *outlook) { return chance(outlook, 50) ? -1 : 1; }
static inline int on_grain(int place) { return floor_div(place + GRAIN / 2, GRAIN) * GRAIN; }

static inline bool outlook_has(const outlook_t *outlook, int ability) {
  return outlook->room->abilities & ability;
}

// Each gives NONE or NULL if there is nothing to pick.
int pick_in(const outlook_t *outlook, range_t things);
int pick_notable(const outlook_t *outlook);
const edge_t *pick_edge(const outlook_t *outlook, edges_t edges);
const paint_t *pick_paint(const outlook_t *outlook);

// The ends of a stretch are where the choices usually are, so they come up often.
int pick_within(const outlook_t *outlook, int low, int high, int inset);

vec_t edge_point(const edge_t *edge, int place);

// Whether the box stands on the player's footing, or near enough to be handled from it.
bool outlook_can_walk_to(const outlook_t *outlook, rect_t box);

// These add a move to the tactic, and give it to be adjusted.
move_t *then(outlook_t *outlook, move_kind_t kind, int x, until_t until);
move_t *then_wait(outlook_t *outlook, int ticks, until_t until);
