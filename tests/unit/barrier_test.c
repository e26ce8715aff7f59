// Every way of reaching, sliding, carrying and pushing, against every barrier.

#include "harness.h"
#include "sim/physics/projectile.h"
#include "sim/player/player.h"
#include "sim/things/cube.h"
#include "sim/things/gel.h"

#include <stdio.h>
#include <string.h>

CAUSE(is_stopped_by, (const char *, name))
CAUSE(gets_past, (const char *, name))

// A paper box. A barrier fills one of its columns and is met going right, or one of its rows and
// is met going down.
enum { COLUMNS = 16, ROWS = 10, FLOOR = (ROWS - 1) * CELL, RIGHT_WALL = (COLUMNS - 1) * CELL };
enum { COLUMN = 8, ROW = 5, THIN = 8 };

// What a way sends across.
enum {
  PICA = 1 << 0,
  SUPER_DASH = 1 << 1,
  CUBE = 1 << 2, // or an enemy
  OWN_PORTALS = 1 << 3,
  SHOT = 1 << 4,
  SLIDE = 1 << 5,
  BEAM = 1 << 6,
  PROJECTILE = 1 << 7,
  SPLASH = 1 << 8,
  BODIES = PICA | SUPER_DASH | CUBE | OWN_PORTALS | PROJECTILE,
  ALL = BODIES | SHOT | SLIDE | BEAM | SPLASH,
};

typedef struct {
  const char *name;
  int stops;
  int from, to;      // its two sides, within its cell
  char tile;         // it is this,
  const char *thing; // or this
} barrier_t;

// A solid is tried as thin as a bridge, since a cell is thicker than most reaches are long.
static const barrier_t BARRIERS[] = {
    {"a wall", ALL, 0, CELL, '#'},
    {"paper", ALL, 0, CELL, '='},
    {"mesh", ALL & ~(SHOT | BEAM), 0, CELL, '+'},
    {"a ledge", BODIES, 0, 0, '-'},
    {"a fizzler", CUBE | OWN_PORTALS | SHOT | SLIDE, 14, 26, .thing = "'fizzler'"},
    {"a door", ALL, 0, CELL, .thing = "'door'"},
    {"a thin door", ALL, CELL - THIN, CELL, .thing = "'door'"},
    {"a cracked wall", ALL & ~SUPER_DASH, CELL - THIN, CELL, .thing = "'cracked'"},
    {"a crumbling platform", ALL, CELL - THIN, CELL, .thing = "'crumbling'"},
    {"a platform", ALL, CELL - THIN, CELL, .thing = "'platform','speed':0"},
    {"a crusher", ALL, CELL - THIN, CELL, .thing = "'crusher','stroke':0.1,'rest':3600"},
    {"a bridge", BODIES | SPLASH, CELL - THIN, CELL, .thing = "'bridge'"},
};

static const barrier_t NOTHING = {"nothing", 0, CELL - THIN, CELL};

// The trial that is under way.
static const barrier_t *barrier;
static dir_t across;
static int near, far;

static const char *barrier_thing(int line) {
  static char text[256];
  bool is_bridge = strstr(barrier->thing, "bridge");
  bool is_thin = barrier->to - barrier->from == THIN && !is_bridge;
  double at = line + (is_thin ? (double)barrier->from / CELL : 0);
  double thickness = is_thin ? (double)THIN / CELL : 1;
  bool upright = across == DIR_RIGHT;
  double length = is_bridge ? 1 : (upright ? ROWS : COLUMNS) - 2;
  const char *facing = upright ? ",'facing':'down'" : ",'facing':'right'";
  char path[32];
  snprintf(path, sizeof path, ",'path':[[%g,%g]]", upright ? at : 1, upright ? 1 : at);
  snprintf(text, sizeof text, ",{'kind':%s,'at':[%g,%g],'size':[%g,%g]%s%s}", barrier->thing,
           upright ? at : 1, upright ? 1 : at, upright ? thickness : length,
           upright ? length : thickness, is_bridge ? facing : "",
           strstr(barrier->thing, "platform") ? path : "");
  return text;
}

static void aim_trial(dir_t dir, int line) {
  across = dir;
  near = line * CELL + barrier->from;
  far = line * CELL + barrier->to;
}

// With a prism, "c", and whatever `things` adds after a comma.
static void build(const char *things) {
  int line = near / CELL;
  char grid[ROWS][COLUMNS + 1];
  for (int row = 0; row < ROWS; row++) {
    for (int column = 0; column < COLUMNS; column++) {
      bool border = row % (ROWS - 1) == 0 || column % (COLUMNS - 1) == 0;
      bool barred = barrier->tile && (across == DIR_RIGHT ? column : row) == line;
      int inside = barred ? barrier->tile : '.';
      grid[row][column] = (char)(border ? '=' : inside);
    }
    grid[row][COLUMNS] = row < ROWS - 1 ? '|' : '\0';
  }
  char all[1024];
  snprintf(all, sizeof all,
           "{'kind':'start','id':'s','at':[2,2]},"
           "{'kind':'cube','id':'c','prism':true,'at':[%d,1]}%s%s",
           across == DIR_RIGHT ? 1 : 4, barrier->thing ? barrier_thing(line) : "", things);
  open_room(grid[0], all, "");
  room->abilities = EVERY_ABILITY;
  put(&PLAYER, (vec_t){100, across == DIR_RIGHT ? FLOOR - PLAYER_HEIGHT / 2 : 100}, (vec_t){0});
  step(1, 0, 0);
}

#define THE_CUBE body_of("c")

// Puts a body so far short of the barrier: on the floor, or over the middle of the room.
static void put_short(body_t *body, int gap, vec_t velocity) {
  put(body,
      across == DIR_RIGHT ? (vec_t){near - gap - body->box.w / 2, FLOOR - body->box.h / 2}
                          : (vec_t){7 * CELL, near - gap - body->box.h / 2},
      velocity);
}

static void put_beyond(body_t *body) {
  put_short(body, near - far - rect_extent(body->box, across), (vec_t){0});
}

// Whether any of the body is beyond the barrier, in one piece, at the end of one of these ticks.
static bool gets_across(const body_t *body, int ticks, int move, int buttons) {
  bool crossed = false;
  for (int tick = 0; tick < ticks; tick++) {
    step(1, move, buttons);
    expect_bodies_legal();
    bool is_held = body == THE_CUBE && room->players[0].carried != NONE;
    crossed = crossed || ((body->present || is_held) && rect_lead(body->box, across) > far);
  }
  return crossed;
}

// Less than a crumbling platform lasts.
enum { A_WHILE = CRUMBLE_TICKS - 2 };

static bool walk(void) {
  build("");
  put_short(&PLAYER, 3, (vec_t){0});
  return gets_across(&PLAYER, A_WHILE, 1, 0);
}

static bool dash(void) {
  build("");
  put_short(&PLAYER, 20, (vec_t){0});
  return gets_across(&PLAYER, A_WHILE, 1, INPUT_DASH);
}

static bool super_dash(void) {
  build("");
  step(SUPER_DASH_CHARGE_TICKS + 1, 0, INPUT_CHARGE);
  return gets_across(&PLAYER, A_WHILE, 0, 0);
}

// Up to the corner that it makes with the ceiling, by wall jumps and double jumps.
static bool climb(void) {
  build("");
  put_short(&PLAYER, WALL_JUMP_REACH, (vec_t){0});
  bool crossed = false;
  for (int jump = 0; jump < 12; jump++) {
    crossed = gets_across(&PLAYER, 12, 1, INPUT_JUMP) || crossed;
    crossed = gets_across(&PLAYER, 6, 1, 0) || crossed;
  }
  return crossed;
}

// The block's corner can be slipped round only by going where the barrier is.
static bool slip_round_a_corner(void) {
  build(text_of(",{'kind':'door','at':[%g,4],'size':[1,1]}", (near - 77.0) / CELL));
  put(&PLAYER, (vec_t){near - PLAYER_WIDTH / 2, 5 * CELL + PLAYER_HEIGHT / 2}, (vec_t){0, -9});
  return gets_across(&PLAYER, 5, 0, 0);
}

static bool fling(void) {
  build("");
  put_short(&PLAYER, 1, dir_vec(across, 30));
  return gets_across(&PLAYER, A_WHILE, 0, 0);
}

static bool swing(void) {
  build(",{'kind':'rope','at':[6,1],'size':[1,7]}");
  put(&PLAYER, (vec_t){6 * CELL, 7 * CELL}, (vec_t){12, 0});
  step(1, 1, 0);
  EXPECT(room->players[0].rope != NONE);
  return gets_across(&PLAYER, 2 * A_WHILE, 1, 0);
}

static bool launch(body_t *(*body)(void)) {
  build(",{'kind':'launcher','at':[6,8],'to':[13,9]}");
  put(body(), (vec_t){260, FLOOR - body()->box.h / 2}, (vec_t){0});
  return gets_across(body(), A_WHILE, 0, 0);
}

static bool be_rammed(body_t *(*body)(void)) {
  build(across == DIR_RIGHT
            ? ",{'kind':'crusher','at':[5,7],'size':[1,2],'facing':'right','stroke':5,'rest':2}"
            : ",{'kind':'crusher','at':[6,1],'size':[2,1],'stroke':5,'rest':2}");
  put_short(body(), 2, (vec_t){0});
  return gets_across(body(), A_WHILE, 0, 0);
}

// The door is wide, and the barrier runs through it, so the way out is a long one.
static bool be_shut_out(body_t *(*body)(void)) {
  build(text_of(",{'kind':'door','id':'d','open_if':'open','at':[%g,4],'size':[4.5,5]}",
                (near - 130.0) / CELL));
  room->flags = 1;
  step(1, 0, 0);
  put_short(body(), 1, (vec_t){0});
  room->flags = 0;
  return gets_across(body(), 3, 0, 0);
}

static body_t *pica(void) { return &PLAYER; }
static body_t *cube(void) { return THE_CUBE; }
static bool launch_pica(void) { return launch(pica); }
static bool launch_a_cube(void) { return launch(cube); }
static bool ram_pica(void) { return be_rammed(pica); }
static bool ram_a_cube(void) { return be_rammed(cube); }
static bool shut_out_pica(void) { return be_shut_out(pica); }
static bool shut_out_a_cube(void) { return be_shut_out(cube); }

static bool press_a_switch(void) {
  build(text_of(",{'kind':'switch','id':'x','at':[%g,8]}", (double)far / CELL));
  put_short(&PLAYER, 0, (vec_t){0});
  step(6, 1, 0);
  step(1, 1, INPUT_GRAB);
  return is_on("x");
}

static bool take_a_prize(void) {
  build(text_of(",{'kind':'erratum','id':'x','at':[%g,8]}", (double)far / CELL));
  put_short(&PLAYER, 0, (vec_t){0});
  step(A_WHILE, 1, 0);
  return is_on("x");
}

static bool grab(void) {
  step(1, 0, INPUT_GRAB);
  return happened(EVENT_GRABBED);
}

static bool grab_forwards(void) {
  build("");
  put_short(&PLAYER, 1, (vec_t){0});
  put_beyond(THE_CUBE);
  return grab();
}

static bool grab_backwards(void) {
  build("");
  put_short(THE_CUBE, 1, (vec_t){0});
  put_beyond(&PLAYER);
  return grab();
}

static void pick_up(int gap, int ahead) {
  build("");
  put_short(&PLAYER, gap, (vec_t){0});
  put(THE_CUBE, vec_add(rect_centre(PLAYER.box), dir_vec(across, ahead)), (vec_t){0});
  EXPECT(grab());
}

static bool hold_out(void) {
  pick_up(1, 0);
  return gets_across(THE_CUBE, A_WHILE, 0, 0);
}

static bool carry(void) {
  pick_up(20, 0);
  return gets_across(THE_CUBE, A_WHILE, 1, 0);
}

// A cube that has just been picked up is still at arm's length.
static bool lunge(void) {
  pick_up(across == DIR_RIGHT ? 64 : 60, across == DIR_RIGHT ? 68 : 74);
  PLAYER.velocity = dir_vec(across, across == DIR_RIGHT ? FIXED(29) : FASTEST_FALL);
  return gets_across(THE_CUBE, 2, 0, 0);
}

static bool drop(void) {
  pick_up(1, 0);
  step(5, 0, 0);
  return gets_across(THE_CUBE, 1, 0, INPUT_GRAB) || gets_across(THE_CUBE, 15, 0, 0);
}

static bool throw_a_cube(void) {
  bool crossed = false;
  for (int gap = 0; gap < 30; gap += 7) {
    build("");
    put_short(THE_CUBE, gap, dir_vec(across, 30));
    crossed = gets_across(THE_CUBE, 5, 0, 0) || crossed;
  }
  return crossed;
}

static void open_floor_portals(int x) {
  put_portal(0, (vec_t){x, FLOOR}, DIR_UP);
  put_portal(1, (vec_t){3 * CELL, CELL}, DIR_DOWN);
}

static bool funnel_a_cube(void) {
  build("");
  open_floor_portals(far + PORTAL_LENGTH / 2);
  put_short(THE_CUBE, 0, (vec_t){14, 24});
  THE_CUBE->box.y -= 20;
  return gets_across(THE_CUBE, 1, 0, 0);
}

// The portal lies under the barrier, as it may if that came later.
static bool slide_along_a_pocket(void) {
  build("");
  open_floor_portals(near);
  put_short(THE_CUBE, 0, (vec_t){30, 0});
  THE_CUBE->box.y += 10;
  return gets_across(THE_CUBE, 2, 0, 0);
}

static bool give_chase(void) {
  build(",{'kind':'walker','id':'x','at':[6,8],'facing':'right','route':[[6,8],[13,8]]}");
  put_beyond(&PLAYER);
  PLAYER.box.x += 3 * CELL;
  return gets_across(body_of("x"), 4 * A_WHILE, 0, 0);
}

static bool keep_portals(void) {
  build("");
  open_floor_portals(2 * CELL);
  put_short(&PLAYER, 1, dir_vec(across, 30));
  return gets_across(&PLAYER, 5, 0, 0) && room->portals[0].open;
}

static bool keep_portals_by_dying(void) {
  build("");
  open_floor_portals(2 * CELL);
  put_beyond(&PLAYER);
  player_die(SIM, &room->players[0]);
  step(RESPAWN_TICKS + 1, 0, 0);
  return PLAYER.present && room->portals[0].open;
}

static bool portal_is_across(int which) {
  const portal_t *portal = &room->portals[which];
  return portal->open && vec_toward(portal->centre, across) + PORTAL_LENGTH / 2 > near;
}

static bool shoot_point_blank(void) {
  build("");
  put_short(&PLAYER, 0, (vec_t){0});
  shoot(0, vec_add(rect_centre(PLAYER.box), dir_vec(across, 100)));
  return room->portals[0].open && vec_toward(room->portals[0].centre, across) > far;
}

// At the floor or the left wall, so far short of the barrier.
static void shoot_beside(int which, int gap) {
  if (across == DIR_RIGHT) {
    put_short(&PLAYER, 90, (vec_t){0});
    shoot(which, (vec_t){near - gap, FLOOR});
  } else {
    put(&PLAYER, (vec_t){2 * CELL, near - 80}, (vec_t){0});
    shoot(which, (vec_t){CELL, near - gap});
  }
}

static bool slide_a_portal(void) {
  build("");
  shoot_beside(0, 10);
  EXPECT(room->portals[0].open);
  return portal_is_across(0);
}

static bool bump_a_portal(void) {
  build("");
  shoot_beside(0, 44);
  EXPECT(room->portals[0].open);
  shoot_beside(1, 20);
  return portal_is_across(1);
}

// The barrier is in the last row, so the floor is just under it.
static bool snap_a_portal(void) {
  aim_trial(DIR_DOWN, ROWS - 2);
  build("");
  shoot_beside(0, 44);
  EXPECT(room->portals[0].open);
  return portal_is_across(0);
}

static bool shine_a_prism(void) {
  build(",{'kind':'laser','at':[1,7.6],'facing':'right'},"
        "{'kind':'receiver','id':'x','at':[14,7.6]}");
  room->assists.invulnerable = true;
  put_short(&PLAYER, 0, (vec_t){0});
  put_short(THE_CUBE, 0, (vec_t){0});
  EXPECT(grab());
  step(A_WHILE, 0, 0);
  return is_on("x");
}

// A dispenser, so that the room has gel. It drips nothing in the time.
#define TAP ",{'kind':'gel-dispenser','gel':'white','at':[2,1],'delay':3600}"

static bool fire_a_bullet(void) {
  build(TAP);
  vec_t from = across == DIR_RIGHT ? (vec_t){near - 6, 200} : (vec_t){300, near - 6};
  projectile_fire_bullet(SIM, from, dir_vec(across, FIXED(30)));
  step(2, 0, 0);
  return room->projectile_count;
}

static bool is_white_beyond(void) {
  vec_t cell = across == DIR_RIGHT ? (vec_t){far / CELL, ROWS - 1} : (vec_t){0, far / CELL};
  int face = stage_face_id(stage, cell, across == DIR_RIGHT ? DIR_UP : DIR_RIGHT);
  return gel_paint_at(stage, room, face, far + 2);
}

static void splash_beside(gel_t gel) {
  bool upright = across == DIR_RIGHT;
  projectile_throw_blob(SIM,
                        upright ? (vec_t){near - 10, FLOOR - 20} : (vec_t){CELL + 20, near - 10},
                        dir_vec(upright ? DIR_DOWN : DIR_LEFT, FIXED(20)), gel);
  step(1, 0, 0);
  EXPECT(happened(EVENT_SPLASHED));
}

static bool splash(void) {
  build(TAP);
  splash_beside(GEL_WHITE);
  return is_white_beyond();
}

static bool wash(void) {
  build(TAP ",{'kind':'paint','gel':'white','at':[1,8],'size':[14,1]}");
  splash_beside(GEL_WATER);
  return !is_white_beyond();
}

enum { SIDEWAYS = 1 << DIR_RIGHT, DOWNWARDS = 1 << DIR_DOWN, BOTH = SIDEWAYS | DOWNWARDS };

#define WAY(function, sends, dirs) {#function, function, sends, dirs}

static const struct {
  const char *name;
  bool (*succeeds)(void);
  int sends, dirs;
} WAYS[] = {
    WAY(walk, PICA, BOTH),
    WAY(dash, PICA, SIDEWAYS),
    WAY(super_dash, SUPER_DASH, SIDEWAYS),
    WAY(climb, PICA, SIDEWAYS),
    WAY(slip_round_a_corner, PICA, SIDEWAYS),
    WAY(fling, PICA, BOTH),
    WAY(swing, PICA, SIDEWAYS),
    WAY(launch_pica, PICA, SIDEWAYS),
    WAY(ram_pica, PICA, BOTH),
    WAY(shut_out_pica, PICA, SIDEWAYS),
    WAY(press_a_switch, PICA, SIDEWAYS),
    WAY(take_a_prize, PICA, SIDEWAYS),
    WAY(grab_forwards, CUBE, BOTH),
    WAY(grab_backwards, CUBE, BOTH),
    WAY(hold_out, CUBE, SIDEWAYS),
    WAY(carry, CUBE, BOTH),
    WAY(lunge, CUBE, BOTH),
    WAY(drop, CUBE, BOTH),
    WAY(throw_a_cube, CUBE, BOTH),
    WAY(launch_a_cube, CUBE, SIDEWAYS),
    WAY(ram_a_cube, CUBE, BOTH),
    WAY(shut_out_a_cube, CUBE, SIDEWAYS),
    WAY(funnel_a_cube, CUBE, SIDEWAYS),
    WAY(slide_along_a_pocket, CUBE, SIDEWAYS),
    WAY(give_chase, CUBE, SIDEWAYS),
    WAY(keep_portals, OWN_PORTALS, BOTH),
    WAY(shoot_point_blank, SHOT, BOTH),
    WAY(slide_a_portal, SLIDE, BOTH),
    WAY(bump_a_portal, SLIDE, BOTH),
    WAY(snap_a_portal, SLIDE, DOWNWARDS),
    WAY(shine_a_prism, BEAM, SIDEWAYS),
    WAY(fire_a_bullet, PROJECTILE, BOTH),
    WAY(splash, SPLASH, BOTH),
    WAY(wash, SPLASH, SIDEWAYS),
};

static void try_way(int way, dir_t dir, const barrier_t *against, problems_t *faults) {
  barrier = against;
  aim_trial(dir, dir == DIR_RIGHT ? COLUMN : ROW);
  UNITY_SET_DETAILS(WAYS[way].name, barrier->name);
  if (WAYS[way].succeeds() != (barrier == &NOTHING)) {
    problems_add(faults, WAYS[way].name, place_key(WHOLE_FILE, DIR_NAMES[dir]),
                 barrier == &NOTHING ? cause_is_stopped_by(barrier->name)
                                     : cause_gets_past(barrier->name));
  }
}

TEST(each_way_works_in_the_open_and_gets_past_no_barrier) {
  static problems_t faults;
  for (int way = 0; way < COUNT_OF(WAYS); way++) {
    for (dir_t dir = DIR_DOWN; dir <= DIR_RIGHT; dir++) {
      if (!(WAYS[way].dirs >> dir & 1)) {
        continue;
      }
      try_way(way, dir, &NOTHING, &faults);
      for (const barrier_t *it = BARRIERS; it < BARRIERS + COUNT_OF(BARRIERS); it++) {
        if ((it->stops & WAYS[way].sends) && (it->tile != '-' || dir == DIR_DOWN)) {
          try_way(way, dir, it, &faults);
        }
      }
    }
  }
  TEST_ASSERT_EQUAL_STRING("", faults.text);
}

TEST(a_checkpoint_is_no_way_round_a_fizzler) {
  for (barrier = BARRIERS; barrier < BARRIERS + COUNT_OF(BARRIERS); barrier++) {
    aim_trial(DIR_RIGHT, COLUMN);
    TEST_ASSERT_EQUAL_MESSAGE(strcmp(barrier->name, "a fizzler") != 0, keep_portals_by_dying(),
                              barrier->name);
  }
}

TEST(the_table_has_every_solid_kind) {
  for (kind_t kind = 0; kind < KIND_COUNT; kind++) {
    bool listed = !(KINDS[kind].traits & IS_SOLID);
    for (int i = 0; i < COUNT_OF(BARRIERS); i++) {
      listed = listed || (BARRIERS[i].thing && strstr(BARRIERS[i].thing, KIND_NAMES[kind]));
    }
    TEST_ASSERT_TRUE_MESSAGE(listed, KIND_NAMES[kind]);
  }
}

TEST(a_door_that_shuts_between_pica_and_her_cube_leaves_it_on_her_side) {
  barrier = &NOTHING;
  aim_trial(DIR_RIGHT, COLUMN);
  build(",{'kind':'door','open_if':'open','at':[8.8,1],'size':[0.2,8]}");
  room->flags = 1;
  step(1, 0, 0);
  put_short(&PLAYER, 0, (vec_t){0});
  put_beyond(THE_CUBE);
  room->flags = 0;
  EXPECT(grab());
  EXPECT_NOT(gets_across(THE_CUBE, 1, 0, INPUT_GRAB));
  EXPECT(THE_CUBE->present);
}

TEST(a_portal_slides_under_an_open_door_and_a_fizzler_that_is_off) {
  open_wired_box(COLUMNS, ROWS,
                 "{'kind':'door','at':[8,1],'size':[1,8],'open_if':'open'},"
                 "{'kind':'fizzler','id':'f','at':[8,1],'size':[1,8]},"
                 "{'kind':'switch','id':'x','at':[13,8]}",
                 "{'from':'x','to':'f'}");
  room->flags = 1;
  step(1, 0, 0);
  shoot(0, (vec_t){8 * CELL, FLOOR});
  EXPECT_NEAR(8 * CELL, 4, room->portals[0].centre.x);
}
