// The names in a class list, as teachers keep one. docs/reference/class-lists.md has the rules.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "core/result.h"

namespace wallfit {

inline constexpr std::size_t kMostListBytes = std::size_t{1} << 20U;
inline constexpr std::size_t kMostListedNames = 2000;

struct ClassList {
    std::vector<std::string> names;              // At least one; none is longer than kLongestName.
    std::vector<std::size_t> lines_passed_over;  // Titles and totals, but not the header.

    bool operator==(const ClassList&) const = default;
};

[[nodiscard]] Result<ClassList> read_class_list(std::string_view bytes);

}  // namespace wallfit
