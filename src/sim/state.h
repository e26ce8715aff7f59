// Everything about a room that changes. Plain data without pointers: a copy is a snapshot.
// A member added here also goes into room_hash, as tests/unit/hash_test.c insists.
#pragma once

#include "sim/assists.h"
#include "sim/events.h"
#include "sim/feel.h"
#include "sim/input.h"
#include "stage/stage.h"

enum { MAX_PLAYERS = 2, MAX_PORTALS = MAX_PLAYERS * PORTAL_COUNT };

typedef struct {
  rect_t box;
  vec_t velocity;  // fixed point
  vec_t remainder; // fixed point: motion below a pixel, carried over
  bool present;    // false while dead, lost or carried
  bool grounded;
  bool emerging;   // from the teleport until clear of the portal's pocket
  bool ballistic;  // on a launcher's arc, which the air does not slow
  uint8_t gel;     // on the floor or ceiling that it is against
  int8_t slope;    // the gradient under it
  int16_t support; // the thing that it stands on, or NONE
  uint8_t warps;   // counts jumps in position, which drawing must not blend across
  int16_t fizzler; // 0, or one more than a fizzler that it has met since touch_step last looked
} body_t;

// A dash, or a super dash.
typedef struct {
  uint8_t ticks; // left of a dash
  bool endless;  // a super dash
  uint8_t dir;
  uint8_t charge; // ticks that a super dash has been held for
  uint8_t rest;   // ticks until the next dash
  uint8_t spent;  // dashes since the player last landed
  fixed_t speed, speed_after;
} dash_t;

// Its number in the room says whose it is: see portal_owner.
typedef struct {
  vec_t centre; // of the mouth, on the wall's surface
  dir_t facing;
  bool open;
  int opened_at;
  bool on_gel; // some of it, so that it can lose its surface
} portal_t;

typedef struct {
  vec_t origin;
  vec_t heading; // fixed point, of length one
} ray_t;

typedef struct {
  int distance;
  vec_t point; // the first pixel inside the surface
  dir_t facing;
} ray_hit_t;

typedef struct {
  bool flying;
  int travelled;
  ray_t ray;
  ray_hit_t end; // on the terrain, which cannot change while it flies
} shot_t;

typedef struct {
  int ready_at;
  int waiting; // the fire buttons pressed too soon, which go off when the gun is ready
  vec_t aims[PORTAL_COUNT];
  shot_t shots[PORTAL_COUNT];
} gun_t;

typedef struct {
  int checkpoint; // the entrance to come back to
  body_t body;
  dash_t dash;
  gun_t gun;
  int8_t facing;     // -1 or 1
  int8_t stale_move; // the direction held into a portal that turned the player round
  int8_t wall;       // the side of the wall that the player is sliding down, or 0
  bool jump_held, charging, flung, springy, air_jumped;
  bool at_exit;  // kept there until a cutscene gives the controls back
  bool has_left; // by an exit, while another player is still in the room
  uint8_t health;
  // Ticks left of each.
  uint8_t coyote, jump_buffer, graze, steer_lock, stale_ticks, respawn, invulnerable;
  fixed_t jump_speed;
  int carried;           // a cube, or NONE
  int rope, rope_length; // NONE unless hanging
  vec_t grip;            // from the player's centre to the cube's
} player_t;

typedef struct {
  // The first is playing, and those that lock come before the rest. None is in it twice.
  uint8_t queue[STAGE_MAX_CUTSCENES];
  int count;
  int command; // of the first
  int elapsed; // ticks in that command
  // What that cutscene has put in place. Each is 0, or one more than the number of a command.
  int16_t chosen, picture, camera;
  int16_t resume; // the command that the first without a lock goes on from, if it was interrupted
  bool faded, dimmed;
} cutscenes_t;

typedef struct {
  bool on;        // a button is pressed, a door open, a machine running, an enemy beaten
  bool powered;   // what its wires said last tick, for kinds that act on a change
  uint8_t mode;   // of its own kind's
  uint8_t facing; // a dir_t
  int16_t inputs; // how many wires into it are on
  int16_t leg;    // of its path
  int timer;
  int changed_at, touched_at;
  vec_t aim;      // where an enemy last saw a player; where a rope was let go
  vec_t waypoint; // a flyer's
  body_t body;    // a solid keeps its box here, and is `present` while it is solid
} thing_state_t;

// A stretch of one gel on a face, along x or y.
typedef struct {
  int face;
  int16_t low, high;
  gel_t gel;
} paint_t;

// What a boss shoots. Each leaves a portal straight out, so that the player can aim it.
typedef enum {
  MARK_NONE,
  MARK_DELE,
  MARK_SPACE,
  MARK_PILCROW,
  MARK_QUERY,
  MARK_INK,
  MARK_TYPE
} mark_kind_t;

// A bullet, or a blob of gel.
typedef struct {
  body_t body;
  int16_t age;
  bool is_blob;
  uint8_t gel;
  uint8_t mark; // a mark_kind_t
  bool turned;  // a bullet that has been through a portal is on the players' side
} projectile_t;

typedef enum {
  BOSS_ASLEEP,
  BOSS_STIRRING, // the player is shut in, and the talk is not over
  BOSS_WAKING,
  BOSS_MOVING,
  BOSS_WARNING,
  BOSS_ATTACKING,
  BOSS_SPENT,   // after an attack
  BOSS_REELING, // after a hit
  BOSS_BEATEN,
} boss_mode_t;

typedef struct {
  uint8_t mode;   // a boss_mode_t
  uint8_t attack; // an attack_t: the one that is coming, or the last
  uint8_t side;   // a dir_t: the Brayer's facing, the Platen's open hatch, the Proofreader's guard
  uint8_t leg;    // of an attack in several parts; the Proofreader's perch
  int hits;       // taken so far, which decides the phase
  int round;      // attacks made in this phase
  int timer;      // ticks in this mode
  int heat;       // towards the next hit
  int heated_at;
  dir_t heated_from;
  vec_t at;       // its centre
  vec_t from, to; // of the move that it is making
  vec_t aim;      // fixed point, of length one: the middle of a barrage
} boss_t;

typedef struct {
  int tick;
  int abilities;
  assists_t assists;
  uint64_t flags; // by the stage's numbers
  int exit;       // the outcome: NONE until every player has left
  int player_count;
  player_t players[MAX_PLAYERS];
  portal_t portals[MAX_PORTALS]; // a pair for each player
  cutscenes_t cutscenes;
  int music; // 0, or one more than the number of a command, counting those of every cutscene
  int span_count, paint_count, projectile_count;
  thing_state_t things[]; // one for each of the stage's; sim/pools.h has what follows them
} room_t;

// What each system is handed for one tick.
typedef struct {
  const stage_t *stage;
  room_t *room;
  events_t *events;
  input_t *inputs; // by player. A system that uses up a press takes it out.
} sim_t;

// Long enough ago that every animation has finished.
enum { LONG_AGO = -100000 };

static inline void sim_report(const sim_t *sim, event_kind_t kind, body_ref_t subject, vec_t at,
                              int value) {
  if (sim->events->count < (subject.tag == REF_PLAYER ? MAX_EVENTS : MAX_MINOR_EVENTS)) {
    sim->events->list[sim->events->count++] = (event_t){kind, subject, at, value};
  }
}

static inline bool room_flag(const room_t *room, int flag) {
  return flag != NONE && (room->flags >> flag & 1);
}

static inline void room_set_flag(room_t *room, int flag) { room->flags |= flag_bit(flag); }

// Like strchr, what takes a const room here leaves it to the caller not to write through it.

#define EACH_PLAYER(player, room)                                                                  \
  for (player_t *player = (player_t *)(room)->players;                                             \
       (player) < (room)->players + (room)->player_count &&                                        \
       (player) < (room)->players + MAX_PLAYERS;                                                   \
       (player)++)

static inline int player_index(const room_t *room, const player_t *player) {
  return (int)(player - room->players);
}

static inline body_ref_t player_ref(const room_t *room, const player_t *player) {
  return ref_player(player_index(room, player));
}

// Of a player or a thing.
static inline body_t *room_body(const room_t *room, body_ref_t who) {
  return (body_t *)(who.tag == REF_PLAYER ? &room->players[who.index].body
                                          : &room->things[who.index].body);
}

static inline body_ref_t room_next_body(const stage_t *stage, const room_t *room, body_ref_t who) {
  who.index++;
  return who.tag == REF_PLAYER && (who.index == room->player_count || who.index == MAX_PLAYERS)
             ? ref_thing(stage_first_body(stage))
             : who;
}

// Visits each player, then each thing that is a body.
#define EACH_BODY(who, stage, room)                                                                \
  for (body_ref_t who = ref_player(0);                                                             \
       (who).tag == REF_PLAYER || (who).index < (stage)->thing_count;                              \
       (who) = room_next_body(stage, room, who))

// A room's portals are numbered pair by pair. The `end` of one is 0 or 1: first or second.
static inline int portal_number(int owner, int end) { return owner * PORTAL_COUNT + end; }
static inline int portal_owner(int which) { return which / PORTAL_COUNT; }
static inline int portal_end(int which) { return which % PORTAL_COUNT; }
static inline int portal_twin(int which) { return which ^ 1; }

// Visits the number of each player's portals, open or not.
#define EACH_PORTAL(which, room)                                                                   \
  for (int which = 0; (which) < PORTAL_COUNT * (room)->player_count; (which)++)
