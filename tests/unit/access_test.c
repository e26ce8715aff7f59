// Captions, and the picture under the settings for motion, flashes and contrast.

#include "campaign.h"
#include "draw/scene.h"

#include <stdio.h>
#include <string.h>

static const camera_input_t CAMERA_INPUT = {{1280, 720}};

static char heard[1 << 14];
static int heard_serial;
static scene_t scene;
static hash_t picture;

static void listen(void) {
  const captions_t *captions = &SHOWN.captions;
  for (int i = 0; i < captions->count && captions->serial != heard_serial; i++) {
    const char *caption = text_of("[%s %s]", captions->list[i].name, captions->list[i].way);
    if (!strstr(heard, caption)) {
      snprintf(heard + strlen(heard), sizeof heard - strlen(heard), "%s", caption);
    }
  }
  heard_serial = captions->serial;
}

static void hear(const char *id, bool captioned) {
  open_game();
  game.settings.values[SETTING_CAPTIONS] = captioned;
  heard[0] = '\0';
  game_practise(&game, id);
  solve_room(listen);
}

TEST(doors_timers_shots_and_a_bosss_attacks_have_captions_when_asked_for) {
  hear("paper-05", false);
  TEST_ASSERT_EQUAL_STRING("", heard);
  hear("paper-05", true);
  EXPECT_TEXT("[door-opens right]", heard);
  hear("sample-machines", true);
  EXPECT_TEXT("[timer-starts", heard);
  hear("sample-enemies", true);
  EXPECT_TEXT("[turret-aims", heard);
  EXPECT_TEXT("[shots", heard);
  hear("ink-09", true);
  EXPECT_TEXT("[boss-charge", heard);
  EXPECT_TEXT("[boss-hurt", heard);
}

TEST(a_preference_follows_the_system_until_the_player_sets_it) {
  settings_t settings = settings_default();
  settings_follow_system(&settings, "less-motion");
  EXPECT(settings_prefer(&settings, SETTING_LESS_MOTION));
  EXPECT_NOT(settings_prefer(&settings, SETTING_CONTRAST));
  settings_step(&settings, "less-motion", -1);
  settings_step(&settings, "contrast", 1);
  EXPECT_NOT(settings_prefer(&settings, SETTING_LESS_MOTION));
  EXPECT(settings_prefer(&settings, SETTING_CONTRAST));
}

static void take_in_inks(const batch_t *batch) {
  for (int i = 0; i < QUAD * batch->count; i++) {
    ink_t ink = batch->quads[i / QUAD].corners[i % QUAD].ink;
    picture = HASH(picture, ink.r, ink.g, ink.b, ink.a);
  }
}

static hash_t inks_when_safe_for(uint8_t ticks) {
  SHOWN.now->players[0].invulnerable = ticks;
  picture = HASH_START;
  scene_draw(&scene, (room_view_t[]){game_room_view(&game)}, 0, CAMERA_INPUT.screen, NULL);
  return picture;
}

TEST(with_fewer_flashes_a_hurt_player_is_marked_but_does_not_blink) {
  open_game();
  game_practise(&game, "paper-01");
  idle(30);
  scene.painter.submit = take_in_inks;
  EXPECT(game_prepare_scene(&game, &scene, CAMERA_INPUT));
  EXPECT(inks_when_safe_for(8) != inks_when_safe_for(16));
  game.settings.values[SETTING_FEWER_FLASHES] = PREFER_ON;
  EXPECT(inks_when_safe_for(8) == inks_when_safe_for(16));
  EXPECT(inks_when_safe_for(0) != inks_when_safe_for(16));
}
