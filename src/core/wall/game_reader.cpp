#include "core/wall/game_reader.h"

#include <fmt/format.h>

#include <string>
#include <utility>

#include "core/text/plain_text.h"
#include "core/text/scanner.h"
#include "core/wall/line_reading.h"
#include "core/wall/number_reading.h"

namespace wallfit {
namespace {

constexpr double kTitlesShareOfWork = 0.1;

GameReading refusal(Error error) { return {.error = std::move(error)}; }

// Why a text has no line of a game. The driver's "#1 100" lines all read as comments.
Error explain_no_game(std::string_view text) {
    const std::size_t start = text.find_first_not_of(" \t\v\f\r\n");
    if (start == std::string_view::npos) return {ErrorCode::WrongKind, "the file is empty"};
    Scanner first_line(text.substr(start + 1));
    if (text[start] == '#' && is_whole_number(first_line.next_word_on_line()) &&
        is_whole_number(first_line.next_word_on_line())) {
        return {ErrorCode::WrongKind,
                "this is the driver's output (#1 100, ...), not a game; open its input instead"};
    }
    return {ErrorCode::WrongKind, "this is not a game file: it has no header and no commands"};
}

// Leaves the scanner at the game's first line.
GameReading read_either_way(std::string_view text, Scanner& scanner, WorkMeter& meter) {
    scanner.find_word();
    if (auto game = read_by_numbers(scanner, meter)) return {.game = std::move(*game)};

    const std::size_t first_word = scanner.offset();
    meter.begin_pass(text.size(), kTitlesShareOfWork);
    skip_titles(scanner, meter);
    if (!scanner.find_word()) return refusal(explain_no_game(text));
    if (scanner.offset() != first_word) {
        if (auto game = read_by_numbers(scanner, meter)) return {.game = std::move(*game)};
    }
    return read_by_lines(scanner, meter);
}

GameReading read_text(std::string_view text, WorkMeter& meter) {
    Scanner scanner(text);
    GameReading reading = read_either_way(text, scanner, meter);
    const std::size_t found = reading.game.cases.size();
    const std::size_t declared = reading.game.declared_cases.value_or(found);
    if (!reading.error && declared != found) {
        reading.warnings.push_back(
            {ErrorCode::Malformed,
             fmt::format("the header declares {} case{} but the file holds {}", declared,
                         declared == 1 ? "" : "s", found),
             scanner.line()});
    }
    return reading;
}

}  // namespace

GameReading read_game(std::string_view bytes, const WorkListener& listener) {
    if (bytes.size() > kMaxFileBytes) {
        return refusal({ErrorCode::TooLarge,
                        fmt::format("the file is over the limit of {} MiB", kMaxFileBytes >> 20U)});
    }
    WorkMeter meter(listener);
    std::string buffer;
    const auto text = plain_text(bytes, buffer, meter);
    if (!text) return refusal(text.error());
    GameReading reading = read_text(*text, meter);
    if (meter.cancelled()) return refusal(cancellation().value());
    return reading;
}

}  // namespace wallfit
