// Bytes that are written in order and read back in order, perhaps by another worker.
#pragma once

#include "sim/room.h"

#include <string.h>

typedef struct {
  uint8_t *bytes;
  int size, capacity;
  int read; // how far reading has got
} parcel_t;

// Makes it `size` bytes longer, and gives those bytes. Sizes are multiples of four.
void *parcel_extend(parcel_t *parcel, int size);
void parcel_put(parcel_t *parcel, const void *bytes, int size);
const void *parcel_take(parcel_t *parcel, int size);
void parcel_clear(parcel_t *parcel);
void parcel_free(parcel_t *parcel);

#define PARCEL_PUT(parcel, value) parcel_put(parcel, &(value), sizeof(value))
#define PARCEL_TAKE(parcel, value)                                                                 \
  memcpy(&(value), parcel_take(parcel, sizeof(value)), sizeof(value))

// A room's state goes in as its differences from `base`, which are a small part of it.
void parcel_put_room(parcel_t *parcel, const stage_t *stage, const room_t *base,
                     const room_t *room);
void parcel_take_room(parcel_t *parcel, const stage_t *stage, const room_t *base, room_t *room);
