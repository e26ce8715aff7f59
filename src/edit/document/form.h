// The keys that an item of a draft may have, from the tables that the loader reads by.
#pragma once

#include "edit/document/things.h"

enum { FORM_MAX_FIELDS = 32 };

#define UNWRITTEN_TEXT "..." // what a new line of a cutscene says

typedef struct {
  const char *name; // a thing's kind or a command's first key, or else its list's name
  const field_t *fields[FORM_MAX_FIELDS];
  int count;
  const void *defaults; // the struct that the fields' offsets are into
} form_t;

form_t form_of_item(list_t list, const cJSON *item);
form_t form_of_command(const cJSON *command);
form_t form_of_room(void);
const field_t *form_field(const form_t *form, const char *key);

// A required key, or the one that says which command it is.
bool field_is_essential(const form_t *form, const field_t *field);

// Whether a thing names a cutscene by this key, as a trigger and a boss do.
bool key_names_cutscene(const char *key);

// What an absent key stands for, or NULL.
cJSON *field_default(const form_t *form, const field_t *field);

// Something valid to begin with.
cJSON *field_first_value(const field_t *field);

// What was typed, as the field's type if it can be, and else as text for the loader to object to.
// NULL for nothing.
cJSON *field_value_of(const field_t *field, const char *typed);
