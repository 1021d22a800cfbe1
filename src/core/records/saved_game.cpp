#include "core/records/saved_game.h"

#include <fmt/format.h>

#include <array>
#include <limits>

#include "core/bag/bag_game.h"
#include "core/levels/level_text.h"
#include "core/levels/wall_level.h"
#include "core/puzzles/catalogue.h"
#include "core/text/plain_text.h"

namespace wallfit {
namespace {

constexpr int kRecordVersion = 2;
constexpr std::array<std::string_view, 3> kModeNames{"free", "turns", "level"};

// Null for the wall.
const PuzzleRules* take_puzzle_name(FieldReader& reader) {
    reader.expect_line("puzzle");
    const std::string_view name = reader.word();
    if (const auto skill = skill_named(name); skill && is_bag_game(*skill))
        return &rules_of(*skill);
    const PuzzleRules* puzzle = find_puzzle(name);
    if (!puzzle && name != "wall")
        reader.refuse({.cause = fmt::format("there is no puzzle {}", quote(name))});
    return puzzle;
}

PlayMode take_mode(FieldReader& reader, bool is_of_wall) {
    reader.expect_line("mode");
    if (is_of_wall && reader.take("free")) return PlayMode::Free;
    if (is_of_wall && reader.take("turns")) return PlayMode::Turns;
    reader.expect("level");
    return PlayMode::Level;
}

// Only the first matches have a guess.
void take_moves(FieldReader& reader, SavedGame& game) {
    using Limits = std::numeric_limits<Answer>;
    for (std::size_t matches = 0;;) {
        const bool is_build = reader.take_line("build");
        if (!is_build && !reader.take_line("match")) return;
        game.moves.push_back({is_build ? Action::Build : Action::Match, take_piece(reader)});
        if (!is_build && matches++ == game.guesses.size() && reader.take("guess"))
            game.guesses.push_back(reader.number("a guess", Limits::min(), Limits::max()));
    }
}

SavedGame take_free_or_turns(FieldReader& reader, PlayMode mode) {
    SavedGame game{mode};
    reader.expect_line("cursor");
    const std::size_t line = reader.line();
    game.cursor =
        static_cast<std::size_t>(reader.number("a count", 0, std::numeric_limits<int>::max()));
    take_moves(reader, game);
    reader.expect_end();
    if (game.cursor > game.moves.size()) {
        reader.refuse({.cause = "the cursor is past the last move", .line = line});
    } else if (mode == PlayMode::Turns &&
               std::ssize(game.guesses) <
                   std::ranges::count(game.played(), Action::Match, &Move::action)) {
        reader.refuse({.cause = "a match that was played has no guess", .line = line});
    }
    return game;
}

SavedGame take_record(FieldReader& reader) {
    reader.expect_format("record", kRecordVersion);
    const PuzzleRules* puzzle = take_puzzle_name(reader);
    const PlayMode mode = take_mode(reader, puzzle == nullptr);
    if (mode != PlayMode::Level) return take_free_or_turns(reader, mode);
    SavedLevel level = take_saved_level(reader, puzzle);
    reader.expect_end();
    return reader.fault() ? SavedGame{} : saved_game_of(std::move(level));
}

}  // namespace

SavedGame saved_game_of(SavedLevel level) {
    std::vector<Move> moves;
    if (is_of_wall(level.skill)) moves = as_wall_level(*run_of(level).state()).moves();
    if (is_bag_game(level.skill)) moves = wall_moves_of(run_of(level));
    const std::size_t cursor = moves.size();
    return {.mode = PlayMode::Level,
            .moves = std::move(moves),
            .cursor = cursor,
            .level = std::move(level)};
}

std::size_t SavedGame::moves_of_setup() const {
    if (level && is_bag_game(level->skill)) return kFirstPieces;
    return level ? wall_level_of(*level).value_or(Level{}).wall.size() / kPieceBars : 0;
}

GameFile as_answered(const SavedGame& game) {
    GameFile file = game_of(game.played());
    auto guess = game.guesses.begin();
    for (Command& command : file.cases.front().commands) {
        if (command.has_answer && guess != game.guesses.end()) command.answer = *guess++;
    }
    return file;
}

std::vector<bool> marks_of(const SavedGame& game) {
    std::vector<bool> marks;
    Wall wall;
    for (auto move = game.moves.begin(); marks.size() < game.guesses.size(); ++move) {
        const Answer right = answer_for(wall.play(*move));
        if (move->action == Action::Match) marks.push_back(right == game.guesses[marks.size()]);
    }
    return marks;
}

bool is_saved_game(std::string_view bytes) { return has_format(bytes, "record"); }

std::string write_saved_game(const SavedGame& game) {
    // What version 1 could hold keeps its very text, by which merging knows it.
    const bool is_new =
        game.level && (game.level->skill >= Skill::Quest || game.level->is_from_shelf ||
                       game.level->task || game.level->log.setup.starts_with("carrots"));
    const int version = is_new ? kRecordVersion : 1;
    std::string text = fmt::format("wallfit record {}\npuzzle {}\nmode {}\n", version,
                                   game.level ? kind_of(game.level->skill).puzzle : "wall",
                                   kModeNames.at(static_cast<std::size_t>(game.mode)));
    if (game.level) return text + write_saved_level(*game.level) + "end\n";
    text += fmt::format("cursor {}\n", game.cursor);
    auto guess = game.guesses.begin();
    for (const auto& [action, piece] : game.moves) {
        // Not format_to(): clang cannot link that against a libfmt 9 that g++ built.
        text += fmt::format("{} {} {} {} {} {}", action == Action::Build ? "build" : "match",
                            piece[0], piece[1], piece[2], piece[3], piece[4]);
        if (action == Action::Match && guess != game.guesses.end()) {
            text += fmt::format(" guess {}", *guess++);
        }
        text += '\n';
    }
    return text + "end\n";
}

Result<SavedGame> read_saved_game(std::string_view bytes) {
    std::string buffer;
    const auto text = plain_text(bytes, buffer);
    if (!text) return tl::unexpected(text.error());
    FieldReader reader{Scanner(*text)};
    SavedGame game = take_record(reader);
    if (reader.fault()) return tl::unexpected(*reader.fault());
    return game;
}

std::string write_for_sharing(const SavedGame& game) {
    if (game.has_wall()) return write_game(game_of(game.played()));
    SavedGame anonymous = game;
    anonymous.level->profile.clear();
    anonymous.level->is_practice = false;
    anonymous.level->task.reset();
    return write_saved_game(anonymous);
}

GameReading read_game_or_record(std::string_view bytes, const WorkListener& listener) {
    if (!is_saved_game(bytes)) return read_game(bytes, listener);
    const auto saved = read_saved_game(bytes);
    if (!saved) return {.error = saved.error()};
    if (!saved->has_wall())
        return {.error = Error{ErrorCode::WrongKind,
                               "this is a record of another puzzle, not of the wall"}};
    return {as_answered(*saved)};
}

}  // namespace wallfit
