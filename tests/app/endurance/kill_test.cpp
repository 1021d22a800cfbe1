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

// Reports once before play, and after every frame. Frames are long, so most of the time goes on
// saving.
[[noreturn]] void play_until_killed(const TempFolder& data, int level, int pipe) {
    const Skill skill = skill_of(world_of(level));
    setenv("TMPDIR", data.path().c_str(), 1);  // A killed rig cannot clear up after itself.
    Rig rig({.mode = is_of_wall(skill) ? StartMode::Adventure : StartMode::Puzzle,
             .puzzle = skill,
             .level = is_of_wall(skill) ? level : level - first_level_of(world_of(level)) + 1,
             .data_folder = data / "data",
             .size = kSmallestWindow});
    for (Shown shown; write(pipe, &shown, sizeof shown) > 0 && !shown.has_stars;) {
        rig.type("h");
        rig.desktop.frame(60);
        const PuzzleBoard* board = rig.desktop.game().puzzle_board();
        if (board) shown.deeds = board->run().log().deeds.size();
        shown.has_stars = !board;
    }
    _exit(0);
}

Shown last_shown_before_a_kill(const TempFolder& data, int level, Random& random) {
    std::array<int, 2> ends{};
    EXPECT_EQ(pipe(ends.data()), 0);
    const pid_t player = fork();
    if (player == 0) play_until_killed(data, level, ends[1]);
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

std::size_t deeds_kept(const Profile& child, int level) {
    const auto* left = child.unfinished_game(bookmark_of_level(level, skill_of(world_of(level))));
    return left ? read_saved_game(left->second.text).value().level->log.deeds.size() : 0;
}

TEST(Slow, TwoHundredKillsLoseNothingThatWasShown) {
    const TempFolder data;
    Random random(1);
    Stars earned;
    int level = 1;
    for (int kills = 0; kills < 200; ++kills) {
        const Shown shown = last_shown_before_a_kill(data, level, random);
        const Progress stored = ProgressStore(data / "data").read(Depth::Play).value();
        ASSERT_LE(stored.profiles.size(), 1U);
        const Profile child = stored.profiles.empty() ? Profile{} : stored.profiles.front();
        ASSERT_TRUE(std::ranges::includes(child.stars, earned)) << kills;
        earned = child.stars;
        if (earned.contains(level)) {
            level = (level + 36) % kAllLevels + 1;  // Through all six puzzles.
        } else {
            ASSERT_FALSE(shown.has_stars) << "level " << level;
            ASSERT_GE(deeds_kept(child, level), shown.deeds) << "level " << level;
        }
    }
    EXPECT_GT(earned.size(), 30U);
    const Profile child = ProgressStore(data / "data").read(Depth::Whole)->profiles.at(0);
    EXPECT_LE(child.games.size() - earned.size(), 1U);
    for (const auto& [id, game] : child.games) EXPECT_TRUE(read_saved_game(game.text)) << id;
    EXPECT_FALSE(std::filesystem::exists(data / "data/progress.damaged-1.db"));
}

}  // namespace
}  // namespace wallfit
