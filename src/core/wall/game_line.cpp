#include "core/wall/game_line.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "core/text/plain_text.h"

namespace wallfit {
namespace {

constexpr bool is_name(std::string_view word, std::string_view name) {
    return std::ranges::equal(word, name, {}, to_lower, to_lower);
}

// What people put between a call and its result.
constexpr bool is_arrow(std::string_view word) {
    return word == "->" || word == "=>" || word == "=" || word == "==" || word == "\u2192";
}

// The code of a command, given as a number or as a call.
std::optional<std::int32_t> code_of(std::string_view word) {
    if (is_name(word, "init")) return kInitCode;
    if (is_name(word, "makeWall")) return kBuildCode;
    if (is_name(word, "matchPiece")) return kMatchCode;
    const auto code = to_number(word);
    return code == kInitCode || code == kBuildCode || code == kMatchCode ? code : std::nullopt;
}

}  // namespace

GameLine::GameLine(Scanner& scanner) {
    scanner.find_word();
    number_ = scanner.line();
    while (count_ < words_.size()) {
        const std::string_view word = scanner.next_word_on_line();
        if (word.empty()) break;
        if (count_ != 1 + kPieceBars || !is_arrow(word)) words_[count_++] = word;
    }
    scanner.skip_rest_of_line();
}

bool GameLine::is_numbers(std::size_t count) const {
    return count_ == count && count_numbers() == count;
}

bool GameLine::is_init() const { return count_ == 1 && code_of(words_[0]) == kInitCode; }

bool GameLine::is_prose() const {
    if (std::ranges::all_of(words(), is_meant_as_number) || is_init()) return false;
    const std::size_t numbers = count_numbers();
    const bool opens_as_command = code_of(words_[0]) && is_whole_number(words_[1]);
    const bool one_word_off = numbers >= kPieceBars && numbers + 1 == count_;
    return !opens_as_command && !one_word_off;
}

Result<std::int32_t> GameLine::number_at(std::size_t index) const {
    const std::string_view word = words()[index];
    if (const auto number = to_number(word)) return *number;
    const auto fault =
        is_whole_number(word) ? "is too large: it overflows 32 bits" : "is not a whole number";
    return fail(ErrorCode::Malformed, fmt::format("{} {}", quote(word), fault), number_);
}

Result<Command> GameLine::command() const {
    const auto what = action();
    if (!what) return tl::unexpected(what.error());
    const auto bars = piece();
    if (!bars) return tl::unexpected(bars.error());

    Command command{.move = {*what, *bars}, .line = static_cast<std::uint32_t>(number_)};
    const std::size_t extra = count_ - 1 - kPieceBars;
    if (extra == 0) return command;
    if (*what == Action::Build || extra > 1) {
        const auto* rule = *what == Action::Build ? "a build takes five heights"
                                                  : "a match takes five heights and an answer";
        const std::string_view first_extra = *what == Action::Build ? words_[6] : words_[7];
        return fail(ErrorCode::Malformed,
                    fmt::format("{}, but the line goes on with {}", rule, quote(first_extra)),
                    number_);
    }
    return number_at(count_ - 1).map([&](Answer answer) {
        command.has_answer = true;
        command.answer = answer;
        return command;
    });
}

Result<Action> GameLine::action() const {
    const auto code = code_of(words_[0]);
    if (code == kBuildCode) return Action::Build;
    if (code == kMatchCode) return Action::Match;
    if (code == kInitCode) {
        return fail(ErrorCode::Malformed, "100 (init) takes nothing after it", number_);
    }
    if (count_numbers() == words_.size()) {
        return fail(ErrorCode::Malformed,
                    "this line is longer than a command, and read number by number the file is "
                    "not a valid game; put each command on a line of its own to find the fault",
                    number_);
    }
    return fail(ErrorCode::Malformed,
                fmt::format("unknown command {}; expected 100, 200 or 300", quote(words_[0])),
                number_);
}

Result<Piece> GameLine::piece() const {
    Window bars{};
    for (std::size_t bar = 0; bar < kPieceBars; ++bar) {
        if (bar + 1 == count_) {
            return fail(ErrorCode::Malformed,
                        fmt::format("the command is cut short: it has {} of its 5 heights", bar),
                        number_);
        }
        const auto height = number_at(bar + 1);
        if (!height) return tl::unexpected(height.error());
        if (!is_height(*height)) {
            return fail(ErrorCode::Malformed, fmt::format("height {} is outside 1..10", *height),
                        number_);
        }
        bars[bar] = static_cast<Height>(*height);
    }
    return Piece(bars);
}

std::size_t GameLine::count_numbers() const {
    return static_cast<std::size_t>(std::ranges::count_if(words(), is_whole_number));
}

}  // namespace wallfit
