// What a cell of a class list holds, and which headers stand over names.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace wallfit {

// With single spaces, and none at its ends. Bytes that are not UTF-8 become kReplacement.
[[nodiscard]] std::string tidied_cell(std::string_view cell);

[[nodiscard]] std::size_t count_letters(std::string_view text);  // In any script.

// Without the "12." or the bullet that it may start with.
[[nodiscard]] std::string_view without_list_mark(std::string_view cell);

// As the child's own language writes them. Either may be empty.
[[nodiscard]] std::string whole_name(const std::string& given, const std::string& family,
                                     bool family_comes_first = false);

enum class NameHeader {
    Whole,
    Given,
    Family,
    FamilyThatLeads,  // As in Vietnamese.
    Plain,            // Just "Name": whichever part has no column of its own.
};

[[nodiscard]] std::optional<NameHeader> name_header(std::string_view cell);

}  // namespace wallfit
