// What a finger meant. On a phone, most things are smaller than its tip.
#pragma once

#include "edit/selection/items.h"

// The nearest thing in a finger's reach that has any of these traits, or with 0 any thing at all.
// A mouse is exact, and gets none.
found_t finger_thing_near(const editor_t *editor, vec_t point, int traits);

// Whether a finger is nearer to the middle of a box than to the corner that sizes it.
bool finger_means_middle(const editor_t *editor, rect_t box);
