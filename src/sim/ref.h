// Names a body, or a thing, without a pointer: in events, and in rules that serve any body.
#pragma once

#include <stdbool.h>

typedef enum { REF_PLAYER, REF_THING, REF_BULLET, REF_BLOB } ref_tag_t;

typedef struct {
  ref_tag_t tag;
  int index; // among the players, or the things. A projectile changes places, so it has none.
} body_ref_t;

static inline body_ref_t ref_player(int player) { return (body_ref_t){REF_PLAYER, player}; }
static inline body_ref_t ref_thing(int thing) { return (body_ref_t){REF_THING, thing}; }
static inline body_ref_t ref_bullet(void) { return (body_ref_t){REF_BULLET, 0}; }
static inline body_ref_t ref_blob(void) { return (body_ref_t){REF_BLOB, 0}; }

static inline bool ref_equal(body_ref_t a, body_ref_t b) {
  return a.tag == b.tag && a.index == b.index;
}

static inline bool ref_is_projectile(body_ref_t ref) {
  return ref.tag == REF_BULLET || ref.tag == REF_BLOB;
}
