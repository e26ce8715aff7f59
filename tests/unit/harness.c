#include "harness.h"

#include "sim/physics/body.h"
#include "sim/physics/mouth.h"
#include "sim/player/gun.h"
#include "sim/pools.h"
#include "sim/things/cube.h"
#include "sim/things/gel.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TEXT_SIZE = 1 << 17 };

stage_t *stage;
room_t *room;
events_t events;
problems_t problems;
uint32_t first_seed = 1;
static uint32_t seed;

void setUp(void) {
  seed = first_seed;
  problems = (problems_t){0};
}

void tearDown(void) {
  stage_free(stage);
  free(room);
  stage = NULL;
  room = NULL;
}

const char *text_of(const char *format, ...) {
  static char text[TEXT_SIZE / 16];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(text, sizeof text, format, arguments);
  va_end(arguments);
  return text;
}

source_t quoted(const char *format, ...) {
  static char text[TEXT_SIZE];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(text, sizeof text, format, arguments);
  va_end(arguments);
  for (char *mark = strchr(text, '\''); mark; mark = strchr(mark, '\'')) {
    *mark = '"';
  }
  return source_of_text("test.json", text);
}

void open_stage(stage_t *opened) {
  TEST_ASSERT_NOT_NULL_MESSAGE(opened, problems.text);
  tearDown();
  stage = opened;
  room = room_allocate(stage);
  room_start(room, stage, (room_start_t){stage_find_entrance(stage, NULL), BOTH_PORTALS, 0});
}

void open_room(const char *rows, const char *things, const char *more) {
  open_stage(parse_room(rows, things, more));
}

stage_t *parse_room(const char *rows, const char *things, const char *more) {
  static char grid[TEXT_SIZE];
  char *end = grid;
  for (const char *c = rows; *c; c++) {
    end += *c == '|' ? sprintf(end, "','") : sprintf(end, "%c", *c);
  }
  return stage_parse(quoted("{'version':1,'id':'test','grid':['%s'],'things':[%s%s%s]%s%s}", grid,
                            strchr(rows, 'S') ? "{'kind':'start','at':'S'}" : "",
                            strchr(rows, 'S') && *things ? "," : "", things, *more ? "," : "",
                            more),
                     &problems);
}

void open_box(int columns, int rows, const char *things) {
  open_wired_box(columns, rows, things, "");
}

void open_wired_box(int columns, int rows, const char *things, const char *wires) {
  static char grid[TEXT_SIZE];
  char *end = grid;
  for (int row = 0; row < rows; row++) {
    for (int column = 0; column < columns; column++) {
      bool wall = row == 0 || column == 0 || row == rows - 1 || column == columns - 1;
      char inside = row == rows - 2 && column == 2 ? 'S' : '.';
      *end++ = (char)(wall ? '=' : inside);
    }
    *end++ = row < rows - 1 ? '|' : '\0';
  }

  char more[TEXT_SIZE / 16];
  snprintf(more, sizeof more, "'wires':[%s]", wires);
  open_room(grid, things, more);
  step(1, 0, 0);
}

int thing(const char *id) {
  int index = stage_find_thing(stage, id);
  TEST_ASSERT_NOT_EQUAL_MESSAGE(NONE, index, id);
  return int_max(index, 0);
}

bool is_on(const char *id) { return room->things[thing(id)].on; }

body_t *body_of(const char *id) { return &room->things[thing(id)].body; }

void put(body_t *body, vec_t centre, vec_t velocity) {
  body_place(body, rect_around(centre, body->box.w, body->box.h));
  body->velocity = vec_scale(velocity, FIXED_ONE, 1);
  EACH_PLAYER (player, room) {
    player->coyote = 0;
  }
}

void put_portal(int which, vec_t centre, dir_t facing) {
  room->portals[which] = (portal_t){centre, facing, true, 0};
}

void step(int ticks, int move, int buttons) {
  const input_t inputs[MAX_PLAYERS] = {{(int16_t)move, (uint16_t)buttons, 0, 0}};
  for (int i = 0; i < ticks; i++) {
    room_step(room, stage, inputs, &events);
  }
}

void shoot(int which, vec_t at) {
  input_t inputs[MAX_PLAYERS] = {0};
  inputs[portal_owner(which)] =
      (input_t){0, (uint16_t)(INPUT_FIRE_FIRST << portal_end(which)), (int16_t)at.x, (int16_t)at.y};
  room_step(room, stage, inputs, &events);
  while (!gun_is_idle(&room->players[portal_owner(which)].gun)) {
    step(1, 0, 0);
  }
}

bool happened(event_kind_t kind) {
  for (int i = 0; i < events.count; i++) {
    if (events.list[i].kind == kind) {
      return true;
    }
  }
  return false;
}

int step_until(event_kind_t kind, int move, int buttons) {
  for (int ticks = 1; ticks <= 10 * TICKS_PER_SECOND; ticks++) {
    step(1, move, buttons);
    expect_bodies_legal();
    if (happened(kind)) {
      return ticks;
    }
  }
  return NONE;
}

static bool is_in_pocket(rect_t part, rect_t box) {
  EACH_PORTAL (which, room) {
    const portal_t *portal = &room->portals[which];
    rect_t pocket = rect_side(rect_around(portal->centre, PORTAL_LENGTH, PORTAL_LENGTH),
                              dir_opposite(portal->facing), CELL);
    rect_t inside = rect_intersection(part, pocket);
    if (portal->open && room->portals[which ^ 1].open && inside.w == part.w && inside.h == part.h &&
        vec_toward(vec_sub(rect_centre(box), portal->centre), portal->facing) >= 0) {
      return true;
    }
  }
  return false;
}

static bool overlaps_outside_pocket(rect_t box, rect_t solid) {
  return rect_overlaps(box, solid) && !is_in_pocket(rect_intersection(box, solid), box);
}

static bool is_in_terrain(rect_t box) {
  EACH_CELL (cell, box) {
    if ((stage_traits(stage, cell) & STOPS_BODIES) &&
        overlaps_outside_pocket(box, cell_rect(cell))) {
      return true;
    }
    const tile_info_t *tile = &TILES[stage_tile(stage, cell)];
    for (int i = 0; tile->gradient && i < CELL; i++) {
      int height = tile->base + ((i + 1) * int_abs(tile->gradient) + 1) / 2;
      rect_t column = {cell.x * CELL + (tile->gradient > 0 ? i : CELL - 1 - i),
                       (cell.y + 1) * CELL - height, 1, height};
      if (overlaps_outside_pocket(box, column)) {
        return true;
      }
    }
  }
  return false;
}

static void expect_legal(body_ref_t who, rect_t box) {
  bool illegal = box.x < 0 || box.y < 0 || rect_right(box) > stage->bounds.w || is_in_terrain(box);
  for (int i = 0; i < stage->thing_count; i++) {
    const body_t *solid = &room->things[i].body;
    illegal = illegal || (kind_has(stage->things[i].kind, IS_SOLID) && solid->present &&
                          overlaps_outside_pocket(box, solid->box));
  }
  for (int i = 0; i < room->span_count; i++) {
    illegal = illegal || overlaps_outside_pocket(box, room_spans(stage, room)[i]);
  }
  if (illegal) {
    char where[96];
    snprintf(where, sizeof where, "on tick %d, body %d:%d is in a solid at %d,%d", room->tick,
             who.tag, who.index, box.x, box.y);
    TEST_FAIL_MESSAGE(where);
  }
}

void expect_bodies_legal(void) {
  EACH_BODY (who, stage, room) {
    if (room_body(room, who)->present) {
      expect_legal(who, room_body(room, who)->box);
    }
  }
  for (int i = 0; i < room->projectile_count; i++) {
    const projectile_t *projectile = &room_projectiles(stage, room)[i];
    expect_legal(projectile->is_blob ? ref_blob() : ref_bullet(), projectile->body.box);
  }
}

static void expect_surface(const portal_t *portal) {
  dir_t along = dir_along(portal->facing);
  vec_t behind = vec_add(portal->centre, dir_vec(portal->facing, -2));
  for (int offset = -PORTAL_LENGTH / 2; offset < PORTAL_LENGTH / 2; offset++) {
    vec_t point = vec_add(behind, dir_vec(along, offset));
    if (!(stage_traits(stage, cell_of(point)) & TAKES_PORTALS)) {
      int face = stage_face_id(stage, cell_of(point), portal->facing);
      const paint_t *paint = gel_paint_at(stage, room, face, vec_toward(point, along));
      TEST_ASSERT_TRUE_MESSAGE(paint && paint->gel == GEL_WHITE, "a portal has no surface");
    }
  }
}

static void expect_uncovered(const portal_t *portal) {
  rect_t square = rect_around(portal->centre, PORTAL_LENGTH, PORTAL_LENGTH);
  rect_t front = rect_side(square, portal->facing, PORTAL_LENGTH / 2);
  rect_t mouth = rect_side(front, dir_opposite(portal->facing), 1);
  for (int i = 0; i < stage_first_body(stage); i++) {
    const thing_state_t *state = &room->things[i];
    bool bars = stage->things[i].kind == KIND_FIZZLER ? state->on : state->body.present;
    TEST_ASSERT_FALSE_MESSAGE(bars && state->changed_at < room->tick &&
                                  rect_overlaps(mouth, state->body.box),
                              "a portal has opened under a barrier");
  }
}

// What was pushed in late in the tick has been noted, and goes on the next.
static void expect_fizzled(rect_t fizzler) {
  EACH_BODY (who, stage, room) {
    const body_t *body = room_body(room, who);
    bool is_held = who.tag == REF_THING && cube_carrier(room, who.index);
    bool survives = who.tag == REF_THING || room->players[who.index].carried != NONE;
    TEST_ASSERT_FALSE_MESSAGE((body->present || is_held) && survives && !body->fizzler &&
                                  rect_overlaps(mouth_trim(room, body->box), fizzler),
                              "a cube or an enemy is in a fizzler");
  }
}

void expect_barriers_hold(void) {
  for (const portal_t *portal = room->portals; portal < room->portals + MAX_PORTALS; portal++) {
    if (portal->open && portal->opened_at != LONG_AGO) {
      expect_surface(portal);
    }
    if (portal->open && portal->opened_at == room->tick) {
      expect_uncovered(portal);
    }
  }
  EACH_OF_KIND (i, stage, KIND_FIZZLER) {
    if (room->things[i].on) {
      expect_fizzled(stage->things[i].box);
    }
  }
}

int random_between(int low, int high) {
  seed = seed * 1664525U + 1013904223U;
  return low + (int)((seed >> 8) % (uint32_t)(high - low + 1));
}

input_t random_input(input_t last) { return random_input_at(last, rect_centre(PLAYER.box)); }

input_t random_input_at(input_t last, vec_t from) {
  input_t input = {last.move, last.buttons & INPUT_HELD, 0, 0};
  if (random_between(0, 20) == 0) {
    input.move = (int16_t)random_between(-1, 1);
  }
  input.buttons ^= random_between(0, 12) == 0 ? INPUT_JUMP : 0;
  input.buttons ^= random_between(0, input.buttons & INPUT_DOWN ? 8 : 80) == 0 ? INPUT_DOWN : 0;
  input.buttons ^=
      random_between(0, input.buttons & INPUT_CHARGE ? 50 : 250) == 0 ? INPUT_CHARGE : 0;
  input.buttons |= random_between(0, 40) == 0 ? INPUT_DASH : 0;
  input.buttons |= random_between(0, 15) == 0 ? INPUT_GRAB : 0;
  if (random_between(0, 25) == 0) {
    input.buttons |= (uint16_t)(INPUT_FIRE_FIRST << random_between(0, 1));
    input.aim_x = (int16_t)(from.x + random_between(-60, 60));
    input.aim_y = (int16_t)(from.y + random_between(-60, 60));
  }
  return input;
}
