#include "solve/parcel.h"

#include <stdlib.h>
#include <string.h>

// A run of words that differ begins with one word that says where it starts and how long it is.
enum { WORD = sizeof(uint32_t), LENGTH_BITS = 8, LONGEST_RUN = (1 << LENGTH_BITS) - 1 };

void *parcel_extend(parcel_t *parcel, int size) {
  if (!parcel->bytes || parcel->size + size > parcel->capacity) {
    parcel->capacity = 2 * (parcel->size + size) + WORD;
    parcel->bytes = memory_resize(parcel->bytes, (size_t)parcel->capacity);
  }
  parcel->size += size;
  return parcel->bytes + parcel->size - size;
}

void parcel_put(parcel_t *parcel, const void *bytes, int size) {
  if (size) {
    memcpy(parcel_extend(parcel, size), bytes, (size_t)size);
  }
}

const void *parcel_take(parcel_t *parcel, int size) {
  parcel->read += size;
  return parcel->bytes + parcel->read - size;
}

void parcel_clear(parcel_t *parcel) { parcel->size = parcel->read = 0; }

void parcel_free(parcel_t *parcel) {
  free(parcel->bytes);
  *parcel = (parcel_t){0};
}

static bool is_same_word(const void *a, const void *b, int word) {
  return memcmp((const char *)a + WORD * word, (const char *)b + WORD * word, WORD) == 0;
}

void parcel_put_room(parcel_t *parcel, const stage_t *stage, const room_t *base,
                     const room_t *room) {
  int words = (int)room_size(room, stage) / WORD;
  int shared = int_min(words, (int)room_size(base, stage) / WORD);
  for (int first = 0; first < words; first++) {
    int end = first;
    while (end < words && end - first < LONGEST_RUN &&
           (end >= shared || !is_same_word(base, room, end))) {
      end++;
    }
    if (end > first) {
      int run = first << LENGTH_BITS | (end - first);
      PARCEL_PUT(parcel, run);
      parcel_put(parcel, (const char *)room + WORD * first, WORD * (end - first));
      first = end - 1;
    }
  }
  parcel_put(parcel, &(int){0}, WORD);
}

void parcel_take_room(parcel_t *parcel, const stage_t *stage, const room_t *base, room_t *room) {
  room_copy(room, base, stage);
  int run = 0;
  for (PARCEL_TAKE(parcel, run); run; PARCEL_TAKE(parcel, run)) {
    int size = WORD * (run & LONGEST_RUN);
    memcpy((char *)room + WORD * (run >> LENGTH_BITS), parcel_take(parcel, size), (size_t)size);
  }
}
