// Draws in memory, and has the page put the pixels on the canvas.

#include "app/output.h"
#include "app/page.h"
#include "draw/output/raster.h"

static raster_t raster;
static bitmap_t arriving[SHEET_COUNT]; // the page fills each over several frames

static bool open_canvas(void) { return page_open_canvas(); }

static void forget_canvas(void) { changes_forget(&raster.changes); }

static void drop_sheet(int sheet) {
  raster_drop_sheet(&raster, sheet);
  bitmap_free(&arriving[sheet]);
}

static void *open_sheet(int sheet, vec_t size) {
  bitmap_free(&arriving[sheet]);
  arriving[sheet] = bitmap_make(size.x, size.y);
  return arriving[sheet].pixels;
}

static void close_sheet(int sheet) {
  raster_drop_sheet(&raster, sheet);
  raster.sheets[sheet] = arriving[sheet];
  arriving[sheet] = (bitmap_t){0};
  bitmap_premultiply(&raster.sheets[sheet]);
}

static void draw(const batch_t *batch, vec_t size) {
  if (size.x != raster.screen.width || size.y != raster.screen.height) {
    raster_resize(&raster, size);
  }
  if (raster.screen.pixels) {
    raster_draw(&raster, batch);
  }
}

static void present(void) {
  const bitmap_t *screen = &raster.screen;
  if (screen->pixels) {
    rect_t boxes[MOST_CHANGES];
    int count = changes_take(&raster.changes, boxes);
    page_put_pixels(screen->pixels, screen->width, screen->height, boxes, count);
  }
}

const output_t CPU_OUTPUT = {open_canvas, open_sheet, close_sheet,   drop_sheet,
                             draw,        present,    forget_canvas, true};
