// Requests about the view, the pointer and the tool in hand.

#include "edit/brush.h"
#include "edit/call.h"
#include "edit/describe.h"
#include "edit/drag.h"
#include "edit/editor_camera.h"
#include "edit/portraits.h"
#include "edit/selection.h"
#include "edit/tools.h"

enum { FARTHEST_POINTER = 380 * CELL };

static point_t on_screen(const call_t *call, const char *x, const char *y) {
  point_t screen = call->editor->screen;
  return (point_t){(float)number_in(call->request, x, 0) * screen.x,
                   (float)number_in(call->request, y, 0) * screen.y};
}

static void set_desk(call_t *call) {
  point_t corner = on_screen(call, "left", "top");
  point_t far = on_screen(call, "right", "bottom");
  call->editor->desk = (area_t){corner.x, corner.y, far.x, far.y};
  editor_camera_fit(call->editor);
}

static void fit(call_t *call) { editor_camera_fit(call->editor); }
static void pan(call_t *call) { editor_camera_pan(call->editor, on_screen(call, "x", "y")); }

static void zoom(call_t *call) {
  point_t about = cJSON_HasObjectItem(call->request, "x") ? on_screen(call, "x", "y")
                                                          : editor_camera_middle(call->editor);
  editor_camera_zoom(call->editor, about, (float)number_in(call->request, "by", 1));
}

static void point(call_t *call) {
  editor_t *editor = call->editor;
  transform_t view = editor_camera_transform(editor);
  point_t at = camera_unproject(&view, on_screen(call, "x", "y"));
  editor->pointer = point_floor((point_t){clamp(at.x, -FARTHEST_POINTER, FARTHEST_POINTER),
                                          clamp(at.y, -FARTHEST_POINTER, FARTHEST_POINTER)});
  editor->has_pointer = true;
  drag_follow(editor);
}

static void press(call_t *call) {
  point(call);
  call->editor->by_finger = call_flag(call, "finger");
  tools_press(call->editor, (press_t){call_flag(call, "secondary"), call_flag(call, "shift"),
                                      call_flag(call, "alt")});
}

static void leave(call_t *call) { call->editor->has_pointer = false; }
static void take_tool(call_t *call) { call->editor->tool = call_choice(call, "name", TOOL_NAMES); }

static void take_brush(call_t *call) {
  brush_take(call->editor, call_choice(call, "group", BRUSH_GROUP_NAMES), call_text(call, "name"));
}

static void cancel(call_t *call) {
  if (call->editor->drag.kind) {
    editor_take_back(call->editor);
  }
  selection_clear(call->editor);
}

static void catalogue(call_t *call) { call->result = describe_catalogue(call->editor); }
static void portrait(call_t *call) { call->result = portrait_of_room(call->editor); }
static void palette(call_t *call) { call->result = portraits_of_palette(call->editor); }
static void put_away(call_t *call) { portraits_put_away(call->editor); }

const request_t DESK_REQUESTS[] = {
    {"view", NULL, ONLY_LOOKS},
    {"desk", set_desk, ONLY_LOOKS},
    {"fit", fit, ONLY_LOOKS},
    {"pan", pan, ONLY_LOOKS},
    {"zoom", zoom, ONLY_LOOKS},

    {"point", point, ONLY_LOOKS},
    {"leave", leave, ONLY_LOOKS},
    {"press", press},
    {"release", NULL, DURING_PLAY},
    {"cancel", cancel, DURING_DRAG},
    {"tool", take_tool},
    {"brush", take_brush},

    {"catalogue", catalogue, ONLY_LOOKS},
    {"portrait", portrait, ONLY_LOOKS},
    {"palette", palette, ONLY_LOOKS},
    {"put-away", put_away, ONLY_LOOKS},
    {0},
};
