// Joins the workshop to the game's loop, in place of no_editor.c.

#include "app/display.h"
#include "app/editor_hooks.h"
#include "app/page.h"
#include "edit/editor/editor.h"
#include "edit/picture/editor_picture.h"
#include "edit/play/playtest.h"
#include "edit/requests/requests.h"

#include <emscripten.h>
#include <stdio.h>
#include <stdlib.h>

static editor_t editor;

void editor_hook_open(game_t *game, scene_t *scene) {
  if (game_screen(game) != SCREEN_ERROR) {
    editor_start(&editor, game, scene);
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
  if (editor_picture_draw(&editor)) {
    snprintf(editor.drawn_zone, NAME_SIZE, "%s", editor_stage(&editor)->zone);
  }
  display_wish_for(art_sprite_named(&editor.scene->art, editor.brush.name));
  return true;
}

EMSCRIPTEN_KEEPALIVE const char *app_workshop(const char *request) {
  static char *answer;
  free(answer);
  editor.camera.screen = display_size();
  if (display_awaits_art()) {
    editor.drawn_zone[0] = '\0';
  }
  unsigned flushes = editor.scene->painter.flushes;
  answer = requests_answer(&editor, request);
  if (editor.scene->painter.flushes != flushes) { // it has drawn a picture for the page to copy
    display_present();
  }
  display_outdate();
  return answer;
}
