#include "progress/statistics.h"

#include "sim/things/gel.h"

const char *const STATISTIC_NAMES[STATISTIC_COUNT + 1] = {"ticks",   "deaths",    "crossings",
                                                          "bounces", "beaten",    "cubes_lost",
                                                          "painted", "top_speed", "airtime"};

static void add(statistics_t *statistics, statistic_t which, int more) {
  int *value = &statistics->values[which];
  *value += int_clamp(more, 0, INT32_MAX - *value);
}

static void beat_record(statistics_t *statistics, statistic_t which, int value) {
  statistics->values[which] = int_max(statistics->values[which], value);
}

statistics_t statistics_of_tick(const stage_t *stage, const room_t *before, const room_t *now,
                                const events_t *events) {
  const player_t *player = &now->players[0];
  statistics_t tick = {{[STATISTIC_TICKS] = 1}};
  bool splashed = false;
  for (const event_t *event = events->list; event < events->list + events->count; event++) {
    bool own = event->subject.tag == REF_PLAYER;
    tick.values[STATISTIC_DEATHS] += event->kind == EVENT_DIED;
    tick.values[STATISTIC_TELEPORTS] += event->kind == EVENT_TELEPORTED && own;
    tick.values[STATISTIC_BOUNCES] += event->kind == EVENT_BOUNCED && own;
    tick.values[STATISTIC_BEATEN] +=
        event->kind == EVENT_BEATEN && event->subject.tag != REF_BULLET;
    tick.values[STATISTIC_CUBES_LOST] += event->kind == EVENT_CUBE_LOST;
    splashed = splashed || event->kind == EVENT_SPLASHED;
  }
  if (splashed) {
    add(&tick, STATISTIC_PAINTED, gel_length(stage, now) - gel_length(stage, before));
  }
  tick.values[STATISTIC_TOP_SPEED] = fixed_round(vec_length(player->body.velocity));
  tick.airborne =
      player->body.present && !player->body.grounded && player->rope == NONE && !player->wall;
  return tick;
}

void statistics_add(statistics_t *statistics, const statistics_t *tick) {
  for (statistic_t which = 0; which < STATISTIC_TOP_SPEED; which++) {
    add(statistics, which, tick->values[which]);
  }
  statistics->airborne = tick->airborne ? statistics->airborne + 1 : 0;
  beat_record(statistics, STATISTIC_AIRTIME, statistics->airborne);
  beat_record(statistics, STATISTIC_TOP_SPEED, tick->values[STATISTIC_TOP_SPEED]);
}

void statistics_take_back(statistics_t *statistics, const statistics_t *undone) {
  for (int which = STATISTIC_DEATHS; which < STATISTIC_TOP_SPEED; which++) {
    statistics->values[which] = int_max(statistics->values[which] - undone->values[which], 0);
  }
  add(statistics, STATISTIC_TICKS, 1);
  statistics->airborne = 0;
}
