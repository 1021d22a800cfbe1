#include "core/codes/any_code.h"

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

#include "core/bag/bag_game.h"
#include "core/text/base32.h"
#include "core/text/tr.h"

namespace wallfit {
namespace {

constexpr std::string_view kCodeInLink = "?code=";

Result<Task> playable(Task task) {
    if (std::ranges::all_of(task.puzzles, can_be_won)) return task;
    return fail(ErrorCode::Malformed, tr("a puzzle of the task cannot be won"));
}

}  // namespace

std::string link_to(std::string_view site, std::string_view code) {
    return std::string(site).append(kCodeInLink).append(code);
}

Result<SharedPuzzle> read_any_code(std::string_view code) {
    if (const std::size_t mark = code.substr(0, kLongestCodeText).find(kCodeInLink);
        mark != std::string_view::npos) {
        code.remove_prefix(mark + kCodeInLink.size());
        code = code.substr(0, code.find_first_of("&#"));
    }
    const auto shared = [](auto puzzle) { return SharedPuzzle(std::move(puzzle)); };
    if (code.size() > kLongestCodeText)
        return fail(ErrorCode::Malformed, tr("that is too long for a code"));
    if (is_task_code(code)) return read_task_code(code).and_then(playable).map(shared);
    const bool is_long = base32::read(code).value_or(base32::Digits{}).size() > kDealCodeDigits + 1;
    if (const auto order = read_code(code); order && is_bag_order(*order)) return shared(*order);
    return is_long ? read_long_code(code).map(shared) : deal_from_code(code).map(shared);
}

// A game file has dashes too, but only before a number, as in -1.
bool looks_like_code(std::string_view text) {
    if (text.size() > kLongestCodeText || !base32::read(text)) return false;

    int joints = 0;
    for (std::size_t at = 1; at < text.size(); ++at)
        joints += text[at] == '-' && text[at - 1] > ' ' && text[at - 1] != '-' ? 1 : 0;
    return joints >= 2;
}

}  // namespace wallfit
