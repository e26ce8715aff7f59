#include "draw/output/sheets.h"

#include <stdio.h>
#include <string.h>

enum { RESIZE_SETTLES_MS = 200 };

#define LEAST_DENSITY 0.25F

static void drop(sheets_t *sheets, int index) {
  sheet_t *sheet = &sheets->all[index];
  if (sheet->is_held || sheet->ticket) {
    sheets->drop(index);
  }
  sheets->awaited -= sheet->ticket != 0;
  sheets->is_stocked = false;
  *sheet = (sheet_t){0};
}

void sheets_drop_all(sheets_t *sheets) {
  for (int i = 0; i < SHEET_COUNT; i++) {
    drop(sheets, i);
  }
}

static sheet_order_t order_for(const sheets_t *sheets, const atlas_t *atlases, int index) {
  bool is_play = index == PLAY_SHEET;
  const atlas_t *atlas = &atlases[is_play ? ATLAS_PLAY : ATLAS_ZONE];
  rect_t box = atlas_sheet_box(atlas, &atlas->sprites[is_play ? 0 : index - FIRST_ZONE_SHEET]);
  float density = is_play ? PLAY_DENSITY(sheets->scale, FINEST_PLAY_DENSITY) : sheets->scale;
  float most = (float)SHEET_LONGEST_SIDE / (float)int_max(box.w, box.h);
  return (sheet_order_t){0, atlas->name, box, clamp(density, LEAST_DENSITY, most)};
}

static int bytes_of(const sheet_order_t *order) {
  return (int)sizeof(ink_t) * (int)ceilf((float)order->box.w * order->density) *
         (int)ceilf((float)order->box.h * order->density);
}

static int64_t bytes_free(const sheets_t *sheets) {
  int64_t left = SHEETS_BUDGET;
  for (int i = 0; i < SHEET_COUNT; i++) {
    left -= sheets->all[i].bytes;
  }
  return left;
}

static void place_order(sheets_t *sheets, int index, sheet_order_t order) {
  sheet_t *sheet = &sheets->all[index];
  sheets->awaited += sheet->ticket == 0;
  sheet->ticket = order.ticket = ++sheets->tickets * SHEET_COUNT + index;
  sheet->scale = sheets->scale;
  sheet->bytes = bytes_of(&order);
  sheets->order(&order);
}

// Those that were needed longest ago go first.
static void keep_to_budget(sheets_t *sheets) {
  while (bytes_free(sheets) < 0) {
    const sheet_t *oldest = NULL;
    for (const sheet_t *sheet = sheets->all; sheet < sheets->all + SHEET_COUNT; sheet++) {
      if (sheet->bytes && sheet->needed_at < (oldest ? oldest->needed_at : sheets->turn)) {
        oldest = sheet;
      }
    }
    if (!oldest) {
      return;
    }
    drop(sheets, (int)(oldest - sheets->all));
  }
}

static void order_one_ahead(sheets_t *sheets, const atlas_t *atlases, int count) {
  int64_t room = bytes_free(sheets);
  for (int i = 0; i < count; i++) {
    sheet_order_t order = order_for(sheets, atlases, i);
    if (!sheets->all[i].bytes && bytes_of(&order) <= room) {
      place_order(sheets, i, order);
      return;
    }
  }
  sheets->is_stocked = true;
}

static void follow_zone(sheets_t *sheets, const char *zone) {
  if (strcmp(sheets->zone, zone) != 0) {
    snprintf(sheets->zone, sizeof sheets->zone, "%s", zone);
    for (int i = FIRST_ZONE_SHEET; i < SHEET_COUNT; i++) {
      drop(sheets, i);
    }
  }
}

// What is on show stays, blurred, until it is replaced.
static void follow_scale(sheets_t *sheets, const bool *needed, float scale, double now_ms) {
  sheets->rescaled_at = scale == sheets->newest_scale ? sheets->rescaled_at : now_ms;
  sheets->newest_scale = scale;
  if (scale != sheets->scale &&
      (sheets->scale == 0 || now_ms - sheets->rescaled_at > RESIZE_SETTLES_MS)) {
    sheets->scale = scale;
    for (int i = 0; i < SHEET_COUNT; i++) {
      if (!needed[i]) {
        drop(sheets, i);
      }
    }
  }
}

bool sheets_follow(sheets_t *sheets, const atlas_t atlases[ATLAS_COUNT],
                   const bool needed[SHEET_COUNT], float scale, double now_ms) {
  follow_zone(sheets, atlases[ATLAS_ZONE].name);
  follow_scale(sheets, needed, scale, now_ms);
  int count = FIRST_ZONE_SHEET + atlases[ATLAS_ZONE].sprite_count;
  int tickets = sheets->tickets;
  bool is_ready = true;
  sheets->turn++;
  for (int i = 0; i < count; i++) {
    sheet_t *sheet = &sheets->all[i];
    if (needed[i] || i == sheets->wished) {
      sheet->needed_at = sheets->turn;
      if (sheet->scale != sheets->scale) {
        place_order(sheets, i, order_for(sheets, atlases, i));
      }
      is_ready = is_ready && (sheet->is_held || !needed[i]);
    }
  }
  if (sheets->tickets != tickets) {
    keep_to_budget(sheets);
  } else if (!sheets->awaited && !sheets->is_stocked) {
    order_one_ahead(sheets, atlases, count);
  }
  return is_ready;
}

int sheets_awaiting(const sheets_t *sheets, int ticket) {
  int index = ticket % SHEET_COUNT;
  return ticket > 0 && sheets->all[index].ticket == ticket ? index : NO_SHEET;
}

bool sheets_receive(sheets_t *sheets, int sheet) {
  sheets->all[sheet].ticket = 0;
  sheets->all[sheet].is_held = true;
  sheets->awaited--;
  return sheets->all[sheet].needed_at == sheets->turn;
}
