// How a change meets what storage holds now, which may be another tab's work. Each returns the text
// to store, which the caller frees, and gives the same result if it is applied twice.
#pragma once

// `stored` is "" if there is nothing under `key`. What `change` is depends on the key:
//   bindings   [action, the code to replace or "", the new code]
//   records    best times, of which the better are kept
//   ghost:*    a replay, which is kept if it is the faster
//   others     an object, whose members replace those of their names
char *stored_revise(const char *key, const char *stored, const char *change);

// The save `mine`, with all that `stored` has found as well. NULL if `stored` is invalid, or has
// moved on to another room than that of `base`, which is the save that both started from.
char *stored_join_saves(const char *stored, const char *base, const char *mine);
