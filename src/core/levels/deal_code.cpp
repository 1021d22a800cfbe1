#include "core/levels/deal_code.h"

#include <span>

#include "core/text/base32.h"

namespace wallfit {
namespace {

constexpr unsigned kOrderDigits = 7;
constexpr std::size_t kCodeGroup = 3;
constexpr std::uint64_t kOrderKinds = (kWallSkills.size() + 1) * kHardest;

static_assert(kDealCodeDigits == 1 + kOrderDigits + 1);

}  // namespace

std::string write_code(const DealOrder& order) {
    const auto scale =
        order.practice ? std::ranges::find(kWallSkills, *order.practice) - kWallSkills.begin() + 1
                       : 0;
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
        return fail(ErrorCode::Malformed, "a code has nine characters");
    const auto mistyped = fail(ErrorCode::Malformed, "a character of the code is wrong");
    const auto checked = std::span(*digits).first(kDealCodeDigits - 1);
    if (base32::check_digit(checked) != digits->back() || checked.front() == 0) return mistyped;
    if (checked.front() > kDealerVersion)
        return fail(ErrorCode::TooNew, "a newer Wallfit dealt this code");

    const std::uint64_t number = base32::number_of(checked.subspan(1));
    const std::uint64_t kind = number / kDealSeeds;
    if (kind >= kOrderKinds) return mistyped;

    DealOrder order{.difficulty = static_cast<int>(kind % kHardest) + kEasiest,
                    .seed = static_cast<std::uint32_t>(number % kDealSeeds)};
    if (kind >= kHardest) order.practice = kWallSkills.at(kind / kHardest - 1);
    return order;
}

}  // namespace wallfit
