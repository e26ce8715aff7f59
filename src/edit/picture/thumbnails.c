#include "edit/picture/thumbnails.h"

#include "edit/document/handles.h"
#include "edit/document/place.h"
#include "edit/document/rooms.h"
#include "edit/editor/preview.h"
#include "edit/picture/editor_picture.h"
#include "edit/picture/overlay.h"
#include "sim/bosses/boss.h"
#include "stage/placement.h"

#include <stdio.h>
#include <string.h>

// Each tile or thing has a bay of four cells each way, and walls between.
enum { BAY = 5, BAYS_ACROSS = 12, TILES_SHOWN = TILE_STEEP_RISE + 1 };

static thumbnail_t thumbnail_of(const editor_t *editor, rect_t box) {
  transform_t view = editor_camera_transform(&editor->camera);
  point_t corner = transform_apply(&view, point_of((vec_t){box.x, box.y}));
  return MAKE(thumbnail,
              .crop = {corner.x, corner.y, (float)box.w * view.a, (float)box.h * view.a});
}

static void fill_screen(editor_t *editor) {
  rect_t bounds = editor_stage(editor)->bounds;
  float scale =
      lesser(editor->camera.screen.x / (float)bounds.w, editor->camera.screen.y / (float)bounds.h);
  editor->camera.viewpoint =
      (viewpoint_t){point_of(rect_centre(bounds)), scale / camera_scale(editor->camera.screen)};
  editor_picture_draw_room(editor);
}

static bool can_draw(const editor_t *editor) {
  return game_screen(editor->game) == SCREEN_WORKSHOP && editor->has_art && editor->has_art();
}

thumbnail_t thumbnail_of_room(editor_t *editor) {
  if (!can_draw(editor)) {
    return (thumbnail_t){0};
  }
  viewpoint_t viewpoint = editor->camera.viewpoint;
  fill_screen(editor);
  thumbnail_t thumbnail = thumbnail_of(editor, editor_stage(editor)->bounds);
  editor->camera.viewpoint = viewpoint;
  return thumbnail;
}

// Each returns the part of its bay that is worth showing. `floor` is the bay's bottom left cell.
static rect_t set_out_tile(const grid_t *grid, tile_t tile, vec_t floor) {
  bool is_sunk = TILES[tile].traits & (DISSOLVES | TAKES_PORTALS);
  if (TILES[tile].traits & SLOPED) {
    grid_set(grid, vec_add(floor, (vec_t){3, 0}), TILES[TILE_WALL].symbol);
  }
  grid_set_area(grid, (rect_t){floor.x + 1, floor.y, 2, 1}, TILES[tile].symbol);
  if (is_sunk) {
    grid_set(grid, floor, TILES[TILE_WALL].symbol);
    grid_set(grid, vec_add(floor, (vec_t){3, 0}), TILES[TILE_WALL].symbol);
  }
  return rect_around((vec_t){(floor.x + 2) * CELL, floor.y * CELL + CELL / 4}, 5 * CELL / 2,
                     5 * CELL / 2);
}

static rect_t set_out_kind(cJSON *room, kind_t kind, vec_t floor) {
  bool on_wall = kind_has(kind, SITS_ON_WALL);
  rect_t cells = thing_footprint(room, kind, (rect_t){floor.x + !on_wall, floor.y, 1, 1});
  cells.y = kind_has(kind, HANGS) ? floor.y - BAY + 2 : cells.y - (on_wall && cells.h == 1);
  cJSON *thing = draft_item(room, LIST_THINGS, thing_place(room, kind, cells));
  rect_t box = thing_box(room, thing);
  handles_t handles = handles_of(room, LIST_THINGS, thing);
  if (handles.count) { // a path or a target is kept within the bay
    set_pixels(handles.all[0].pair, (vec_t){box.x, box.y - CELL});
  }
  int side = int_max(int_max(box.w, box.h), 3 * CELL / 2) + CELL / 2;
  return rect_around(rect_centre(box), side, side);
}

// Its arena lies under the bays.
static rect_t set_out_boss(const grid_t *grid) {
  rect_t arena = thing_footprint(grid->room, KIND_BOSS, (rect_t){1, grid->size.y - 2, 1, 1});
  grid_set_area(grid, arena, TILES[TILE_OPEN].symbol);
  thing_place(grid->room, KIND_BOSS, arena);
  return rect_of_cells(arena);
}

// The part of its arena where the boss is.
static rect_t boss_close_up(const editor_t *editor, rect_t arena) {
  const room_session_t *shown = &editor->game->own.room;
  return shown->stage->kinds[KIND_BOSS].count
             ? rect_around(room_boss(shown->stage, shown->now)->at, 5 * CELL, 5 * CELL)
             : arena;
}

palette_thumbnails_t thumbnails_of_palette(editor_t *editor) {
  enum {
    BOSS = TILES_SHOWN + KIND_BOSS,
    COUNT = TILES_SHOWN + KIND_COUNT,
    BAYS_DOWN = (COUNT + BAYS_ACROSS - 1) / BAYS_ACROSS
  };
  if (!can_draw(editor)) {
    return (palette_thumbnails_t){0};
  }
  cJSON *room = draft_blank();
  put_text(room, "zone", editor_stage(editor)->zone);
  put_value(room, "things", cJSON_CreateArray());
  room_resize(room, (rect_t){0, 0, BAYS_ACROSS * BAY + 1, BAYS_DOWN * BAY + LEAST_ARENA_ROWS + 2});
  grid_t grid = grid_of(room);
  grid_set_area(&grid, grid_cells(&grid), TILES[TILE_WALL].symbol);
  rect_t parts[COUNT];
  for (int i = 0; i < COUNT; i++) {
    rect_t bay = {i % BAYS_ACROSS * BAY + 1, i / BAYS_ACROSS * BAY + 1, BAY - 1, BAY - 1};
    vec_t floor = {bay.x, rect_bottom(bay) - 1};
    grid_set_area(&grid, bay, TILES[TILE_OPEN].symbol);
    if (i < TILES_SHOWN) {
      parts[i] = set_out_tile(&grid, i, floor);
    } else {
      parts[i] = i == BOSS ? set_out_boss(&grid) : set_out_kind(room, i - TILES_SHOWN, floor);
    }
  }
  viewpoint_t viewpoint = editor->camera.viewpoint;
  preview_show(editor, room);
  parts[BOSS] = boss_close_up(editor, parts[BOSS]);
  fill_screen(editor);
  overlay_draw_unseen(editor, room);
  thumbnail_table_t by_brush = {0};
  for (int i = 0; i < COUNT; i++) {
    char key[2 * NAME_SIZE];
    snprintf(key, sizeof key, "%s.%s",
             BRUSH_GROUP_NAMES[i < TILES_SHOWN ? BRUSH_TILE : BRUSH_THING],
             i < TILES_SHOWN ? TILES[i].name : KIND_NAMES[i - TILES_SHOWN]);
    thumbnail_put(&by_brush, key, thumbnail_of(editor, parts[i]));
  }
  cJSON_Delete(room);
  editor->camera.viewpoint = viewpoint;
  preview_refresh(editor);
  return MAKE(palette_thumbnails, by_brush);
}

void thumbnails_put_away(const editor_t *editor) {
  if (can_draw(editor)) {
    editor_picture_draw(editor);
  }
}
