// Every text that a document has had, for undo and redo. A step keeps only what it changed.
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { FIELD_NAME_SIZE = 96 };

typedef struct {
  size_t head, tail; // the bytes at each end that it leaves alone
  char *other;       // what is between them on the other side of this step
  int room;          // where it was made
} step_t;

typedef struct {
  char *text;
  step_t *steps;
  int done, count;
  char typed_into[FIELD_NAME_SIZE]; // the field whose typing, still going on, made the last step
} history_t;

// Both take over `text`. Recording is false if it is the same as before.
void history_begin(history_t *history, char *text);
bool history_record(history_t *history, char *text, int room);

// Each gives the step that it took, or NULL if there is none.
const step_t *history_undo(history_t *history);
const step_t *history_redo(history_t *history);

void history_forget_undone(history_t *history);
void history_free(history_t *history);
