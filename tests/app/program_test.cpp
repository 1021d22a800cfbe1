// The real program: its command line, and a real window under Xvfb with real clicks.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "core/wall/game_reader.h"
#include "tests/app/support/rig.h"
#include "tests/support/sample.h"
#include "tests/support/shell.h"

namespace wallfit {
namespace {

using testing::HasSubstr;

Finished run_without_display(const std::string& script) {
    return run_shell(
        fmt::format("unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER; export "
                    "XDG_DATA_HOME=\"$PWD/data\" XDG_STATE_HOME=\"$PWD\" TMPDIR=\"$PWD\"; "
                    "wallfit={} sample={}; {}",
                    shell_word(WALLFIT_PROGRAM), shell_word(sample_path().string()), script));
}

// The script runs once the window is up, with its id in $window and the program's in $game.
Finished run_in_window(const std::string& arguments, const std::string& script) {
    return run_without_display(fmt::format(R"(
        mkfifo number
        Xvfb -displayfd 3 -screen 0 1280x720x24 3>number 2>/dev/null & server=$!
        trap 'kill -9 $game $server 2>/dev/null; rm -f /tmp/.X11-unix/X$display' EXIT
        read display <number; export DISPLAY=:$display
        SDL_AUDIODRIVER=nonexistent "$wallfit" --size 1280x720 {} & game=$!
        window=$(timeout 60 xdotool search --sync --onlyvisible --name '^Wallfit$') || exit 90
        xdotool windowfocus --sync $window
        {})",
                                           arguments, script));
}

constexpr const char* kQuit = "\nxdotool key ctrl+q; wait $game || exit 91\n";

TEST(Window, TheSamplesFirstCaseIsPlayedByMouseAndRecorded) {
    // A twin with no window knows where everything is.
    Rig twin({});
    std::string clicks;
    const auto click = [&](Point point) {
        clicks += fmt::format("xdotool mousemove --window $window {:.0f} {:.0f} click 1\n", point.x,
                              point.y);
        twin.tap(point);
        twin.desktop.frame(0);
    };
    click(twin.pixels_of(Control::MoreGames).centre());
    click(twin.pixels_of(Control::FreePlay).centre());
    GameFile sample = read_game(sample_text()).game;
    sample.cases.resize(1);
    for (const auto& [action, piece] : moves_of(sample.cases[0].commands)) {
        for (std::size_t bar = 0; bar < kPieceBars; ++bar) {
            const Rect column = twin.pixels_of(Control::Bars, bar);
            click({column.centre().x, column.bottom() - column.h * (real(piece[bar]) - 0.5F) / 10});
        }
        click(twin.pixels_of(action == Action::Build ? Control::Build : Control::Match).centre());
    }
    const Finished run = run_in_window("--record game.txt", clicks + kQuit + "cat game.txt");
    EXPECT_EQ(run.exit_code, 0);
    EXPECT_EQ(run.err, "");
    EXPECT_EQ(run.out, write_game(sample));
}

TEST(Window, AWholeRoundPlaysWithNoSoundCardAndAQuietTerminal) {
    // A key that cuts the owl short answers nothing, so each turn takes two.
    std::string keys;
    for (const Move& turn : deal_round(RoundSize::Small, 5))
        keys += turn.action == Action::Build ? "" : " n n";
    keys += " n";
    const Finished run = run_in_window("--mode turns --seed 5 --record game.txt",
                                       "xdotool key" + keys + kQuit + "cat game.txt");
    EXPECT_EQ(run.err, "");
    EXPECT_EQ(run.out, write_game(game_of(deal_round(RoundSize::Small, 5))));
}

TEST(Window, AGameOfSeveralMegabytesIsPastedAndItsRowCopied) {
    const Finished run = run_in_window("", R"sh(
        { yes '200 1 2 3 4 5' | head -n 200000; echo '300 1 2 3 4 5 7'; } >game.txt
        timeout 60 xclip -quiet -loops 1 -selection clipboard game.txt >said 2>&1 & owner=$!
        timeout 60 sh -c 'until grep -qs Waiting said; do sleep 0.01; done'
        sleep 0.2; xdotool key ctrl+v; wait $owner
        timeout 60 sh -c 'until xclip -o -selection clipboard | grep 200001; do xdotool key m ctrl+c sleep 0.3; done')sh");
    EXPECT_EQ(run.out, "200001\t200001\t1 2 3 4 5\t7\t999996\n") << run.err;
}

TEST(Window, AKillLosesNoMoveThatWasRecorded) {
    const Finished run = run_in_window("--mode free --record game.txt", R"sh(
        xdotool key --repeat 40 --repeat-delay 5 b &
        timeout 60 sh -c 'until [ "$(grep -c ^200 game.txt 2>/dev/null)" -ge 9 ] 2>/dev/null; do sleep 0.01; done'
        kill -9 $game; wait $game $! 2>/dev/null
        echo $(grep -c ^200 game.txt) $(sqlite3 data/wallfit/progress.db 'SELECT record FROM games' | grep -c ^build))sh");
    std::istringstream counts(run.out);
    int recorded = 0;
    int kept = 0;
    ASSERT_TRUE(counts >> recorded >> kept) << run.out << run.err;
    EXPECT_GE(recorded, 9);
    EXPECT_GE(kept, recorded);
}

// The move can be put nowhere until the file in the way is gone, which is just before the end.
TEST(Window, AHangUpOrALostDisplayGetsALastTry) {
    for (const std::string end : {"kill -HUP $game", "kill $server"}) {
        const Finished run =
            run_in_window("--mode free --data-dir blocked/data --record game.txt", R"sh(
            touch blocked "$XDG_STATE_HOME/wallfit"; xdotool key b
            timeout 60 sh -c 'until [ -s game.txt ]; do sleep 0.01; done'
            xdotool key b
            timeout 60 sh -c 'until [ "$(grep -c ^200 game.txt)" = 2 ]; do sleep 0.01; done'
            rm blocked "$XDG_STATE_HOME/wallfit"; )sh" + end + R"sh(; wait $game
            sqlite3 blocked/data/progress.db 'SELECT record FROM games' | grep -c ^build)sh");
        EXPECT_EQ(run.out, "2\n") << end << run.err;
    }
}

// Counts wake-ups, not time: a sleeping process is never switched in.
constexpr const char* kAwaitSleep = R"sh(
    switches() { grep -h ctxt /proc/$game/status; }
    for try in $(seq 30); do
        before=$(switches); sleep 1.5
        [ "$before" = "$(switches)" ] && kill -0 $game && echo asleep && break
    done)sh";

TEST(Window, SleepsOnAStillScreenEvenWithPanelsOpen) {
    EXPECT_EQ(
        run_in_window("\"$sample\" --debug", std::string("xdotool key Right") + kAwaitSleep).out,
        "asleep\n");
}

TEST(Window, SleepsWhileHiddenEvenInTheMiddleOfAReplay) {
    // The first sleep comes once the file has opened, and only then do the keys start its replay.
    const std::string hide = "\nxdotool key Next Down Down space windowunmap $window";
    EXPECT_EQ(run_in_window("\"$sample\"", kAwaitSleep + hide + kAwaitSleep).out,
              "asleep\nasleep\n");
}

TEST(Program, RunsFromAnyFolderThroughALinkOrMovedAndLeavesNothingAbout) {
    const Finished run = run_without_display(R"(
        mkdir moved; cp "$wallfit" moved/; ln -s moved/wallfit link; here=$PWD
        (cd / && "$here/link" --screenshot "$here/moved/a.png") &&
        (cd moved && ./wallfit "$sample" --case 2 --step 3 --debug --size 800x600 --screenshot b.png) &&
        ls -A moved && od -An -j16 -N8 -tu1 moved/b.png | xargs)");
    EXPECT_EQ(run.out, "a.png\nb.png\nwallfit\n0 0 3 32 0 0 2 88\n");
}

TEST(Program, AScreenshotOfALessonMakesNoSound) {
    const Finished run = run_without_display(R"(mkdir made && cd made &&
        SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=heard "$wallfit" --mode ranks --screenshot a.png && ls)");
    EXPECT_EQ(run.out, "a.png\n");
}

TEST(Program, SaysSoWhenThereIsNoDisplay) {
    for (const char* command : {"\"$wallfit\"", "DISPLAY=none \"$wallfit\""}) {
        const Finished run = run_without_display(command);
        EXPECT_EQ(run.exit_code, 2);
        EXPECT_THAT(run.err, HasSubstr("no display"));
    }
}

TEST(Program, FallsBackOnAnotherFontOrSaysThatThereIsNone) {
    const auto with_fonts_in = [](const char* folder) {
        return run_without_display(fmt::format(
            "echo \"<fontconfig><dir>{}</dir><cachedir>$PWD/cache</cachedir></fontconfig>\" "
            ">fonts.conf; "
            "FONTCONFIG_FILE=$PWD/fonts.conf \"$wallfit\" --debug --screenshot a.png",
            folder));
    };
    EXPECT_EQ(with_fonts_in("/usr/share/fonts/truetype/dejavu").exit_code, 0);
    const Finished none = with_fonts_in("$PWD/none");
    EXPECT_EQ(none.exit_code, 2);
    EXPECT_THAT(none.err, HasSubstr("fonts-sil-andika"));
}

TEST(Program, RefusesBadUsageAndUnreadableInput) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"--size 10x10", "not a size"},
        {"--seed -1", "not a whole number"},
        {"--mode chess", "chess"},
        {"--step 1", "requires FILE"},
        {"\"$sample\" --mode free", "only --mode turns"},
        {"--level 73", "from 1 to 72"},
        {"--mode turns --level 4", "levels 1 to 3"},
        {"--code ABC", "--code"},
        {"missing.txt", "missing.txt: no such file"},
        {"\"$sample\" --case 3 --screenshot a.png", "there is no case 3"},
        {"/dev/null --screenshot a.png", "empty"},
        {"--screenshot no/a.png", "no/a.png"}};
    for (const auto& [arguments, message] : cases) {
        const Finished run = run_without_display("\"$wallfit\" " + arguments);
        EXPECT_EQ(run.exit_code, 2) << arguments;
        EXPECT_THAT(run.err, HasSubstr(message));
    }
    EXPECT_THAT(run_without_display("\"$wallfit\" --version && \"$wallfit\" --help").out,
                HasSubstr("--screenshot"));
}

}  // namespace
}  // namespace wallfit
