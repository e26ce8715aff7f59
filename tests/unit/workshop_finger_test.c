// The workshop under a finger, on a small screen.

#include "workshop.h"

#include "edit/editor/editor.h"
#include "edit/selection/selection.h"

#define FINGER ",'finger':true"

static void slide(vec_t from, vec_t to, const char *by) {
  point_at("press", from, by);
  point_at("point", to, "");
  ask("'do':'release'");
}

// As small as on a phone, where a finger's reach is more than a cell.
static void open_small(const char *kind, vec_t cell) {
  open_workshop();
  place("kind", kind, cell);
  ask("'do':'zoom','by':0.6");
  ask("'do':'tool','name':'select'");
}

TEST(a_finger_that_just_misses_a_thing_selects_it_and_a_mouse_does_not) {
  open_small("cube", (vec_t){8, 14});
  slide((vec_t){7, 14}, (vec_t){7, 14}, "");
  EXPECT(!selection_only(&editor).item);
  slide((vec_t){7, 14}, (vec_t){7, 14}, FINGER);
  EXPECT(thing_kind(selection_only(&editor).item) == KIND_CUBE);
  slide((vec_t){12, 14}, (vec_t){12, 14}, FINGER);
  EXPECT(!selection_only(&editor).item);
}

TEST(a_finger_on_or_beside_a_small_selected_thing_moves_it_and_does_not_size_it) {
  open_small("cube", (vec_t){8, 14});
  rect_t box = selection_box(&editor);
  slide((vec_t){8, 14}, (vec_t){12, 14}, FINGER);
  EXPECT(selection_box(&editor).x == box.x + 4 * CELL);
  slide((vec_t){11, 14}, (vec_t){13, 14}, FINGER);
  EXPECT(selection_box(&editor).x == box.x + 6 * CELL);
}

TEST(a_finger_on_the_corner_of_a_thing_sizes_it) {
  open_small("trigger", (vec_t){8, 10});
  rect_t box = selection_box(&editor);
  vec_t corner = cell_of((vec_t){rect_right(box), rect_bottom(box)});
  slide(corner, vec_add(corner, (vec_t){3, 0}), FINGER);
  EXPECT(selection_box(&editor).x == box.x && selection_box(&editor).w > box.w);
}

static void reframe(bool shows_selection) {
  ask("'do':'reframe','left':0,'top':0,'right':1,'bottom':0.3,'showsSelection':%s",
      shows_selection ? "true" : "false");
}

static bool shows(vec_t place) { return editor_camera_shows(&editor.camera, place, &(point_t){0}); }

TEST(a_fitted_room_stays_whole_when_a_panel_opens) {
  open_workshop();
  reframe(false);
  EXPECT(shows((vec_t){0, 0}) && shows((vec_t){32 * CELL, 18 * CELL}));
}

TEST(a_zoomed_room_keeps_its_zoom_when_a_panel_opens_and_can_show_the_selection) {
  open_workshop();
  place("kind", "cube", (vec_t){14, 14});
  ask("'do':'zoom','by':1.2");
  float zoom = editor.camera.viewpoint.zoom;
  vec_t cube = rect_centre(selection_box(&editor));
  reframe(false);
  EXPECT(shows((vec_t){16 * CELL, 9 * CELL}) && !shows(cube));
  reframe(true);
  EXPECT(shows(cube) && editor.camera.viewpoint.zoom == zoom);
}
