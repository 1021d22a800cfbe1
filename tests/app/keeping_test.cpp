// What was shown is saved, whatever becomes of the data folder.
#include <gmock/gmock.h>

#include <thread>

#include "game/play/level_supply.h"
#include "storage/progress_store.h"
#include "tests/app/support/rig.h"
#include "tests/support/full_disk.h"
#include "tests/support/sample_profiles.h"

namespace wallfit {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

std::string heading_of_level(int number) { return adventure_level(number).quest.title + "|"; }

struct KeepingTest : testing::Test {
    KeepingTest() {
        ProfileChange ana = level_won("a", 1);
        ana.name = "Ana";
        EXPECT_TRUE(ProgressStore(data).save({ana}));
    }

    [[nodiscard]] Options starting(std::optional<StartMode> mode = StartMode::Adventure) const {
        return {.mode = mode, .data_folder = data, .size = kSmallestWindow};
    }

    static void win_by_hints(Rig& rig) {
        ASSERT_TRUE(std::holds_alternative<LevelPlay>(rig.desktop.game().screen()));
        while (std::holds_alternative<LevelPlay>(rig.desktop.game().screen())) {
            rig.type("h");
            rig.desktop.settle();
        }
    }

    static void tap(Rig& rig, std::initializer_list<Control> controls) {
        for (const Control control : controls) {
            rig.tap(control);
            rig.desktop.settle();
        }
    }

    // With no input at all.
    static void idle_until(Rig& rig, const std::string& words) {
        for (int looks = 0; looks < 1200 && rig.text().find(words) == std::string::npos; ++looks) {
            std::this_thread::sleep_for(std::chrono::milliseconds(50));
            rig.desktop.settle();
        }
        EXPECT_THAT(rig.text(), HasSubstr(words));
    }

    [[nodiscard]] Database lock(const char* name = "progress.db") const {
        Database other = Database::open(data / name).value();
        EXPECT_TRUE(other.run("BEGIN EXCLUSIVE"));
        return other;
    }

    // In the database itself.
    void expect_ana_alone_with_both_levels() const {
        Database database = Database::open(data / "progress.db").value();
        EXPECT_EQ(database.number("SELECT count(*) FROM profiles"), 1);
        EXPECT_EQ(
            database.number(
                "SELECT count(*) FROM stars JOIN profiles ON id = profile WHERE name = 'Ana'"),
            2);
    }

    TempFolder home;
    fs::path data = home / "data";
};

TEST_F(KeepingTest, AFolderMovedAwayDuringPlayIsMadeAgain) {
    Rig rig(starting());
    fs::rename(data, home / "moved");
    rig.type("h");
    rig.desktop.settle();
    EXPECT_THAT(rig.text(), HasSubstr("has been made again"));
    win_by_hints(rig);
    expect_ana_alone_with_both_levels();
}

TEST_F(KeepingTest, WhenBothFilesAreDamagedDuringPlayAllThatIsRememberedIsSaved) {
    Rig rig(starting());
    for (const char* name : {"data/progress.db", "data/progress.last-good.db"})
        home.write(name, "scribble");
    win_by_hints(rig);
    expect_ana_alone_with_both_levels();
}

TEST_F(KeepingTest, DamageAtTheStartSendsTheNextWinToTheSameChild) {
    home.write("data/progress.db", "scribble");
    Rig rig(starting());
    EXPECT_THAT(rig.text(),
                testing::AllOf(HasSubstr("from its spare copy"), HasSubstr(heading_of_level(2))));
    win_by_hints(rig);
    expect_ana_alone_with_both_levels();
}

TEST_F(KeepingTest, SoDoesALockAndTheWinIsSavedWhileTheGameIsIdle) {
    std::optional other = lock();
    Rig rig(starting());
    win_by_hints(rig);
    EXPECT_THAT(rig.text(), HasSubstr("Progress is not saved yet"));
    other.reset();
    idle_until(rig, "Everything is saved.");
    expect_ana_alone_with_both_levels();
}

TEST_F(KeepingTest, WithBothFilesLockedTheLevelWaitsForItsChild) {
    std::optional others = std::array{lock(), lock("progress.last-good.db")};
    Rig rig(starting());
    EXPECT_THAT(rig.text(), HasSubstr("I will keep looking"));
    others.reset();
    idle_until(rig, heading_of_level(2));
}

TEST_F(KeepingTest, AWinUnderALockOutlastsClosingAndNothingIsAsked) {
    {
        const Database other = lock();
        Rig rig(starting());
        win_by_hints(rig);
        rig.press(SDLK_q, KMOD_CTRL);
        rig.desktop.settle();
        EXPECT_TRUE(rig.desktop.wants_quit());
    }
    EXPECT_THAT(Rig(starting()).text(), HasSubstr(heading_of_level(3)));
    expect_ana_alone_with_both_levels();
}

TEST_F(KeepingTest, WithNoRoomAnywhereClosingAsksAndOffersAFileThatImports) {
    Rig rig(starting());
    std::vector<bool> has_closed;
    {
        const FullDisk full(0);
        win_by_hints(rig);
        for (const Control answer : {Control::Dismiss, Control::CloseAnyway}) {
            rig.desktop.post({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_CLOSE}});
            rig.desktop.settle();
            has_closed.push_back(rig.desktop.wants_quit());
            tap(rig, {answer});
            has_closed.push_back(rig.desktop.wants_quit());
        }
        tap(rig, {Control::SaveUnsaved});
    }
    EXPECT_THAT(has_closed, testing::ElementsAre(false, false, false, true));
    rig.type((home / "rescued.profiles").string() + "\r");
    rig.desktop.settle();
    const Profile rescued = read_profile_file(home.read("rescued.profiles")).value().at(0);
    EXPECT_EQ(rescued.name, "Ana");
    EXPECT_TRUE(rescued.stars.contains(2));
}

TEST_F(KeepingTest, TwoWindowsThatGoOnWithOneGameKeepBothLinesOfPlay) {
    {
        Rig begun(starting(StartMode::Free));
        begun.type("11111b");
        begun.desktop.settle();
    }
    Rig first(starting(std::nullopt));
    Rig second(starting(std::nullopt));
    for (const auto& [window, keys] : {std::pair(&first, "22222bbbbb"), {&second, "33333bb"}}) {
        tap(*window, {Control::Continue});
        window->type(keys);
        window->desktop.settle();
    }
    tap(first, {Control::Home, Control::MoreGames, Control::MyGames});
    EXPECT_THAT(first.text(), testing::AllOf(HasSubstr("6 moves"), HasSubstr("3 moves")));
    EXPECT_EQ(ProgressStore(data).read_whole("a")->games.size(), 3U);
}

TEST_F(KeepingTest, AWindowWhoseChildWasDeletedElsewhereSaysSoAndSavesNothing) {
    Rig rig(starting());
    ASSERT_TRUE(ProgressStore(data).save({{.id = "a", .is_deleted = true}}));
    rig.type("h");
    rig.desktop.settle();
    EXPECT_THAT(rig.text(), HasSubstr("deleted in another window"));
    EXPECT_TRUE(ProgressStore(data).read(Depth::Whole)->profiles.empty());
}

}  // namespace
}  // namespace wallfit
