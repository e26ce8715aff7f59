#include "draw/things/things.h"

static draw_thing_t *const DRAW[KIND_COUNT] = {
    [KIND_EXIT] = draw_exit,           [KIND_CHECKPOINT] = draw_checkpoint,
    [KIND_BENCH] = draw_bench,         [KIND_TRIGGER] = draw_trigger,
    [KIND_PICKUP] = draw_pickup,       [KIND_ERRATUM] = draw_erratum,
    [KIND_LAMP] = draw_lamp,           [KIND_GEL_DISPENSER] = draw_gel_dispenser,
    [KIND_BUTTON] = draw_button,       [KIND_SWITCH] = draw_switch,
    [KIND_TIMER] = draw_timer,         [KIND_GATE] = draw_gate,
    [KIND_FIZZLER] = draw_fizzler,     [KIND_LAUNCHER] = draw_launcher,
    [KIND_LASER] = draw_emitter,       [KIND_RECEIVER] = draw_receiver,
    [KIND_BRIDGE] = draw_projector,    [KIND_DOOR] = draw_door,
    [KIND_PLATFORM] = draw_platform,   [KIND_CRUSHER] = draw_crusher,
    [KIND_CRUMBLING] = draw_crumbling, [KIND_CRACKED] = draw_cracked,
};

void draw_fixtures(const frame_t *frame) {
  BUCKETS_EACH (near, &frame->stage->near_things, rect_grown(frame->visible, 3 * CELL, 3 * CELL)) {
    kind_t kind = frame->stage->things[near.item].kind;
    if (DRAW[kind]) {
      DRAW[kind](frame, near.item);
    }
  }
}
