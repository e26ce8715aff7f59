#include "random_room.h"

#include <stdio.h>
#include <string.h>

enum { HOME = 5 }; // the first columns are kept clear for the start

typedef char grid_t[ROWS][COLUMNS + 1];

static void fill_grid(grid_t grid) {
  for (int row = 0; row < ROWS; row++) {
    for (int column = 0; column < COLUMNS; column++) {
      bool wall = row == 0 || column == 0 || row == ROWS - 1 || column == COLUMNS - 1;
      grid[row][column] = wall ? '=' : '.';
    }
    grid[row][COLUMNS] = row < ROWS - 1 ? '|' : '\0';
  }
  for (int block = 0; block < 10; block++) {
    rect_t cells = {random_between(HOME, COLUMNS - 4), random_between(1, ROWS - 3),
                    random_between(1, 3), random_between(1, 3)};
    char tile = "======##+--^~"[random_between(0, 12)];
    for (int i = 0; i < cells.w * cells.h; i++) {
      grid[cells.y + i / cells.w][cells.x + i % cells.w] = tile;
    }
  }
  for (int attempt = 0; attempt < 150; attempt++) {
    int column = random_between(HOME, COLUMNS - 4);
    int row = random_between(1, ROWS - 2);
    static const char *const SHAPES[][2] = {
        {"..=", "./="}, {"=..", "=/."}, {"...=", ".//="}, {"=...", "=//."}};
    const char *const *shape = SHAPES[attempt & 3];
    size_t length = strlen(shape[0]);
    if (strncmp(&grid[row][column], shape[0], length) == 0 &&
        strspn(&grid[row + 1][column], "=#") >= length) {
      memcpy(&grid[row][column], shape[1], length);
    }
  }
  grid[ROWS - 2][2] = 'S';
}

// Each takes a column and a row, then a facing if it wants one. Those that end in ! get a wire.
static const char *const RANDOM_THINGS[] = {
    "'door','size':[1,3]!",
    "'door','size':[3,1]!",
    "'crumbling','size':[2,1]",
    "'cracked','size':[1,2]",
    "'platform','size':[2,1],'speed':5,'path':[[8,3],[15,11]]",
    "'platform','size':[1,2],'path':[[18,11]]",
    "'crusher','size':[2,1],'stroke':2.5,'rest':20",
    "'crusher','facing':'right','stroke':2,'rest':9!",
    "'rope','size':[1,4]",
    "'fizzler','size':[1,3]!",
    "'launcher','to':[3,4]",
    "'receiver'",
    "'laser','facing':'left'!",
    "'laser','facing':'down'",
    "'bridge','facing':'left'!",
    "'bridge','facing':'up'",
    "'bridge','facing':'right'",
    "'gel-dispenser','gel':'blue','facing':'left','speed':9,'every':20",
    "'gel-dispenser','gel':'orange','facing':'up','speed':14",
    "'gel-dispenser','gel':'white','facing':'right','speed':30",
    "'gel-dispenser','gel':'water'",
    "'paint','gel':'blue','size':[3,3]",
    "'paint','gel':'orange','size':[4,4]",
    "'paint','gel':'white','size':[4,4]",
    "'fizzler','size':[1,6]",
    "'walker'",
    "'flyer'",
    "'turret'",
    "'cube','prism':true",
    "'cube-dispenser'!",
};

// Adds things one at a time, keeping those that the loader finds room for.
void open_random_room(void) {
  static char things[4096];
  static char wires[1024];
  grid_t grid;
  fill_grid(grid);
  int length = sprintf(
      things,
      "{'kind':'cube','at':[3,11]},{'kind':'timer','id':'t','at':[0,0],'repeat':true,'ticks':%d}",
      random_between(5, 150));
  int wires_length = sprintf(wires, "'wires':[");
  for (int i = 0; i < 14; i++) {
    const char *kind = RANDOM_THINGS[random_between(0, COUNT_OF(RANDOM_THINGS) - 1)];
    int added = sprintf(things + length, ",{'id':'x%d','at':[%d,%d],'kind':%.*s}", i,
                        random_between(HOME, COLUMNS - 2), random_between(1, ROWS - 2),
                        (int)strcspn(kind, "!"), kind);
    stage_t *trial = parse_room(grid[0], things, "");
    length += trial ? added : 0;
    things[length] = '\0';
    if (trial && strchr(kind, '!')) {
      wires_length += sprintf(wires + wires_length, "%s{'from':'t','to':'x%d'}",
                              wires[wires_length - 1] == '}' ? "," : "", i);
    }
    stage_free(trial);
  }
  sprintf(wires + wires_length, "]");
  open_room(grid[0], things, wires);
  room->abilities = EVERY_ABILITY;
}
