// Games go to the disk and come back, by every way in.
#include <gmock/gmock.h>

#include "assets/assets.h"
#include "core/wall/generator.h"
#include "tests/app/support/rig.h"
#include "tests/support/sample.h"

namespace wallfit {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

constexpr std::string_view kOneBuild = "1 100\n2\n100\n200 1 2 3 4 5\n";

struct FilesTest : testing::Test, Rig {
    FilesTest() : Rig({.mode = StartMode::Free, .size = kSmallestWindow}) {
        type("12345b");
        desktop.settle();
    }

    void pick(SDL_Keycode shortcut, const std::string& typed) {
        press(shortcut, KMOD_CTRL);
        type(typed + "\r");
        desktop.settle();
    }
};

TEST_F(FilesTest, WhatIsNoGameGetsAKindMessageAndTheGameIsKept) {
    const fs::path empty = folder.write("empty.txt", "");
    const std::vector<std::pair<std::vector<fs::path>, std::string>> drops{
        {{folder.path()}, "No child’s work"},
        {{empty}, "empty"},
        {{folder.write("picture.png", *screen.png())}, "binary"},
        {{folder.write("bad.txt", "200 1 1 1 1 1\n200 1 1 1 1 11\n")}, "bad.txt, line 2"},
        {{empty, empty, sample_path()}, "Games open one at a time"}};
    for (const auto& [files, message] : drops) {
        drop(files);
        desktop.settle();
        EXPECT_THAT(text(), HasSubstr(message));
        EXPECT_EQ(wall(), "1 2 3 4 5");
    }
}

TEST(Closing, ClearsAwayOnlyWhatAKillLeftLongAgo) {
    const TempFolder data;
    for (const char* name : {".wallfit-7-0.tmp", ".wallfit-notes", "a.tmp"})
        fs::last_write_time(data.write(name, "x"),
                            fs::file_time_type::clock::now() - std::chrono::hours(2));
    data.write(".wallfit-8-0.tmp", "x");

    Rig({.data_folder = data.path(), .size = kSmallestWindow}).desktop.settle();
    EXPECT_THAT(data.names(), testing::ElementsAre(".wallfit-8-0.tmp", ".wallfit-notes", "a.tmp"));
}

TEST_F(FilesTest, ADroppedGameOpensBecomesRecentAndLeavesAWayBack) {
    drop({sample_path()});
    desktop.settle();
    ASSERT_NE(replay(), nullptr);
    EXPECT_EQ(replay()->study()->cases.size(), 2U);
    tap(Control::Continue);
    press(SDLK_o, KMOD_CTRL);
    desktop.settle();
    EXPECT_EQ(wall(), "1 2 3 4 5");
    EXPECT_EQ(desktop.picker()->shortcuts.at(0).entries.at(0).label, "sample.txt");
}

TEST_F(FilesTest, PastedTextOpens) {
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "dummy");
    ASSERT_EQ(SDL_InitSubSystem(SDL_INIT_VIDEO), 0);
    SDL_SetClipboardText("makeWall([1, 2, 2, 1, 1])\nmatchPiece([2, 2, 1, 1, 2]) 1");
    press(SDLK_v, KMOD_CTRL);
    desktop.settle();
    SDL_Quit();
    ASSERT_NE(replay(), nullptr);
    EXPECT_EQ(replay()->current_case().hits.size(), 1U);
}

TEST_F(FilesTest, SaveAsksBeforeReplacingAndStaysOpenOnFailure) {
    folder.write("taken.txt", "precious");
    pick(SDLK_s, folder / "taken.txt");
    EXPECT_EQ(folder.read("taken.txt"), "precious");
    type("\r");
    desktop.settle();
    EXPECT_EQ(folder.read("taken.txt"), kOneBuild);
    EXPECT_THAT(text(), HasSubstr("Saved as"));

    pick(SDLK_s, "no/such.txt");
    ASSERT_NE(desktop.picker(), nullptr);
    EXPECT_THAT(desktop.picker()->problem, HasSubstr("Not saved"));
}

TEST_F(FilesTest, EachSaveOffersItsOwnNameWhichAControllerCanAccept) {
    pick(SDLK_s, folder / "first.txt");
    press(SDLK_s, KMOD_CTRL);
    desktop.settle();
    type("\r");
    desktop.settle();
    EXPECT_EQ(folder.read("wallfit-game.txt"), kOneBuild);

    press(SDLK_s, KMOD_CTRL);
    desktop.post(
        {.cbutton = {.type = SDL_CONTROLLERBUTTONDOWN, .button = SDL_CONTROLLER_BUTTON_A}});
    desktop.settle();
    EXPECT_EQ(folder.read("wallfit-game-2.txt"), kOneBuild);
}

TEST_F(FilesTest, AChildSavesWithTwoTapsAndReplacesNothing) {
    for (const Control control :
         {Control::Save, Control::SaveHere, Control::Save, Control::SaveHere}) {
        tap(control);
        desktop.settle();
    }
    EXPECT_EQ(folder.read("exports/wallfit-game.txt"), kOneBuild);
    EXPECT_EQ(folder.read("exports/wallfit-game-2.txt"), kOneBuild);
    EXPECT_THAT(text(), HasSubstr("Saved as"));
}

TEST_F(FilesTest, ANudgeOfAControllerLeavesThePickerOpen) {
    press(SDLK_s, KMOD_CTRL);
    desktop.post(
        {.cbutton = {.type = SDL_CONTROLLERBUTTONDOWN, .button = SDL_CONTROLLER_BUTTON_DPAD_UP}});
    desktop.settle();
    EXPECT_NE(desktop.picker(), nullptr);
}

TEST_F(FilesTest, AGameWithADatedTitleIsNotTakenForACode) {
    drop({folder.write("mistyped.txt", "100-000-0VX")});
    desktop.settle();
    EXPECT_THAT(text(), HasSubstr("a character of the code is wrong"));
    drop({folder.write("dated.txt", "Homework 2030-01-02\n" + std::string(kOneBuild))});
    desktop.settle();
    EXPECT_NE(replay(), nullptr);
}

TEST_F(FilesTest, ThePickerEntersFoldersAndOpensByArrowKeys) {
    fs::create_directory(folder / "in");
    folder.write("in/a.txt", kOneBuild);
    pick(SDLK_o, folder / "in");
    press(SDLK_DOWN);
    press(SDLK_DOWN);
    type("\r");
    desktop.settle();
    ASSERT_NE(replay(), nullptr);
    EXPECT_EQ(replay()->study()->name, "a.txt");
}

TEST_F(FilesTest, EveryShippedExampleOpens) {
    for (const Asset& asset : all_assets()) {
        if (!asset.name.starts_with("examples/")) continue;
        pick(SDLK_o, std::string(kExamplePrefix) + std::string(asset.name));
        ASSERT_NE(replay(), nullptr);
        EXPECT_EQ(replay()->study()->name, fs::path(asset.name).filename());
        EXPECT_FALSE(replay()->study()->error) << asset.name;
    }
}

TEST(MyGames, AGameUnderANonLatinHomeIsResumedAndDeletedInALaterRun) {
    const TempFolder home;
    const fs::path data = home / "Zoë Παπ 子";
    const Options free{.mode = StartMode::Free, .record = home / "Παπ 子.txt", .data_folder = data};
    {
        Rig first(free);
        first.type("12345b22222b");
        first.press(SDLK_z, KMOD_CTRL);
        first.desktop.settle();
    }
    EXPECT_EQ(home.read("Παπ 子.txt"), kOneBuild);

    Rig later({.data_folder = data});
    const auto tap = [&](Control control) {
        later.tap(control);
        later.desktop.settle();
    };
    for (const Control control :
         {Control::MoreGames, Control::MyGames, Control::Resume, Control::Redo})
        tap(control);
    EXPECT_EQ(later.wall(), "1 2 3 4 5 2 2 2 2 2");
    for (const Control control :
         {Control::Home, Control::MoreGames, Control::MyGames, Control::Delete,
          Control::ConfirmDelete, Control::Home, Control::MoreGames, Control::MyGames})
        tap(control);
    EXPECT_THAT(later.text(), HasSubstr("Play a game, and I will keep it"));
    EXPECT_EQ(contents_of(data / "progress.db").find("build 1 2 3 4 5"), std::string::npos);
}

TEST(MyGames, AFailedSaveIsToldAndPlayGoesOn) {
    const TempFolder folder;
    for (const Options& options :
         {Options{.mode = StartMode::Free, .data_folder = folder.write("file", "")},
          Options{.mode = StartMode::Free, .record = "/dev/full"}}) {
        Rig rig(options);
        rig.type("11111bb");
        rig.desktop.settle();
        EXPECT_THAT(rig.text(), testing::ContainsRegex("is not (being )?saved"));
        EXPECT_EQ(rig.wall(), "1 1 1 1 1 1 1 1 1 1");
    }
}

TEST(Recording, StopsOnceItsFileIsOpened) {
    const TempFolder folder;
    Rig rig({.mode = StartMode::Free, .record = folder / "game.txt"});
    rig.type("12345b");
    rig.drop({folder / "game.txt"});
    rig.desktop.settle();
    EXPECT_THAT(rig.text(), HasSubstr("no more moves are recorded"));
    rig.type("p11111bb");
    rig.desktop.settle();
    EXPECT_EQ(rig.wall(), "1 1 1 1 1 1 1 1 1 1");
    EXPECT_EQ(folder.read("game.txt"), kOneBuild);
}

TEST(Loading, ReportsProgressAndACancelledLoadNeverOpens) {
    const TempFolder folder;
    const fs::path big = folder.write("big.txt", write_game(generate_game({.cases = 10})));
    UserFiles files(folder.path(), folder.path(), std::nullopt);
    files.open_file(big);
    files.wait();
    std::vector<float> shares;
    const std::vector<Input> inputs = files.collect();
    for (const Input& input : inputs) {
        if (const auto* loading = std::get_if<Loading>(&input)) shares.push_back(loading->share);
    }
    EXPECT_GE(shares.size(), 4U);
    EXPECT_TRUE(std::ranges::is_sorted(shares));
    EXPECT_TRUE(std::holds_alternative<FileOpened>(inputs.back()));

    files.open_file(big);
    files.wait();
    files.perform(CancelLoad{});
    for (const Input& input : files.collect())
        EXPECT_TRUE(std::holds_alternative<LoadEnded>(input));
}

TEST(SystemDialogs, ChooseTheFileToOpenAfterAMenuOfExamples) {
    int asked = 0;
    const auto ask = [&](const auto& /*folder*/, const auto& take) {
        if (++asked > 1) take(sample_path());
    };
    Rig rig({}, 1, {.dialogs = {.ask_for_file = ask}});
    for (const bool is_chosen : {false, true}) {
        rig.press(SDLK_o, KMOD_LCTRL);
        rig.desktop.settle();
        ASSERT_TRUE(rig.desktop.picker() && rig.desktop.picker()->is_menu);
        rig.press(SDLK_RETURN);
        rig.desktop.settle();
        EXPECT_EQ(rig.desktop.picker(), nullptr);
        EXPECT_EQ(rig.replay() != nullptr, is_chosen);
    }
    EXPECT_EQ(asked, 2);
}

TEST(SystemDialogs, ChooseWhereToSaveAndAFailureIsTold) {
    const TempFolder folder;
    std::optional<std::filesystem::path> answer;
    const auto ask = [&](const auto& /*folder*/, const auto& /*name*/) { return answer; };
    Rig rig({.mode = StartMode::Free}, 1, {.dialogs = {.ask_where_to_save = ask}});
    const auto save_as = [&](std::optional<std::filesystem::path> path) {
        answer = std::move(path);
        rig.press(SDLK_s, KMOD_LCTRL);
        rig.desktop.settle();
        return rig.text();
    };
    rig.type("12345b");
    EXPECT_EQ(save_as(std::nullopt).find("aved"), std::string::npos);
    EXPECT_NE(save_as(folder / "absent/game.txt").find("Not saved."), std::string::npos);
    EXPECT_NE(save_as(folder / "game.txt").find("Saved as"), std::string::npos);
    EXPECT_EQ(folder.read("game.txt"), "1 100\n2\n100\n200 1 2 3 4 5\n");
}

TEST(Links, OneThatIsPastedOpensItsPuzzle) {
    const std::string code = write_code(order_for(Skill::Endless, kEasiest, 7));
    for (const char* tail : {"", "&utm_source=class", "#top\n"}) {
        const auto read = read_any_code(link_to("https://school.example/wallfit/", code) + tail);
        ASSERT_TRUE(read) << tail;
        EXPECT_EQ(write_code(std::get<DealOrder>(*read)), code);
    }
}

}  // namespace
}  // namespace wallfit
