#include "session/feedback/notices.h"

#include <stdio.h>
#include <string.h>

const char *const NOTICE_NAMES[] = {"ability", "erratum", "lamp", "bench", "achievement", NULL};
static const int NOTICE_TICKS[] = {420, 660, 200, 260, 300};

void notices_add(notices_t *notices, notice_kind_t kind, const char *name, int number) {
  if (notices->count < MOST_NOTICES) {
    notice_t *notice = &notices->list[notices->count++];
    *notice = (notice_t){kind, .number = number, .ticks = NOTICE_TICKS[kind]};
    snprintf(notice->name, sizeof notice->name, "%s", name);
    notices->serial++;
  }
}

void notices_step(notices_t *notices) {
  for (int i = NOTICES_AT_ONCE - 1; i >= 0; i--) {
    if (i < notices->count && --notices->list[i].ticks == 0) {
      memmove(&notices->list[i], &notices->list[i + 1],
              sizeof(notice_t) * (size_t)(--notices->count - i));
      notices->serial++;
    }
  }
}
