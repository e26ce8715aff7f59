#include "edit/document/history.h"

#include "base/arena.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void history_forget_undone(history_t *history) {
  while (history->count > history->done) {
    free(history->steps[--history->count].other);
  }
}

void history_free(history_t *history) {
  history->done = 0;
  history_forget_undone(history);
  free(history->steps);
  free(history->text);
  *history = (history_t){0};
}

void history_begin(history_t *history, char *text) {
  history_free(history);
  history->text = text;
}

bool history_record(history_t *history, char *text, int room) {
  char *old = history->text;
  if (strcmp(old, text) == 0) {
    free(text);
    return false;
  }
  size_t old_length = strlen(old);
  size_t length = strlen(text);
  step_t step = {.room = room};
  while (old[step.head] == text[step.head]) {
    step.head++;
  }
  while (step.head + step.tail < old_length && step.head + step.tail < length &&
         old[old_length - 1 - step.tail] == text[length - 1 - step.tail]) {
    step.tail++;
  }
  step.other = strndup(old + step.head, old_length - step.head - step.tail);
  free(old);
  history->text = text;
  history_forget_undone(history);
  history->steps = list_grown(history->steps, history->count, sizeof step);
  history->steps[history->count++] = step;
  history->done = history->count;
  return true;
}

static const step_t *cross(history_t *history, step_t *step) {
  char *old = history->text;
  size_t rest = strlen(old) - step->tail;
  size_t size = step->head + strlen(step->other) + step->tail + 1;
  history->text = malloc(size);
  snprintf(history->text, size, "%.*s%s%s", (int)step->head, old, step->other, old + rest);
  free(step->other);
  step->other = strndup(old + step->head, rest - step->head);
  free(old);
  return step;
}

const step_t *history_undo(history_t *history) {
  return history->done ? cross(history, &history->steps[--history->done]) : NULL;
}

const step_t *history_redo(history_t *history) {
  return history->done < history->count ? cross(history, &history->steps[history->done++]) : NULL;
}
