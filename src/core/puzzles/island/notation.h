// Setups and moves as records keep them. Each has one spelling, and no other is read.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/puzzles/island/map.h"
#include "core/result.h"

namespace wallfit::island {

struct Stroke {
    std::optional<Owner> owner;   // Nothing rubs out.
    std::vector<Square> squares;  // At least one.
};

// "plots 3 2 map 1-- -2." Whether it can be won is not asked here.
[[nodiscard]] Result<Map> read_setup(std::string_view setup);
[[nodiscard]] std::string write_setup(const Map& map);

// "paint 2 b1 c1" or "rub b1".
[[nodiscard]] Result<Stroke> read_stroke(std::string_view move);
[[nodiscard]] std::string write_stroke(const Stroke& stroke);

// The rows alone, with every painted square as its owner's digit.
[[nodiscard]] std::string write_rows(const Map& map);

}  // namespace wallfit::island
