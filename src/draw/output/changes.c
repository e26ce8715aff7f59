#include "draw/output/changes.h"

#include "base/cell_boxes.h"

#include <string.h>

// Past this share of the tiles, one large box is quicker than many small ones.
enum { MOST_PERCENT_APART = 70 };

// A match that is only by chance would leave a tile stale, so this is wider than a hash_t.
static uint64_t mixed(uint64_t hash, uint64_t value) {
  hash = (hash ^ value) * 0x9E3779B97F4A7C15U;
  return hash ^ (hash >> 32);
}

uint64_t changes_hash(const void *bytes, size_t size) {
  uint64_t hash = size;
  for (size_t at = 0; at < size; at += sizeof(uint32_t)) {
    uint32_t word = 0;
    memcpy(&word, (const char *)bytes + at, sizeof word);
    hash = mixed(hash, word);
  }
  return hash;
}

#define EACH_TILE(row, column, tiles)                                                              \
  for (int row = (tiles).y; row < rect_bottom(tiles); row++)                                       \
    for (int column = (tiles).x; column < rect_right(tiles); column++)

static rect_t tiles_under(const changes_t *changes, rect_t box) {
  vec_t first = {box.x / changes->tile.x, box.y / changes->tile.y};
  return (rect_t){first.x, first.y, (rect_right(box) - 1) / changes->tile.x - first.x + 1,
                  (rect_bottom(box) - 1) / changes->tile.y - first.y + 1};
}

static rect_t whole_screen(const changes_t *changes) {
  return (rect_t){0, 0, changes->screen.x, changes->screen.y};
}

void changes_reset(changes_t *changes, vec_t screen) {
  changes->screen = screen;
  changes->tile = (vec_t){(screen.x - 1) / TILE_COLUMNS + 1, (screen.y - 1) / TILE_ROWS + 1};
  changes_forget(changes);
}

void changes_start(changes_t *changes, uint64_t hash) {
  rect_t all = tiles_under(changes, whole_screen(changes));
  EACH_TILE (row, column, all) {
    changes->wanted[row][column] = hash;
  }
}

void changes_add(changes_t *changes, rect_t box, uint64_t hash) {
  rect_t tiles = tiles_under(changes, box);
  EACH_TILE (row, column, tiles) {
    changes->wanted[row][column] = mixed(changes->wanted[row][column], hash);
  }
}

void changes_find(changes_t *changes) {
  rect_t all = tiles_under(changes, whole_screen(changes));
  EACH_TILE (row, column, all) {
    changes->is_changed[row][column] |= changes->wanted[row][column] != changes->shown[row][column];
    changes->shown[row][column] = changes->wanted[row][column];
  }
}

void changes_overdraw(changes_t *changes, rect_t box) {
  rect_t tiles = tiles_under(changes, box);
  EACH_TILE (row, column, tiles) {
    changes->is_changed[row][column] = true;
    changes->shown[row][column] = 0;
  }
}

void changes_forget(changes_t *changes) { memset(changes->shown, 0, sizeof changes->shown); }

static bool is_changed(const void *changes, vec_t tile) {
  return ((const changes_t *)changes)->is_changed[tile.y][tile.x];
}

int changes_list(const changes_t *changes, rect_t boxes[MOST_CHANGES]) {
  rect_t all = tiles_under(changes, whole_screen(changes));
  int count = cell_boxes(changes, (vec_t){all.w, all.h}, is_changed, boxes);
  int tiles = 0;
  vec_t size = changes->tile;
  for (rect_t *box = boxes; box < boxes + count; box++) {
    tiles += box->w * box->h;
    *box = rect_intersection(
        (rect_t){box->x * size.x, box->y * size.y, box->w * size.x, box->h * size.y},
        whole_screen(changes));
  }
  if (100 * tiles > MOST_PERCENT_APART * all.w * all.h) {
    boxes[0] = whole_screen(changes);
    return 1;
  }
  return count;
}

int changes_take(changes_t *changes, rect_t boxes[MOST_CHANGES]) {
  int count = changes_list(changes, boxes);
  memset(changes->is_changed, 0, sizeof changes->is_changed);
  return count;
}
