#include "session/assists/assists.h"

#include "sim/physics/harm.h"

enum { FULL_SPEED = 100, REWIND_GATHERS_OVER = 2 * TICKS_PER_SECOND };
#define FASTEST_REWIND 2.5

const char *const ASSIST_NAMES[] = {"speed", "aim-time", "invulnerable", "extra-dashes", "rewind",
                                    "hint",  NULL};

int assists_in_use(const session_t *session) {
  const int *values = session->settings->values;
  const room_t *now = session->room.now;
  const bool in_use[] = {values[SETTING_SPEED] < FULL_SPEED,
                         values[SETTING_AIM_TIME] != AIM_TIME_NORMAL,
                         now->assists.invulnerable,
                         now->assists.extra_dashes && (now->abilities & ABILITY_DASH),
                         session->rewound > 0,
                         session->room.hint.has_been_asked};
  int bits = 0;
  for (int i = 0; i < COUNT_OF(in_use); i++) {
    bits |= in_use[i] << i;
  }
  return bits;
}

void assists_set_rewinding(session_t *session, bool held) {
  session->is_rewinding = held;
  session->rewound = 0;
}

// A short press of rewind is exact, and a long one gathers speed.
double assists_speed(const session_t *session) {
  double gathered = (double)int_min(session->rewound, REWIND_GATHERS_OVER) / REWIND_GATHERS_OVER;
  return (double)session->settings->values[SETTING_SPEED] / FULL_SPEED *
         (1 + (FASTEST_REWIND - 1) * gathered * gathered);
}

bool assists_can_give_in(const room_session_t *room) {
  const room_t *now = room->now;
  return now->assists.invulnerable && now->players[0].body.present &&
         now->players[0].body.grounded && harm_meets_hazard(room->stage, now, ref_player(0));
}

input_t assists_add_to_input(const session_t *session, input_t input) {
  assists_t assists = settings_assists(session->settings);
  if ((input.buttons & INPUT_DOWN) && assists_can_give_in(&session->room)) {
    assists.invulnerable = false;
  }
  int wanted = assists_buttons(assists);
  if (wanted != assists_buttons(session->room.now->assists)) {
    input.buttons |= (uint16_t)(INPUT_ASSISTS | wanted);
  }
  return input;
}
