// The clues on show, and all that follows from them. Nothing here knows a secret.
#pragma once

#include <array>
#include <bitset>
#include <cstddef>
#include <optional>
#include <vector>

#include "core/puzzles/bulls/code.h"

namespace wallfit::bulls {

inline constexpr std::size_t kMostClues = 10;

using ClueSet = std::bitset<kMostClues>;  // Rows of a sheet.

// The player's own note on a digit. It may be wrong, so nothing is deduced from it.
enum class Mark { None, Out, In };

struct Sheet {
    Shape shape;
    std::vector<Clue> clues;  // kMostClues at most.
    std::array<Mark, kDigits> marks{};

    [[nodiscard]] bool admits(const Code& code) const;
    [[nodiscard]] std::vector<Code> fitting() const;  // Smallest first.
    [[nodiscard]] std::optional<std::size_t> row_of(const Code& guess) const;

    // A full sheet first gives up the clue that it will miss least, the oldest among equals.
    void add(const Clue& clue);
};

enum class Verdict { OneCode, NeedMore, Slipped };

[[nodiscard]] Verdict verdict_for(std::size_t fitting_codes);

// The fewest clues that no code fits together. Empty if some code fits them all.
[[nodiscard]] ClueSet smallest_clash(const Sheet& sheet);

// The clue that leaves the fewest codes by itself. Empty on an empty sheet.
[[nodiscard]] ClueSet most_telling_clue(const Sheet& sheet);

// The digits that no fitting code has. Empty if no code fits.
[[nodiscard]] DigitSet ruled_out_digits(const Sheet& sheet);

}  // namespace wallfit::bulls
