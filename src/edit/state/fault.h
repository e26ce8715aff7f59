// Something that is wrong with the room, and where.
#pragma once

#include "edit/document/draft.h"

typedef struct {
  int list, index;     // the item at fault, or NONE
  int step;            // the command at fault, or NONE
  char key[NAME_SIZE]; // or ""; for advice, the name that it speaks of
  rect_t box;          // empty if it has no place
  const char *text;    // the problem's JSON; or, for advice, a text key
  bool is_advice;      // it does not stop the room being played
} fault_t;

// The item, step, key or cell that one of problems_json is about.
fault_t fault_of(const cJSON *problem);
