// What a player can set. One table says what there is; the page shows it, and stores its JSON.
#pragma once

#include "base/fields.h"
#include "sim/assists.h"

typedef enum {
  SETTING_MUSIC, // percent
  SETTING_EFFECTS,
  SETTING_VOICES,
  SETTING_CAPTIONS,
  SETTING_SPEED,    // percent
  SETTING_AIM_TIME, // an aim_time_t
  SETTING_INVULNERABLE,
  SETTING_EXTRA_DASHES,
  SETTING_LESS_MOTION, // a preference_t
  SETTING_FEWER_FLASHES,
  SETTING_CONTRAST,
  SETTING_TEXT_SIZE, // percent
  SETTING_TIMER,
  SETTING_AIM_SNAP,
  SETTING_RUMBLE,
  SETTING_COUNT,
} setting_t;

typedef enum { AIM_TIME_NORMAL, AIM_TIME_SLOW, AIM_TIME_FROZEN } aim_time_t;
typedef enum { PREFER_SYSTEM, PREFER_ON, PREFER_OFF } preference_t;

typedef struct {
  const char *name, *group;
  int least, most, step, usual;
  const char *const *choices; // NULL for a quantity
} setting_info_t;

extern const setting_info_t SETTINGS[SETTING_COUNT];
extern const char *const PREFERENCE_NAMES[];

typedef struct {
  int values[SETTING_COUNT];
  bool of_system[SETTING_COUNT]; // the preferences that the player's system has switched on
  int serial;                    // rises with each change
} settings_t;

settings_t settings_default(void);

// Takes what it can from stored JSON, so that one bad or unknown value costs no other.
void settings_read(settings_t *settings, const char *text);

// Moves the named setting to its next value up or down, going round if it is not a quantity.
void settings_step(settings_t *settings, const char *name, int way);

// That one setting, as the JSON that is stored. The caller frees it.
char *settings_write_one(const settings_t *settings, const char *name);

// `names` holds the name of each preference that is on in the player's system.
void settings_follow_system(settings_t *settings, const char *names);

static inline bool settings_prefer(const settings_t *settings, setting_t preference) {
  int value = settings->values[preference];
  return value == PREFER_SYSTEM ? settings->of_system[preference] : value == PREFER_ON;
}

// Those that change a room's rules.
static inline assists_t settings_assists(const settings_t *settings) {
  return (assists_t){settings->values[SETTING_INVULNERABLE],
                     settings->values[SETTING_EXTRA_DASHES]};
}
