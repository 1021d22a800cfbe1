// What friends swap: short codes, long codes, tasks and homemade puzzle files. Each input is tried
// as all four.
#include "core/bag/bag_game.h"
#include "core/codes/any_code.h"
#include "core/homemade/sharing.h"
#include "core/levels/deal_code.h"
#include "core/levels/dealer.h"
#include "core/levels/level_check.h"
#include "tests/fuzz/targets/promises.h"

namespace wallfit::fuzz {
namespace {

void check_short_code(std::string_view code, Promises& promises) {
    const Result<DealOrder> order = read_code(code);
    promises.expect_same_in_utf16(order, read_code);
    if (!promises.expect_value_or_clear_error(order)) return;
    promises.expect(read_code(write_code(*order)) == *order,
                    "a short code reads back as it was written");
    if (order->practice && is_bag_game(*order->practice)) {
        return promises.expect(
            !deal_from_code(code) && read_any_code(code).has_value() == is_bag_order(*order),
            "a code for the bag deals no level");
    }
    const Result<Deal> deal = deal_from_code(code);
    promises.expect(deal && check_level(deal->level), "a short code deals a sound level");
}

void check_homemade(const Result<Homemade>& puzzle, Promises& promises) {
    if (!promises.expect_value_or_clear_error(puzzle)) return;
    const std::string code = write_long_code(*puzzle);
    promises.expect(looks_like_code(code) && read_long_code(code) == *puzzle,
                    "a long code reads back as it was written");
    const std::string file = write_puzzle_file(*puzzle);
    promises.expect(is_puzzle_file(file) && read_puzzle_file(file) == *puzzle,
                    "a puzzle file reads back as it was written");
    const Appraisal appraisal = appraise(*puzzle);
    promises.expect((appraisal.verdict == Appraisal::Verdict::CanBeWon) ==
                        check_level(appraisal.level).has_value(),
                    "the maker and a record accept the same puzzles");
}

void check_task(std::string_view code, Promises& promises) {
    const Result<Task> task = read_task_code(code);
    if (!promises.expect_value_or_clear_error(task)) return;
    promises.expect(read_task_code(write_task_code(*task)) == *task,
                    "a task's code reads back as it was written");
}

}  // namespace

Broken check_shared_puzzle(std::string_view bytes) {
    Promises promises(bytes);
    check_short_code(bytes, promises);
    check_task(bytes, promises);
    check_homemade(read_long_code(bytes), promises);
    check_homemade(read_puzzle_file(bytes), promises);
    return promises.broken();
}

}  // namespace wallfit::fuzz
