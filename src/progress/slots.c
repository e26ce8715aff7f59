#include "progress/slots.h"

#include "progress/progress.h"

#include <stdlib.h>
#include <string.h>

const char *const SLOT_STATE_NAMES[] = {"empty", "valid", "recovered", "damaged", "newer", NULL};

static void set(slots_t *slots, int slot, slot_t contents) {
  free(slots->list[slot].text);
  slots->list[slot] = contents;
  slots->serial++;
}

char *slots_rewrite(source_t source, problems_t *problems) {
  progress_t progress = {0};
  char *text = progress_parse(&progress, source, problems) ? progress_write(&progress) : NULL;
  progress_free(&progress);
  return text;
}

static bool is_newer(const char *text) {
  cJSON *root = cJSON_Parse(text);
  bool newer = cJSON_GetNumberValue(cJSON_GetObjectItem(root, "version")) > SAVE_VERSION;
  cJSON_Delete(root);
  return newer;
}

slot_t slot_of_stored(const char *text, const char *previous) {
  problems_t unshown = {0};
  char *valid = slots_rewrite(source_of_text("save", text), &unshown);
  if (valid) {
    return (slot_t){SLOT_VALID, valid};
  }
  if (is_newer(text)) { // going back to the one before would lead to writing over it
    return (slot_t){SLOT_NEWER, strdup(text)};
  }
  valid = slots_rewrite(source_of_text("save", previous), &unshown);
  return valid ? (slot_t){SLOT_RECOVERED, valid} : (slot_t){SLOT_DAMAGED, strdup(text)};
}

bool slots_offer(slots_t *slots, int slot, const char *text, const char *previous) {
  set(slots, slot, text ? slot_of_stored(text, previous) : (slot_t){SLOT_EMPTY});
  return !text || slots->list[slot].state == SLOT_VALID;
}

void slots_put(slots_t *slots, int slot, char *text, const char *why) {
  set(slots, slot, (slot_t){SLOT_VALID, text, why});
}

int slots_first_empty(const slots_t *slots) {
  for (int slot = 0; slot < SLOT_COUNT; slot++) {
    if (slots->list[slot].state == SLOT_EMPTY) {
      return slot;
    }
  }
  return NONE;
}

int slots_to_continue(const slots_t *slots) {
  if (slot_is_playable(&slots->list[slots->played])) {
    return slots->played;
  }
  for (int slot = 0; slot < SLOT_COUNT; slot++) {
    if (slot_is_playable(&slots->list[slot])) {
      return slot;
    }
  }
  return NONE;
}

void slots_free(slots_t *slots) {
  for (int slot = 0; slot < SLOT_COUNT; slot++) {
    set(slots, slot, (slot_t){SLOT_EMPTY});
  }
}
