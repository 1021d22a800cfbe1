// The order in which people look for a name in a list. It is the same on every computer, whatever
// the system's locale.
#pragma once

#include <string>
#include <string_view>

namespace wallfit {

// A Mac may write a letter and its accent as two characters.
[[nodiscard]] std::string with_accents_joined(std::string_view name);

// The same, in small letters.
[[nodiscard]] std::string case_folded(std::string_view name);

// For comparing, and not for showing. Case does not count either.
[[nodiscard]] std::string without_accents(std::string_view name);

// Comparing keys byte by byte lists names alphabetically. Case never counts, and accents count only
// between names that are otherwise the same. Keys may change between releases, so do not store one.
[[nodiscard]] std::string alphabetical_key(std::string_view name);

}  // namespace wallfit
