// Codes, the clues that guesses earn, and all that follows from them.
#pragma once

#include <array>
#include <bit>
#include <bitset>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace wallfit::bulls {

inline constexpr std::size_t kLongestCode = 4;
inline constexpr std::size_t kDigits = 10;

using Digit = std::size_t;
using DigitSet = std::bitset<kDigits>;

struct Score {
    std::size_t bulls = 0;  // Digits that the other code has in the same place.
    std::size_t cows = 0;   // Digits that it has in another place.

    bool operator==(const Score&) const = default;
};

// Up to kLongestCode different digits. It is no number: a leading zero counts.
class Code {
public:
    // Nothing for any other word.
    [[nodiscard]] static std::optional<Code> read(std::string_view word);

    // Nothing if the code is full, or has the digit already.
    [[nodiscard]] std::optional<Code> followed_by(Digit digit) const;

    [[nodiscard]] std::size_t length() const { return length_; }
    [[nodiscard]] Digit at(std::size_t place) const { return in_order_.at(place); }
    [[nodiscard]] DigitSet digits() const { return digit_bits_; }
    [[nodiscard]] std::string text() const;

    // The same either way round.
    [[nodiscard]] Score against(const Code& other) const {
        const int placed = std::popcount(place_bits_ & other.place_bits_);
        const int shared = std::popcount(digit_bits_ & other.digit_bits_);
        return {static_cast<std::size_t>(placed), static_cast<std::size_t>(shared - placed)};
    }

    bool operator==(const Code& other) const { return place_bits_ == other.place_bits_; }

private:
    std::uint64_t place_bits_ = 0;  // kDigits bits for each place.
    std::uint32_t digit_bits_ = 0;
    std::array<std::uint8_t, kLongestCode> in_order_{};
    std::size_t length_ = 0;
};

// Which codes are in play. As it stands, the contest's 5,040.
struct Shape {
    std::size_t length = kLongestCode;
    Digit lowest = 0;
    Digit highest = kDigits - 1;

    [[nodiscard]] std::size_t digit_count() const { return highest - lowest + 1; }
    [[nodiscard]] bool has(Digit digit) const { return digit >= lowest && digit <= highest; }
    [[nodiscard]] bool allows(const Code& code) const;
    [[nodiscard]] std::vector<Code> codes() const;  // Smallest first.
};

struct Clue {
    Code guess;
    Score score;

    [[nodiscard]] bool admits(const Code& secret) const { return guess.against(secret) == score; }

    bool operator==(const Clue&) const = default;
};

// The clues on show, and all that follows from them. Nothing here knows a secret.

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

// Which code to try next. The best guess sorts the codes that still fit into the smallest groups,
// by the sum of the groups' squared sizes. Ties go to a code that fits, then to the smallest.
//
// Some code must fit the sheet.

// The best of all codes, even one that cannot be right. It finds any secret in seven guesses.
[[nodiscard]] Code sharpest_guess(const Sheet& sheet);

// The best of the codes that fit. It may need eight, but a child can check it against each clue.
[[nodiscard]] Code fitting_guess(const Sheet& sheet);

// How many guesses fitting_guess needs from here for the unluckiest secret, the right one included.
[[nodiscard]] std::size_t most_fitting_guesses(const Sheet& sheet);

}  // namespace wallfit::bulls
