#include "progress/settings.h"

#include <string.h>

enum { SETTINGS_VERSION = 1 };

static const char *const SWITCH[] = {"off", "on", NULL};
const char *const PREFERENCE_NAMES[] = {"system", "on", "off", NULL};
static const char *const AIM_TIME[] = {"normal", "slow", "frozen", NULL};

const setting_info_t SETTINGS[SETTING_COUNT] = {
    [SETTING_MUSIC] = {"music", "sound", 0, 100, 10, 70},
    [SETTING_EFFECTS] = {"effects", "sound", 0, 100, 10, 80},
    [SETTING_VOICES] = {"voices", "sound", 0, 100, 10, 70},
    [SETTING_CAPTIONS] = {"captions", "sound", 0, 1, 1, 0, SWITCH},
    [SETTING_SPEED] = {"speed", "assists", 50, 100, 10, 100},
    [SETTING_AIM_TIME] = {"aim-time", "assists", 0, 2, 1, AIM_TIME_NORMAL, AIM_TIME},
    [SETTING_INVULNERABLE] = {"invulnerable", "assists", 0, 1, 1, 0, SWITCH},
    [SETTING_EXTRA_DASHES] = {"extra-dashes", "assists", 0, MOST_EXTRA_DASHES, 1, 0},
    [SETTING_LESS_MOTION] = {"less-motion", "display", 0, 2, 1, PREFER_SYSTEM, PREFERENCE_NAMES},
    [SETTING_FEWER_FLASHES] = {"fewer-flashes", "display", 0, 2, 1, PREFER_SYSTEM,
                               PREFERENCE_NAMES},
    [SETTING_CONTRAST] = {"contrast", "display", 0, 2, 1, PREFER_SYSTEM, PREFERENCE_NAMES},
    [SETTING_TEXT_SIZE] = {"text-size", "display", 100, 175, 25, 100},
    [SETTING_TIMER] = {"timer", "display", 0, 1, 1, 0, SWITCH},
    [SETTING_AIM_SNAP] = {"aim-snap", "gamepad", 0, 1, 1, 1, SWITCH},
    [SETTING_RUMBLE] = {"rumble", "gamepad", 0, 1, 1, 1, SWITCH},
};

settings_t settings_default(void) {
  settings_t settings = {0};
  for (int i = 0; i < SETTING_COUNT; i++) {
    settings.values[i] = SETTINGS[i].usual;
  }
  return settings;
}

void settings_read(settings_t *settings, const char *text) {
  cJSON *root = cJSON_Parse(text);
  for (int i = 0; i < SETTING_COUNT; i++) {
    double value = cJSON_GetNumberValue(cJSON_GetObjectItem(root, SETTINGS[i].name));
    if (value >= SETTINGS[i].least && value <= SETTINGS[i].most) {
      settings->values[i] = (int)value;
    }
  }
  settings->serial++;
  cJSON_Delete(root);
}

char *settings_write_one(const settings_t *settings, const char *name) {
  cJSON *root = cJSON_CreateObject();
  cJSON_AddNumberToObject(root, "version", SETTINGS_VERSION);
  for (int i = 0; i < SETTING_COUNT; i++) {
    if (strcmp(SETTINGS[i].name, name) == 0) {
      cJSON_AddNumberToObject(root, name, settings->values[i]);
    }
  }
  return json_finish(root);
}

void settings_step(settings_t *settings, const char *name, int way) {
  for (int i = 0; i < SETTING_COUNT; i++) {
    if (strcmp(SETTINGS[i].name, name) == 0) {
      int next = settings->values[i] + way * SETTINGS[i].step;
      int choices = SETTINGS[i].most + 1;
      settings->values[i] = SETTINGS[i].choices
                                ? (next + choices) % choices
                                : int_clamp(next, SETTINGS[i].least, SETTINGS[i].most);
      settings->serial++;
    }
  }
}

void settings_follow_system(settings_t *settings, const char *names) {
  for (int i = 0; i < SETTING_COUNT; i++) {
    settings->of_system[i] = strstr(names, SETTINGS[i].name) != NULL;
  }
  settings->serial++;
}
