#include "core/wall/game_reader.h"

#include <fmt/format.h>

#include <string>
#include <utility>

#include "core/text/plain_text.h"
#include "core/text/scanner.h"
#include "core/wall/game_line.h"
#include "core/wall/number_reading.h"

namespace wallfit {
namespace {

// The forgiving reading of a game file: a command to a line. Lines show where a case really ends,
// so the header, counts and answers may be left out, and a fault can be put on its own line.

static_assert(kMaxCaseCommands == 4'000'000, "kOverLimit names the limit");
constexpr std::string_view kOverLimit = "over the limit of 4,000,000 commands for a case";

GameLine peek(Scanner scanner) { return GameLine(scanner); }

// A case's `N` line.
struct Count {
    std::size_t commands = 0;
    std::size_t line = 0;
};

// Moves past the lines above the game.
void skip_titles(Scanner& scanner, WorkMeter& meter) {
    while (meter.reach(scanner.offset())) {
        Scanner after = scanner;
        const GameLine line(after);
        // A year or a page number, say: neither a count nor an init comes just above a header.
        const bool is_lone_number = line.is_numbers(1) && peek(after).is_numbers(2);
        if (!line.is_prose() && !is_lone_number) return;
        scanner = after;
    }
}

// The rules of the format, top down. Each step takes the lines that belong to it.
class LineReader {
public:
    LineReader(Scanner scanner, WorkMeter& meter)
        : scanner_(scanner), line_(scanner_), meter_(meter) {}

    GameReading read() && {
        Result<void> step = read_header();
        while (step && !line_.empty() && !at_closing_remarks()) step = read_case();
        if (!step) reading_.error = step.error();
        return std::move(reading_);
    }

private:
    void advance() {
        previous_line_ = line_.number();
        line_ = GameLine(scanner_);
    }

    [[nodiscard]] std::size_t case_number() const { return reading_.game.cases.size() + 1; }

    // A lone 100, 200 or 300 may be a count as well: it is one when an init follows.
    [[nodiscard]] bool at_count() const { return line_.is_numbers(1) && peek(scanner_).is_init(); }

    Result<void> read_header() {
        if (!line_.is_numbers(2)) return {};
        const auto cases = line_.number_at(0);
        const auto mark = line_.number_at(1);
        if (!cases || !mark) return tl::unexpected(cases ? mark.error() : cases.error());
        if (*cases < 0) {
            return fail(ErrorCode::Malformed, "the number of cases is negative", line_.number());
        }
        reading_.game.declared_cases = static_cast<std::size_t>(*cases);
        reading_.game.mark = *mark;
        advance();
        return {};
    }

    // The driver never looks past the last case, so files get away with prose there.
    bool at_closing_remarks() {
        if (!line_.is_prose() || reading_.game.declared_cases != case_number() - 1) return false;
        Scanner rest = scanner_;
        skip_titles(rest, meter_);
        if (rest.find_word()) return false;
        reading_.warnings.push_back(
            {ErrorCode::Malformed, "the text after the last case is ignored", line_.number()});
        return true;
    }

    Result<void> read_case() {
        if (!meter_.reach(scanner_.offset())) return cancellation();
        std::optional<Count> count;
        if (at_count() || (line_.is_numbers(1) && !line_.is_init())) {
            const auto declared = read_count();
            if (!declared) return tl::unexpected(declared.error());
            count = *declared;
        }
        if (line_.is_init()) advance();

        GameCase game_case;
        if (auto step = read_commands(game_case, count); !step) return step;
        if (count && count->commands != game_case.commands.size() + 1) {
            return wrong_count(*count, game_case.commands.size() + 1);
        }
        reading_.game.cases.push_back(std::move(game_case));
        return {};
    }

    Result<Count> read_count() {
        const std::string_view word = line_.words().front();
        const std::size_t line = line_.number();
        const auto count = to_number(word);
        const auto refuse = [&](ErrorCode code, std::string_view why) {
            return fail(code,
                        fmt::format("case {} declares {} commands, {}", case_number(),
                                    count ? std::to_string(*count) : quote(word), why),
                        line);
        };
        if (word.starts_with('-') || count == 0) {
            return refuse(ErrorCode::Malformed, "but a case has at least its 100 line");
        }
        if (!count || std::cmp_greater(*count, kMaxCaseCommands)) {
            return refuse(ErrorCode::TooLarge, kOverLimit);
        }
        advance();
        if (line_.empty()) return refuse(ErrorCode::Malformed, "but is cut short before the first");
        if (!line_.is_init()) return refuse(ErrorCode::Malformed, "but does not begin with 100");
        return Count{static_cast<std::size_t>(*count), line};
    }

    // Once a case has its count, a line that is no command is the next case's to explain.
    Result<void> read_commands(GameCase& game_case, const std::optional<Count>& count) {
        for (; !line_.empty() && !line_.is_init() && !at_count(); advance()) {
            if (!meter_.reach(scanner_.offset())) return cancellation();
            const std::size_t so_far = game_case.commands.size() + 1;
            const auto command = line_.command();
            if (!command && count && so_far >= count->commands) break;
            if (!command) return tl::unexpected(command.error());
            if (so_far == kMaxCaseCommands) {
                return fail(ErrorCode::TooLarge,
                            fmt::format("case {} is {}", case_number(), kOverLimit),
                            line_.number());
            }
            game_case.commands.push_back(*command);
        }
        return {};
    }

    [[nodiscard]] tl::unexpected<Error> wrong_count(const Count& count, std::size_t found) const {
        const bool cut_short = line_.empty() && found < count.commands;
        return fail(ErrorCode::Malformed,
                    fmt::format("case {} declares {} commands but {} {}, ending at line {}",
                                case_number(), count.commands,
                                cut_short ? "is cut short after" : "has", found, previous_line_),
                    count.line);
    }

    Scanner scanner_;  // Just past line_.
    GameLine line_;
    std::size_t previous_line_ = 0;
    WorkMeter& meter_;
    GameReading reading_;
};

GameReading read_by_lines(Scanner scanner, WorkMeter& meter) {
    meter.begin_pass(scanner.size());
    return LineReader(scanner, meter).read();
}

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
