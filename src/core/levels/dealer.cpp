#include "core/levels/dealer.h"

#include <algorithm>
#include <cassert>

#include "core/levels/deal_code.h"
#include "core/levels/quest_dealer.h"
#include "core/levels/question_dealer.h"
#include "core/levels/tray_dealer.h"

namespace wallfit {
namespace {

Deal deal_to_order(const DealOrder& order) {
    Random random(static_cast<std::uint64_t>(order.difficulty) * kDealSeeds + order.seed);
    if (order.practice == Skill::Quest)
        return {deal_quest(order.difficulty, random), write_code(order)};
    const bool asks_questions = order.practice && !has_tray(*order.practice);
    return {asks_questions ? deal_questions(*order.practice, order.difficulty, random)
                           : deal_tray(order.practice, order.difficulty, random),
            write_code(order)};
}

}  // namespace

Deal deal_clear(int difficulty, std::uint64_t seed) {
    return deal_to_order(order_for(std::nullopt, difficulty, seed));
}

Deal deal_practice(Skill skill, int difficulty, std::uint64_t seed) {
    assert(is_of_wall(skill));
    return deal_to_order(order_for(skill, difficulty, seed));
}

Result<Deal> deal_from_code(std::string_view code) {
    const auto order = read_code(code);
    if (order && order->practice && !is_of_wall(*order->practice))
        return fail(ErrorCode::Malformed, "that code names no level");
    return order.map(deal_to_order);
}

}  // namespace wallfit
