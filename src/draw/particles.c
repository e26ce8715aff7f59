#include "draw/particles.h"

#define DRAG 0.92F
#define TRAIL_SPEED 12.0F

// `count` particles thrown within `spread` radians of `angle`, at up to `speed`.
typedef struct {
  sprite_id_t sprite;
  int count, life;
  float speed, size, angle, spread, weight, growth;
} burst_t;

static const burst_t DUST = {SPRITE_speck, 6, 20, 3.2F, 1, -TURN / 4, TURN / 2, -0.02F, 0};
static const burst_t SPLASH = {SPRITE_speck, 22, 34, 11, 1.6F, 0, TURN, 0.3F, 0};
static const burst_t DROPS = {SPRITE_speck, 6, 22, 5, 0.9F, 0, TURN, 0.25F, 0};
static const burst_t SCRAPS = {SPRITE_scrap, 9, 44, 8, 1.1F, 0, TURN, 0.1F, 0};
static const burst_t SPARKS = {SPRITE_spark, 8, 20, 6, 0.7F, 0, TURN, 0, 0};
static const burst_t RING = {SPRITE_ring, 1, 16, 0, 0.4F, 0, 0, 0, 0.09F};
static const burst_t SHOCK = {SPRITE_ring, 1, 24, 0, 2, 0, 0, 0, 0.25F};
static const burst_t WRECKAGE = {SPRITE_scrap, 24, 60, 24, 1.7F, 0, TURN, 0.2F, 0};
static const burst_t TRAIL = {SPRITE_speck, 1, 26, 0.6F, 1.1F, -TURN / 4, TURN / 3, 0, 0};

static float random_share(particles_t *particles) {
  particles->seed = (particles->seed + 1) & 0xFFFFFF;
  return scatter(particles->seed);
}

static void emit(particles_t *particles, burst_t burst, point_t at, ink_t ink) {
  for (int i = 0; i < burst.count; i++) {
    float angle = burst.angle + burst.spread * (random_share(particles) - 0.5F);
    float vigour = burst.count > 1 ? mix(0.35F, 1, random_share(particles)) : 1;
    int slot =
        particles->count < MAX_PARTICLES ? particles->count++ : particles->seed % MAX_PARTICLES;
    particles->list[slot] = (particle_t){.at = at,
                                         .velocity = point_polar(angle, burst.speed * vigour),
                                         .size = burst.size * mix(1.3F, 0.8F, vigour),
                                         .growth = burst.growth,
                                         .angle = angle,
                                         .spin = burst.sprite == SPRITE_scrap ? vigour - 0.7F : 0,
                                         .weight = burst.weight,
                                         .life = (int)((float)burst.life * mix(0.7F, 1, vigour)),
                                         .sprite = burst.sprite,
                                         .ink = ink};
  }
}

static burst_t out_of(const portal_t *portal, burst_t burst) {
  burst.angle = point_angle(point_of(dir_vec(portal->facing, 1)));
  burst.spread = TURN / 2.6F;
  return burst;
}

static void answer(particles_t *particles, const art_t *art, const room_t *room,
                   const event_t *event) {
  const palette_t *inks = &art->inks;
  point_t at = point_of(event->at);
  ink_t portal_ink = art_portal_ink(art, portal_end(event->value));
  burst_t dust = DUST;
  switch (event->kind) {
  case EVENT_LANDED:
    dust.count = event->value / FIXED_ONE;
    dust.speed = 2 + (float)dust.count / 4;
    emit(particles, dust, at, inks->paper);
    break;
  case EVENT_JUMPED:
  case EVENT_WALL_JUMPED:
  case EVENT_GRABBED:
  case EVENT_DROPPED: emit(particles, dust, at, inks->paper); break;
  case EVENT_DIED:
    emit(particles, SPLASH, at, inks->ink);
    emit(particles, SCRAPS, at, inks->red);
    emit(particles, RING, at, inks->red);
    break;
  case EVENT_CUBE_LOST: emit(particles, SCRAPS, at, inks->paper); break;
  case EVENT_RESPAWNED:
  case EVENT_CUBE_RETURNED: emit(particles, RING, at, inks->paper); break;
  case EVENT_PORTAL_OPENED:
    emit(particles, out_of(&room->portals[event->value], SCRAPS), at, inks->paper);
    emit(particles, RING, at, portal_ink);
    break;
  case EVENT_TELEPORTED:
    emit(particles, out_of(&room->portals[event->value], SPARKS), at, portal_ink);
    break;
  case EVENT_SHOT_SPENT: emit(particles, SPARKS, at, portal_ink); break;
  case EVENT_SWITCHED: emit(particles, event->value ? SPARKS : DUST, at, inks->signal); break;
  case EVENT_RESTED:
  case EVENT_CHECKPOINT: emit(particles, SCRAPS, at, inks->red); break;
  case EVENT_PICKED_UP:
    portal_ink = event->value < PORTAL_COUNT ? portal_ink : inks->violet;
    emit(particles, SPLASH, at, portal_ink);
    emit(particles, SCRAPS, at, inks->paper);
    emit(particles, RING, at, portal_ink);
    break;
  case EVENT_AIR_JUMPED:
  case EVENT_DASHED:
  case EVENT_CHARGED: emit(particles, RING, at, inks->violet); break;
  case EVENT_BOUNCED: emit(particles, DROPS, at, inks->blue); break;
  case EVENT_SPLASHED: emit(particles, DROPS, at, art_gel_ink(art, event->value)); break;
  case EVENT_COLLECTED:
  case EVENT_LAUNCHED: emit(particles, SPARKS, at, inks->signal); break;
  case EVENT_FIZZLED: emit(particles, SPARKS, at, inks->violet); break;
  case EVENT_SLAMMED: emit(particles, SCRAPS, at, inks->paper); break;
  case EVENT_CRUMBLED:
    emit(particles, SCRAPS, at, inks->ink);
    emit(particles, SPLASH, at, inks->ink);
    break;
  case EVENT_HURT: emit(particles, SPARKS, at, inks->red); break;
  case EVENT_BULLET_FIRED:
  case EVENT_BULLET_SPENT: emit(particles, DROPS, at, inks->red); break;
  case EVENT_BEATEN:
    emit(particles, SPLASH, at, inks->red);
    emit(particles, RING, at, inks->paper);
    break;
  case EVENT_BOSS_WOKE:
  case EVENT_BOSS_PHASE: emit(particles, SHOCK, at, inks->red); break;
  case EVENT_BOSS_HURT:
    emit(particles, WRECKAGE, at, inks->brass);
    emit(particles, SHOCK, at, inks->paper);
    break;
  case EVENT_BOSS_BEATEN:
    emit(particles, WRECKAGE, at, inks->paper);
    emit(particles, WRECKAGE, at, inks->red);
    break;
  case EVENT_BOSS_WARNED:
  case EVENT_NOTICED:
  case EVENT_FIRED:
  case EVENT_EXITED: break;
  }
}

static void leave_trail(particles_t *particles, const art_t *art, const room_t *room,
                        const player_t *player) {
  const body_t *body = &player->body;
  if (player->has_left) {
    return;
  }
  point_t speed = point_of_fixed(body->velocity);
  if (point_length(speed) > TRAIL_SPEED && !body->emerging && room->exit == NONE) {
    emit(particles, TRAIL, point_sub(point_of(rect_centre(body->box)), speed), art->inks.first);
  } else if (body->grounded && body->velocity.x && room->tick % 8 == 0) {
    emit(particles, TRAIL, point_of(rect_foot(body->box)), art->inks.paper);
  } else if (player->wall && room->tick % 5 == 0) {
    dir_t side = player->wall < 0 ? DIR_LEFT : DIR_RIGHT;
    emit(particles, TRAIL, point_of(rect_centre(rect_side(body->box, side, 0))), art->inks.paper);
  }
}

void particles_step(particles_t *particles, const art_t *art, const room_t *room,
                    const events_t *events) {
  for (int i = particles->count - 1; i >= 0; i--) {
    particle_t *particle = &particles->list[i];
    particle->at = point_add(particle->at, particle->velocity);
    particle->velocity = point_scale(particle->velocity, DRAG);
    particle->velocity.y += particle->weight;
    if (++particle->age >= particle->life) {
      *particle = particles->list[--particles->count];
    }
  }
  for (int i = 0; i < events->count; i++) {
    answer(particles, art, room, &events->list[i]);
  }
  EACH_PLAYER (player, room) {
    leave_trail(particles, art, room, player);
  }
}

void draw_particles(const frame_t *frame, const particles_t *particles) {
  for (const particle_t *particle = particles->list; particle < particles->list + particles->count;
       particle++) {
    bool flashes = particle->sprite == SPRITE_spark || particle->sprite == SPRITE_ring;
    if (frame->reduced_motion || (frame->reduced_flashes && flashes)) {
      continue;
    }
    float age = (float)particle->age + frame->blend;
    float left = 1 - age / (float)particle->life;
    bool grows = particle->growth > 0;
    // Ink shrinks away, as halftone does; only rings fade.
    float size =
        grows ? particle->size + particle->growth * age : particle->size * lesser(1, 1.6F * left);
    paint_turned(frame->painter, frame->art->sprites[particle->sprite],
                 point_add(particle->at, point_scale(particle->velocity, frame->blend)),
                 particle->sprite == SPRITE_speck ? 0 : particle->angle + particle->spin * age,
                 size, ink_faded(particle->ink, grows ? left : 1));
  }
}
