// On every screen, the player and the paper that she shoots are clear of what the page prints.
// e2e/covering.spec.js holds the page to the covers that are played against here.
#include "campaign.h"

#include "draw/paint/camera.h"
#include "replay/controller.h"
#include "sim/cutscene.h"

enum { SETTLE_TICKS = 150, MOST_VIEWERS = 32 };

typedef enum { TEXT_NEVER, TEXT_IN_TALK, TEXT_ALWAYS, TEXT_COUNT } text_time_t;

// Someone who plays on one screen.
typedef struct {
  camera_input_t usual, deepest;
  text_time_t text_time; // when the covers are at their deepest
  int text_size;
  camera_t camera;
  area_t seen_at_shot[2], clear_at_shot[2]; // of the room
} viewer_t;

static viewer_t viewers[MOST_VIEWERS];
static int viewer_count;

static camera_input_t input_from(const cJSON *screen, const char *covers) {
  const cJSON *canvas = cJSON_GetObjectItem(screen, "canvas");
  camera_input_t input = {
      point_of((vec_t){canvas->child->valueint, canvas->child->next->valueint})};
  for (dir_t side = 0; side < DIR_COUNT; side++) {
    input.covered[side] =
        (float)cJSON_GetObjectItem(cJSON_GetObjectItem(screen, covers), DIR_NAMES[side])->valueint;
  }
  return input;
}

static void read_viewers(void) {
  cJSON *screens = cJSON_Parse(fixture_text("covers"));
  viewer_count = 0;
  viewers[viewer_count++] = (viewer_t){{{SCREEN_WIDTH, SCREEN_HEIGHT}}}; // with nothing over it
  for (const cJSON *screen = screens->child; screen; screen = screen->next) {
    for (text_time_t time = 0; time < TEXT_COUNT; time++) {
      EXPECT(viewer_count < MOST_VIEWERS);
      viewers[viewer_count++] =
          (viewer_t){input_from(screen, "usual"), input_from(screen, "deepest"), time,
                     cJSON_GetObjectItem(screen, "text")->valueint};
    }
  }
  cJSON_Delete(screens);
}

static camera_input_t input_now(const viewer_t *viewer) {
  const command_t *command = cutscenes_command(stage, room);
  bool is_talk = command && command->kind == COMMAND_DIALOG;
  return viewer->text_time == TEXT_ALWAYS || (viewer->text_time == TEXT_IN_TALK && is_talk)
             ? viewer->deepest
             : viewer->usual;
}

// By the covers themselves, and not by what the camera makes of them.
static area_t clear_part(const camera_t *camera, camera_input_t input) {
  transform_t view = camera_transform(camera, 1, input.screen);
  const float *covered = input.covered;
  return camera_unproject_area(&view, (area_t){covered[DIR_LEFT], covered[DIR_UP],
                                               input.screen.x - covered[DIR_RIGHT],
                                               input.screen.y - covered[DIR_DOWN]});
}

static area_t seen_part(const camera_t *camera, camera_input_t input) {
  transform_t view = camera_transform(camera, 1, input.screen);
  return camera_visible(&view, input.screen);
}

static void fail(const viewer_t *viewer, int run, const char *fault) {
  TEST_FAIL_MESSAGE(text_of("%s, run %d, tick %d, on %.0f x %.0f at %d%% with text %d: %s",
                            stage->id, run, room->tick, viewer->usual.screen.x,
                            viewer->usual.screen.y, viewer->text_size, viewer->text_time, fault));
}

// A script shoots at once, where a person who is standing would let the camera come to rest. An
// upright screen shows a part of the room's width, and leans the way that a drag aims.
static void note_shot(viewer_t *viewer, int which, vec_t aim) {
  camera_t camera = viewer->camera;
  camera_input_t input = input_now(viewer);
  input.lean = point_resized(point_of(vec_sub(aim, rect_centre(PLAYER.box))), 1).x;
  input.lean = camera_is_upright(input.screen) ? input.lean : 0;
  for (int i = 0; PLAYER.grounded && i < SETTLE_TICKS; i++) {
    camera_step(&camera, stage, room, input);
  }
  viewer->seen_at_shot[which] = seen_part(&camera, input);
  viewer->clear_at_shot[which] = clear_part(&camera, input);
}

static void expect_portal_clear(const viewer_t *viewer, int run, const event_t *opened) {
  area_t place = area_of((rect_t){opened->at.x, opened->at.y, 1, 1});
  area_t seen = viewer->seen_at_shot[opened->value];
  bool is_to_one_side = place.left < seen.left || place.right > seen.right;
  if (!area_holds(viewer->clear_at_shot[opened->value], place) &&
      !(is_to_one_side && camera_is_upright(viewer->usual.screen))) {
    fail(viewer, run, "a portal opens out of sight");
  }
}

// The camera may be on its way to her, after a teleport.
static void expect_player_clear(const viewer_t *viewer, int run) {
  camera_input_t input = input_now(viewer);
  area_t player = area_of(rect_grown(rect_intersection(PLAYER.box, stage->bounds), -3, -3));
  area_t seen = seen_part(&viewer->camera, input);
  if (PLAYER.present && area_overlaps(player, seen) &&
      !area_holds(clear_part(&viewer->camera, input), area_intersection(player, seen))) {
    fail(viewer, run, "the player is covered");
  }
}

// Returns how many portals the run opens.
static int watch_run(const script_t *script, int run) {
  room_start(room, stage, conditions_resolve(&script->conditions, stage));
  int goal = stage_find_thing(stage, script->to);
  controller_t controller = controller_begin(script, stage, room);
  for (viewer_t *viewer = viewers; viewer < viewers + viewer_count; viewer++) {
    camera_start(&viewer->camera, stage, room, input_now(viewer));
    expect_player_clear(viewer, run);
  }
  int opened = 0;
  vec_t aim = {0};
  while (!controller_has_reached(room, goal) && !controller.stuck) {
    input_t input = controller_step(&controller, stage, room);
    aim = input.buttons & INPUT_FIRE ? (vec_t){input.aim_x, input.aim_y} : aim;
    room_step(room, stage, &input, &events);
    for (viewer_t *viewer = viewers; viewer < viewers + viewer_count; viewer++) {
      camera_step(&viewer->camera, stage, room, input_now(viewer));
      expect_player_clear(viewer, run);
      for (const event_t *event = events.list; event < events.list + events.count; event++) {
        if (event->kind == EVENT_FIRED) {
          note_shot(viewer, event->value, aim);
        } else if (event->kind == EVENT_PORTAL_OPENED) {
          opened++;
          expect_portal_clear(viewer, run, event);
        }
      }
    }
  }
  TEST_ASSERT_TRUE_MESSAGE(controller_has_reached(room, goal), stage->id);
  return opened;
}

TEST(nothing_covers_the_player_or_a_portal_in_any_run_on_any_screen) {
  open_game();
  read_viewers();
  int opened = 0;
  EACH_ROOM (id) {
    open_stage(stage_load(text_of("assets/stages/%s.json", *id), &problems));
    solution_t solution;
    TEST_ASSERT_TRUE_MESSAGE(
        solution_load(&solution, text_of("assets/solutions/%s.json", *id), &problems),
        problems.text);
    for (int run = 0; run < solution.script_count; run++) {
      opened += watch_run(&solution.scripts[run], run);
    }
    solution_free(&solution);
  }
  EXPECT(opened > 0);
}
