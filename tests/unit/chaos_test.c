// Seeded random rooms and random play, held to invariants and to slow references.

#include "harness.h"
#include "sim/collide.h"

#include <stdio.h>
#include <stdlib.h>

enum { COLUMNS = 18, ROWS = 12 };

static void open_random_room(void) {
  char grid[ROWS][COLUMNS + 1];
  for (int row = 0; row < ROWS; row++) {
    for (int column = 0; column < COLUMNS; column++) {
      bool wall = row == 0 || column == 0 || row == ROWS - 1 || column == COLUMNS - 1;
      grid[row][column] = wall ? '=' : '.';
    }
    grid[row][COLUMNS] = row < ROWS - 1 ? '|' : '\0';
  }
  for (int block = 0; block < 9; block++) {
    rect_t cells = {random_between(5, COLUMNS - 4), random_between(1, ROWS - 3),
                    random_between(1, 3), random_between(1, 3)};
    char tile = "=====#+^"[random_between(0, 7)];
    for (int i = 0; i < cells.w * cells.h; i++) {
      grid[cells.y + i / cells.w][cells.x + i % cells.w] = tile;
    }
  }
  grid[ROWS - 2][2] = 'S';
  char things[512];
  snprintf(things, sizeof things,
           "{'kind':'cube','at':[1,9]},{'kind':'cube','at':[3,9]},{'kind':'button','id':'b','at':["
           "4,10]},"
           "{'kind':'door','id':'d','at':[%d,%d],'size':[1,3]},"
           "{'kind':'door','id':'e','at':[%d,%d],'size':[3,1]}",
           random_between(5, 16), random_between(1, 8), random_between(5, 14),
           random_between(1, 10));
  open_room(grid[0], things, "'wires':[{'from':'b','to':'d'},{'from':'b','to':'e'}]");
}

static void play_randomly(int ticks, input_t *input) {
  for (int tick = 0; tick < ticks; tick++) {
    *input = random_input(*input);
    room_step(room, stage, *input, &events);
    expect_bodies_legal();
  }
}

TEST(no_body_is_ever_inside_a_solid) {
  int crossings = 0;
  for (int trial = 0; trial < 80; trial++) {
    open_random_room();
    input_t input = {0};
    for (int tick = 0; tick < 2500; tick++) {
      play_randomly(1, &input);
      crossings += happened(EVENT_CROSSED);
    }
  }
  EXPECT(crossings > 1000);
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
      room_step(snapshot, stage, inputs[tick], &events);
    }
    hash_t restored = room_hash(snapshot, stage);
    free(snapshot);
    EXPECT(restored == room_hash(room, stage) && restored != then);
  }
}

TEST(a_sweep_is_the_same_as_moving_a_pixel_at_a_time) {
  int in_pockets = 0;
  for (int trial = 0; trial < 60; trial++) {
    open_random_room();
    input_t input = {0};
    play_randomly(400, &input);
    for (int probe = 0; probe < 1500; probe++) {
      vec_t near = probe & 1 ? room->portals[probe >> 1 & 1].centre
                             : (vec_t){random_between(0, 720), random_between(0, 480)};
      vec_t centre = vec_add(near, (vec_t){random_between(-40, 40), random_between(-40, 40)});
      rect_t box = rect_around(centre, 2 * random_between(4, 24), 2 * random_between(4, 36));
      if (!collide_is_free(stage, room, box)) {
        continue;
      }
      dir_t dir = random_between(0, 3);
      int distance = random_between(1, 90);
      contact_t contact = collide_sweep(stage, room, box, dir, distance);
      int slow = 0;
      while (slow < distance &&
             collide_is_free(stage, room, rect_moved(box, dir_vec(dir, slow + 1)))) {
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
