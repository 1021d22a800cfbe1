// What a board tells those who watch it: the guiding hand, and the debug overlay.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "game/protocol/event.h"

namespace wallfit {

// One click on the way to a move: a real click at this point makes this event.
struct Gesture {
    Point at;
    Event event;
};

// Names and values.
using Facts = std::vector<std::pair<std::string, std::string>>;

}  // namespace wallfit
