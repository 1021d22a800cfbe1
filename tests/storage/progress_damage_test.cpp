// Databases that are damaged, missing or from a later release.
#include "tests/storage/support/progress_folder.h"

namespace wallfit {
namespace {

using testing::ElementsAre;

struct ProgressDamageTest : ProgressFolder {
    ProgressDamageTest() {
        add_child("a", "Ana");
        EXPECT_TRUE(succeeds(store.save({{.id = "a",
                                          .games = {{"game-1", level_after(1, {{"s", 1}})}},
                                          .bookmarks = {{"level 1", "game-1"}}}})));
        EXPECT_TRUE(succeeds(store.save({level_won("a", 1)})));
        EXPECT_TRUE(succeeds(store.save({{.id = "a", .puzzles = {{"p", {"code"}}}}})));
        whole = on_disk();
    }

    void expect_read_from_the_copy_and_then_repaired() {
        const std::string damaged = folder.read(kDatabaseName);
        EXPECT_EQ(on_disk(), whole);
        EXPECT_TRUE(folder.read(kDatabaseName) == damaged);

        ProgressStore next_start = another_store();
        ASSERT_TRUE(succeeds(next_start.save()));
        EXPECT_THAT(next_start.take_mishaps(), ElementsAre(Mishap::RestoredFromCopy));
        EXPECT_EQ(connect().number("SELECT count(*) FROM puzzles"), 1);
        EXPECT_EQ(on_disk(), whole);
        EXPECT_EQ(on_disk().at(0).unfinished_game("level 1"), nullptr);
    }

    std::vector<Profile> whole;
};

TEST_F(ProgressDamageTest, EachKindOfDamageLosesNothingAndIsSetAsideUnderANewName) {
    const std::string good = folder.read(kDatabaseName);
    const std::vector<std::string> damaged{
        "S",
        "some text that is not a database",
        good.substr(0, 100),
        good.substr(0, 8192),
        good.substr(0, good.size() - 1),
        std::string(good.size(), '\0'),
        std::string(good).replace(good.size() - 4096, 8, 8, 'x')};
    for (const std::string& bytes : damaged) {
        SCOPED_TRACE(bytes.size());
        folder.write(kDatabaseName, bytes);
        expect_read_from_the_copy_and_then_repaired();
    }
    for (std::size_t i = 0; i < damaged.size(); ++i) {
        const auto aside = folder / ("progress.damaged-" + std::to_string(i + 1) + ".db");
        EXPECT_TRUE(std::filesystem::exists(aside) && contents_of(aside) == damaged[i]) << i;
    }
}

TEST_F(ProgressDamageTest, SoDoesAMissingTableAnotherProgramsDatabaseAnEmptyOneOrNone) {
    for (const char* sql : {"DROP TABLE games", "PRAGMA application_id = 7"}) {
        ASSERT_TRUE(succeeds(connect().run(sql)));
        expect_read_from_the_copy_and_then_repaired();
    }
    folder.write(kDatabaseName, "");
    expect_read_from_the_copy_and_then_repaired();
    std::filesystem::remove(folder / kDatabaseName);
    expect_read_from_the_copy_and_then_repaired();
}

TEST_F(ProgressDamageTest, DamageDuringPlayIsRepairedByTheNextSave) {
    folder.write(kDatabaseName, "damaged");
    ASSERT_TRUE(succeeds(store.save({level_won("a", 2)})));
    EXPECT_EQ(connect().number("SELECT count(*) FROM stars"), 2);
}

TEST_F(ProgressDamageTest, ADamagedCopyIsReplacedAndDamageNeverReachesIt) {
    folder.write(kCopyName, "damaged");
    ASSERT_TRUE(succeeds(store.save({level_won("a", 2)})));
    EXPECT_EQ(connect(kCopyName).number("SELECT count(*) FROM stars"), 2);

    // The copy has fallen behind, and the damage is where this save does not look.
    ASSERT_TRUE(succeeds(connect(kCopyName).run("UPDATE last_save SET mark = 'old'")));
    ASSERT_TRUE(succeeds(connect().run("DROP TABLE bookmarks")));
    ASSERT_TRUE(succeeds(store.save({level_won("a", 3)})));
    EXPECT_EQ(connect(kCopyName).number("SELECT count(*) FROM bookmarks"), 1);
}

TEST_F(ProgressDamageTest, ANewerDatabaseIsLeftAloneAndWhatIsPlayedWaitsBesideIt) {
    for (const char* sql :
         {"PRAGMA user_version = 3", "PRAGMA journal_mode = WAL; PRAGMA user_version = 4"}) {
        ASSERT_TRUE(succeeds(connect().run_script(sql)));
        const std::string newer = folder.read(kDatabaseName);
        EXPECT_EQ(store.read(Depth::Play).error().code, ErrorCode::TooNew);
        EXPECT_TRUE(fails_with(ErrorCode::TooNew, store.save({level_won("a", 2)})));
        EXPECT_TRUE(store.is_safe());
        EXPECT_TRUE(folder.read(kDatabaseName) == newer);
    }
}

TEST_F(ProgressDamageTest, ANewerCopyIsLeftForTheReleaseThatCanRestoreIt) {
    ASSERT_TRUE(succeeds(connect(kCopyName).run("PRAGMA user_version = 3")));
    folder.write(kDatabaseName, "damaged");
    EXPECT_TRUE(fails_with(ErrorCode::TooNew, store.save()));
    EXPECT_THAT(folder.names(), ElementsAre(kDatabaseName, kCopyName));
}

TEST_F(ProgressDamageTest, WithoutAGoodCopySavingStartsAfreshAndKeepsBothFiles) {
    folder.write(kDatabaseName, "damaged");
    folder.write(kCopyName, "damaged too");
    EXPECT_FALSE(store.read(Depth::Play));
    ASSERT_TRUE(succeeds(store.save({{.id = "b"}})));
    EXPECT_THAT(store.take_mishaps(), ElementsAre(Mishap::StartedAfresh));
    EXPECT_THAT(on_disk(), ElementsAre(Profile{.id = "b"}));
    EXPECT_EQ(folder.read("progress.damaged-1.db"), "damaged");
    EXPECT_EQ(folder.read("progress.last-good.damaged-1.db"), "damaged too");
}

TEST_F(ProgressDamageTest, AFolderThatIsMovedOrRemovedIsMadeAgainWithEverythingInIt) {
    if (!can_move_open_databases()) GTEST_SKIP() << "the database is not kept open here";
    std::filesystem::rename(folder.path(), spare / "moved");
    EXPECT_EQ(store.read(Depth::Whole)->profiles, whole);
    ASSERT_TRUE(succeeds(store.save({level_won("a", 2)})));
    EXPECT_EQ(on_disk(spare / "moved"), whole);
    std::filesystem::remove_all(folder.path());
    ASSERT_TRUE(succeeds(store.save({level_won("a", 3)})));

    EXPECT_THAT(store.take_mishaps(),
                ElementsAre(Mishap::FolderMadeAgain, Mishap::FolderMadeAgain));
    const Profile child = on_disk().at(0);
    EXPECT_EQ(child.name, "Ana");
    EXPECT_EQ(child.puzzles, whole[0].puzzles);
    EXPECT_EQ(std::vector({child.stars.size(), child.games.size(), child.attempts.size()}),
              std::vector<std::size_t>(3, 3));
}

}  // namespace
}  // namespace wallfit
