// What is wrong with the room: the loader's problems, which stop it being played, and advice.
#pragma once

#include "edit/state/state.h"

void faults_add_problem(editor_t *editor, const cJSON *room, const cJSON *problem);

// Adds what the loader does not object to, but a designer would want to know.
void faults_advise(editor_t *editor, const cJSON *room, const stage_t *stage);

// The first that is not advice, or NONE.
int faults_first_problem(const editor_t *editor);

// Selects what it is about, and brings that into view.
void faults_go_to(editor_t *editor, int index);

// Selects every item that has a problem.
void faults_select_all(editor_t *editor);
