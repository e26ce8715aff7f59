#include "app/rumble.h"

#include "app/page.h"

// The strongest first.
static const struct {
  event_kind_t kind;
  int least_value;
  float strength;
  int milliseconds;
} RUMBLES[] = {
    {EVENT_DIED, 0, 1.0F, 260},         {EVENT_HURT, 0, 0.8F, 160},
    {EVENT_LAUNCHED, 0, 0.5F, 110},     {EVENT_LANDED, 15 * FIXED_ONE, 0.45F, 80},
    {EVENT_CHARGED, 0, 0.4F, 120},      {EVENT_BOUNCED, 0, 0.35F, 60},
    {EVENT_TELEPORTED, 0, 0.3F, 70},    {EVENT_DASHED, 0, 0.3F, 60},
    {EVENT_PORTAL_OPENED, 0, 0.2F, 45},
};

void rumble_follow(const session_t *session) {
  const events_t *events = &session->room.events;
  for (int i = 0; i < COUNT_OF(RUMBLES) && session->settings->values[SETTING_RUMBLE]; i++) {
    for (const event_t *event = events->list; event < events->list + events->count; event++) {
      if (event->subject.tag == REF_PLAYER && event->kind == RUMBLES[i].kind &&
          event->value >= RUMBLES[i].least_value) {
        page_rumble(RUMBLES[i].strength, RUMBLES[i].milliseconds);
        return;
      }
    }
  }
}
