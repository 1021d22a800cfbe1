// Kills, full disks, and folders that others can reach.
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <thread>

#include "core/random.h"
#include "tests/storage/support/progress_folder.h"
#include "tests/support/full_disk.h"

namespace wallfit {
namespace {

using ProgressMishapTest = ProgressFolder;

// Writes a byte to the pipe for each level saved.
[[noreturn]] void win_levels_forever(const std::filesystem::path& folder, int first, int report) {
    ProgressStore store(folder);
    for (int level = first; store.save({level_won("a", level)}); ++level) {
        if (write(report, "+", 1) != 1) break;
    }
    _exit(1);
}

// How many levels a child process had been told were saved when it was killed.
int saves_before_a_kill(const std::filesystem::path& folder, int first, Random& random) {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) return 0;
    const pid_t child = fork();
    if (child < 0) return 0;
    if (child == 0) win_levels_forever(folder, first, ends[1]);
    close(ends[1]);

    char byte = 0;
    int saves = read(ends[0], &byte, 1) == 1 ? 1 : 0;
    std::this_thread::sleep_for(std::chrono::microseconds(random.between(0, 10'000)));
    kill(child, SIGKILL);
    int status = 0;
    waitpid(child, &status, 0);
    EXPECT_TRUE(WIFSIGNALED(status)) << "a save failed";
    while (read(ends[0], &byte, 1) == 1) ++saves;
    close(ends[0]);
    return saves;
}

TEST_F(ProgressMishapTest, AKillLosesNothingThatWasSavedAndLeavesAGoodCopy) {
    Random random(1);
    int levels = 0;
    for (int kills = 0; kills < 40; ++kills) {
        const int saves = saves_before_a_kill(folder.path(), levels + 1, random);
        ASSERT_GT(saves, 0);
        levels += saves;
        const Stars stars = on_disk().at(0).stars;
        for (int level = 1; level <= levels; ++level) ASSERT_TRUE(stars.contains(level));
        ASSERT_EQ(connect().number("SELECT count(*) FROM attempts"), std::ssize(stars));
        ASSERT_EQ(connect().number("SELECT count(*) FROM games"), std::ssize(stars));
        ASSERT_GE(connect(kCopyName).number("SELECT count(*) FROM stars").value(), levels);
    }
}

TEST_F(ProgressMishapTest, AFullDiskIsToldAndTheChangesAreKeptForLater) {
    add_child("a");
    const ProfileChange large{.id = "a", .games = {{"g", {std::string(99'000, 'x')}}}};
    int level = 0;
    // The room runs out in the journal's header, in its pages, and in the database itself.
    for (const rlim_t room : {0U, 5'000U, 70'000U}) {
        const std::vector<Profile> before = on_disk();
        const ProfileChange win = level_won("a", ++level);
        Result<void> saved;
        Result<Progress> shown;
        {
            const FullDisk full(room);
            saved = store.save({large, win});
            shown = store.read(Depth::Play);
        }
        EXPECT_TRUE(fails_with(ErrorCode::Unavailable, saved));
        EXPECT_FALSE(store.is_safe());
        EXPECT_EQ(std::ssize(shown->profiles.at(0).stars), level);
        EXPECT_EQ(on_disk(), before);
    }
    ASSERT_TRUE(succeeds(store.save()));
    EXPECT_TRUE(store.is_safe());
    EXPECT_EQ(on_disk().at(0).stars.size(), 3U);
    EXPECT_EQ(on_disk().at(0).games.size(), 4U);
}

TEST_F(ProgressMishapTest, AFirstSaveOnAFullDiskIsNotMistakenForDamage) {
    for (const rlim_t room : {0U, 5'000U}) {
        const FullDisk full(room);
        std::ignore = store.save({{.id = "a"}});
    }
    EXPECT_EQ(store.waiting().size(), 1U);
    ASSERT_TRUE(succeeds(store.save()));
    EXPECT_THAT(store.take_mishaps(), testing::IsEmpty());
    EXPECT_EQ(on_disk().size(), 1U);
}

TEST_F(ProgressMishapTest, TheTemporaryFolderIsALastResortAndOnlyIfItIsOursAlone) {
    const auto data = folder.write("in the way", "") / "wallfit";
    spare.write("lasting", "in the way too");
    ProgressStore blocked = another_store(data);
    EXPECT_FALSE(blocked.save({level_won("a", 1)}));
    EXPECT_FALSE(blocked.is_safe());
    EXPECT_EQ(on_disk(data).size(), 1U);
    std::filesystem::permissions(spare / "temporary", std::filesystem::perms::all);
    EXPECT_THAT(on_disk(data), testing::IsEmpty());
}

}  // namespace
}  // namespace wallfit
