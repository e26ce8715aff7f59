// Random input in every room of the campaign, from random moments of its solutions.

#include "campaign.h"
#include "replay/controller.h"

#include <stdio.h>

enum { USUAL_TICKS = 200000, SPELL = 1200 };

static void follow_for(const script_t *script, int ticks) {
  room_start_t start = conditions_resolve(&script->conditions, stage);
  start.abilities |= random_between(0, 1) ? EVERY_ABILITY : stage->abilities;
  start.flags |= stage_cutscene_flags(stage);
  room_start(room, stage, start);
  controller_t controller = controller_begin(script, stage, room);
  while (room->tick < ticks && room->exit == NONE && !controller.stuck) {
    input_t scripted = controller_step(&controller, stage, room);
    room_step(room, stage, &scripted, &events);
  }
}

// Returns the ticks that it played.
static int play_a_spell(const solution_t *solution) {
  follow_for(&solution->scripts[random_between(0, solution->script_count - 1)],
             random_between(0, 900));
  input_t input = {0};
  int ticks = 0;
  for (; ticks < SPELL && room->exit == NONE; ticks++) {
    input = random_input(input);
    input.buttons |= room->cutscenes.count ? INPUT_SKIP | INPUT_OPTION : 0;
    room_step(room, stage, &input, &events);
    expect_bodies_legal();
    expect_barriers_hold();
    EXPECT(room->players[0].health <= FULL_HEALTH && (PLAYER.present || room->players[0].respawn));
  }
  return ticks;
}

TEST(no_input_puts_a_body_where_it_cannot_be_in_any_room) {
  int ticks = asked_ticks ? asked_ticks : USUAL_TICKS;
  int played = 0;
  open_game();
  EXPECT(game_read_graph(&game));
  for (int i = 0; i < game.campaign.world.room_count; i++) {
    open_stage(
        stage_load(text_of("assets/stages/%s.json", game.campaign.world.rooms[i].id), &problems));
    UNITY_SET_DETAIL(game.campaign.world.rooms[i].id); // so that a failure names the room
    while (played <= (int64_t)ticks * (i + 1) / game.campaign.world.room_count) {
      played += play_a_spell(&game.campaign.graph.rooms[i].solution);
    }
  }
  printf("%d ticks of random input\n", played);
}
