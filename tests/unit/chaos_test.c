// Seeded random rooms and random play, held to invariants and to slow references.

#include "harness.h"
#include "sim/physics/body.h"
#include "sim/physics/mouth.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { COLUMNS = 22, ROWS = 14, HOME = 5 }; // the first columns are kept clear for the start

typedef char grid_t[ROWS][COLUMNS + 1];

static void fill_grid(grid_t grid) {
  for (int row = 0; row < ROWS; row++) {
    for (int column = 0; column < COLUMNS; column++) {
      bool wall = row == 0 || column == 0 || row == ROWS - 1 || column == COLUMNS - 1;
      grid[row][column] = wall ? '=' : '.';
    }
    grid[row][COLUMNS] = row < ROWS - 1 ? '|' : '\0';
  }
  for (int block = 0; block < 10; block++) {
    rect_t cells = {random_between(HOME, COLUMNS - 4), random_between(1, ROWS - 3),
                    random_between(1, 3), random_between(1, 3)};
    char tile = "======##+--^~"[random_between(0, 12)];
    for (int i = 0; i < cells.w * cells.h; i++) {
      grid[cells.y + i / cells.w][cells.x + i % cells.w] = tile;
    }
  }
  for (int attempt = 0; attempt < 150; attempt++) {
    int column = random_between(HOME, COLUMNS - 4);
    int row = random_between(1, ROWS - 2);
    static const char *const SHAPES[][2] = {
        {"..=", "./="}, {"=..", "=/."}, {"...=", ".//="}, {"=...", "=//."}};
    const char *const *shape = SHAPES[attempt & 3];
    size_t length = strlen(shape[0]);
    if (strncmp(&grid[row][column], shape[0], length) == 0 &&
        strspn(&grid[row + 1][column], "=#") >= length) {
      memcpy(&grid[row][column], shape[1], length);
    }
  }
  grid[ROWS - 2][2] = 'S';
}

// Each takes a column and a row, then a facing if it wants one. Those that end in ! get a wire.
static const char *const RANDOM_THINGS[] = {
    "'door','size':[1,3]!",
    "'door','size':[3,1]!",
    "'crumbling','size':[2,1]",
    "'cracked','size':[1,2]",
    "'platform','size':[2,1],'speed':5,'path':[[8,3],[15,11]]",
    "'platform','size':[1,2],'path':[[18,11]]",
    "'crusher','size':[2,1],'stroke':2.5,'rest':20",
    "'crusher','facing':'right','stroke':2,'rest':9!",
    "'rope','size':[1,4]",
    "'fizzler','size':[1,3]!",
    "'launcher','to':[3,4]",
    "'receiver'",
    "'laser','facing':'left'!",
    "'laser','facing':'down'",
    "'bridge','facing':'left'!",
    "'bridge','facing':'up'",
    "'bridge','facing':'right'",
    "'gel-dispenser','gel':'blue','facing':'left','speed':9,'every':20",
    "'gel-dispenser','gel':'orange','facing':'up','speed':14",
    "'gel-dispenser','gel':'white','facing':'right','speed':30",
    "'gel-dispenser','gel':'water'",
    "'paint','gel':'blue','size':[3,3]",
    "'paint','gel':'orange','size':[4,4]",
    "'paint','gel':'white','size':[4,4]",
    "'fizzler','size':[1,6]",
    "'walker'",
    "'flyer'",
    "'turret'",
    "'cube','prism':true",
    "'cube-dispenser'!",
};

// Adds things one at a time, keeping those that the loader finds room for.
static void open_random_room(void) {
  static char things[4096];
  static char wires[1024];
  grid_t grid;
  fill_grid(grid);
  int length = sprintf(
      things,
      "{'kind':'cube','at':[3,11]},{'kind':'timer','id':'t','at':[0,0],'repeat':true,'ticks':%d}",
      random_between(5, 150));
  int wires_length = sprintf(wires, "'wires':[");
  for (int i = 0; i < 14; i++) {
    const char *kind = RANDOM_THINGS[random_between(0, COUNT_OF(RANDOM_THINGS) - 1)];
    int added = sprintf(things + length, ",{'id':'x%d','at':[%d,%d],'kind':%.*s}", i,
                        random_between(HOME, COLUMNS - 2), random_between(1, ROWS - 2),
                        (int)strcspn(kind, "!"), kind);
    stage_t *trial = parse_room(grid[0], things, "");
    length += trial ? added : 0;
    things[length] = '\0';
    if (trial && strchr(kind, '!')) {
      wires_length += sprintf(wires + wires_length, "%s{'from':'t','to':'x%d'}",
                              wires[wires_length - 1] == '}' ? "," : "", i);
    }
    stage_free(trial);
  }
  sprintf(wires + wires_length, "]");
  open_room(grid[0], things, wires);
  room->abilities = EVERY_ABILITY;
}

static void play_randomly(int ticks, input_t *input) {
  for (int tick = 0; tick < ticks; tick++) {
    *input = random_input(*input);
    room_step_all(room, stage, input, &events);
    expect_bodies_legal();
    expect_barriers_hold();
  }
}

TEST(no_body_is_ever_inside_a_solid) {
  int crossings = 0;
  for (int trial = 0; trial < trials(150); trial++) {
    open_random_room();
    input_t input = {0};
    for (int tick = 0; tick < 2500; tick++) {
      play_randomly(1, &input);
      crossings += happened(EVENT_TELEPORTED);
    }
  }
  TEST_ASSERT_GREATER_THAN(trials(1000), crossings);
}

TEST(a_restored_snapshot_continues_identically) {
  enum { TICKS = 300 };
  for (int trial = 0; trial < 30; trial++) {
    open_random_room();
    input_t inputs[TICKS] = {0};
    play_randomly(TICKS, &inputs[0]);
    room_t *snapshot = room_allocate(stage);
    room_copy(snapshot, room, stage);
    hash_t then = room_hash(room, stage);
    for (int tick = 1; tick < TICKS; tick++) {
      inputs[tick] = inputs[tick - 1];
      play_randomly(1, &inputs[tick]);
    }
    for (int tick = 1; tick < TICKS; tick++) {
      room_step_all(snapshot, stage, &inputs[tick], &events);
    }
    hash_t restored = room_hash(snapshot, stage);
    free(snapshot);
    EXPECT(restored == room_hash(room, stage) && restored != then);
  }
}

static bool can_step_a_pixel(rect_t box, dir_t dir) {
  rect_t next = rect_moved(box, dir_vec(dir, 1));
  bool onto_ledge = dir == DIR_DOWN && rect_bottom(box) % CELL == 0 &&
                    (stage_traits_under(stage, rect_side(mouth_trim(room, next), DIR_DOWN, 1)) &
                     HOLDS_FROM_ABOVE) &&
                    rect_bottom(mouth_trim(room, next)) == rect_bottom(next);
  return !onto_ledge && collide_is_free(stage, room, next);
}

TEST(the_short_cut_for_projectiles_is_the_same_as_the_mover) {
  int short_cuts = 0;
  for (int trial = 0; trial < 20; trial++) {
    open_random_room();
    for (int probe = 0; probe < 1000; probe++) {
      body_t quick = {
          .box = {random_between(0, COLUMNS * CELL), random_between(0, ROWS * CELL), 10, 10},
          .velocity = {random_between(-FIXED(30), FIXED(30)),
                       random_between(-FIXED(30), FIXED(30))},
          .remainder = {random_between(-FIXED(0.4), FIXED(0.4)), -random_between(0, FIXED(0.9))}};
      body_t slow = quick;
      if (body_move_through_nothing(SIM, &quick)) {
        short_cuts++;
        EXPECT_INT(0, body_move(SIM, &slow, ref_bullet()).stopped);
        TEST_ASSERT_EQUAL_MEMORY(&slow, &quick, offsetof(body_t, present));
      }
    }
  }
  EXPECT(short_cuts > 5000);
}

TEST(a_sweep_is_the_same_as_moving_a_pixel_at_a_time) {
  int in_pockets = 0;
  for (int trial = 0; trial < 60; trial++) {
    open_random_room();
    input_t input = {0};
    play_randomly(400, &input);
    for (int probe = 0; probe < 1500; probe++) {
      vec_t near = probe & 1
                       ? room->portals[probe >> 1 & 1].centre
                       : (vec_t){random_between(0, COLUMNS * CELL), random_between(0, ROWS * CELL)};
      vec_t centre = vec_add(near, (vec_t){random_between(-40, 40), random_between(-40, 40)});
      rect_t box = rect_around(centre, 2 * random_between(4, 24), 2 * random_between(4, 36));
      if (!collide_is_free(stage, room, box)) {
        continue;
      }
      dir_t dir = random_between(0, 3);
      int distance = random_between(1, 90);
      contact_t contact = collide_sweep(stage, room, box, dir, distance);
      int slow = 0;
      while (slow < distance && can_step_a_pixel(rect_moved(box, dir_vec(dir, slow)), dir)) {
        slow++;
      }
      EXPECT_INT(slow, contact.distance);
      EXPECT_INT(slow == distance, contact.kind == CONTACT_NONE);
      in_pockets += contact.kind == CONTACT_LIP || contact.kind == CONTACT_PORTAL;
    }
  }
  EXPECT(in_pockets > 500);
}

TEST(a_contact_names_its_face_and_owner) {
  open_room("######|#...D#|#.S.D#|##==##", "{'kind':'door','at':'D'}", "");
  contact_t floor = collide_sweep(stage, room, PLAYER.box, DIR_DOWN, 9);
  EXPECT_INT(NONE, floor.face.owner);
  EXPECT_INT(DIR_UP, stage->faces[floor.face.id].facing);
  EXPECT_INT(160, stage->faces[floor.face.id].box.w);
  EXPECT_INT(thing("d"), collide_sweep(stage, room, PLAYER.box, DIR_RIGHT, 99).face.owner);
}

TEST(buckets_find_each_overlapping_box_once) {
  enum { BOXES = 200 };
  rect_t boxes[BOXES];
  for (int i = 0; i < BOXES; i++) {
    boxes[i] = (rect_t){random_between(-600, 2200), random_between(-600, 1700),
                        random_between(1, 700), random_between(1, 700)};
  }
  arena_t arena = {0};
  buckets_t buckets =
      buckets_build(&arena, (rect_t){0, 0, 1600, 1100}, boxes, sizeof *boxes, BOXES);
  int wrong = 0;
  for (int query = 0; query < BOXES; query++) {
    int found[BOXES] = {0};
    rect_t area = rect_moved(boxes[query], (vec_t){77, -131});
    BUCKETS_EACH (near, &buckets, area) {
      found[near.item]++;
    }
    for (int i = 0; i < BOXES; i++) {
      wrong += found[i] != rect_overlaps(area, boxes[i]);
    }
  }
  arena_free(&arena);
  EXPECT_INT(0, wrong);
}
