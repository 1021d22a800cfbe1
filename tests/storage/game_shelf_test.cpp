#include "storage/game_shelf.h"

#include <gmock/gmock.h>

#include <locale>

#include "storage/folders.h"
#include "storage/recent_files.h"
#include "tests/support/temp_folder.h"

namespace wallfit {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;

SavedGame game_of_length(std::size_t moves) {
    return {PlayMode::Free, std::vector<Move>(moves), moves};
}

struct GameShelfTest : testing::Test {
    GameShelfTest() {
        EXPECT_TRUE(shelf.keep("a", game_of_length(1)).has_value());
        EXPECT_TRUE(shelf.keep("a", game_of_length(2)).has_value());
    }

    TempFolder folder;
    GameShelf shelf{folder.path()};
};

TEST_F(GameShelfTest, ListsNewestFirstAndForgetsWhatIsRemoved) {
    ASSERT_TRUE(shelf.keep("b", game_of_length(3)).has_value());
    fs::last_write_time(folder / "b.wallfit",
                        fs::last_write_time(folder / "a.wallfit") - std::chrono::hours(1));
    EXPECT_THAT(shelf.list(), ElementsAre(testing::Field(&ShelfEntry::id, "a"),
                                          testing::Field(&ShelfEntry::id, "b")));
    EXPECT_EQ(shelf.load("a")->game, game_of_length(2));
    ASSERT_TRUE(shelf.remove("a").has_value());
    EXPECT_THAT(folder.names(), ElementsAre("b.wallfit"));
}

TEST_F(GameShelfTest, ADamagedSaveFallsBackOneMoveAndIsKeptAside) {
    const std::string damaged = folder.read("a.wallfit").substr(0, 60);
    folder.write("a.wallfit", damaged);
    GameShelf later(folder.path());
    const auto loaded = later.load("a");
    EXPECT_EQ(loaded->game, game_of_length(1));
    EXPECT_TRUE(loaded->damage.has_value());
    ASSERT_TRUE(later.keep("a", game_of_length(5)).has_value());
    EXPECT_EQ(folder.read("a.damaged"), damaged);
    EXPECT_EQ(folder.read("a.previous"), write_saved_game(game_of_length(1)));
}

TEST_F(GameShelfTest, AKillBetweenTheTwoRenamesLosesNoGame) {
    fs::rename(folder / "a.wallfit", folder / "a.previous");
    EXPECT_EQ(shelf.list().size(), 1U);
    EXPECT_EQ(shelf.load("a")->game, game_of_length(2));
}

TEST_F(GameShelfTest, ANewerRecordIsRefusedRatherThanReplacedByAnOlderCopy) {
    folder.write("a.wallfit", "wallfit record 99\n");
    EXPECT_EQ(shelf.load("a").error().code, ErrorCode::TooNew);
    EXPECT_FALSE(GameShelf(folder.path()).keep("a", game_of_length(3)).has_value());
    EXPECT_EQ(folder.read("a.wallfit"), "wallfit record 99\n");
}

TEST_F(GameShelfTest, WhatCannotBeWrittenIsToldHeldAndTriedAgain) {
    GameShelf blocked(folder.write("blocked", "") / "games");
    EXPECT_FALSE(blocked.keep("b", game_of_length(4)).has_value());
    EXPECT_EQ(blocked.list().size(), 1U);
    EXPECT_EQ(blocked.load("b")->game, game_of_length(4));
    fs::remove(folder / "blocked");
    ASSERT_TRUE(blocked.keep("c", game_of_length(1)).has_value());
    EXPECT_EQ(GameShelf(folder / "blocked/games").load("b")->game, game_of_length(4));
}

TEST(SavedFiles, AreTheSameInALocaleThatGroupsDigits) {
    struct German : std::numpunct<char> {
        [[nodiscard]] char do_decimal_point() const override { return ','; }
        [[nodiscard]] char do_thousands_sep() const override { return '.'; }
        [[nodiscard]] std::string do_grouping() const override { return "\3"; }
    };
    const auto both = [] {
        const SavedGame game = game_of_length(1234);
        return write_saved_game(game) + write_game(game_of(game.moves));
    };
    const std::string plain = both();
    const std::locale before = std::locale::global(std::locale(std::locale(), new German));
    const std::string local = both();
    std::locale::global(before);
    EXPECT_TRUE(local == plain);
}

TEST(RecentFiles, AreNewestFirstWithoutRepeatsOrTheMissing) {
    const TempFolder folder;
    const RecentFiles recent(folder / "data/recent.txt");
    for (const char* name : {"a", "子 b", "gone", "a"})
        ASSERT_TRUE(recent.add(folder.write(name, "")).has_value());
    fs::remove(folder / "gone");
    EXPECT_THAT(recent.read(), ElementsAre(folder / "a", folder / "子 b"));
    EXPECT_THAT(folder.read("data/recent.txt"), testing::StartsWith("wallfit recent 1\n/"));
}

TEST(Folders, ListFoldersFirstAndHideDotFiles) {
    const TempFolder folder;
    for (const char* name : {"B.txt", "a.txt", ".hidden"}) folder.write(name, "");
    fs::create_directory(folder / "z");
    std::string names;
    const auto entries = list_folder(folder.path());
    for (const FolderEntry& entry : *entries) names += entry.name + (entry.is_folder ? "/ " : " ");
    EXPECT_EQ(names, "z/ a.txt B.txt ");
    EXPECT_FALSE(list_folder(folder / "missing").has_value());
}

TEST(Folders, APathIsReadAsPeopleTypeOrPasteIt) {
    EXPECT_EQ(typed_path("game.txt", "/games"), "/games/game.txt");
    EXPECT_EQ(typed_path("../", "/games/old"), "/games");
    EXPECT_EQ(typed_path(" '/my games/a.txt'\n", "/games"), "/my games/a.txt");
    EXPECT_EQ(typed_path("file:///my%20games/100%.txt", "/games"), "/my games/100%.txt");
    EXPECT_EQ(typed_path("~/a.txt", "/games"), home_folder() / "a.txt");
}

}  // namespace
}  // namespace wallfit
