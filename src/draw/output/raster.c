#include "draw/output/raster.h"

#include "draw/output/quads.h"
#include "draw/output/spans.h"

// A quad that has something to show.
typedef struct {
  const quad_t *quad;
  rect_t box;
  const bitmap_t *sheet;
  placed_stamp_t placed;
} shape_t;

static int list_shapes(raster_t *raster, const batch_t *batch, shape_t *shapes) {
  int count = 0;
  for (int i = 0; i < batch->count; i++) {
    const bitmap_t *sheet = batch->sheets[i] == NO_SHEET ? NULL : &raster->sheets[batch->sheets[i]];
    shape_t shape = {&batch->quads[i], quad_pixels(&raster->screen, &batch->quads[i]), sheet};
    if (!shape.box.w || !shape.box.h || (sheet && (sheet->width < 2 || sheet->height < 2))) {
      continue;
    }
    if (sheet && batch->spreads[i].left != batch->spreads[i].right) {
      shape.placed = stamps_place(&raster->stamps, &raster->screen, sheet, batch->spreads[i]);
    }
    shapes[count++] = shape;
  }
  return count;
}

// A stamp's quad may move a little and yet give the same pixels.
static uint64_t hash_of(const raster_t *raster, const shape_t *shape) {
  if (shape->placed.stamp) {
    struct {
      unsigned serial;
      vec_t corner;
      rect_t box;
      ink_t tint;
    } look = {shape->placed.stamp->serial, shape->placed.corner, shape->box,
              shape->quad->corners[0].ink};
    return changes_hash(&look, sizeof look);
  }
  return changes_hash(shape->quad, sizeof *shape->quad) +
         (shape->sheet ? shape->sheet - raster->sheets : NO_SHEET);
}

static void draw_shape(const bitmap_t *screen, const shape_t *shape, rect_t box) {
  if (shape->placed.stamp) {
    stamps_draw(screen, box, shape->placed, shape->quad->corners[0].ink);
  } else {
    quad_draw(screen, box, shape->quad, shape->sheet);
  }
}

static void draw_afresh(const bitmap_t *screen, rect_t box, ink_t ground, const shape_t *shapes,
                        int count) {
  for (int y = box.y; y < rect_bottom(box); y++) {
    span_fill(bitmap_row(screen, y) + box.x, box.w, ground);
  }
  for (const shape_t *shape = shapes; shape < shapes + count; shape++) {
    if (rect_overlaps(shape->box, box)) {
      draw_shape(screen, shape, rect_intersection(shape->box, box));
    }
  }
}

static void start_frame(raster_t *raster, ink_t ground, const shape_t *shapes, int count) {
  const bitmap_t *screen = &raster->screen;
  changes_t *changes = &raster->changes;
  changes_start(changes, changes_hash(&ground, sizeof ground));
  for (int i = 0; i < count; i++) {
    changes_add(changes, shapes[i].box, hash_of(raster, &shapes[i]));
  }
  changes_find(changes);
  rect_t boxes[MOST_CHANGES];
  for (int i = changes_list(changes, boxes); i-- > 0;) {
    draw_afresh(screen, boxes[i], ground, shapes, count);
  }
}

void raster_draw(raster_t *raster, const batch_t *batch) {
  static shape_t shapes[BATCH_QUADS];
  bool starts_frame = batch->ground.a;
  raster->stamps.frame += starts_frame;
  int count = list_shapes(raster, batch, shapes);
  if (starts_frame) {
    start_frame(raster, batch->ground, shapes, count);
    return;
  }
  for (int i = 0; i < count; i++) {
    changes_overdraw(&raster->changes, shapes[i].box);
    draw_shape(&raster->screen, &shapes[i], shapes[i].box);
  }
}

void raster_resize(raster_t *raster, vec_t size) {
  bitmap_free(&raster->screen);
  raster->screen = bitmap_make(size.x, size.y);
  changes_reset(&raster->changes, size);
}

void raster_drop_sheet(raster_t *raster, int sheet) {
  if (raster->sheets[sheet].pixels) {
    changes_forget(&raster->changes);
  }
  stamps_forget(&raster->stamps, &raster->sheets[sheet]);
  bitmap_free(&raster->sheets[sheet]);
}
