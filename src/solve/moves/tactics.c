#include "solve/moves/tactics.h"

typedef enum {
  AT_REST,
  AFTER_SHOT,
  RUNNING,
  IN_THE_AIR,
  IN_FLIGHT,
  ON_A_ROPE,
  SITUATIONS
} situation_t;

// How often each is tried in each situation, where it applies.
// clang-format off
static const struct {
  void (*suggest)(outlook_t *outlook);
  int weights[SITUATIONS];
} TACTICS[] = {
    {tactic_stroll,        {14,  8, 10,  0,  0,  0}},
    {tactic_stop,          { 0,  0, 60,  0,  0,  0}},
    {tactic_head_for_lure, { 5,  2,  4,  0,  0,  0}},
    {tactic_leap,          {24,  6, 20,  0,  0,  0}},
    {tactic_take_a_run,    {30,  8,  0,  0,  0,  0}},
    {tactic_step_off,      { 8,  4,  2,  0,  0,  0}},
    {tactic_climb,         { 8,  2,  0,  0,  0,  0}},
    {tactic_ride_launcher, {10,  4,  2,  0,  0,  0}},
    {tactic_charge,        {24, 40,  0, 200, 0,  0}},
    {tactic_steer,         { 0,  0,  0, 40, 30,  0}},
    {tactic_coast,         { 0,  0,  0,  2, 30,  0}},
    {tactic_jump_again,    { 0,  0,  0, 45, 12,  0}},
    {tactic_kick_off_wall, { 0,  0,  0, 160, 20, 0}},
    {tactic_dash,          { 1,  0,  1, 20,  8,  0}},
    {tactic_swing,         { 0,  0,  0,  0,  0, 90}},
    {tactic_shoot,         {26, 30,  0, 10, 22,  6}},
    {tactic_enter_portal,  {12, 32,  4, 16, 12,  0}},
    {tactic_fall_for_ever, { 5,  0,  0,  0,  0,  0}},
    {tactic_fling,         { 0,  0,  0, 60, 90,  0}},
    {tactic_spread_gel,    {24, 40,  0,  0,  0,  0}},
    {tactic_fetch,         {14,  6,  4,  8,  2,  0}},
    {tactic_put_down,      {18, 14,  0,  0,  0,  0}},
    {tactic_let_go,        { 1,  1,  6,  5,  6,  1}},
    {tactic_press,         {14,  6,  4,  0,  0,  0}},
    {tactic_wait,          { 6, 10,  0,  0,  0,  0}},
    {tactic_await_machine, { 8,  4,  0,  0,  0,  0}},
};
// clang-format on

static situation_t situation_of(const outlook_t *outlook) {
  const player_t *player = outlook->player;
  if (player->rope != NONE) {
    return ON_A_ROPE;
  }
  if (player->dash.endless || !player->body.grounded) {
    bool is_thrown = player->dash.endless || player->body.emerging || player->body.ballistic ||
                     player->flung || -player->body.velocity.y > DOUBLE_JUMP_SPEED;
    return is_thrown ? IN_FLIGHT : IN_THE_AIR;
  }
  if (player->body.velocity.x) {
    return RUNNING;
  }
  return outlook->last && outlook->last->kind == MOVE_SHOOT ? AFTER_SHOT : AT_REST;
}

void tactics_choose(outlook_t *outlook) {
  situation_t situation = situation_of(outlook);
  int weights[COUNT_OF(TACTICS)];
  int total = 0;
  for (int i = 0; i < COUNT_OF(TACTICS); i++) {
    total += weights[i] = TACTICS[i].weights[situation];
  }
  for (outlook->tactic.count = 0; !outlook->tactic.count && total;) {
    int chosen = 0;
    for (int roll = between(outlook, 0, total - 1); (roll -= weights[chosen]) >= 0;) {
      chosen++;
    }
    TACTICS[chosen].suggest(outlook);
    total -= weights[chosen];
    weights[chosen] = 0;
  }
}
