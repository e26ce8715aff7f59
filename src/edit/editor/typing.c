#include "edit/editor/typing.h"

#include "edit/editor/editor.h"

#include <stdio.h>
#include <string.h>

static void take_back_last(editor_t *editor) {
  selection_t selection = editor->selection; // typing neither adds nor removes an item
  editor_undo(editor);
  history_forget_undone(&editor->history);
  editor->selection = selection;
}

entry_t typing_begin_entry(editor_t *editor, bool of_room, int step, const char *key) {
  // The room and the selection are not in it, since whatever changes them ends the typing.
  entry_t entry;
  snprintf(entry.field, sizeof entry.field, "%d %d:%s", of_room, step, key);
  if (strcmp(editor->history.typed_into, entry.field) == 0) {
    take_back_last(editor);
  }
  typing_end(editor);
  entry.steps_before = editor->history.done;
  return entry;
}

void typing_commit_entry(editor_t *editor, const entry_t *entry, bool more_may_follow) {
  editor_commit(editor);
  if (!more_may_follow) {
    return;
  }
  editor->notice = NULL; // a name that is taken may be on its way to one that is not
  if (editor->history.done > entry->steps_before) {
    memcpy(editor->history.typed_into, entry->field, sizeof entry->field);
  }
}

void typing_end(editor_t *editor) { *editor->history.typed_into = '\0'; }

bool typing_is_in(const editor_t *editor, const char *key) {
  const char *colon = strchr(editor->history.typed_into, ':');
  return colon && strcmp(colon + 1, key) == 0;
}
