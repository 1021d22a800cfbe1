#include "core/wall/number_reading.h"

#include <algorithm>
#include <string_view>
#include <utility>
#include <vector>

#include "core/wall/clean_line.h"

namespace wallfit {
namespace {

// Takes a command that is written in the clean form, and otherwise moves nothing.
bool take_clean_command(std::string_view& text, Command& command) {
    constexpr std::size_t kLongestTail = std::string_view(" 999999999\n").size();
    constexpr std::string_view kMiss = " -1";
    const std::size_t move_bytes = clean_line::read_move(text, command.move);
    if (move_bytes == 0 || text.size() - move_bytes < kLongestTail) return false;

    const char* at = text.data() + move_bytes;
    command.has_answer = command.move.action == Action::Match;
    command.answer = 0;
    if (command.has_answer && std::string_view(at, kMiss.size()) == kMiss) {
        command.answer = kNoFit;
        at += kMiss.size();
    } else if (command.has_answer) {
        const char* const limit = at + kLongestTail - 1;
        if (*at++ != ' ' || !is_digit(*at)) return false;
        for (; is_digit(*at) && at < limit; ++at)
            command.answer = command.answer * 10 + (*at - '0');
    }
    if (*at != '\n' && *at != '\r') return false;
    text.remove_prefix(static_cast<std::size_t>(at - text.data()));
    return true;
}

// Fills the start of `commands` from a run of clean lines, and returns how many there were.
std::size_t read_clean_commands(Scanner& scanner, std::span<Command> commands) {
    std::string_view text = scanner.rest();
    const std::size_t first_line = scanner.line() + 1;
    std::size_t count = 0;
    for (; count < commands.size() && take_clean_command(text, commands[count]); ++count) {
        commands[count].line = static_cast<std::uint32_t>(first_line + count);
    }
    scanner.skip(scanner.rest().size() - text.size(), count);
    return count;
}

bool read_command(Scanner& scanner, Command& command) {
    command = {};
    const auto code = scanner.next_number();
    if (code != kBuildCode && code != kMatchCode) return false;
    command.line = static_cast<std::uint32_t>(scanner.line());

    Window bars{};
    for (Height& bar : bars) {
        const int height = scanner.next_number().value_or(0);
        if (!is_height(height)) return false;
        bar = static_cast<Height>(height);
    }
    command.move.piece = Piece(bars);
    if (code == kBuildCode) return true;

    const auto answer = scanner.next_number();
    command.move.action = Action::Match;
    command.has_answer = true;
    command.answer = answer.value_or(0);
    return answer.has_value();
}

bool read_commands(Scanner& scanner, std::span<Command> commands) {
    while (true) {
        commands = commands.subspan(read_clean_commands(scanner, commands));
        if (commands.empty()) return true;
        if (!read_command(scanner, commands.front())) return false;
        commands = commands.subspan(1);
    }
}

bool read_case(Scanner& scanner, WorkMeter& meter, const CommandListener& listener,
               std::span<Command> room) {
    const std::int32_t declared = scanner.next_number().value_or(0);
    if (declared < 1 || std::cmp_greater(declared, kMaxCaseCommands)) return false;
    if (scanner.next_number() != kInitCode) return false;
    const auto count = static_cast<std::size_t>(declared - 1);
    for (std::size_t read = 0; meter.reach(scanner.offset());) {
        const std::span batch = room.first(std::min(count - read, room.size()));
        if (!read_commands(scanner, batch)) break;
        listener(batch, read == 0);
        read += batch.size();
        if (read == count) return true;
    }
    return false;
}

}  // namespace

std::optional<GameFile> read_by_numbers(Scanner scanner, WorkMeter& meter) {
    meter.begin_pass(scanner.size());
    auto game = read_header(scanner);
    const auto keep = [&](std::span<const Command> batch, bool opens_case) {
        if (opens_case) game->cases.emplace_back();
        std::vector<Command>& commands = game->cases.back().commands;
        commands.insert(commands.end(), batch.begin(), batch.end());
    };
    if (!game || !read_cases(scanner, meter, keep)) return std::nullopt;
    return game;
}

std::optional<GameFile> read_header(Scanner& scanner) {
    const auto declared = scanner.next_number();
    const auto mark = scanner.next_number();
    if (!declared || *declared < 0 || !mark) return std::nullopt;
    return GameFile{.mark = *mark, .declared_cases = static_cast<std::size_t>(*declared)};
}

bool read_cases(Scanner& scanner, WorkMeter& meter, const CommandListener& listener) {
    constexpr std::size_t kBatch = 1024;  // It stays in the processor's nearest cache.
    std::vector<Command> room(kBatch);
    // Two numbers alone may be a header or an empty case: only the line break can tell.
    if (!scanner.find_word()) return false;
    while (read_case(scanner, meter, listener, room)) {
        if (!scanner.find_word()) return true;
    }
    return false;
}

}  // namespace wallfit
