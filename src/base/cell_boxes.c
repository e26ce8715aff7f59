#include "base/cell_boxes.h"

int cell_boxes(const void *grid, vec_t size, cell_test_t *is_chosen, rect_t *boxes) {
  struct {
    int end, row, box;
  } latest[MOST_BOXED_COLUMNS] = {0}; // by the column that it starts in
  int count = 0;
  for (int row = 0; row < size.y; row++) {
    for (int start = 0, end = 0; start < size.x; start = ++end) {
      while (end < size.x && is_chosen(grid, (vec_t){end, row})) {
        end++;
      }
      if (end == start) {
        continue;
      }
      bool joins = latest[start].end == end && latest[start].row == row - 1;
      int box = joins ? latest[start].box : count++;
      latest[start].end = end;
      latest[start].row = row;
      latest[start].box = box;
      if (boxes) {
        rect_t run = {start, row, end - start, 1};
        boxes[box] = joins ? rect_union(boxes[box], run) : run;
      }
    }
  }
  return count;
}
