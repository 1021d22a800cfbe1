// In every version the first digit is the version, and the fourth is a check digit. Version 1 has
// its two counts between them, and then a group for each block and each piece. Version 2 is a
// quest: its packed digits run on round the check digit, and their sum ends the code.
#include <algorithm>
#include <numeric>
#include <optional>
#include <span>
#include <utility>

#include "core/homemade/quest_packing.h"
#include "core/homemade/sharing.h"
#include "core/levels/deal_code.h"
#include "core/text/base32.h"
#include "core/text/tr.h"

namespace wallfit {
namespace {

constexpr unsigned kDrillCodeVersion = 1;
constexpr unsigned kQuestCodeVersion = 2;
constexpr unsigned kGroup = 4;
constexpr std::size_t kCheckPlace = 3;
constexpr std::uint64_t kPieceForms = 100'000;

// Five heights need 17 of a group's 20 bits. Spreading them by a factor leaves nine groups in ten
// meaning nothing, which catches most of what the check digit would let through.
constexpr std::uint64_t kSpread = 10;

std::uint64_t group_of(const Piece& piece) {
    std::uint64_t number = 0;
    for (const Height bar : piece.bars()) number = number * kMaxHeight + bar - 1;
    return number * kSpread + number % (kSpread - 1);
}

std::optional<Piece> piece_of(std::uint64_t group) {
    Window bars{};
    std::uint64_t number = group / kSpread % kPieceForms;
    for (std::size_t bar = kPieceBars; bar-- > 0; number /= kMaxHeight)
        bars.at(bar) = static_cast<Height>(number % kMaxHeight + 1);
    return group_of(Piece(bars)) == group ? std::optional(Piece(bars)) : std::nullopt;
}

auto code_cut_short() {
    return fail(ErrorCode::Malformed, tr("the code has characters missing, or too many"));
}

auto code_mistyped() { return fail(ErrorCode::Malformed, tr("a character of the code is wrong")); }

// Each of these has 0 in the place of the check digit.
base32::Digits drill_digits(const Homemade& puzzle) {
    base32::Digits digits{kDrillCodeVersion, static_cast<unsigned>(puzzle.blocks.size()),
                          static_cast<unsigned>(puzzle.tray.size()), 0};
    for (const Piece& block : puzzle.blocks) base32::append(digits, group_of(block), kGroup);
    for (const Piece& piece : puzzle.tray) base32::append(digits, group_of(piece), kGroup);
    return digits;
}

base32::Digits quest_digits(const Homemade& puzzle) {
    base32::Digits digits = pack_quest(puzzle);
    // Its length alone tells a long code from a short one.
    digits.resize(std::max(digits.size(), kDealCodeDigits));
    base32::append(digits, std::accumulate(digits.begin(), digits.end(), 0U), 1);
    digits.insert(digits.begin(), kQuestCodeVersion);
    digits.insert(digits.begin() + kCheckPlace, 0);
    return digits;
}

Result<Homemade> drill_in(const base32::Digits& digits) {
    const std::size_t blocks = digits[1];
    const std::size_t pieces = digits[2];
    if (digits.size() != (1 + blocks + pieces) * kGroup) return code_cut_short();
    if (digits.front() != kDrillCodeVersion || std::min(blocks, pieces) == 0 ||
        std::max(blocks, pieces) > kMaxTrayPieces)
        return code_mistyped();

    Homemade puzzle;
    for (std::size_t group = 1; group <= blocks + pieces; ++group) {
        const auto piece =
            piece_of(base32::number_of(std::span(digits).subspan(group * kGroup, kGroup)));
        if (!piece) return code_mistyped();
        (group <= blocks ? puzzle.blocks : puzzle.tray).push_back(*piece);
    }
    return puzzle;
}

// A quest has one code, so writing it again checks the sum, the length and the padding.
Result<Homemade> quest_in(const base32::Digits& digits) {
    base32::Digits packed(digits.begin() + 1, digits.end());
    packed.erase(packed.begin() + kCheckPlace - 1);
    const UnpackedQuest unpacked = unpack_quest(packed);
    if (unpacked.has_run_out) return code_cut_short();
    if (!unpacked.puzzle) return code_mistyped();
    const base32::Digits right = quest_digits(*unpacked.puzzle);
    if (right.size() != digits.size()) return code_cut_short();
    if (right != digits) return code_mistyped();
    return *unpacked.puzzle;
}

}  // namespace

std::string write_long_code(const Homemade& puzzle) {
    base32::Digits digits = puzzle.quest ? quest_digits(puzzle) : drill_digits(puzzle);
    digits[kCheckPlace] = base32::check_digit(digits);
    return base32::write(digits, kGroup);
}

Result<Homemade> read_long_code(std::string_view code) {
    auto digits = base32::read(code);
    if (!digits) return tl::unexpected(digits.error());
    if (digits->size() < kGroup) return code_cut_short();

    const unsigned check = std::exchange((*digits)[kCheckPlace], 0);
    const bool is_intact = check == base32::check_digit(*digits);
    if (is_intact && digits->front() > kQuestCodeVersion)
        return fail(ErrorCode::TooNew, tr("a newer Wallfit made this code"));
    auto puzzle = digits->front() == kQuestCodeVersion ? quest_in(*digits) : drill_in(*digits);
    if (puzzle && !is_intact) return code_mistyped();
    return puzzle;
}

}  // namespace wallfit
