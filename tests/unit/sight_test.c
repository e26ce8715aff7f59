// No room of the campaign asks for a shot at paper that is off the screen.
#include "campaign.h"

#include "draw/paint/camera.h"
#include "replay/controller.h"

enum { SETTLE_TICKS = 150 };

static const camera_input_t CAMERA_INPUT = {.screen = {SCREEN_WIDTH, SCREEN_HEIGHT}};

// A script shoots at once, where a person who is standing would let the camera come to rest.
static transform_t view_when_aiming(camera_t camera) {
  for (int i = 0; PLAYER.grounded && i < SETTLE_TICKS; i++) {
    camera_step(&camera, stage, room, CAMERA_INPUT);
  }
  return camera_transform(&camera, 1, CAMERA_INPUT.screen);
}

static bool shows(const transform_t *view, vec_t place) {
  point_t at = point_add(point_scale(point_of(place), view->a), view->shift);
  return at.x >= 0 && at.x <= SCREEN_WIDTH && at.y >= 0 && at.y <= SCREEN_HEIGHT;
}

// Returns how many portals the run opens.
static int expect_portals_in_sight(const script_t *script, int run) {
  room_start(room, stage, conditions_resolve(&script->conditions, stage));
  int goal = stage_find_thing(stage, script->to);
  controller_t controller = controller_begin(script, stage, room);
  camera_t camera;
  camera_start(&camera, stage, room, CAMERA_INPUT);
  transform_t views[2] = {0};
  int opened = 0;
  while (!controller_has_reached(room, goal) && !controller.stuck) {
    input_t input = controller_step(&controller, stage, room);
    room_step(room, stage, &input, &events);
    camera_step(&camera, stage, room, CAMERA_INPUT);
    for (const event_t *event = events.list; event < events.list + events.count; event++) {
      if (event->kind == EVENT_FIRED) {
        views[event->value] = view_when_aiming(camera);
      } else if (event->kind == EVENT_PORTAL_OPENED) {
        opened++;
        TEST_ASSERT_TRUE_MESSAGE(shows(&views[event->value], event->at),
                                 text_of("%s, run %d: a portal opens off screen at %d,%d",
                                         stage->id, run, event->at.x / CELL, event->at.y / CELL));
      }
    }
  }
  TEST_ASSERT_TRUE_MESSAGE(controller_has_reached(room, goal), stage->id);
  return opened;
}

TEST(every_portal_of_every_run_opens_on_screen) {
  open_game();
  int opened = 0;
  EACH_ROOM (id) {
    open_stage(stage_load(text_of("assets/stages/%s.json", *id), &problems));
    solution_t solution;
    TEST_ASSERT_TRUE_MESSAGE(
        solution_load(&solution, text_of("assets/solutions/%s.json", *id), &problems),
        problems.text);
    for (int run = 0; run < solution.script_count; run++) {
      opened += expect_portals_in_sight(&solution.scripts[run], run);
    }
    solution_free(&solution);
  }
  EXPECT(opened > 0);
}
