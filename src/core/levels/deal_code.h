// The short code of a deal, such as "1K7-Q2M-9XD": the dealer's version, what was asked of it,
// and a check character that catches any one wrong character and any two swapped.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/levels/level.h"
#include "core/result.h"

namespace wallfit {

// Any change to what an order deals needs a new version, with the old dealer kept for old codes.
inline constexpr unsigned kDealerVersion = 1;
inline constexpr std::uint32_t kDealSeeds = 1U << 28U;
inline constexpr std::size_t kDealCodeDigits = 9;

// All that decides a deal.
struct DealOrder {
    std::optional<Skill> practice;  // Nothing: the one scale of clear-the-wall.
    int difficulty = kEasiest;
    std::uint32_t seed = 0;  // Below kDealSeeds.

    bool operator==(const DealOrder&) const = default;
};

[[nodiscard]] DealOrder order_for(std::optional<Skill> practice, int difficulty,
                                  std::uint64_t seed);

[[nodiscard]] std::string write_code(const DealOrder& order);

[[nodiscard]] Result<DealOrder> read_code(std::string_view code);

}  // namespace wallfit
