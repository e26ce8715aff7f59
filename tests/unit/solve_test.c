#include "harness.h"
#include "problems.h"
#include "replay/mechanics.h"
#include "replay/proof.h"
#include "solve/solve.h"

#include <stdlib.h>
#include <string.h>

static solve_result_t result;
static int most_waypoints;

// By work done, not by the clock, so that a slow machine finds the same.
static bool within_budget(void *budget, solve_progress_t progress) {
  most_waypoints = progress.waypoints;
  return progress.ticks < *(const int *)budget;
}

static bool solves(int budget, int goal, int forbidden, path_t waypoints) {
  solve_request_t request = {stage,     {0, BOTH_PORTALS, 0}, goal,          forbidden,
                             waypoints, first_seed,           within_budget, &budget};
  return solve(&request, &result);
}

static void open_cube_puzzle(void) {
  open_room("##########################|#....................D...E|#....................D...E|#.S.."
            "C..B............D...E|##########################",
            "{'kind':'cube','at':'C'},{'kind':'button','at':'B'},{'kind':'door','at':'D'},{'kind':'"
            "exit','at':'E'}",
            "'wires':[{'from':'b','to':'d'}]");
}

TEST(it_finds_a_way_that_is_short_and_that_the_ordinary_controller_can_play) {
  open_cube_puzzle();
  EXPECT(solves(2000000, NONE, 0, (path_t){0}));
  EXPECT(result.successes >= 18 && result.move_count <= 6);
  EXPECT_INT(MECHANIC_CUBE | MECHANIC_BUTTON, result.mechanics);
  proof_t proof;
  script_t script = {{0}, "e", result.moves, result.move_count};
  bool proved = proof_play(&proof, &script, stage, (extras_t){0}, &problems);
  replay_free(&proof.replay);
  TEST_ASSERT_TRUE_MESSAGE(proved, problems.text);
}

TEST(without_the_cube_it_finds_nothing_until_there_is_a_shortcut) {
  open_cube_puzzle();
  EXPECT_NOT(solves(150000, NONE, MECHANIC_CUBE, (path_t){0}));
  open_room("##########################|=....................D..=#|=....................D..=#|#.S.."
            "C..B............D.E.#|#######################.##",
            "{'kind':'cube','at':'C'},{'kind':'button','at':'B'},{'kind':'door','at':'D'},{'kind':'"
            "erratum','at':'E'}",
            "'wires':[{'from':'b','to':'d'}]");
  EXPECT(
      solves(2000000, thing("e"), MECHANIC_CUBE, (path_t){0})); // by a shot through the open door
  EXPECT((result.mechanics & MECHANIC_PORTALS) && !(result.mechanics & MECHANIC_CUBE));
}

TEST(waypoints_are_passed_in_order_and_leave_the_stage_as_it_was) {
  open_cube_puzzle();
  hash_t hash = stage->hash;
  const vec_t points[] = {{700, 120}, {80, 120}, {990, 120}};
  EXPECT_NOT(solves(150000, NONE, MECHANIC_CUBE, (path_t){points, 3}));
  EXPECT(most_waypoints == 2 && stage->hash == hash);
}

TEST(a_way_with_no_margin_fails_in_unsteady_hands) {
  open_room("..........................E|..........................E|..........................E|.."
            "........................E|..........................E|..........................E|.S.."
            "......................E|########^^^^^^^^^##########|###########################",
            "{'kind':'exit','at':[26,4],'size':[1,3],'id':'out'},{'kind':'sensor','at':'E'}", "");
  course_t course = {stage, {0}, thing("out")};
  course_open(&course);
  int least = HUMAN_TRIES;
  for (int x = 7 * CELL; x < 11 * CELL; x++) {
    const move_t moves[] = {{MOVE_WALK, UNTIL_PASSED, x},
                            {MOVE_JUMP, UNTIL_PASSED, 28 * CELL, FULL_JUMP_TICKS}};
    room_start(room, stage, course.start);
    if (pilot_play(&course, &(pilot_t){.room = room}, moves, 2) == FLIGHT_ARRIVED) {
      least = int_min(least, hands_count_successes(&course, &UNSTEADY_HANDS, room, moves, 2, 1, 0));
    }
  }
  course_close(&course);
  EXPECT(least > 0 && least < HUMAN_SUCCESSES);
}

TEST(an_ending_on_the_way_is_a_failure_unless_it_is_the_goal) {
  open_room("##########|#....T...E|#....T...E|#.S..T...E|##########",
            "{'kind':'trigger','at':'T','cutscene':'c'},{'kind':'exit','at':'E'}",
            "'cutscenes':[{'id':'c','lock':true,'commands':[{'end':'early'}]}]");
  EXPECT_NOT(solves(30000, thing("e"), 0, (path_t){0}));
  EXPECT(solves(2000000, thing("t"), 0, (path_t){0}));
}

TEST(talk_that_never_ends_fails_a_run) {
  open_room("#==#|#AA#|#..#|#..#|#BB#|#..#|#..#|#==#",
            "{'kind':'start','id':'s','at':[1,3],'size':[2,1]},"
            "{'kind':'portal','which':'first','facing':'down','at':[1,1],'size':[2,1]},"
            "{'kind':'portal','which':'second','facing':'up','at':[1,6],'size':[2,1]},"
            "{'kind':'trigger','at':'A','cutscene':'a'},{'kind':'trigger','at':'B','cutscene':'b'}",
            "'cutscenes':[{'id':'a','lock':true,'repeat':true,'commands':[{'delay':40}]},"
            "{'id':'b','lock':true,'repeat':true,'commands':[{'delay':40}]}]");
  proof_t proof;
  script_t script = {{0}, "a", &(move_t){MOVE_WAIT, .ticks = 600}, 1};
  bool proved = proof_play(&proof, &script, stage, (extras_t){0}, &problems);
  replay_free(&proof.replay);
  EXPECT_NOT(proved);
  EXPECT_PROBLEM("mishap=(got_stuck)", &problems);
}
