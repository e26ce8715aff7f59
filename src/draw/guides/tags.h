// Which of a room's parts to name just now, and which circuit to light.
#pragma once

#include "draw/guides/parts.h"
#include "draw/guides/wires.h"

enum { MOST_TAGS = 64 };

typedef enum {
  TAG_POINTED, // named, with what it does
  TAG_NAMED,
  TAG_BARE, // only kept clear of the others' words
} tag_role_t;

typedef struct {
  part_t part;
  tag_role_t role;
} tag_t;

typedef enum {
  NAMES_POINTED,   // only the part that is pointed at, and its circuit
  NAMES_EACH_KIND, // also the nearest of each kind, and every exit
  NAMES_ALL,       // also every thing, and every circuit
} naming_t;

typedef struct {
  part_t under_pointer;
  int pointed_ticks;
  circuit_t circuit;
  int circuit_of;        // the thing that it was found for
  tag_t list[MOST_TAGS]; // the most wanted first
  int count;
} tags_t;

void tags_clear(tags_t *tags);

// Once a tick. `pointer` is in the room, or NULL, and `area` is the part of the room in sight.
void tags_step(tags_t *tags, const room_view_t *view, naming_t naming, const vec_t *pointer,
               rect_t area);

// The part that the pointer has rested on, or NULL.
const part_t *tags_pointed(const tags_t *tags);
