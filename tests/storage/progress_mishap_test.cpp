// Locks, blocked folders and second windows.
#include <thread>

#include "core/progress/profile_file.h"
#include "tests/storage/support/progress_folder.h"

namespace wallfit {
namespace {

using ProgressMishapTest = ProgressFolder;

TEST_F(ProgressMishapTest, AWinUnderALockIsShownAtTheNextStartAndTakenInWhenItCanBe) {
    add_child("a", "Ana");
    {
        const Database other = lock();
        EXPECT_TRUE(fails_with(ErrorCode::Unavailable, store.save({level_won("a", 1)})));
        EXPECT_TRUE(fails_with(ErrorCode::Unavailable, store.save({level_won("a", 2)})));
        EXPECT_TRUE(store.is_safe());
        EXPECT_EQ(folder.names().size(), 3U);
        EXPECT_EQ(on_disk().at(0).name, "Ana");
        EXPECT_EQ(on_disk().at(0).stars.size(), 2U);
    }
    ASSERT_TRUE(succeeds(another_store().save()));
    EXPECT_EQ(connect().number("SELECT count(*) FROM games"), 2);
    EXPECT_THAT(folder.names(), testing::ElementsAre(kDatabaseName, kCopyName));
}

TEST_F(ProgressMishapTest, WhatTheDataFolderRefusesWaitsElsewhereForThatFolderAlone) {
    const auto data = folder.write("in the way", "") / "wallfit";
    ProgressStore blocked = another_store(data);
    EXPECT_FALSE(blocked.save({level_won("a", 1)}));
    EXPECT_TRUE(blocked.is_safe());
    EXPECT_THAT(on_disk(folder / "another"), testing::IsEmpty());

    std::filesystem::remove(folder / "in the way");
    ASSERT_TRUE(succeeds(another_store(data / ".").save()));
    EXPECT_TRUE(std::filesystem::is_empty(spare / "lasting"));
    EXPECT_EQ(on_disk(data).at(0).stars.size(), 1U);
}

TEST_F(ProgressMishapTest, TwoWindowsSavingAtOnceKeepTheBestOfBoth) {
    constexpr int kLevels = 20;
    const auto play = [&](int parity) {
        ProgressStore window = another_store();
        Result<void> saved;
        for (int level = 1; level <= kLevels; ++level)
            saved = window.save({level_won("a", level, level % 2 == parity ? 3 : 1)});
        for (int tries = 0; !saved && tries < 1000; ++tries) {
            std::this_thread::sleep_for(std::chrono::milliseconds(20));
            saved = window.save();
        }
        EXPECT_TRUE(succeeds(saved));
        EXPECT_THAT(window.take_mishaps(), testing::IsEmpty());
    };
    std::thread other(play, 0);
    play(1);
    other.join();
    const Stars stars = on_disk().at(0).stars;
    EXPECT_EQ(std::ssize(stars), kLevels);
    EXPECT_THAT(stars, testing::Each(testing::Pair(testing::_, 3)));
}

TEST_F(ProgressMishapTest, AChangeToAChildWhomAnotherWindowDeletedIsDroppedAndToldOf) {
    add_child("a");
    ASSERT_TRUE(succeeds(another_store().save({{.id = "a", .is_deleted = true}})));
    EXPECT_TRUE(succeeds(store.save({level_won("a", 1)})));
    EXPECT_THAT(store.take_mishaps(), testing::ElementsAre(Mishap::ChildWasDeleted));
    EXPECT_THAT(on_disk(), testing::IsEmpty());
    EXPECT_EQ(connect().number("SELECT count(*) FROM games"), 0);
}

TEST_F(ProgressMishapTest, WhatAListenerHeardBringsAnotherFolderUpToDateAsWaitingFiles) {
    const TempFolder other_folder;
    ProgressStore other = another_store(other_folder.path());
    ASSERT_TRUE(succeeds(other.save()));
    int heard = 0;
    ProgressStore told(folder.path(), {spare / "lasting"}, [&](auto changes) {
        other_folder.write("waiting-" + std::to_string(++heard) + ".profiles",
                           write_profile_file(changes));
    });
    ASSERT_TRUE(succeeds(told.save({level_won("a", 1), level_won("b", 1)})));
    ASSERT_TRUE(succeeds(told.save({{.id = "a", .games = {{"undated", {"text"}}}}})));
    ASSERT_TRUE(succeeds(told.save({{.id = "b", .is_deleted = true}})));
    ASSERT_TRUE(succeeds(told.save()));
    EXPECT_EQ(heard, 3);

    other.look_for_waiting_files_again();
    ASSERT_TRUE(succeeds(other.save()));
    EXPECT_THAT(other_folder.names(), testing::ElementsAre(kDatabaseName, kCopyName));
    EXPECT_EQ(on_disk(other_folder.path()), on_disk());
    EXPECT_EQ(on_disk().size(), 1U);
}

}  // namespace
}  // namespace wallfit
