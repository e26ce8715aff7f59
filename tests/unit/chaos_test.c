// Seeded random rooms and random play, held to invariants and to slow references.

#include "random_room.h"
#include "sim/physics/body.h"
#include "sim/physics/mouth.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void play_randomly(int ticks, input_t *input) {
  for (int tick = 0; tick < ticks; tick++) {
    *input = random_input(*input);
    room_step(room, stage, input, &events);
    expect_bodies_legal();
    expect_barriers_hold();
  }
}

TEST(no_body_is_ever_inside_a_solid) {
  int teleports = 0;
  for (int trial = 0; trial < trials(150); trial++) {
    open_random_room();
    input_t input = {0};
    for (int tick = 0; tick < 2500; tick++) {
      play_randomly(1, &input);
      teleports += happened(EVENT_TELEPORTED);
    }
  }
  TEST_ASSERT_GREATER_THAN(trials(1000), teleports);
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
      room_step(snapshot, stage, &inputs[tick], &events);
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
