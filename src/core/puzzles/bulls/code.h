// Codes, and the bulls and cows that one earns against another.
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

}  // namespace wallfit::bulls
