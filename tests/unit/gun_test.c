#include "harness.h"
#include "sim/physics/ray.h"
#include "sim/player/gun.h"

static const char RANGE[] = "####====####|#..........#|#..........=|#..........=|#..........=|"
                            "#..........=|#.S........=|###=########";

static void expect_portal(int which, vec_t centre, dir_t facing) {
  EXPECT(room->portals[which].open);
  EXPECT_INT(centre.x, room->portals[which].centre.x);
  EXPECT_INT(centre.y, room->portals[which].centre.y);
  EXPECT_INT(facing, room->portals[which].facing);
}

TEST(a_shot_flies_25_pixels_a_tick) {
  open_box(30, 6, "");
  int from = room->tick;
  shoot(0, (vec_t){2000, rect_centre(PLAYER.box).y});
  EXPECT_INT(43, room->tick - from); // 1,060 pixels
}

TEST(a_second_press_within_250_ms_waits_its_turn) {
  open_box(30, 6, "");
  room_step(room, stage, &(input_t){0, INPUT_FIRE_FIRST, 100, 0}, &events);
  int first = room->tick;
  room_step(room, stage, &(input_t){0, INPUT_FIRE_SECOND, 0, 164}, &events);
  while (!happened(EVENT_FIRED)) {
    step(1, 0, 0);
  }
  EXPECT_INT(15, room->tick - first);
  step(5, 0, 0);
  expect_portal(1, (vec_t){40, 160}, DIR_RIGHT);
}

TEST(only_paper_two_cells_long_takes_a_portal) {
  open_room(RANGE, "", "");
  shoot(0, (vec_t){0, 200});
  EXPECT(happened(EVENT_SHOT_SPENT));
  shoot(0, (vec_t){150, 280});
  EXPECT_NOT(room->portals[0].open);
}

TEST(a_portal_slides_along_its_edge_to_fit) {
  open_room(RANGE, "", "");
  shoot(0, (vec_t){165, 40});
  expect_portal(0, (vec_t){200, 40}, DIR_DOWN);
}

TEST(a_portal_slides_off_the_other_or_does_not_open) {
  open_room(RANGE, "", "");
  put_portal(0, (vec_t){200, 40}, DIR_DOWN);
  shoot(1, (vec_t){190, 40});
  expect_portal(1, (vec_t){280, 40}, DIR_DOWN);
  open_room(RANGE, "", "");
  put_portal(0, (vec_t){240, 40}, DIR_DOWN);
  shoot(1, (vec_t){300, 40});
  EXPECT_NOT(room->portals[1].open);
}

TEST(a_wall_portal_snaps_to_the_floor_beside_it) {
  open_room(RANGE, "", "");
  shoot(0, (vec_t){440, 210});
  expect_portal(0, (vec_t){440, 240}, DIR_LEFT);
  shoot(0, (vec_t){440, 150});
  EXPECT_NEAR(150, 1, room->portals[0].centre.y);
}

TEST(mesh_lets_a_shot_through_and_a_closed_door_does_not) {
  open_room("=========|=...+.D.=|=.S.+.D.=|=========", "{'kind':'door','at':'D','open_if':'f'}",
            "");
  shoot(0, (vec_t){320, 84});
  EXPECT_NOT(room->portals[0].open);
  room->flags = 1;
  shoot(0, (vec_t){320, 84});
  expect_portal(0, (vec_t){320, 80}, DIR_LEFT);
}

TEST(each_portal_needs_its_own_ability) {
  open_box(10, 10, "");
  room->abilities = ABILITY_FIRST_PORTAL;
  shoot(1, (vec_t){200, 0});
  shoot(0, (vec_t){200, 0});
  EXPECT(room->portals[0].open && !room->portals[1].open);
}

TEST(the_aim_line_shows_what_the_shot_does) {
  open_room(RANGE, "", "");
  int opened = 0;
  for (int trial = 0; trial < 500; trial++) {
    vec_t target = {random_between(-100, 600), random_between(-100, 400)};
    aim_t aim = gun_aim(stage, room, trial & 1, target);
    shoot(trial & 1, target);
    EXPECT_INT(aim.portal.open, happened(EVENT_PORTAL_OPENED));
    if (aim.portal.open) {
      expect_portal(trial & 1, aim.portal.centre, aim.portal.facing);
      opened++;
    }
  }
  EXPECT(opened > 100);
}

TEST(a_ray_ends_at_the_first_surface) {
  open_room("..........|..#...#...|.......#..|.S..#.....|###....###", "", "");
  for (int trial = 0; trial < 3000; trial++) {
    vec_t origin = {random_between(0, 399), random_between(0, 39)};
    ray_t ray = ray_toward(origin, (vec_t){random_between(-500, 900), random_between(40, 900)});
    ray_hit_t hit = ray_cast(stage, ray, STOPS_SHOTS, ANY_DISTANCE);
    EXPECT(hit.point.y > stage->bounds.h || stage_traits(stage, cell_of(hit.point)));
    for (int distance = 0; distance < hit.distance; distance++) {
      rect_t spot = rect_around(ray_point(ray, distance), 4, 4);
      rect_t cells = cells_under(spot);
      bool well_inside = cells.w * cells.h == 1 && stage_traits_under(stage, spot);
      EXPECT_NOT(well_inside);
    }
  }
}

TEST(aiming_at_oneself_fires_straight_ahead) {
  open_room(RANGE, "", "");
  shoot(0, rect_centre(PLAYER.box));
  expect_portal(0, (vec_t){440, 240}, DIR_LEFT);
}
