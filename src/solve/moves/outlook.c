#include "solve/moves/outlook.h"

#include "sim/physics/collide.h"

#include <stdlib.h>
#include <string.h>

enum { SURVEY_STEP = 16 * CELL, NOTABLE_TRIES = 6 };

void survey_free(survey_t *survey) {
  free(survey->floors.edges);
  free(survey->walls.edges);
  free(survey->paper.edges);
}

static void survey_round(survey_t *survey, const stage_t *stage, vec_t here) {
  rect_t square = {here.x - here.x % SURVEY_STEP, here.y - here.y % SURVEY_STEP, SURVEY_STEP,
                   SURVEY_STEP};
  rect_t area =
      rect_intersection(rect_grown(square, 2 * SURVEY_STEP, 2 * SURVEY_STEP), stage->bounds);
  if (memcmp(&area, &survey->area, sizeof area) == 0) {
    return;
  }
  survey->floors.count = survey->walls.count = survey->paper.count = 0;
  survey->area = area;
  BUCKETS_EACH (near, &stage->near_edges, area) {
    const edge_t *edge = &stage->edges[near.item];
    int traits = TILES[edge->tile].traits;
    if (rect_lead(edge->box, edge->facing) == rect_lead(stage->bounds, edge->facing)) {
      continue;
    }
    if (edge->facing == DIR_UP && (traits & (STOPS_BODIES | HOLDS_FROM_ABOVE))) {
      LIST_APPEND(survey->floors.edges, survey->floors.count, near.item);
    }
    if (dir_is_level(edge->facing) && (traits & STOPS_BODIES)) {
      LIST_APPEND(survey->walls.edges, survey->walls.count, near.item);
    }
    if (traits & TAKES_PORTALS) {
      LIST_APPEND(survey->paper.edges, survey->paper.count, near.item);
    }
  }
}

static bool has_ground(const outlook_t *outlook, int x) {
  rect_t toe = {x, rect_bottom(outlook->player->body.box) - 1, 1, 1};
  int traits = stage_traits(outlook->stage, cell_of((vec_t){toe.x, toe.y}));
  return !(traits & HURTS) &&
         collide_sweep(outlook->stage, outlook->room, toe, DIR_DOWN, 1).kind != CONTACT_NONE;
}

// A slope is taken on trust to lead on.
static void find_footing(outlook_t *outlook, int end) {
  const body_t *body = &outlook->player->body;
  int side = end ? 1 : -1;
  contact_t wall =
      collide_sweep(outlook->stage, outlook->room, body->box, end ? DIR_RIGHT : DIR_LEFT, RANGE);
  int reach = wall.distance - (wall.kind == CONTACT_PORTAL ? CELL : 0);
  int way = 0;
  for (int stride = CELL; stride >= GRAIN; stride /= 2) {
    while (way + stride <= reach + HALF_WIDTH - 1 &&
           has_ground(outlook, outlook->here.x + side * (way + stride))) {
      way += stride;
    }
  }
  bool is_sloped = body->slope || (way >= reach && wall.kind == CONTACT_SLOPE);
  outlook->footing.is_open[end] = way < reach;
  outlook->footing.ends[end] =
      outlook->here.x + side * (is_sloped ? way + 4 * CELL : int_min(way, int_max(reach, 0)));
}

void outlook_look(outlook_t *outlook) {
  outlook->player = &outlook->room->players[0];
  outlook->here = rect_centre(outlook->player->body.box);
  survey_round(outlook->survey, outlook->stage, outlook->here);
  outlook->footing = (footing_t){{outlook->here.x, outlook->here.x}};
  for (int end = 0; end < 2 && outlook->player->body.grounded; end++) {
    find_footing(outlook, end);
  }
}

int pick_in(const outlook_t *outlook, range_t things) {
  return things.count ? things.first + between(outlook, 0, things.count - 1) : NONE;
}

// Usually one that is there to be hit, or that sends something out; seldom mere wiring or writing.
int pick_notable(const outlook_t *outlook) {
  int index = NONE;
  for (int try = 0; try < NOTABLE_TRIES; try++) {
    index = between(outlook, 0, outlook->stage->thing_count - 1);
    kind_t kind = outlook->stage->things[index].kind;
    const thing_state_t *state = &outlook->room->things[index];
    bool is_source = kind == KIND_LASER || kind == KIND_BRIDGE || kind == KIND_GEL_DISPENSER ||
                     kind == KIND_CUBE_DISPENSER || kind == KIND_LAUNCHER;
    bool is_target = kind == KIND_RECEIVER || kind == KIND_BUTTON || kind == KIND_CRACKED ||
                     kind == KIND_PLATFORM || kind == KIND_ROPE;
    if (is_source || is_target || (kind_has(kind, IS_BODY) && state->body.present) ||
        rect_contains(state->body.box, outlook->lure)) {
      break;
    }
  }
  return index;
}

const edge_t *pick_edge(const outlook_t *outlook, edges_t edges) {
  return edges.count ? &outlook->stage->edges[edges.edges[between(outlook, 0, edges.count - 1)]]
                     : NULL;
}

const paint_t *pick_paint(const outlook_t *outlook) {
  int count = outlook->room->paint_count;
  return count ? &room_paint(outlook->stage, outlook->room)[between(outlook, 0, count - 1)] : NULL;
}

int pick_within(const outlook_t *outlook, int low, int high, int inset) {
  inset = int_min(inset, (high - low) / 2);
  if (chance(outlook, 45)) {
    return chance(outlook, 50) ? low + inset : high - inset;
  }
  return between(outlook, low + inset, high - inset);
}

vec_t edge_point(const edge_t *edge, int place) {
  return vec_add(dir_vec(edge->facing, rect_lead(edge->box, edge->facing)),
                 dir_vec(dir_along(edge->facing), place));
}

bool outlook_can_walk_to(const outlook_t *outlook, rect_t box) {
  const int *ends = outlook->footing.ends;
  rect_t body = outlook->player->body.box;
  return rect_overlaps(rect_grown((rect_t){ends[0], body.y, ends[1] - ends[0], body.h},
                                  HALF_WIDTH + GRAB_REACH, CELL / 2),
                       box);
}

move_t *then(outlook_t *outlook, move_kind_t kind, int x, until_t until) {
  move_t *move = &outlook->tactic.moves[outlook->tactic.count++];
  *move = (move_t){kind, (int)until, on_grain(x), FULL_JUMP_TICKS, .thing = ""};
  return move;
}

move_t *then_wait(outlook_t *outlook, int ticks, until_t until) {
  move_t *move = then(outlook, MOVE_WAIT, 0, until);
  move->ticks = ticks;
  return move;
}
