// What explains a room: the names of its parts, its circuits, portals' windows and the inset.

#include "campaign.h"
#include "draw/scene.h"
#include "screens/picture.h"

#include <string.h>

static const ghost_t NO_GHOST;
static scene_t scene;
static batch_t picture;
static camera_input_t camera_input;

static void keep_picture(const batch_t *batch) { picture = *batch; }

static room_view_t view_of_room(int serial) {
  return (room_view_t){
      serial,          stage, room, room, room, &events, &NO_GHOST, FLOW_FORWARD, .is_played = true,
      .entrance = NONE};
}

static void show_room(void) {
  camera_input = (camera_input_t){{1280, 720}};
  room_view_t view = view_of_room(scene.serial + 1);
  scene.painter.submit = keep_picture;
  EXPECT(scene_prepare(&scene, &view, camera_input, "build/assets", &problems));
}

// `pointer` is in the room, or NULL.
static void watch(int ticks, int buttons, const vec_t *pointer) {
  room_view_t view = view_of_room(scene.serial);
  for (int tick = 0; tick < ticks; tick++) {
    step(1, 0, tick ? 0 : buttons);
    scene_step(&scene, &view, camera_input);
    point_t at = transform_apply(&scene.last_transform, point_of(pointer ? *pointer : (vec_t){0}));
    scene_draw(&scene, &view, 1, camera_input.screen, pointer ? &at : NULL);
  }
}

static int count_named(const char *name) {
  int count = 0;
  for (const tag_t *tag = scene.tags.list; tag < scene.tags.list + scene.tags.count; tag++) {
    count += tag->role != TAG_BARE && strcmp(tag->part.name, name) == 0;
  }
  return count;
}

static void open_two_circuits(void) {
  open_wired_box(32, 18,
                 "{'kind':'button','id':'a','at':[8,16]},{'kind':'button','id':'b','at':[12,16]},"
                 "{'kind':'gate','logic':'and','id':'and','at':[10,8]},"
                 "{'kind':'door','id':'door','at':[20,14],'size':[1,3]},"
                 "{'kind':'switch','id':'switch','at':[24,16]},"
                 "{'kind':'laser','id':'laser','at':[28,1],'facing':'down'}",
                 "{'from':'a','to':'and'},{'from':'b','to':'and'},{'from':'and','to':'door'},"
                 "{'from':'switch','to':'laser'}");
  show_room();
}

TEST(resting_the_pointer_on_a_part_lights_and_names_its_circuit_and_no_other) {
  open_two_circuits();
  vec_t door = rect_centre(stage->things[thing("door")].box);
  watch(5, 0, &door);
  EXPECT_INT(0, scene.tags.count); // it may only be passing
  watch(30, 0, &door);
  TEST_ASSERT_EQUAL_STRING("door", tags_pointed(&scene.tags)->name);
  EXPECT(count_named("button") == 2 && count_named("and") == 1);
  EXPECT(count_named("switch") == 0 && count_named("paper") == 0);
  EXPECT(scene.tags.circuit.has[thing("a")] && !scene.tags.circuit.has[thing("laser")]);
  watch(2, 0, &(vec_t){200, 200});
  EXPECT(scene.tags.count == 0 && !scene.tags.circuit.is_lit);
}

TEST(aiming_at_paper_names_nothing) {
  open_two_circuits();
  watch(60, 0, &(vec_t){200, CELL - 5});
  EXPECT_INT(0, scene.tags.count);
}

TEST(the_whole_room_view_names_every_thing_and_lights_every_circuit) {
  open_two_circuits();
  camera_input.overview = true;
  watch(5, 0, NULL);
  EXPECT(count_named("button") == 2 && count_named("switch") == 1 && count_named("paper") == 1);
  EXPECT(scene.tags.circuit.has[thing("a")] && scene.tags.circuit.has[thing("laser")]);
}

TEST(a_new_rooms_names_go_even_if_the_player_only_hops_and_aims) {
  open_two_circuits();
  camera_input.introduces = camera_input.aiming = true;
  camera_start(&scene.camera, stage, room, camera_input);
  watch(10, 0, NULL);
  EXPECT_INT(1, count_named("button"));
  for (int hop = 0; hop < 5; hop++) {
    watch(30, INPUT_JUMP, NULL);
  }
  EXPECT_INT(0, scene.tags.count);
}

static const char *languages[2];

static void expect_words(part_t part, void *count) {
  for (int i = 0; i < COUNT_OF(languages); i++) {
    bool is_ability = strstr(languages[i], text_of("\"ability.%s\"", part.name));
    TEST_ASSERT_TRUE_MESSAGE(is_ability ||
                                 (strstr(languages[i], text_of("\"part.%s\"", part.name)) &&
                                  strstr(languages[i], text_of("\"does.%s\"", part.name))),
                             part.name);
  }
  ++*(int *)count;
}

TEST(every_part_of_every_room_has_words_in_both_languages) {
  static arena_t arena;
  for (int i = 0; i < COUNT_OF(languages); i++) {
    source_t source;
    EXPECT(
        source_read(&source, i ? "assets/text/zh.json" : "assets/text/en.json", &arena, &problems));
    languages[i] = source.text;
  }
  open_game();
  EACH_ROOM (id) {
    game_practise(&game, *id);
    room_view_t view = game_room_view(&game);
    int count = 0;
    parts_visit(&view, view.stage->bounds, expect_words, &count);
    TEST_ASSERT_TRUE_MESSAGE(count > 0, *id);
  }
  arena_free(&arena);
}

static void count_ways_out(part_t part, void *count) {
  *(int *)count += strcmp(part.name, "way-out") == 0;
}

TEST(the_way_to_a_secret_room_is_not_named) {
  open_game();
  game_practise(&game, "paper-01");
  room_view_t view = game_room_view(&game);
  int count = 0;
  parts_visit(&view, view.stage->bounds, count_ways_out, &count);
  EXPECT(view.stage->kinds[KIND_EXIT].count == 2 && count == 1);
}

static int ways_out_of_shown_room(void) {
  EXPECT(game_prepare_scene(&game, &scene, (camera_input_t){{1280, 720}}));
  room_view_t view = game_room_view(&game);
  int count = 0;
  parts_visit(&view, view.stage->bounds, count_ways_out, &count);
  return count;
}

TEST(an_exit_is_for_later_until_the_player_has_what_it_needs) {
  open_game();
  EXPECT(campaign_read_graph(&game.campaign));
  game_practise(&game, "paper-03"); // its own pickup opens one exit, and a double jump the other
  EXPECT_INT(1, ways_out_of_shown_room());
  SHOWN.now->abilities = EVERY_ABILITY;
  EXPECT_INT(2, ways_out_of_shown_room());
}

TEST(no_rooms_first_run_leaves_by_an_exit_that_is_for_later) {
  open_game();
  EXPECT(campaign_read_graph(&game.campaign));
  EACH_ROOM (id) {
    game_practise(&game, *id);
    ways_out_of_shown_room();
    const world_graph_room_t *known =
        &game.campaign.graph.rooms[world_find_room(&game.campaign.world, *id)];
    room_view_t view = game_room_view(&game);
    int goal = stage_find_thing(view.stage, known->solution.scripts[0].to);
    TEST_ASSERT_TRUE_MESSAGE(room_view_way(&view, goal) != WAY_FOR_LATER, *id);
  }
}

static void open_with_door_at(int column) {
  open_wired_box(100, 18,
                 text_of("{'kind':'switch','id':'switch','at':[%d,16]},"
                         "{'kind':'door','id':'door','at':[%d,14],'size':[1,3]}",
                         3, column),
                 "{'from':'switch','to':'door'}");
  put(&PLAYER, (vec_t){3 * CELL, 17 * CELL - PLAYER_HEIGHT / 2}, (vec_t){0});
  show_room();
  watch(40, 0, NULL);
  watch(5, INPUT_GRAB, NULL);
  EXPECT(is_on("door"));
}

TEST(a_door_that_opens_out_of_sight_is_shown_for_a_moment) {
  open_with_door_at(90);
  EXPECT(scene.inset.ticks_left > TICKS_PER_SECOND);
  EXPECT(rect_contains(stage->things[thing("door")].box, scene.inset.place));
  int with_inset = picture.count;
  watch(2 * TICKS_PER_SECOND, 0, NULL);
  EXPECT(scene.inset.ticks_left == 0 && picture.count < with_inset);

  open_with_door_at(20);
  EXPECT_INT(0, scene.inset.ticks_left);
}

TEST(standing_by_a_portal_shows_where_its_far_twin_is) {
  open_box(100, 18, "");
  put(&PLAYER, (vec_t){3 * CELL, 17 * CELL - PLAYER_HEIGHT / 2}, (vec_t){0});
  put_portal(0, (vec_t){CELL, 16 * CELL}, DIR_RIGHT);
  put_portal(1, (vec_t){90 * CELL, CELL}, DIR_DOWN);
  show_room();
  watch(TICKS_PER_SECOND, 0, NULL);
  EXPECT(scene.inset.ticks_left && scene.inset.place.x == 90 * CELL);
}

static point_t window_in(const char *rows) {
  open_room(rows, "", "");
  put_portal(0, (vec_t){4 * CELL, 3 * CELL}, DIR_UP);
  put_portal(1, (vec_t){8 * CELL, 2 * CELL}, DIR_LEFT);
  portal_window_t window;
  EXPECT(portal_window_find(&(frame_t){.stage = stage, .now = room, .visible = stage->bounds}, 0,
                            &window));
  return window.size;
}

TEST(a_portals_window_is_as_large_as_the_wall_allows_and_hides_no_other_space) {
  point_t deep = window_in("#########|#.......=|#.S.....=|###==####|#########|#########|#########");
  EXPECT(deep.x > 1.5F * CELL && deep.y > 3.5F * CELL);
  point_t over_cellar =
      window_in("#########|#.......=|#.S.....=|###==####|#########|#.......#|#########");
  EXPECT(over_cellar.x > 1.5F * CELL && over_cellar.y > CELL && over_cellar.y < 2 * CELL);
  point_t thin = window_in("#########|#.......=|#.S.....=|###==####|#.......#|#.......#|#########");
  EXPECT(thin.x < CELL && thin.y < CELL);
}

static int place_in_picture(sprite_id_t id) {
  area_t texture = scene.art.sprites[id]->texture;
  for (int i = picture.count - 1; i >= 0; i--) {
    point_t at =
        point_mix(picture.quads[i].corners[0].texture, picture.quads[i].corners[2].texture, 0.5F);
    if (picture.sheets[i] == PLAY_SHEET && area_holds(texture, (area_t){at.x, at.y, at.x, at.y})) {
      return i;
    }
  }
  TEST_FAIL_MESSAGE("not drawn");
  return 0;
}

static float x_of(sprite_id_t id) {
  area_t bounds = quad_bounds(&picture.quads[place_in_picture(id)]);
  return (bounds.left + bounds.right) / 2;
}

TEST(a_carried_prism_is_in_front_of_the_figure_who_faces_it_wherever_the_pointer_is) {
  open_box(32, 18, "{'kind':'cube','id':'cube','prism':true,'at':[16,16]}");
  put(&PLAYER, (vec_t){16 * CELL, 17 * CELL - PLAYER_HEIGHT / 2}, (vec_t){0});
  show_room();
  watch(30, INPUT_GRAB, &(vec_t){2 * CELL, 16 * CELL});
  EXPECT(room->players[0].carried != NONE && room->players[0].facing == 1);
  EXPECT(place_in_picture(SPRITE_prism_mark) > place_in_picture(SPRITE_hat));
  EXPECT(x_of(SPRITE_cube) > x_of(SPRITE_coat) && x_of(SPRITE_tool) > x_of(SPRITE_coat));
}
