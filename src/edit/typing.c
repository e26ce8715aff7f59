#include "edit/typing.h"

#include <stdio.h>
#include <string.h>

static void take_back_last(editor_t *editor) {
  selection_t selection = editor->selection; // typing neither adds nor removes an item
  editor_undo(editor);
  history_forget_undone(&editor->history);
  editor->selection = selection;
}

void typing_enter(call_t *call, void (*edit)(call_t *call)) {
  editor_t *editor = call->editor;
  history_t *history = &editor->history;
  // The room and the selection are not in it, since whatever changes them ends the typing.
  char field[FIELD_NAME_SIZE];
  snprintf(field, sizeof field, "%d %d:%s", call_flag(call, "ofRoom"),
           (int)number_in(call->request, "step", NONE), call_text(call, "key"));
  if (strcmp(history->typed_into, field) == 0) {
    take_back_last(editor);
  }
  typing_end(editor);
  int steps = history->done;
  edit(call);
  editor_commit(editor);
  if (!call_flag(call, "typing")) {
    return;
  }
  editor->notice = NULL; // a name that is taken may be on its way to one that is not
  if (history->done > steps) {
    memcpy(history->typed_into, field, sizeof field);
  }
}

void typing_end(editor_t *editor) { *editor->history.typed_into = '\0'; }

bool typing_is_in(const editor_t *editor, const char *key) {
  const char *colon = strchr(editor->history.typed_into, ':');
  return colon && strcmp(colon + 1, key) == 0;
}
