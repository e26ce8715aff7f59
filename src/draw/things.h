// Draws a stage's things. Each kind has a file of its own, and a row in things.c.
#pragma once

#include "draw/frame.h"

void draw_wires(const frame_t *frame);
void draw_fixtures(const frame_t *frame); // every thing that stays in its place
void draw_cubes(const frame_t *frame);

void draw_button(const frame_t *frame, int thing);
void draw_door(const frame_t *frame, int thing);
void draw_exit(const frame_t *frame, int thing);
void draw_checkpoint(const frame_t *frame, int thing);
void draw_pickup(const frame_t *frame, int thing);
