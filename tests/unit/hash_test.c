// room_hash sees every member of the state. The members are listed here, and the list is held to
// what the headers declare, so one that is added and forgotten fails.

#include "harness.h"
#include "sim/physics/projectile.h"

#include <ctype.h>
#include <string.h>

typedef struct {
  const char *owner, *name;
  size_t offset, size;
  size_t stride;    // between the numbers in it, or the structs
  const char *type; // of those structs, if they are listed too
} member_t;

// clang-format off
#define SIZE(owner, name) sizeof(((owner *)0)->name)
#define PLACE(owner, name) #owner, #name, offsetof(owner, name), SIZE(owner, name)
#define M(owner, name) {PLACE(owner, name), SIZE(owner, name) < 4 ? SIZE(owner, name) : 4}
#define NESTED(owner, name, type) {PLACE(owner, name), sizeof(type), #type}

static const member_t MEMBERS[] = {
  M(assists_t, invulnerable), M(assists_t, extra_dashes),
  M(body_t, box), M(body_t, velocity), M(body_t, remainder), M(body_t, present),
  M(body_t, grounded), M(body_t, emerging), M(body_t, ballistic), M(body_t, gel), M(body_t, slope),
  M(body_t, support), M(body_t, warps), M(body_t, fizzler),
  M(dash_t, ticks), M(dash_t, endless), M(dash_t, dir), M(dash_t, charge), M(dash_t, rest),
  M(dash_t, spent), M(dash_t, speed), M(dash_t, speed_after),
  M(portal_t, centre), M(portal_t, facing), M(portal_t, open), M(portal_t, opened_at),
  M(portal_t, on_gel),
  M(ray_t, origin), M(ray_t, heading),
  M(ray_hit_t, distance), M(ray_hit_t, point), M(ray_hit_t, facing),
  M(shot_t, flying), M(shot_t, travelled), NESTED(shot_t, ray, ray_t),
  NESTED(shot_t, end, ray_hit_t),
  M(gun_t, ready_at), M(gun_t, waiting), M(gun_t, aims), NESTED(gun_t, shots, shot_t),
  M(player_t, checkpoint), NESTED(player_t, body, body_t), NESTED(player_t, dash, dash_t),
  NESTED(player_t, gun, gun_t), M(player_t, facing), M(player_t, stale_move), M(player_t, wall),
  M(player_t, jump_held), M(player_t, charging), M(player_t, flung), M(player_t, springy),
  M(player_t, air_jumped), M(player_t, at_exit), M(player_t, has_left), M(player_t, health),
  M(player_t, coyote), M(player_t, jump_buffer), M(player_t, graze), M(player_t, steer_lock),
  M(player_t, stale_ticks), M(player_t, respawn), M(player_t, invulnerable),
  M(player_t, jump_speed), M(player_t, carried), M(player_t, rope), M(player_t, rope_length),
  M(player_t, grip),
  M(cutscenes_t, queue), M(cutscenes_t, count), M(cutscenes_t, command), M(cutscenes_t, elapsed),
  M(cutscenes_t, chosen), M(cutscenes_t, picture), M(cutscenes_t, camera), M(cutscenes_t, resume),
  M(cutscenes_t, faded), M(cutscenes_t, dimmed),
  M(thing_state_t, on), M(thing_state_t, powered), M(thing_state_t, mode), M(thing_state_t, facing),
  M(thing_state_t, inputs), M(thing_state_t, leg), M(thing_state_t, timer),
  M(thing_state_t, changed_at), M(thing_state_t, touched_at), M(thing_state_t, aim),
  M(thing_state_t, waypoint), NESTED(thing_state_t, body, body_t),
  M(paint_t, face), M(paint_t, low), M(paint_t, high), M(paint_t, gel),
  NESTED(projectile_t, body, body_t), M(projectile_t, age), M(projectile_t, is_blob),
  M(projectile_t, gel), M(projectile_t, mark), M(projectile_t, turned),
  M(boss_t, mode), M(boss_t, attack), M(boss_t, side), M(boss_t, leg), M(boss_t, hits),
  M(boss_t, round), M(boss_t, timer), M(boss_t, heat), M(boss_t, heated_at), M(boss_t, heated_from),
  M(boss_t, at), M(boss_t, from), M(boss_t, to), M(boss_t, aim),
  M(room_t, tick), M(room_t, abilities), NESTED(room_t, assists, assists_t), M(room_t, flags),
  M(room_t, exit), M(room_t, player_count), NESTED(room_t, players, player_t),
  NESTED(room_t, portals, portal_t), NESTED(room_t, cutscenes, cutscenes_t), M(room_t, music),
  M(room_t, span_count), M(room_t, paint_count), M(room_t, projectile_count),
  {"room_t", "things", offsetof(room_t, things), sizeof(thing_state_t), sizeof(thing_state_t),
   "thing_state_t"},
};
// clang-format on

static bool is_listed(const char *owner, const char *name) {
  for (const member_t *member = MEMBERS; member < MEMBERS + COUNT_OF(MEMBERS); member++) {
    if (strcmp(member->owner, owner) == 0 && strcmp(member->name, name) == 0) {
      return true;
    }
  }
  return false;
}

static const char *read_word(const char *text, char word[NAME_SIZE]) {
  int length = 0;
  while (isalnum((unsigned char)*text) || *text == '_') {
    word[length++] = *text++;
  }
  word[length] = '\0';
  return text;
}

// A member is a word that ends a declarator, outside comments and brackets. Returns how many.
static int expect_members_listed(const char *at, const char *end, const char *owner) {
  int count = 0;
  while (at < end) {
    char name[NAME_SIZE];
    at = read_word(at, name);
    if (*name && strchr(",;[:", *at)) {
      TEST_ASSERT_TRUE_MESSAGE(is_listed(owner, name),
                               text_of("add %s.%s to room_hash and to MEMBERS", owner, name));
      count++;
    }
    at += *at == '/' || *at == '[' ? strcspn(at, *at == '/' ? "\n" : "]") : 1;
  }
  return count;
}

TEST(every_member_of_the_state_is_listed) {
  static const char *const HEADERS[] = {"src/sim/state.h", "src/sim/assists.h"};
  static arena_t arena;
  int count = 0;
  for (int i = 0; i < COUNT_OF(HEADERS); i++) {
    source_t source;
    EXPECT(source_read(&source, HEADERS[i], &arena, &problems));
    for (const char *at = strstr(source.text, "struct {"); at; at = strstr(at + 1, "struct {")) {
      char owner[NAME_SIZE];
      const char *end = strstr(at, "\n} ");
      read_word(end + strlen("\n} "), owner);
      count += strcmp(owner, "sim_t") == 0 ? 0 : expect_members_listed(at, end, owner);
    }
  }
  arena_free(&arena);
  EXPECT_INT(COUNT_OF(MEMBERS), count);
}

static bool is_hashed(uint8_t *number) {
  hash_t hash = room_hash(room, stage);
  uint8_t was = *number;
  *number = (uint8_t)(was ? was - 1 : 1); // so that a count stays within its pool
  bool differs = room_hash(room, stage) != hash;
  *number = was;
  return differs;
}

static bool is_in_use(const void *part) {
  const uint8_t *byte = part;
  int players = room->player_count;
  const uint8_t *spare_players = (uint8_t *)(room->players + players);
  const uint8_t *spare_portals = (uint8_t *)(room->portals + (ptrdiff_t)PORTAL_COUNT * players);
  return !(byte >= spare_players && byte < (uint8_t *)(room->players + MAX_PLAYERS)) &&
         !(byte >= spare_portals && byte < (uint8_t *)(room->portals + MAX_PORTALS));
}

static void expect_hashed(const char *type, void *object) {
  for (const member_t *member = MEMBERS; member < MEMBERS + COUNT_OF(MEMBERS); member++) {
    for (size_t at = 0; strcmp(member->owner, type) == 0 && at < member->size;
         at += member->stride) {
      uint8_t *part = (uint8_t *)object + member->offset + at;
      if (member->type) {
        expect_hashed(member->type, part);
      } else if (is_in_use(part)) {
        TEST_ASSERT_TRUE_MESSAGE(is_hashed(part), text_of("%s.%s", type, member->name));
      }
    }
  }
}

TEST(a_change_to_any_member_changes_the_hash) {
  open_box(40, 20,
           "{'kind':'boss','which':'platen','at':[5,1],'size':[30,18]},{'kind':'paint','gel':'blue'"
           ",'at':[3,18]},{'kind':'bridge','at':[1,5],'facing':'right'}");
  for (int extra = 0; extra < MAX_PLAYERS; extra++) {
    room_start(room, stage, (room_start_t){.extra_players = extra});
    projectile_fire_bullet(SIM, (vec_t){300, 300}, (vec_t){0});
    room->cutscenes.count = STAGE_MAX_CUTSCENES;
    EXPECT(room->span_count && room->paint_count && room->projectile_count);
    expect_hashed("room_t", room);
    expect_hashed("paint_t", room_paint(stage, room));
    expect_hashed("boss_t", room_boss(stage, room));
    expect_hashed("projectile_t", room_projectiles(stage, room));
    rect_t *span = room_spans(stage, room);
    EXPECT(is_hashed((uint8_t *)&span->x) && is_hashed((uint8_t *)&span->y) &&
           is_hashed((uint8_t *)&span->w) && is_hashed((uint8_t *)&span->h));
  }
}
