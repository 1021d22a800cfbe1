// Each field is one of `count` values, and takes the fewest bits that hold them all.
// docs/reference/codes.md lists the fields.
#include "core/homemade/quest_packing.h"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <limits>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/levels/quest.h"
#include "core/text/characters.h"
#include "core/wall/small_wall.h"

namespace wallfit {
namespace {

constexpr std::size_t kBitsInDigit = 5;
constexpr std::size_t kLetterWidths = 22;  // A code point has up to 21 bits.
constexpr std::size_t kHeights = kMaxHeight;
constexpr std::size_t kSetsOfFive = 32;

constexpr std::size_t bits_in(std::size_t number) {
    return std::numeric_limits<std::size_t>::digits -
           static_cast<std::size_t>(std::countl_zero(number));
}
constexpr std::size_t values_in(std::size_t bits) { return std::size_t{1} << bits; }
constexpr std::size_t fives_up_to(std::size_t tallest) {
    return tallest * tallest * tallest * tallest * tallest;
}

class Packer {
public:
    void put(std::size_t value, std::size_t count) {
        for (std::size_t bit = bits_in(count - 1); bit-- > 0; ++bits_) {
            if (bits_ % kBitsInDigit == 0) digits_.push_back(0);
            if ((value >> bit) % 2 == 1)
                digits_.back() |= 1U << (kBitsInDigit - 1 - bits_ % kBitsInDigit);
        }
    }

    bool put_flag(bool flag) {
        put(flag ? 1 : 0, 2);
        return flag;
    }

    void put_row(std::span<const Height> bars, std::size_t tallest) {
        put(bars.size() / kPieceBars - 1, kMaxTrayPieces);
        for (std::size_t at = 0; at < bars.size(); at += kPieceBars) {
            std::size_t number = 0;
            for (const Height bar : window_in(bars, at)) number = number * tallest + bar - 1;
            put(number, fives_up_to(tallest));
        }
    }

    void put_set(BarSet bars, std::size_t blocks) {
        if (!put_flag(bars.any())) return;
        for (std::size_t block = 0; block < blocks; ++block, bars >>= kPieceBars) {
            const auto five = static_cast<std::size_t>((bars & window_set(0)).to_ulong());
            if (put_flag(five != 0)) put(five, kSetsOfFive);
        }
    }

    // The letters of one script lie close together, so each is counted from the lowest.
    void put_title(std::string_view title) {
        if (!put_flag(!title.empty())) return;
        std::vector<std::size_t> letters;
        while (!title.empty()) letters.push_back(take_character(title));
        const std::size_t highest = std::ranges::max(letters);
        std::size_t lowest = highest;
        for (const std::size_t letter : letters) {
            if (letter != ' ') lowest = std::min(lowest, letter);
        }
        const std::size_t width = bits_in(highest - lowest + 1);
        put(letters.size() - 1, kLongestTitle);
        put(bits_in(lowest), kLetterWidths);
        put(lowest, values_in(bits_in(lowest)));
        put(width, kLetterWidths);
        for (const std::size_t letter : letters)
            put(letter == ' ' ? 0 : letter - lowest + 1, values_in(width));
    }

    [[nodiscard]] base32::Digits finish() && { return std::move(digits_); }

private:
    base32::Digits digits_;
    std::size_t bits_ = 0;
};

// After a fault every field reads as 0, so one check at the end is enough.
class Unpacker {
public:
    explicit Unpacker(std::span<const unsigned> digits) : digits_(digits) {}

    [[nodiscard]] bool is_sound() const { return is_sound_; }
    [[nodiscard]] bool has_run_out() const { return bits_ > digits_.size() * kBitsInDigit; }

    std::size_t take(std::size_t count) {
        if (!is_sound_) return 0;
        std::size_t bit = bits_;
        bits_ += bits_in(count - 1);
        std::size_t value = 0;
        for (; bit < bits_ && !has_run_out(); ++bit)
            value = 2 * value +
                    (digits_[bit / kBitsInDigit] >> (kBitsInDigit - 1 - bit % kBitsInDigit)) % 2;
        is_sound_ = !has_run_out() && value < count;
        return is_sound_ ? value : 0;
    }

    bool take_flag() { return take(2) == 1; }

    std::vector<Piece> take_fives(std::size_t tallest) {
        std::vector<Piece> row(1 + take(kMaxTrayPieces));
        for (Piece& five : row) {
            std::size_t number = take(fives_up_to(tallest));
            for (std::size_t bar = kPieceBars; bar-- > 0; number /= tallest)
                five = five.with(bar, static_cast<int>(number % tallest + 1));
        }
        return row;
    }

    BarSet take_set(std::size_t blocks) {
        BarSet bars;
        if (!take_flag()) return bars;
        for (std::size_t block = 0; block < blocks; ++block) {
            if (take_flag()) bars |= BarSet(take(kSetsOfFive)) << (block * kPieceBars);
        }
        return bars;
    }

    std::string take_title() {
        std::string title;
        if (!take_flag()) return title;
        const std::size_t length = 1 + take(kLongestTitle);
        const std::size_t lowest = take(values_in(take(kLetterWidths)));
        const std::size_t width = take(kLetterWidths);
        for (std::size_t index = 0; index < length; ++index) {
            const std::size_t step = take(values_in(width));
            const auto letter = static_cast<char32_t>(step == 0 ? ' ' : lowest + step - 1);
            const bool is_surrogate = letter >= 0xD800 && letter < 0xE000;
            if (letter < ' ' || letter > 0x10FFFF || letter == kReplacement || is_surrogate)
                is_sound_ = false;
            if (is_sound_) append_utf8(title, letter);
        }
        return title;
    }

private:
    std::span<const unsigned> digits_;
    std::size_t bits_ = 0;
    bool is_sound_ = true;
};

std::vector<Height> side_by_side(const std::vector<Piece>& fives) {
    return Homemade{.blocks = fives}.wall();
}

}  // namespace

base32::Digits pack_quest(const Homemade& puzzle) {
    const Quest& quest = *puzzle.quest;
    const std::vector<Height> wall = puzzle.wall();
    const std::vector<Height> tray = side_by_side(puzzle.tray);
    std::size_t tallest = std::max(std::ranges::max(wall), std::ranges::max(tray));
    for (const Height bar : quest.shape) tallest = std::max<std::size_t>(tallest, bar);

    Packer packer;
    packer.put(static_cast<std::size_t>(quest.goal), kGoalNames.size());
    packer.put(tallest - 1, kHeights);
    packer.put_row(wall, tallest);
    packer.put_row(tray, tallest);
    if (quest.goal == Goal::Walk) packer.put(static_cast<std::size_t>(quest.ledge), kHeights + 1);
    if (quest.goal == Goal::Free) packer.put_set(quest.cages, puzzle.blocks.size());
    if (quest.goal == Goal::Reshape) packer.put_row(quest.shape, tallest);
    packer.put(quest.builds, puzzle.most_builds() + 1);
    packer.put_set(quest.flowers, puzzle.blocks.size());
    packer.put_title(quest.title);
    return std::move(packer).finish();
}

UnpackedQuest unpack_quest(std::span<const unsigned> digits) {
    Unpacker unpacker(digits);
    Homemade puzzle;
    Quest& quest = puzzle.quest.emplace();
    quest.goal = static_cast<Goal>(unpacker.take(kGoalNames.size()));
    const std::size_t tallest = 1 + unpacker.take(kHeights);
    puzzle.blocks = unpacker.take_fives(tallest);
    puzzle.tray = unpacker.take_fives(tallest);
    if (quest.goal == Goal::Walk) quest.ledge = static_cast<int>(unpacker.take(kHeights + 1));
    if (quest.goal == Goal::Free) quest.cages = unpacker.take_set(puzzle.blocks.size());
    if (quest.goal == Goal::Reshape) quest.shape = side_by_side(unpacker.take_fives(tallest));
    quest.builds = unpacker.take(puzzle.most_builds() + 1);
    quest.flowers = unpacker.take_set(puzzle.blocks.size());
    quest.title = unpacker.take_title();
    if (!unpacker.is_sound()) return {.has_run_out = unpacker.has_run_out()};
    return {std::move(puzzle)};
}

}  // namespace wallfit
