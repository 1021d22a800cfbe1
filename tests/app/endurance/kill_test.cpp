// The program is killed at random moments of play. Whatever it had shown must be on the disk.
#include <gtest/gtest.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

#include "core/random.h"
#include "storage/progress_store.h"
#include "tests/app/support/rig.h"

namespace wallfit {
namespace {

// What the child has been shown.
struct Shown {
    std::size_t deeds = 0;
    bool has_stars = false;
};

Options options_for(int level) {
    const Skill skill = skill_of(world_of(level));
    return {.mode = is_of_wall(skill) ? StartMode::Adventure : StartMode::Puzzle,
            .puzzle = skill,
            .level = is_of_wall(skill) ? level : level - first_level_of(world_of(level)) + 1};
}

// Hints play a level. A bag game has none, so any of its moves is made.
void press_keys(Rig& rig, std::size_t frame) {
    const PuzzleBoard* board = rig.desktop.game().puzzle_board();
    if (!board || board->run().state()->has_hints()) return rig.type("h");
    const auto moves = as_bag_game(*board->run().state()).table().moves();
    if (moves.empty()) return;
    const WallMove move = moves[frame % moves.size()];
    rig.desktop.feed(KeyPress{Key::Digit, static_cast<int>(move.slot) + 1});
    const std::size_t last = as_bag_game(*board->run().state()).table().size - kPieceBars;
    for (std::size_t at = move.position; move.kind == WallMove::Kind::Match && at < last; ++at)
        rig.desktop.feed(KeyPress{Key::Left});
    rig.desktop.feed(KeyPress{move.kind == WallMove::Kind::Match ? Key::M : Key::B});
}

// Reports once before play, and after every frame. Frames are long, so most of the time goes on
// saving.
[[noreturn]] void play_until_killed(const TempFolder& data, Options options, int pipe) {
    setenv("TMPDIR", data.path().c_str(), 1);  // A killed rig cannot clear up after itself.
    options.data_folder = data / "data";
    options.size = kSmallestWindow;
    Rig rig(options);
    std::size_t frame = 0;
    for (Shown shown; write(pipe, &shown, sizeof shown) > 0 && !shown.has_stars;) {
        press_keys(rig, frame++);
        rig.desktop.frame(60);
        const PuzzleBoard* board = rig.desktop.game().puzzle_board();
        if (board) shown.deeds = board->run().log().deeds.size();
        shown.has_stars = !board;
    }
    _exit(0);
}

Shown last_shown_before_a_kill(const TempFolder& data, const Options& options, Random& random) {
    std::array<int, 2> ends{};
    EXPECT_EQ(pipe(ends.data()), 0);
    const pid_t player = fork();
    if (player == 0) play_until_killed(data, options, ends[1]);
    close(ends[1]);

    // Counting frames first keeps the moments as varied on a slow machine as on a fast one.
    Shown shown;
    for (auto frames = 1 + random.below(16); frames > 0 && read(ends[0], &shown, sizeof shown) > 0;)
        --frames;
    std::this_thread::sleep_for(std::chrono::microseconds(random.below(8000)));
    kill(player, SIGKILL);
    int status = 0;
    waitpid(player, &status, 0);
    EXPECT_TRUE(WIFEXITED(status) ? WEXITSTATUS(status) == 0 : WTERMSIG(status) == SIGKILL);
    while (read(ends[0], &shown, sizeof shown) > 0) continue;
    close(ends[0]);
    return shown;
}

std::size_t deeds_kept(const Profile& child, const std::string& bookmark) {
    const auto* left = child.unfinished_game(bookmark);
    return left ? read_saved_game(left->second.text).value().level->log.deeds.size() : 0;
}

TEST(Slow, TwoHundredKillsLoseNothingThatWasShown) {
    const TempFolder data;
    Random random(1);
    Stars earned;
    int level = 1;
    for (int kills = 0; kills < 200; ++kills) {
        const Shown shown = last_shown_before_a_kill(data, options_for(level), random);
        const Progress stored = ProgressStore(data / "data").read(Depth::Play).value();
        ASSERT_LE(stored.profiles.size(), 1U);
        const Profile child = stored.profiles.empty() ? Profile{} : stored.profiles.front();
        ASSERT_TRUE(std::ranges::includes(child.stars, earned)) << kills;
        earned = child.stars;
        if (earned.contains(level)) {
            level = (level + 36) % kAllLevels + 1;  // Through all six puzzles.
        } else {
            ASSERT_FALSE(shown.has_stars) << "level " << level;
            ASSERT_GE(deeds_kept(child, bookmark_of_level(level, skill_of(world_of(level)))),
                      shown.deeds)
                << "level " << level;
        }
    }
    EXPECT_GT(earned.size(), 30U);
    const Profile child = ProgressStore(data / "data").read(Depth::Whole)->profiles.at(0);
    EXPECT_LE(child.games.size() - earned.size(), 1U);
    for (const auto& [id, game] : child.games) EXPECT_TRUE(read_saved_game(game.text)) << id;
    EXPECT_FALSE(std::filesystem::exists(data / "data/progress.damaged-1.db"));
}

TEST(Slow, KillsInEndlessDuelAndTheDailyPuzzleLoseNothingThatWasShown) {
    Random random(2);
    for (const Options& options :
         {Options{.mode = StartMode::Endless}, Options{.mode = StartMode::Duel, .level = 2},
          Options{.mode = StartMode::Daily, .level = 3}}) {
        const TempFolder data;
        std::size_t finished = 0;
        for (int kills = 0; kills < 25; ++kills) {
            const Shown shown = last_shown_before_a_kill(data, options, random);
            const Progress stored = ProgressStore(data / "data").read(Depth::Whole).value();
            const Profile child = stored.profiles.empty() ? Profile{} : stored.profiles.front();
            if (std::exchange(finished, child.attempts.size()) < child.attempts.size()) continue;
            ASSERT_FALSE(shown.has_stars) << kills;
            ASSERT_GE(deeds_kept(child, kGoOnBookmark), shown.deeds) << kills;
        }
        EXPECT_GT(finished, 0U);
    }
}

}  // namespace
}  // namespace wallfit
