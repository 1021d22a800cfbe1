// What earlier releases stored.
#ifndef _WIN32
#include "tests/storage/posix/kill.h"
#endif
#include "tests/storage/support/progress_folder.h"

namespace wallfit {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Key;

// The first release wrote that folder. Ana won level 40, began 41 and drew a puzzle; Ben began a
// Ferry level; and there is a game each of free play and turn by turn.
struct ProgressUpgradeTest : ProgressFolder {
    void lay_out_version_1() const {
        fs::remove_all(folder.path());
        fs::copy(WALLFIT_SOURCE_DIR "/tests/data/folder-1", folder.path(),
                 fs::copy_options::recursive);
        fs::copy(folder / kDatabaseName, folder / kCopyName);
    }

    void expect_whole() const {
        const std::vector<Profile> children = on_disk();
        ASSERT_EQ(children.size(), 2U);
        const Profile& ana = children[0];
        EXPECT_EQ(ana.name, "Ana");
        EXPECT_EQ(ana.stars, (Stars{{40, 1}}));
        EXPECT_THAT(ana.settings, ElementsAre(Key("lesson 4"), Key(kTurnSetting)));
        EXPECT_THAT(ana.attempts,
                    ElementsAre(testing::Pair(
                        kWon, LevelAttempt{Skill::Clear, 40, 4, 1, 0, 9, 0, 0, 0, 8, 1798587250})));
        EXPECT_THAT(ana.games, ElementsAre(Key(kWon), Key("20261229-233417-8435-1")));
        ASSERT_NE(ana.unfinished_game("level 41"), nullptr);
        EXPECT_THAT(ana.unfinished_game("level 41")->second.text, HasSubstr("hint\nhint\nend"));
        EXPECT_EQ(ana.puzzles.at(ana.bookmarks.at(kMakerBookmark)).text, "111D-65C4-3BHD");
        EXPECT_EQ(children[1].games.size(), 1U);
        EXPECT_NE(children[1].unfinished_game("level 73"), nullptr);

        const SavedWorks ownerless = another_store().read_whole(kNoOwner)->games;
        ASSERT_THAT(ownerless, ElementsAre(Key(kFree), Key("20261229-233437-e2ad-1")));
        EXPECT_THAT(ownerless.at(kFree).text, HasSubstr("cursor 2"));
    }

    static constexpr const char* kWon = "20261229-233401-5aa3-1";
    static constexpr const char* kFree = "20261229-233420-518b-1";
};

TEST_F(ProgressUpgradeTest, Version1IsReadWholeWithoutBeingTouchedAndThenUpgraded) {
    lay_out_version_1();
    const std::string before = folder.read(kDatabaseName);
    expect_whole();
    EXPECT_TRUE(folder.read(kDatabaseName) == before);

    ASSERT_TRUE(succeeds(store.save()));
    expect_whole();
    EXPECT_THAT(folder.names(), ElementsAre(kDatabaseName, kCopyName));
    for (const char* name : {kDatabaseName, kCopyName}) {
        EXPECT_EQ(connect(name).number("SELECT count(*) FROM games"), 5);
#ifndef _WIN32  // There a file takes its folder's access rights.
        EXPECT_EQ(fs::status(folder / name).permissions(),
                  fs::perms::owner_read | fs::perms::owner_write);
#endif
    }
}

TEST_F(ProgressUpgradeTest, ALockedOrDamagedVersion1IsReadFromItsCopy) {
    lay_out_version_1();
    {
        const Database other = lock();
        EXPECT_FALSE(store.save());
        expect_whole();
    }
    folder.write(kDatabaseName, "damaged");
    ASSERT_TRUE(succeeds(store.save()));
    expect_whole();
}

#ifndef _WIN32  // It traces system calls.
TEST_F(ProgressUpgradeTest, AKillAtAnyMomentSpoilsNothing) {
    int kills = 0;
    for (; !HasFailure(); ++kills) {
        lay_out_version_1();
        if (!kill_before_change(kills, [&] { std::ignore = another_store().save(); })) break;
        SCOPED_TRACE(kills);
        expect_whole();
        ASSERT_TRUE(succeeds(another_store().save()));
        expect_whole();
        ASSERT_FALSE(fs::exists(folder / "games/20261229-233420-518b-1.previous"));
    }
    EXPECT_GT(kills, 50);
}
#endif

TEST_F(ProgressUpgradeTest, GamesOfADeletedChildAndUnreadableOnesAreKeptForTheGrownUps) {
    lay_out_version_1();
    ASSERT_TRUE(succeeds(
        connect().run_script("PRAGMA foreign_keys = ON; DELETE FROM profiles WHERE name = 'Ben'")));
    folder.write(std::string("games/") + kFree + ".wallfit", "damaged");
    folder.write("games/broken.wallfit", "damaged");
    folder.write("games/newer.wallfit", "wallfit record 9\n");
    folder.write("games/notes.txt", "not ours");
    ASSERT_TRUE(succeeds(store.save()));

    const SavedWorks ownerless = store.read_whole(kNoOwner)->games;
    EXPECT_THAT(ownerless.at(kFree).text, HasSubstr("cursor 1"));
    EXPECT_EQ(ownerless.at("broken").text, "damaged");
    EXPECT_THAT(ownerless.at("20261229-233433-9ea1-1").text, HasSubstr("mode level\nlevel 73"));
    EXPECT_EQ(folder.read("games/newer.wallfit"), "wallfit record 9\n");
    EXPECT_EQ(folder.read("games/notes.txt"), "not ours");
}

TEST_F(ProgressUpgradeTest, AWinThatReachedOnlyItsGamesFileIsCountedAndALatin1NameMended) {
    lay_out_version_1();
    ASSERT_TRUE(
        succeeds(connect().run_script("DELETE FROM stars; DELETE FROM attempts; UPDATE profiles "
                                      "SET name = CAST(x'4A6F73E9' AS TEXT) WHERE name = 'Ana'")));
    ASSERT_TRUE(succeeds(store.save()));
    EXPECT_EQ(on_disk().at(0).stars, (Stars{{40, 1}}));
    EXPECT_EQ(on_disk().at(0).attempts.at(kWon).hints, 9);
    EXPECT_EQ(on_disk().at(0).name, "José");
    EXPECT_EQ(read_profile_file(write_profile_file(on_disk())), on_disk());
}

TEST_F(ProgressUpgradeTest, ReadsAndExtendsTheSampleOfSchema1) {
    ASSERT_TRUE(succeeds(connect().run_script(
        contents_of(WALLFIT_SOURCE_DIR "/tests/data/progress-1.sql").c_str())));
    ASSERT_TRUE(succeeds(store.save({{.id = "b7", .stars = {{2, 3}}}})));
    const Profile first = on_disk().at(0);
    EXPECT_EQ(first.change(), (Profile{"b7", 4, "민준"}));
    EXPECT_EQ(first.stars, (Stars{{1, 3}, {2, 3}}));
    EXPECT_EQ(first.ratings[1], (Rating{120, 5}));
    EXPECT_EQ(first.settings.at("sound"), "off");
    EXPECT_EQ(first.unfinished_game("level 3")->second.text, "two\nlines");
    EXPECT_EQ(first.attempts.at("game-2"),
              (LevelAttempt{Skill::FillGap, 2, 1, 1, 2, 1, 0, 2, 0, 58, 1790000060}));
    EXPECT_EQ(on_disk().at(1), Profile{"a2"});
}

TEST_F(ProgressUpgradeTest, ReadsTheSampleOfSchema2) {
    ASSERT_TRUE(succeeds(connect().run_script(
        contents_of(WALLFIT_SOURCE_DIR "/tests/data/progress-2.sql").c_str())));
    expect_whole();
    EXPECT_EQ(write_profile_file(on_disk()),
              contents_of(WALLFIT_SOURCE_DIR "/tests/data/class-2.profiles"));
}

}  // namespace
}  // namespace wallfit
