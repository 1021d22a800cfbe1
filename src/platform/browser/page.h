// The page that the game runs in: the object that ports/web/page/page.js makes.
#pragma once

#include <emscripten/val.h>

namespace wallfit {

inline emscripten::val page() { return emscripten::val::module_property("page"); }

}  // namespace wallfit
