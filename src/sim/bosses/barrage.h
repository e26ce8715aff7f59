// A boss's patterns of shots: waves of them, along lines that are fixed when it gives its warning.
#pragma once

#include "sim/bosses/fight.h"

typedef struct {
  int lines, spread; // in a wave, and the degrees between them
  int waves, interval;
  int twist; // degrees from one wave to the next
  fixed_t speed;
  int warning; // ticks
  mark_kind_t mark;
} barrage_t;

// By attack_t, from ATTACK_SPATTER on.
extern const barrage_t BARRAGES[ATTACK_COUNT];

// Fixed point, of length one.
vec_t barrage_heading(const boss_t *boss, int wave, int line);

// Aims at where its target is now.
void barrage_warn(const sim_t *sim, boss_t *boss, attack_t attack, vec_t muzzle);

// Takes the boss through its warning and its attack, and leaves it spent.
void barrage_step(const sim_t *sim, boss_t *boss, vec_t muzzle);
