// Draws in memory, and has the page put the pixels on the canvas.

#include "app/output.h"
#include "app/page.h"
#include "draw/output/raster.h"

static bitmap_t sheets[SHEET_COUNT];
static bitmap_t screen;

static bool open_canvas(void) { return page_open_canvas(); }

static void drop_sheet(int sheet) { bitmap_free(&sheets[sheet]); }

static void *open_sheet(int sheet, vec_t size) {
  drop_sheet(sheet);
  sheets[sheet] = bitmap_make(size.x, size.y);
  return sheets[sheet].pixels;
}

static void close_sheet(int sheet) { bitmap_premultiply(&sheets[sheet]); }

static void draw(const batch_t *batch, vec_t size) {
  if (size.x != screen.width || size.y != screen.height) {
    bitmap_free(&screen);
    screen = bitmap_make(size.x, size.y);
  }
  if (screen.pixels) {
    raster_draw(&screen, batch, sheets);
  }
}

static void present(void) {
  if (screen.pixels) {
    page_put_pixels(screen.pixels, screen.width, screen.height);
  }
}

const output_t CPU_OUTPUT = {open_canvas, open_sheet, close_sheet, drop_sheet, draw, present};
