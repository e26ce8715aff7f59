#include "edit/state/tool.h"

const char *const TOOL_NAMES[] = {"select", "paint", "rectangle", "fill", "erase",
                                  "pick",   "wire",  "path",      "hand", NULL};

void drag_forget(drag_t *drag) {
  cJSON_Delete(drag->before);
  *drag = (drag_t){0};
}
