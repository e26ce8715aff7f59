// The workshop, driven by the requests that its page sends.
#pragma once

#include "campaign.h"
#include "edit/play/proof.h"
#include "edit/requests/requests.h"

extern editor_t editor;

// On a blank room. What is left at exit is still reachable.
void open_workshop(void);

// JSON members with ' for ". The answer lasts until the next request.
__attribute__((format(printf, 1, 2))) const cJSON *ask(const char *format, ...);

// A request with `text`, whatever that holds.
const cJSON *ask_with(const char *name, const char *text);

void point_at(const char *request, vec_t cell, const char *more);
void drag(vec_t from, vec_t to);
void place(const char *group, const char *name, vec_t cell);

// A new room with a button wired to a laser, and the Select tool in hand.
void build_wired_pair(void);
