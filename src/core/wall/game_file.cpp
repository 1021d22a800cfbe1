#include "core/wall/game_file.h"

#include <algorithm>
#include <array>

#include <charconv>
#include <initializer_list>
#include <string_view>

namespace wallfit {
namespace {

// More than the average line, so that the text is seldom moved as it grows.
constexpr std::size_t kUsualLineBytes = 20;

// At most a match's seven numbers, gathered first so that the text grows once a line.
void append_line(std::string& text, std::initializer_list<std::int32_t> numbers) {
    constexpr std::size_t kNumberBytes = std::string_view("-2147483648").size();
    std::array<char, 7 * (kNumberBytes + 1)> line{};
    char* end = line.data();
    for (const std::int32_t number : numbers) {
        end = std::to_chars(end, end + kNumberBytes, number).ptr;
        *end++ = ' ';
    }
    text.append(line.data(), static_cast<std::size_t>(end - line.data()));
    text.back() = '\n';
}

void append_command(std::string& text, const Command& command) {
    const auto [a, b, c, d, e] = command.move.piece.bars();
    if (command.move.action == Action::Build) return append_line(text, {kBuildCode, a, b, c, d, e});
    if (!command.has_answer) return append_line(text, {kMatchCode, a, b, c, d, e});
    append_line(text, {kMatchCode, a, b, c, d, e, command.answer});
}

}  // namespace

std::string write_game(const GameFile& game) {
    std::size_t lines = 1;
    for (const GameCase& game_case : game.cases) lines += game_case.commands.size() + 1;
    std::string text;
    text.reserve(lines * kUsualLineBytes);

    append_line(text, {static_cast<std::int32_t>(game.cases.size()), game.mark});
    for (const GameCase& game_case : game.cases) {
        append_line(text, {static_cast<std::int32_t>(game_case.commands.size() + 1)});
        append_line(text, {kInitCode});
        for (const Command& command : game_case.commands) append_command(text, command);
    }
    return text;
}

void fill_answers(GameFile& game) {
    Wall wall;
    for (GameCase& game_case : game.cases) {
        wall.clear();
        for (Command& command : game_case.commands) {
            const Answer right = answer_for(wall.play(command.move));
            command.has_answer = command.move.action == Action::Match;
            command.answer = command.has_answer ? right : 0;
        }
    }
}

GameFile game_of(std::span<const Move> moves) {
    GameFile game;
    GameCase& only = game.cases.emplace_back();
    only.commands.reserve(moves.size());
    for (const Move& move : moves) only.commands.push_back({.move = move});
    fill_answers(game);
    return game;
}

std::vector<Move> moves_of(std::span<const Command> commands) {
    std::vector<Move> moves(commands.size());
    std::ranges::transform(commands, moves.begin(), &Command::move);
    return moves;
}

}  // namespace wallfit
