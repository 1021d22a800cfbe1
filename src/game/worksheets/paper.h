// The two sizes of paper, and who uses which.
#pragma once

#include <string_view>

#include "game/protocol/geometry.h"
#include "game/protocol/worksheet_order.h"

namespace wallfit::worksheet {

// Upright, in points.
constexpr Size size_of(Paper paper) {
    return paper == Paper::A4 ? Size{595.276F, 841.89F} : Size{612, 792};
}

// By the country in a name such as "en_US.UTF-8" or "es-MX". With no country, A4.
[[nodiscard]] Paper paper_of_locale(std::string_view locale);

}  // namespace wallfit::worksheet
