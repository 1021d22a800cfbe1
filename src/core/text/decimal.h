// A number on a command line: decimal digits and nothing else.
#pragma once

#include <fmt/format.h>

#include <charconv>
#include <cstdint>
#include <string_view>

#include "core/result.h"

namespace wallfit {

[[nodiscard]] inline Result<std::uint64_t> read_decimal(std::string_view text, std::uint64_t low,
                                                        std::uint64_t high) {
    std::uint64_t number = 0;
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, number);
    if (error == std::errc{} && stop == end && number >= low && number <= high) return number;
    return fail(ErrorCode::Malformed,
                fmt::format("'{}' is not a whole number from {} to {}", text, low, high));
}

}  // namespace wallfit
