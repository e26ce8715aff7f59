// Reads what a job asks the solver for: the stage, the start, the goal and the time.
#pragma once

#include "cli/tools.h"
#include "solve/exam.h"
#include "solve/request.h"

typedef struct {
  solve_request_t request;
  const char *to; // the goal's id, if it was given
  double started, limit, next_report;
  bool is_quiet;
  bool is_for_page; // which reads the progress as JSON
  solve_result_t result;
} order_t;

// It lasts as long as the job. NULL, with a problem, if the stage or an option is invalid. The
// request has no goal yet.
order_t *order_read(job_t *job);

// What was named, or else whatever solves the room. False, with a problem, if there is no such
// goal.
bool order_choose_goal(job_t *job, order_t *order);
