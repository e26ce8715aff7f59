// Joins the workshop to the game's loop, in place of no_editor.c.

#include "app/display.h"
#include "app/editor_hooks.h"
#include "app/page.h"
#include "edit/editor/editor.h"
#include "edit/picture/editor_picture.h"
#include "edit/play/playtest.h"
#include "edit/requests/requests.h"
#include "screens/picture.h"

#include <emscripten.h>
#include <stdlib.h>

static editor_t editor;

static bool has_art(void) {
  return game_prepare_scene(editor.game, editor.scene, (camera_input_t){display_size()}) &&
         display_has_art(editor.scene, emscripten_get_now());
}

void editor_hook_open(game_t *game, scene_t *scene) {
  if (game_screen(game) != SCREEN_ERROR) {
    editor_start(&editor, game, scene);
    editor.has_art = has_art;
  }
}

input_t editor_hook_steer(input_t input) { return playtest_steer(&editor, input); }

void editor_hook_follow(void) {
  if (editor.game) {
    playtest_follow(&editor);
  }
}

bool editor_hook_draw(void) {
  if (game_screen(editor.game) != SCREEN_WORKSHOP) {
    return false;
  }
  editor.camera.screen = display_size();
  editor_picture_draw(&editor);
  display_wish_for(art_sprite_named(&editor.scene->art, editor.brush.name));
  return true;
}

EMSCRIPTEN_KEEPALIVE const char *app_workshop(const char *request) {
  static char *answer;
  free(answer);
  editor.camera.screen = display_size();
  unsigned flushes = editor.scene->painter.flushes;
  answer = requests_answer(&editor, request);
  if (editor.scene->painter.flushes != flushes) { // it has drawn a picture for the page to copy
    display_present();
  }
  display_outdate();
  return answer;
}
