// Records, of the wall and of the small puzzles. What reads must also be fit to resume and replay.
#include "core/puzzles/catalogue.h"
#include "core/records/saved_game.h"
#include "tests/fuzz/targets/promises.h"

namespace wallfit::fuzz {
namespace {

void check_level_resumes(const SavedLevel& saved, Promises& promises) {
    auto run = PuzzleRun::open(rules_of(saved.skill), saved.log);
    promises.expect(run.has_value(), "every deed plays again");
    if (!run || run->state()->standing() != Standing::Playing) return;
    const auto move = run->state()->best_move();
    promises.expect(
        move ? run->play(*move).value_or(Ruling::Miss) != Ruling::Miss : run->undos_to_hope() > 0,
        "a hint is a right move, or a way back");
}

}  // namespace

Broken check_record(std::string_view bytes) {
    Promises promises(bytes);
    const Result<SavedGame> game = read_saved_game(bytes);
    if (!promises.expect_value_or_clear_error(game)) return promises.broken();
    promises.expect(read_saved_game(write_saved_game(*game)) == *game,
                    "a record reads back as it was written");
    if (game->level) check_level_resumes(*game->level, promises);
    if (!game->has_wall()) return promises.broken();

    promises.expect(marks_of(*game).size() == game->guesses.size(), "every guess has a mark");
    const GameReading replay = read_game(write_game(as_answered(*game)));
    promises.expect(
        !replay.error && replay.game.cases.size() == 1 &&
            std::ranges::equal(moves_of(replay.game.cases.front().commands), game->played()),
        "a record makes a game file of the moves played");
    return promises.broken();
}

}  // namespace wallfit::fuzz
