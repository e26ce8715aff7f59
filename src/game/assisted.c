#include "game/assisted.h"

#include <stdio.h>

enum { FULL_SPEED = 100 };

const char *const ASSIST_NAMES[] = {"speed", "aim-time", "invulnerable", "extra-dashes", "rewind",
                                    "hint",  NULL};

int assisted_now(const game_t *game) {
  const int *values = game->settings.values;
  const room_t *room = game->visit.now;
  const bool in_use[] = {values[SETTING_SPEED] < FULL_SPEED,
                         values[SETTING_AIM_TIME] != AIM_TIME_NORMAL,
                         room->assists.invulnerable,
                         room->assists.extra_dashes && (room->abilities & ABILITY_DASH),
                         game->rewound > 0,
                         game->visit.hint.step > 0};
  int bits = 0;
  for (int i = 0; i < COUNT_OF(in_use); i++) {
    bits |= in_use[i] << i;
  }
  return bits;
}

typedef struct {
  char text[COURSE_NAME_SIZE + NAME_SIZE];
} mark_t;

// The mark is a record of its own, so that it is stored and merged as times are.
static mark_t mark_of(const char *course) {
  mark_t mark;
  snprintf(mark.text, sizeof mark.text, "assisted:%s", course);
  return mark;
}

bool assisted_offer(records_t *records, const char *course, int ticks, int assists) {
  bool is_best = records_offer(records, course, ticks);
  if (is_best && assists) {
    records_offer(records, mark_of(course).text, ticks);
  }
  return is_best;
}

bool assisted_best(const records_t *records, const char *course) {
  int best = records_best(records, course);
  return best && best == records_best(records, mark_of(course).text);
}
