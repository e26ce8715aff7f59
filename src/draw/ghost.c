#include "draw/ghost.h"

#include "draw/player/portals.h"
#include "draw/things/things.h"

enum { GHOST_QUADS = BATCH_QUADS / 2 };

#define PORTAL_OPACITY 0.6F
#define CUBE_OPACITY 0.6F
#define MARK_MARGIN 48.0F

void figure_place(figure_t *figure, const room_t *room, int player) {
  figure_start(figure, room, player);
  figure->arrived_at = LONG_AGO;
}

void ghost_figure_step(ghost_figure_t *drawn, const stage_t *stage, const ghost_t *ghost) {
  if (!ghost->now) {
    return;
  }
  bool leapt =
      ghost->track && ghost->now->players[0].body.warps != ghost->before->players[0].body.warps;
  if (drawn->jumps != ghost->jumps || leapt) {
    drawn->jumps = ghost->jumps;
    figure_place(&drawn->figure, ghost->now, 0);
  }
  if (ghost->before->tick != ghost->now->tick || !ghost->now->players[0].body.velocity.x) {
    figure_step(&drawn->figure, stage, ghost->now, &ghost->events); // or it would run on the spot
  }
}

// Draws a layer as it is for the player, and then thins the ink of what that added to the batch.
static void draw_faintly(const frame_t *frame, void (*draw)(const frame_t *frame), float opacity) {
  batch_t *batch = &frame->painter->batch;
  if (batch->count > BATCH_QUADS - GHOST_QUADS) {
    painter_flush(frame->painter);
  }
  int first = batch->count;
  draw(frame);
  for (int i = first; i < batch->count; i++) {
    for (vertex_t *corner = batch->quads[i].corners; corner < batch->quads[i].corners + QUAD;
         corner++) {
      corner->ink = ink_faded(corner->ink, opacity);
    }
  }
}

void draw_ghost(const frame_t *frame, const ghost_figure_t *drawn, const ghost_t *ghost,
                float blend) {
  if (!ghost->now || drawn->jumps != ghost->jumps) {
    return;
  }
  frame_t of_ghost = *frame;
  of_ghost.before = ghost->before;
  of_ghost.now = ghost->now;
  of_ghost.local_player = 0;
  of_ghost.blend = ghost->before->tick == ghost->now->tick ? 1 : blend;
  of_ghost.time = mix((float)ghost->before->tick, (float)ghost->now->tick, blend);
  if (!ghost->track) {
    frame_t settled = of_ghost; // a ghost rests as soon as its portal begins to open
    settled.time += of_ghost.blend == 1 ? TICKS_PER_SECOND : 0;
    draw_faintly(&settled, draw_portals, PORTAL_OPACITY);
    draw_faintly(&of_ghost, draw_cubes, CUBE_OPACITY);
    draw_faintly(&of_ghost, draw_shots, PORTAL_OPACITY);
  }
  draw_ghost_figure(&of_ghost, &drawn->figure);
}

void draw_ghost_mark(const frame_t *frame, const ghost_t *ghost) {
  if (!ghost->now || !ghost->now->players[0].body.present ||
      frame_shows(frame, rect_centre(ghost->now->players[0].body.box))) {
    return;
  }
  point_t at = frame_point_out(frame, rect_centre(ghost->now->players[0].body.box), MARK_MARGIN,
                               frame->inks->blue);
  draw_ghost_head(frame, at, 0, 0.85F * frame->pixel_size);
}

static void swap_ticks(figure_t *figure) {
  figure_t was = *figure;
  figure->before = was.now;
  figure->now = was.before;
  for (int i = 0; i < SCARF_POINTS; i++) {
    figure->scarf.before[i] = was.scarf.now[i];
    figure->scarf.now[i] = was.scarf.before[i];
  }
}

// The figure's two poses go with the view's two states, so going back it is stepped to the
// earlier.
void figure_step_back(figure_t *figure, const room_view_t *view) {
  static const events_t NOTHING = {0};
  const room_t *room = view->flow == FLOW_BACKWARD ? view->before : view->now;
  point_t neck = figure->scarf.before[0];
  if (figure->scarf.through != NONE || figure->arrived_at != LONG_AGO ||
      point_length(point_sub(neck, point_of(rect_centre(room->players[figure->player].body.box)))) >
          1.5F * CELL) {
    figure_place(figure, room, figure->player);
    figure_step(figure, view->stage, room, &NOTHING);
  }
  if (view->flow == FLOW_BACKWARD) {
    swap_ticks(figure);
    figure_step(figure, view->stage, room, &NOTHING);
    figure->now.stride = 2 * figure->before.stride - figure->now.stride;
    swap_ticks(figure);
  }
}
