#include "stage/reading.h"

void stage_refill(stage_t *stage, const cJSON *room, problems_t *problems) {
  stage->wire_count = stage->wire_cell_count = stage->flag_count = 0;
  for (int cell = 0; cell < stage->columns * stage->rows; cell++) {
    stage->traits[cell] &= (uint16_t)~(NEAR_SOLID | NEAR_FIXTURE);
  }
  json_document_t document = {stage->file, problems, &stage->arena, NULL, problems->count};
  json_t root = {&document, room};
  reading_t reading = {stage, &root};
  read_cutscenes(&reading);
  read_things(&reading);
  read_wires(&reading);
  read_scenery(&reading);
}
