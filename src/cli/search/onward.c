// onward: a way on from the state in which the replay "after" leaves a room, for a hint. It may
// join the first run of the solution "known".

#include "base/layout.h"
#include "cli/replay.h"
#include "cli/search/crew.h"

static bool begin_after(job_t *job, solve_request_t *request) {
  const stage_t *stage = request->stage;
  replay_t replay = {0};
  if (!replay_parse(&replay, source_of_text("after", job_text(job, "after")), &job->problems)) {
    return false;
  }
  room_t *room = arena_take(&job->arena, room_capacity(stage));
  replay_report(job, &replay, stage, replay_play(&replay, stage, room));
  request->start = conditions_resolve(&replay.conditions, stage);
  request->origin = room;
  replay_free(&replay);
  return !job->problems.count;
}

static void answer_found(job_t *job, const solve_result_t *result) {
  job_answer_text(job, "solution", json_layout(solution_write(job->stage->id, &result->script)));
}

void tool_onward(job_t *job) {
  order_t *order = order_read(job);
  const char *known = job_text(job, "known");
  if (!order || !begin_after(job, &order->request) || !order_choose_goal(job, order)) {
    return;
  }
  solution_t solution = {0};
  if (known && !solution_parse(&solution, source_of_text("known", known), &job->problems)) {
    return;
  }
  order->request.known = solution.script_count ? solution.scripts : NULL;
  if (!order->request.known || script_fits(order->request.known, job->stage, &job->problems)) {
    crew_begin(job, order, answer_found);
  }
  solution_free(&solution);
}
