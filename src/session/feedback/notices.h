// What is announced over play for a few seconds: an ability, a find, an achievement.
#pragma once

#include "base/fields.h"

typedef enum {
  NOTICE_ABILITY,
  NOTICE_ERRATUM,
  NOTICE_LAMP,
  NOTICE_BENCH,
  NOTICE_ACHIEVEMENT
} notice_kind_t;

extern const char *const NOTICE_NAMES[];

enum { MOST_NOTICES = 16, NOTICES_AT_ONCE = 1 };

typedef struct {
  notice_kind_t kind;
  char name[NAME_SIZE];
  int number; // how many of its kind the player now has; for an ability, the ways that it opens
  int ticks;  // left
} notice_t;

// The first few are showing, and the rest wait.
typedef struct {
  notice_t list[MOST_NOTICES];
  int count;
  int serial; // rises whenever those showing change
} notices_t;

void notices_add(notices_t *notices, notice_kind_t kind, const char *name, int number);
void notices_step(notices_t *notices);
