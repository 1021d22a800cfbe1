#include "storage/progress_store.h"

#include <ctime>

#include "core/random.h"
#include "tests/storage/support/progress_folder.h"

namespace wallfit {
namespace {

using ProgressStoreTest = ProgressFolder;

ProfileChange random_change(Random& random) {
    const auto word = [&](std::size_t choices) { return std::to_string(random.below(choices)); };
    const std::string id = word(4);
    const LevelAttempt attempt{.game_id = word(20),
                               .skill = static_cast<Skill>(random.below(kSkillCount)),
                               .level = random.between(0, 5),
                               .stars = random.between(0, 3)};
    switch (random.below(10)) {
        case 0: return {id, change::Delete{}};
        case 1:
        case 2: return {id, change::Identity{random.between(0, 9), word(99)}};
        case 3: return {id, change::Finish{attempt, Rating{random.between(-99, 99), 1}}};
        case 4:
        case 5: return {id, change::Finish{attempt}};
        case 6: return {id, change::Pause{word(2), Unfinished{word(99), word(99)}}};
        case 7: return {id, change::Pause{word(2), std::nullopt}};
        default: return {id, change::Setting{word(2), word(99)}};
    }
}

TEST_F(ProgressStoreTest, MakesNothingUntilSomethingIsSaved) {
    ProgressStore nested(folder / "Zoë Παπ 子" / "wallfit");
    const StoredProgress stored = nested.load();
    EXPECT_TRUE(stored.profiles.empty() && !stored.problem && !stored.can_restore);
    EXPECT_TRUE(succeeds(nested.retry()));
    EXPECT_TRUE(succeeds(nested.restore()));
    EXPECT_THAT(on_disk(), testing::IsEmpty());
    EXPECT_THAT(folder.names(), testing::IsEmpty());

    ASSERT_TRUE(succeeds(nested.save({"a", change::Identity{}})));
    EXPECT_EQ(ProgressStore(folder / "Zoë Παπ 子" / "wallfit").load().profiles.size(), 1U);
}

TEST_F(ProgressStoreTest, KeepsNamesInAnyScriptExactly) {
    std::vector<Profile> expected;
    for (const std::string& name : std::vector<std::string>{
             "", "민준", "Nguyễn", "Даша", "ليلى", "🦉", "007", "O'Neil'); --", {"a\0b", 3}}) {
        expected.push_back({"id " + name, 1, name});
        add_child("id " + name, name);
    }
    EXPECT_EQ(on_disk(), expected);
}

TEST_F(ProgressStoreTest, AgreesWithApplyChangeUnderRandomChanges) {
    Random random(1);
    std::vector<Profile> expected;
    for (int step = 0; step < 250; ++step) {
        const ProfileChange change = random_change(random);
        apply_change(expected, change);
        ASSERT_TRUE(succeeds(store.save(change)));
        ASSERT_EQ(on_disk(), expected) << "step " << step;
    }
}

TEST_F(ProgressStoreTest, AgreesWithApplyChangeWhileChangesWaitAndAfter) {
    Random random(2);
    std::vector<Profile> expected;
    ProgressStore blocked(folder.write("in the way", "") / "wallfit");
    for (int step = 0; step < 300; ++step) {
        const ProfileChange change = random_change(random);
        apply_change(expected, change);
        ASSERT_TRUE(fails_with(ErrorCode::Unavailable, blocked.save(change)));
        ASSERT_EQ(blocked.load().profiles, expected) << "step " << step;
    }
    std::filesystem::remove(folder / "in the way");
    ASSERT_TRUE(succeeds(blocked.retry()));
    EXPECT_EQ(ProgressStore(folder / "in the way" / "wallfit").load().profiles, expected);
}

TEST_F(ProgressStoreTest, OfWaitingChangesToOneKeyOnlyTheLastIsWritten) {
    add_child("a");
    ASSERT_TRUE(succeeds(connect().run_script(R"sql(
        CREATE TABLE writes (key);
        CREATE TRIGGER s AFTER INSERT ON settings BEGIN INSERT INTO writes VALUES (new.key); END;
        CREATE TRIGGER u AFTER INSERT ON unfinished BEGIN INSERT INTO writes VALUES (new.key); END;
    )sql")));
    std::filesystem::rename(folder / kDatabaseName, folder / "away");
    for (const char* value : {"1", "2", "3"}) {
        EXPECT_FALSE(store.save({"a", change::Setting{"key", value}}));
        EXPECT_FALSE(store.save({"a", change::Pause{"key", Unfinished{"game", value}}}));
    }
    std::filesystem::rename(folder / "away", folder / kDatabaseName);
    ASSERT_TRUE(succeeds(store.retry()));
    EXPECT_EQ(connect().number("SELECT count(*) FROM writes"), 2);
    EXPECT_EQ(on_disk().at(0).settings.at("key"), "3");
}

TEST_F(ProgressStoreTest, AnAttemptCountsOnceWithItsTimeAndItsBestResult) {
    add_child("a");
    const std::int64_t before = std::time(nullptr);
    for (const int stars : {0, 2, 2, 1}) {
        const LevelAttempt attempt{"game", Skill::Clear, 40, 5, stars, 6, 7, 8, 9, 10, 11};
        ASSERT_TRUE(succeeds(store.save({"a", change::Finish{attempt}})));
    }
    EXPECT_EQ(connect().number("SELECT count(*) FROM attempts"), 1);
    EXPECT_EQ(connect().number(
                  "SELECT count(*) FROM attempts WHERE saved_at BETWEEN ? AND unixepoch() AND "
                  "(skill, level, difficulty, stars, misses, hints, mirror_images, off_by_ones, "
                  "not_rightmosts, seconds) = (3, 40, 5, 2, 6, 7, 8, 9, 10, 11)",
                  {before}),
              1);
}

TEST_F(ProgressStoreTest, AFinishedLevelRefreshesTheCopyAndAMoveDoesNot) {
    add_child("a");
    const std::string copy = folder.read(kCopyName);
    ASSERT_TRUE(succeeds(store.save({"a", change::Pause{"level 1", Unfinished{"g", "r"}}})));
    EXPECT_TRUE(folder.read(kCopyName) == copy);
    ASSERT_TRUE(succeeds(store.save(level_won("a", 1))));
    EXPECT_EQ(connect(kCopyName).number("SELECT stars FROM stars"), 3);
}

TEST_F(ProgressStoreTest, DeletingAProfileLeavesNoTraceInAnyFile) {
    add_child("kept");
    add_child("gone", "gone name");
    ASSERT_TRUE(succeeds(store.save({"gone", change::Setting{"sound", "off"}})));
    ASSERT_TRUE(succeeds(store.save(level_won("gone", 1))));
    ASSERT_TRUE(succeeds(store.save({"gone", change::Delete{}})));
    ASSERT_THAT(folder.names(), testing::ElementsAre(kDatabaseName, kCopyName));
    for (const std::string& name : folder.names()) {
        EXPECT_EQ(folder.read(name).find("gone"), std::string::npos) << name;
        EXPECT_NE(folder.read(name).find("kept"), std::string::npos) << name;
    }
}

TEST_F(ProgressStoreTest, ACopyThatCannotBeWrittenIsToldOnlyAfterADeletion) {
    add_child("a");
    std::filesystem::remove(folder / kCopyName);
    std::filesystem::create_symlink("no such folder/copy", folder / kCopyName);
    EXPECT_TRUE(succeeds(store.save(level_won("a", 1))));
    EXPECT_TRUE(fails_with(ErrorCode::Unavailable, store.save({"a", change::Delete{}})));
    std::filesystem::remove(folder / kCopyName);
    EXPECT_TRUE(succeeds(store.retry()));
    EXPECT_EQ(connect(kCopyName).number("SELECT count(*) FROM profiles"), 0);
}

TEST_F(ProgressStoreTest, ReadsAndExtendsADatabaseOfSchema1) {
    const std::string sql = contents_of(WALLFIT_SOURCE_DIR "/tests/data/progress-1.sql");
    ASSERT_TRUE(succeeds(connect().run_script(sql.c_str())));
    const Profile first{.id = "b7",
                        .picture = 4,
                        .name = "민준",
                        .stars = {{1, 3}, {2, 1}},
                        .ratings = {{{}, {120, 5}}},
                        .settings = {{"sound", "off"}},
                        .unfinished = {{"level 3", {"game-3", "two\nlines"}}}};
    EXPECT_THAT(on_disk(), testing::ElementsAre(first, Profile{.id = "a2"}));
    EXPECT_EQ(store.load_dossiers()->at(0).attempts.at(1),
              (DatedAttempt{{"game-2", Skill::FillGap, 2, 1, 1, 2, 1, 0, 2, 0, 58}, 1790000060}));
    ASSERT_TRUE(succeeds(store.save(level_won("b7", 2))));
    EXPECT_EQ(on_disk().at(0).stars, (Stars{{1, 3}, {2, 3}}));
}

}  // namespace
}  // namespace wallfit
