#include "draw/guides/tags.h"

#include <string.h>

enum { POINTING_REACH = 14, RESTING_TICKS = 18, EVERY_THING = -2 };

typedef struct {
  tags_t *tags;
  const stage_t *stage;
  naming_t naming;
  vec_t player;
} choice_t;

void tags_clear(tags_t *tags) {
  tags->under_pointer = (part_t){.thing = NONE, .portal = NONE};
  tags->circuit_of = NONE;
  tags->circuit.is_lit = false;
  tags->count = 0;
}

const part_t *tags_pointed(const tags_t *tags) {
  return tags->under_pointer.name && tags->pointed_ticks >= RESTING_TICKS ? &tags->under_pointer
                                                                          : NULL;
}

static bool is_same(const part_t *a, const part_t *b) {
  bool can_move = a->thing != NONE;
  return a->name == b->name && a->thing == b->thing &&
         (can_move || vec_equal(rect_centre(a->box), rect_centre(b->box)));
}

static int distance_to(const choice_t *choice, const part_t *part) {
  return vec_length(vec_sub(rect_centre(part->box), choice->player));
}

static bool is_in_circuit(const tags_t *tags, const part_t *part) {
  return tags->circuit.is_lit && part->thing != NONE && tags->circuit.has[part->thing];
}

static void add(tags_t *tags, part_t part, tag_role_t role) {
  tags->list[tags->count++] = (tag_t){part, role};
}

static tag_t *named_alike(tags_t *tags, const part_t *part) {
  for (tag_t *tag = tags->list; tag < tags->list + tags->count; tag++) {
    if (tag->role != TAG_BARE && strcmp(tag->part.name, part->name) == 0) {
      return tag;
    }
  }
  return NULL;
}

static void choose(part_t part, void *subject) {
  const choice_t *choice = subject;
  tags_t *tags = choice->tags;
  const part_t *pointed = tags_pointed(tags);
  if (tags->count == MOST_TAGS || (pointed && is_same(pointed, &part))) {
    return;
  }
  bool is_wanted = is_in_circuit(tags, &part) ||
                   (choice->naming == NAMES_ALL && part.thing != NONE) ||
                   (choice->naming == NAMES_EACH_KIND && part.thing != NONE &&
                    choice->stage->things[part.thing].kind == KIND_EXIT);
  tag_t *alike = named_alike(tags, &part);
  if (is_wanted || (choice->naming != NAMES_POINTED && !alike)) {
    add(tags, part, TAG_NAMED);
    return;
  }
  if (choice->naming != NAMES_POINTED && alike->role == TAG_NAMED &&
      distance_to(choice, &part) < distance_to(choice, &alike->part)) {
    part_t farther = alike->part;
    alike->part = part;
    part = farther;
  }
  if (part.thing != NONE || strcmp(part.name, "paper") == 0) {
    add(tags, part, TAG_BARE);
  }
}

// In play the pointer is also the aim, which is always on some surface. So that names only things.
static void follow_pointer(tags_t *tags, const room_view_t *view, naming_t naming,
                           const vec_t *pointer) {
  part_t part = {.thing = NONE, .portal = NONE};
  if (pointer) {
    part = part_at(view, *pointer, POINTING_REACH);
  }
  if (naming != NAMES_ALL && part.thing == NONE) {
    part.name = NULL;
  }
  tags->pointed_ticks = is_same(&part, &tags->under_pointer) ? tags->pointed_ticks + 1 : 0;
  tags->under_pointer = part;
}

void tags_step(tags_t *tags, const room_view_t *view, naming_t naming, const vec_t *pointer,
               rect_t area) {
  follow_pointer(tags, view, naming, pointer);
  const part_t *pointed = tags_pointed(tags);
  int circuit_of = pointed ? pointed->thing : NONE;
  circuit_of = circuit_of == NONE && naming == NAMES_ALL ? EVERY_THING : circuit_of;
  if (circuit_of != tags->circuit_of) {
    tags->circuit_of = circuit_of;
    if (circuit_of == EVERY_THING) {
      circuit_take_all(&tags->circuit, view->stage);
    } else {
      circuit_find(&tags->circuit, view->stage, circuit_of);
    }
  }
  tags->count = 0;
  if (pointed) {
    add(tags, *pointed, TAG_POINTED);
  }
  if (pointed || naming != NAMES_POINTED) {
    // From where she came in, so that names do not hop about as she walks.
    vec_t from = view->stage->things[view->now->players[view->local_player].checkpoint].point;
    parts_visit(view, area, choose, &(choice_t){tags, view->stage, naming, from});
  }
}
