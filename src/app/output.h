// The two ways for batches to reach the canvas. A canvas takes only the one that it starts with.
#pragma once

#include "draw/paint/batch.h"

typedef struct {
  // False if the browser refuses. It is called again after a lost context has been restored.
  bool (*open)(void);
  // Makes a sheet ready for the page to fill, as app_open_sheet has it, and then takes it.
  void *(*open_sheet)(int sheet, vec_t size);
  void (*close_sheet)(int sheet);
  void (*drop_sheet)(int sheet);
  // Leaves out sprites whose sheet it does not hold.
  void (*draw)(const batch_t *batch, vec_t screen);
  void (*present)(void);
  void (*forget_canvas)(void); // it has been cleared, and nothing of the last frame is left
  bool snaps_scenery;          // as a painter has it
} output_t;

extern const output_t WEBGL_OUTPUT, CPU_OUTPUT;
