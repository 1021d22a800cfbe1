// The `plural=` expression of a gettext catalogue: C's operators on one number, `n`.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace wallfit {

// Nothing if the expression is malformed. Dividing by zero gives zero.
[[nodiscard]] std::optional<std::uint64_t> form_by_rule(std::string_view expression,
                                                        std::uint64_t n);

}  // namespace wallfit
