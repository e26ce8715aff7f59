#include "edit/play/proof.h"

#include "edit/editor/editor.h"
#include "session/modes/author_run.h"

#include <stdlib.h>

static finish_t finish_of(const editor_t *editor, const cJSON *run) {
  char *text = editor_write(editor, run);
  finish_t finish = author_run_finish(source_of_text("", text));
  free(text);
  return finish;
}

static void note_proof(editor_t *editor, finish_t finish) {
  editor->proven_ticks = finish.ticks;
  editor->proven_rooms = finish.rooms_entered;
}

bool editor_adopt_run(editor_t *editor, const cJSON *inputs) {
  finish_t finish = finish_of(editor, inputs);
  if (finish.ticks) {
    cJSON_Delete(editor->run);
    editor->run = cJSON_Duplicate(inputs, true);
    note_proof(editor, finish);
    editor->revision++;
  }
  return finish.ticks;
}

int editor_proven_ticks(editor_t *editor) {
  if (editor->proven_ticks == NONE) {
    note_proof(editor, editor->run ? finish_of(editor, editor->run) : (finish_t){0});
  }
  return editor->proven_ticks;
}
