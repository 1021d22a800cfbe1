#include "storage/progress_store.h"

#include <ctime>
#include <fstream>

#include "core/progress/merge.h"
#include "core/random.h"
#include "tests/storage/support/progress_folder.h"

namespace wallfit {
namespace {

using ProgressStoreTest = ProgressFolder;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Key;

// Few ids and few sittings, so that versions and rivals often meet.
ProfileChange random_change(Random& random) {
    const auto word = [&](std::size_t choices) { return std::to_string(random.below(choices)); };
    ProfileChange change{.id = word(4),
                         .picture = random.between(0, 9),
                         .name = word(99),
                         .renames = random.between(0, 3)};
    const std::string id = "g" + word(12);
    const SavedWork work{
        word(99), {{word(3), random.between(1, 3)}, {"s", random.between(1, 3)}}, 1000};
    switch (random.below(8)) {
        case 0: change.is_deleted = random.below(10) == 0; break;
        case 1:
            change.ratings.at(random.below(kSkillCount)) = {random.between(1, 99),
                                                            random.between(1, 9)};
            break;
        case 2: change.settings[word(2)] = word(99); break;
        case 3: change.puzzles["p" + word(2)] = work; break;
        case 4: change.games[id] = {"", work.deleted().saves, 1000}; break;
        case 5:
            add_attempt(
                change, id,
                {.level = random.between(0, 5), .stars = random.between(0, 3), .saved_at = 1000});
            [[fallthrough]];
        default: change.games[id] = work; change.bookmarks[word(2)] = id;
    }
    return change;
}

std::vector<Profile> living(std::vector<Profile> profiles) {
    std::erase_if(profiles, [](const Profile& child) { return child.is_deleted; });
    return profiles;
}

TEST_F(ProgressStoreTest, MakesNothingUntilSomethingIsSaved) {
    const auto nested = folder / "Zoë Παπ 子" / "wallfit";
    EXPECT_THAT(on_disk(nested), IsEmpty());
    EXPECT_TRUE(succeeds(another_store(nested).save()));
    EXPECT_THAT(folder.names(), IsEmpty());

    ASSERT_TRUE(succeeds(another_store(nested).save({{.id = "a"}})));
    EXPECT_EQ(on_disk(nested).size(), 1U);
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

TEST_F(ProgressStoreTest, TheDatabaseAndItsCopyAgreeWithApplyChangeUnderRandomChanges) {
    Random random(1);
    std::vector<Profile> expected;
    for (int step = 0; step < 250; ++step) {
        const ProfileChange change = random_change(random);
        apply_change(expected, change);
        ASSERT_TRUE(succeeds(store.save({change})));
        ASSERT_EQ(on_disk(), living(expected)) << "step " << step;
    }
    std::filesystem::remove(folder / kDatabaseName);
    EXPECT_EQ(on_disk(), living(expected));
}

TEST_F(ProgressStoreTest, AgreesWithApplyChangeWhileChangesWaitAndAfter) {
    Random random(2);
    std::vector<Profile> expected;
    const auto data = folder.write("in the way", "") / "wallfit";
    ProgressStore blocked = another_store(data);
    for (int step = 0; step < 100; ++step) {
        const ProfileChange change = random_change(random);
        apply_change(expected, change);
        ASSERT_TRUE(fails_with(ErrorCode::Unavailable, blocked.save({change})));
        ASSERT_EQ(blocked.read(Depth::Whole)->profiles, living(expected)) << "step " << step;
    }
    EXPECT_EQ(on_disk(data), living(expected));
    std::filesystem::remove(folder / "in the way");
    ASSERT_TRUE(succeeds(blocked.save()));
    EXPECT_EQ(on_disk(data), living(expected));
}

TEST_F(ProgressStoreTest, EachDepthReadsWhatItsUseNeeds) {
    ASSERT_TRUE(succeeds(store.save(sample_children())));
    ASSERT_TRUE(
        succeeds(store.save({{.id = kNoOwner, .games = {{"g", free_play_of(1, {{"s", 1}})}}}})));
    const Profile playing = store.read(Depth::Play)->profiles.at(0);
    EXPECT_THAT(playing.games, ElementsAre(Key("game-3")));
    EXPECT_THAT(playing.attempts, IsEmpty());
    EXPECT_EQ(store.read(Depth::Report)->profiles.at(0).attempts.size(), 2U);
    EXPECT_EQ(on_disk(), sample_children());
    EXPECT_EQ(store.read_whole("b7"), sample_children()[0]);
    EXPECT_THAT(store.read_whole("a2")->games, IsEmpty());
    EXPECT_THAT(store.read_whole(kNoOwner)->games, ElementsAre(Key("g")));
}

TEST_F(ProgressStoreTest, WorkIsDatedWhenItIsFirstSaved) {
    const std::int64_t before = std::time(nullptr);
    ASSERT_TRUE(
        succeeds(store.save({{.id = "a", .games = {{"g", {"text"}}}, .attempts = {{"g", {}}}}})));
    EXPECT_GE(on_disk().at(0).games.at("g").saved_at, before);
    EXPECT_GE(on_disk().at(0).attempts.at("g").saved_at, before);
}

std::int64_t bytes_moved_so_far() {
    std::ifstream counts("/proc/self/io");
    std::string name;
    std::int64_t read = 0;
    std::int64_t written = 0;
    EXPECT_TRUE(counts >> name >> read >> name >> written);
    return read + written;
}

TEST_F(ProgressStoreTest, AWinCostsWhatItChangesHoweverLargeTheClass) {
    std::vector<ProfileChange> school(300);
    for (std::size_t child = 0; child < school.size(); ++child) {
        school[child].id = std::to_string(child);
        for (int game = 0; game < 10; ++game)
            school[child].games[std::to_string(game)] = {std::string(2000, 'x')};
    }
    ASSERT_TRUE(succeeds(store.save(school)));
    const ProfileChange win = level_won("150", 1);
    const std::int64_t before = bytes_moved_so_far();
    ASSERT_TRUE(succeeds(store.save({win})));
    EXPECT_LT(bytes_moved_so_far() - before, 400'000);
    EXPECT_GT(std::filesystem::file_size(folder / kCopyName), 6'000'000U);
    EXPECT_EQ(connect(kCopyName).number("SELECT stars FROM stars"), 3);
}

TEST_F(ProgressStoreTest, DeletingAChildLeavesNoTraceInAnyFileButIsRemembered) {
    add_child("kept");
    ProfileChange gone = level_won("gone", 1);
    gone.name = "gone name";
    gone.games["gone game"] = {"gone record"};
    gone.puzzles["gone puzzle"] = {"gone code"};
    ASSERT_TRUE(succeeds(store.save({gone})));
    ASSERT_TRUE(succeeds(store.save({{.id = "gone", .is_deleted = true}})));
    ASSERT_THAT(folder.names(), ElementsAre(kDatabaseName, kCopyName));
    for (const std::string& name : folder.names()) {
        EXPECT_EQ(folder.read(name).find("gone"), std::string::npos) << name;
        EXPECT_EQ(folder.read(name).find("wallfit record"), std::string::npos) << name;
        EXPECT_NE(folder.read(name).find("kept"), std::string::npos) << name;
    }
    EXPECT_EQ(store.read(Depth::Whole)->deleted, fingerprints_of(gone));
}

TEST_F(ProgressStoreTest, ACopyThatFellBehindCatchesUpAndNeverKeepsADeletedChild) {
    add_child("a");
    {
        const Database other = lock(kCopyName);
        EXPECT_TRUE(succeeds(store.save({level_won("a", 1)})));
    }
    ASSERT_TRUE(succeeds(store.save({level_won("a", 2)})));
    EXPECT_EQ(connect(kCopyName).number("SELECT count(*) FROM stars"), 2);

    Database other = lock(kCopyName);
    EXPECT_TRUE(succeeds(store.save({{.id = "a", .is_deleted = true}})));
    if (can_move_open_databases()) {
        EXPECT_THAT(folder.names(), ElementsAre(kDatabaseName));
        return;
    }
    ASSERT_TRUE(succeeds(other.run("ROLLBACK")));
    add_child("b");
    EXPECT_EQ(connect(kCopyName).number("SELECT count(*) FROM stars"), 0);
}

}  // namespace
}  // namespace wallfit
