// Clear-the-wall deals of one difficulty that never repeat. The first is deal_clear()'s.
#pragma once

#include <cstddef>
#include <cstdint>
#include <set>
#include <string>

#include "core/levels/dealer.h"
#include "core/random.h"

namespace wallfit {

class DealSeries {
public:
    // Ask for no more, or they may run out. The easiest difficulty has several times as many.
    static constexpr std::size_t kLongest = 100'000;

    DealSeries(int difficulty, std::uint64_t seed)
        : difficulty_(difficulty), seed_(seed), later_seeds_(seed) {}

    [[nodiscard]] Deal next();

private:
    int difficulty_;
    std::uint64_t seed_;
    Random later_seeds_;
    std::set<std::string> dealt_;
};

}  // namespace wallfit
