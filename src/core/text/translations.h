// One language's translations, read from a gettext .po file. The C library's own gettext would need
// the language's system locale to be installed.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/result.h"

namespace wallfit {

// The `plural=` expression of a gettext catalogue: C's operators on one number, `n`.
// Nothing if the expression is malformed. Dividing by zero gives zero.
[[nodiscard]] std::optional<std::uint64_t> form_by_rule(std::string_view expression,
                                                        std::uint64_t n);

struct Translations {
    std::string language = "en";
    std::string plural_rule = "n != 1";
    std::map<std::string, std::vector<std::string>, std::less<>> forms;  // By their English.

    // Each gives the English back where there is no translation.
    [[nodiscard]] std::string_view of(std::string_view english) const;
    [[nodiscard]] std::string_view of(std::string_view one, std::string_view many,
                                      std::uint64_t count) const;
};

// Passes over entries that are empty, fuzzy or obsolete, as gettext does.
[[nodiscard]] Result<Translations> read_po(std::string_view bytes);

// `{}` takes the next value and `{1}` the second, so a translation may reorder them. A value is
// never itself searched for braces. Where two directions of writing meet, it is isolated, so that a
// name or a code keeps its own order.
[[nodiscard]] std::string fill_in(std::string_view pattern, std::span<const std::string> values);

}  // namespace wallfit
