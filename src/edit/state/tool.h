// The tool in hand, and the drag that is being made with it. tools/ has what they do.
#pragma once

#include "edit/document/draft.h"

typedef enum {
  TOOL_SELECT,
  TOOL_PAINT,
  TOOL_RECTANGLE,
  TOOL_FILL,
  TOOL_ERASE,
  TOOL_PICK,
  TOOL_WIRE,
  TOOL_PATH,
  TOOL_HAND, // the page turns its drags into pans
} tool_t;

extern const char *const TOOL_NAMES[];

static inline bool tool_uses_brush(tool_t tool) {
  return tool == TOOL_PAINT || tool == TOOL_RECTANGLE || tool == TOOL_FILL;
}

typedef enum {
  DRAG_NONE,
  DRAG_STROKE,
  DRAG_ERASE, // things or scenery
  DRAG_MARQUEE,
  DRAG_WIRE,
  // These are done afresh, on the room as it was, whenever the pointer moves.
  DRAG_RECTANGLE,
  DRAG_PLACE,
  DRAG_MOVE,
  DRAG_HANDLE,
  DRAG_SIZE,
  DRAG_ROOM_SIZE,
} drag_kind_t;

typedef struct {
  drag_kind_t kind;
  vec_t from, last;
  bool fine;     // half cells
  char symbol;   // being painted
  int which;     // the handle that is held, or the list that is being erased
  cJSON *before; // the room
  rect_t cells_before;
} drag_t;

// Ends it, and leaves the room as it is.
void drag_forget(drag_t *drag);
