#include "core/levels/deal_code.h"

#include <span>

#include "core/random.h"
#include "core/text/base32.h"
#include "core/text/tr.h"

namespace wallfit {
namespace {

constexpr unsigned kOrderDigits = 7;
constexpr std::size_t kCodeGroup = 3;

// A code holds a place in this list, so a new kind goes at the end.
constexpr auto kCodedKinds = std::to_array<std::optional<Skill>>(
    {std::nullopt, Skill::FillGap, Skill::WhichPiece, Skill::Where, Skill::Clear, Skill::BuildFirst,
     Skill::Master, Skill::Quest, Skill::Endless, Skill::Duel});
constexpr std::uint64_t kOrderKinds = kCodedKinds.size() * kHardest;

static_assert(kDealCodeDigits == 1 + kOrderDigits + 1);

}  // namespace

// Mixing first lets every bit of a seed count, though a code has room for only some.
DealOrder order_for(std::optional<Skill> practice, int difficulty, std::uint64_t seed) {
    return {practice, std::clamp(difficulty, kEasiest, kHardest),
            static_cast<std::uint32_t>(Random(seed).below(kDealSeeds))};
}

std::string write_code(const DealOrder& order) {
    const auto scale = std::ranges::find(kCodedKinds, order.practice) - kCodedKinds.begin();
    const auto kind = static_cast<std::uint64_t>(scale * kHardest + order.difficulty - kEasiest);
    base32::Digits digits{kDealerVersion};
    base32::append(digits, kind * kDealSeeds + order.seed, kOrderDigits);
    digits.push_back(base32::check_digit(digits));
    return base32::write(digits, kCodeGroup);
}

Result<DealOrder> read_code(std::string_view code) {
    const auto digits = base32::read(code);
    if (!digits) return tl::unexpected(digits.error());
    if (digits->size() != kDealCodeDigits)
        return fail(ErrorCode::Malformed, tr("a code has nine characters"));
    const auto mistyped = fail(ErrorCode::Malformed, tr("a character of the code is wrong"));
    const auto checked = std::span(*digits).first(kDealCodeDigits - 1);
    if (base32::check_digit(checked) != digits->back() || checked.front() == 0) return mistyped;
    if (checked.front() > kDealerVersion)
        return fail(ErrorCode::TooNew, tr("a newer Wallfit dealt this code"));

    const std::uint64_t number = base32::number_of(checked.subspan(1));
    const std::uint64_t kind = number / kDealSeeds;
    if (kind >= kOrderKinds) return mistyped;

    return DealOrder{kCodedKinds.at(static_cast<std::size_t>(kind / kHardest)),
                     static_cast<int>(kind % kHardest) + kEasiest,
                     static_cast<std::uint32_t>(number % kDealSeeds)};
}

}  // namespace wallfit
