// A run of text as glyphs for cairo, which by itself neither joins letters nor reorders them.
#pragma once

#include <cairo.h>

#include "render/typesetter.h"

namespace wallfit {

// From the pen's place, in its colour. The text can still be searched for and copied.
void show_shaped(cairo_t* pen, const SetText::Run& run, double size);

}  // namespace wallfit
