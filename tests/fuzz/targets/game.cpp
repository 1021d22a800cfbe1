// Game files.
#include <algorithm>

#include "core/wall/game_reader.h"
#include "core/wall/judge.h"
#include "tests/fuzz/targets/promises.h"

namespace wallfit::fuzz {
namespace {

std::vector<GameCase> without_lines(std::vector<GameCase> cases) {
    for (GameCase& game_case : cases) {
        for (Command& command : game_case.commands) command.line = 0;
    }
    return cases;
}

void check_quick_judge(std::string_view bytes, const GameReading& reading, Promises& promises) {
    const std::vector<CaseScore> scores = judge(reading.game);
    const auto quick = judge_while_reading(bytes);
    if (!quick) return;
    promises.expect(!reading.error && quick->mark == reading.game.mark &&
                        std::ranges::equal(quick->cases, scores, {}, &CaseScore::first_mismatch,
                                           &CaseScore::first_mismatch),
                    "judging while reading agrees with judging afterwards");
}

void check_clean_form(GameFile game, Promises& promises) {
    fill_answers(game);
    const GameReading again = read_game(write_game(game));
    promises.expect(!again.error && again.warnings.empty() && again.game.mark == game.mark &&
                        without_lines(again.game.cases) == without_lines(game.cases),
                    "a game reads back as it was written");
    promises.expect(std::ranges::all_of(judge(again.game), &CaseScore::passed),
                    "a game with its right answers passes");
}

}  // namespace

Broken check_game_file(std::string_view bytes) {
    Promises promises(bytes);
    const GameReading reading = read_game(bytes);
    if (reading.error) promises.expect_clear(*reading.error);
    for (const Error& warning : reading.warnings) promises.expect_clear(warning);
    promises.expect_same_in_utf16(std::pair(reading.game.cases, reading.error),
                                  [](std::string_view wide) {
                                      const GameReading other = read_game(wide);
                                      return std::pair(other.game.cases, other.error);
                                  });
    check_quick_judge(bytes, reading, promises);
    if (!reading.game.cases.empty()) check_clean_form(reading.game, promises);
    return promises.broken();
}

}  // namespace wallfit::fuzz
