// The high-contrast picture: flat inks, and a black line round everything that can be touched.
#pragma once

#include "draw/paint/art.h"
#include "draw/paint/painter.h"

// The same in every zone: black ground on a plain grey, against which white paper still shows.
palette_t contrast_inks(palette_t inks);

// Flushes what has been painted since the last flush, outlined `width` screen pixels wide.
void contrast_flush(painter_t *painter, batch_t *scratch, float width);
