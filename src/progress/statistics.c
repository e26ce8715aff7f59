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

void statistics_count(statistics_t *statistics, const visit_t *visit) {
  const player_t *player = &visit->now->player;
  bool splashed = false;
  add(statistics, STATISTIC_TICKS, 1);
  for (int i = 0; i < visit->events.count; i++) {
    event_kind_t kind = visit->events.list[i].kind;
    bool own = visit->events.list[i].who == THE_PLAYER;
    add(statistics, STATISTIC_DEATHS, kind == EVENT_DIED);
    add(statistics, STATISTIC_TELEPORTS, kind == EVENT_TELEPORTED && own);
    add(statistics, STATISTIC_BOUNCES, kind == EVENT_BOUNCED && own);
    add(statistics, STATISTIC_BEATEN,
        kind == EVENT_BEATEN && visit->events.list[i].who != A_BULLET);
    add(statistics, STATISTIC_CUBES_LOST, kind == EVENT_CUBE_LOST);
    splashed = splashed || kind == EVENT_SPLASHED;
  }
  if (splashed) {
    add(statistics, STATISTIC_PAINTED,
        gel_length(visit->stage, visit->now) - gel_length(visit->stage, visit->before));
  }
  bool flying =
      player->body.present && !player->body.grounded && player->rope == NONE && !player->wall;
  statistics->airborne = flying ? statistics->airborne + 1 : 0;
  beat_record(statistics, STATISTIC_AIRTIME, statistics->airborne);
  beat_record(statistics, STATISTIC_TOP_SPEED, fixed_round(vec_length(player->body.velocity)));
}

void statistics_take_back(statistics_t *statistics, const statistics_t *undone) {
  for (int which = STATISTIC_DEATHS; which < STATISTIC_TOP_SPEED; which++) {
    statistics->values[which] = int_max(statistics->values[which] - undone->values[which], 0);
  }
  add(statistics, STATISTIC_TICKS, 1);
  statistics->airborne = 0;
}
