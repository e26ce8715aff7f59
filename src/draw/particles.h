// Dust, ink and scraps that answer the tick's events. They have a random generator of their own.
#pragma once

#include "draw/paint/frame.h"

enum { MAX_PARTICLES = 256 };

typedef struct {
  point_t at, velocity;
  float size, growth, angle, spin, weight;
  int age, life;
  sprite_id_t sprite;
  ink_t ink;
} particle_t;

// When it is full, a new particle takes the place of one that is alive.
typedef struct {
  particle_t list[MAX_PARTICLES];
  int count, seed;
} particles_t;

void particles_step(particles_t *particles, const art_t *art, const room_t *room,
                    const events_t *events);
void draw_particles(const frame_t *frame, const particles_t *particles);
