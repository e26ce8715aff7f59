#include "app/page_tags.h"

#include "app/display.h"
#include "app/page.h"

// Each change costs the page a paint, so what moves is followed in steps.
enum { STEP_CSS_PIXELS = 12, PLAYER_BERTH = 24 };

static rect_t in_css_pixels(area_t area) {
  float scale = 1 / display_css_pixel();
  return area_covering(
      (area_t){area.left * scale, area.top * scale, area.right * scale, area.bottom * scale});
}

static rect_t on_canvas(const scene_t *scene, rect_t box) {
  area_t area = area_of(box);
  point_t corner = transform_apply(&scene->last_transform, (point_t){area.left, area.top});
  point_t far = transform_apply(&scene->last_transform, (point_t){area.right, area.bottom});
  return in_css_pixels((area_t){corner.x, corner.y, far.x, far.y});
}

static hash_t hash_place(hash_t hash, rect_t box) {
  return HASH(hash, box.x / STEP_CSS_PIXELS, box.y / STEP_CSS_PIXELS);
}

static void add_tag(const char *name, tag_role_t role, rect_t box) {
  static const char *const ROLES[] = {
      [TAG_POINTED] = "pointed", [TAG_NAMED] = "named", [TAG_BARE] = "bare"};
  page_add_tag(name, ROLES[role], box.x, box.y, box.w, box.h);
}

void page_tags_follow(const scene_t *scene, const game_t *game) {
  static hash_t shown;
  const tags_t *tags = &scene->tags;
  int count = game_screen(game) == SCREEN_PLAY ? tags->count : 0;
  if (!count && !shown) {
    return;
  }
  rect_t space = in_css_pixels(camera_clear_area(&scene->camera, display_size()));
  rect_t player = on_canvas(
      scene, rect_grown(room_session_shown(&game_session(game)->room)->players[0].body.box,
                        PLAYER_BERTH, PLAYER_BERTH));
  hash_t hash = hash_place(hash_rect(HASH_START, space), player);
  for (const tag_t *tag = tags->list; tag < tags->list + count; tag++) {
    hash = hash_place(hash_text(hash_int(hash, (int)tag->role), tag->part.name),
                      on_canvas(scene, tag->part.box));
  }
  hash = count ? hash : 0;
  if (hash == shown) {
    return;
  }
  shown = hash;
  for (const tag_t *tag = tags->list; tag < tags->list + count; tag++) {
    add_tag(tag->part.name, tag->role, on_canvas(scene, tag->part.box));
  }
  if (count) {
    add_tag("player", TAG_BARE, player);
  }
  page_show_tags(space.x, space.y, space.w, space.h);
}
