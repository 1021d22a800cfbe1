// Events reach the right thing, at any size, however fast they come.
#include <gmock/gmock.h>

#include "app/desktop/window.h"
#include "tests/app/support/rig.h"
#include "tests/support/sample.h"

namespace wallfit {
namespace {

using testing::ElementsAre;

SDL_Event left_button(Uint32 type, Point pixel, Uint8 clicks = 1) {
    return {.button = {.type = type,
                       .button = SDL_BUTTON_LEFT,
                       .clicks = clicks,
                       .x = static_cast<int>(pixel.x),
                       .y = static_cast<int>(pixel.y)}};
}

struct Shape {
    WindowSize size;
    float density;
};

struct AnyWindow : testing::TestWithParam<Shape> {};

TEST_P(AnyWindow, ClicksLandJustInsideABarAndNotJustOutside) {
    Rig rig({.mode = StartMode::Free, .size = GetParam().size, .debug = true}, GetParam().density);
    const float step = 2 * GetParam().density;
    const Rect first = rig.pixels_of(Control::Bars, 0);
    const Rect last = rig.pixels_of(Control::Bars, 4);
    rig.type("22222");
    rig.tap({first.x + step, first.y + step});
    rig.tap({last.right() + step, last.y + step});
    rig.tap({first.right() + step, first.bottom() - step});
    rig.type("b");
    rig.desktop.settle();
    EXPECT_EQ(rig.wall(), "10 1 2 2 2");
}

TEST_P(AnyWindow, ClicksLandJustInsideAPanelButtonAndNotJustOutside) {
    Rig rig({.file = sample_path(), .step = 5, .size = GetParam().size}, GetParam().density);
    const PanelLayout& layout = rig.desktop.layout();
    const float step = 2 * GetParam().density;
    const Point to_start{10 * layout.scale, layout.transport->y + 8 * layout.scale};
    rig.tap(to_start + Point{-step, step});
    rig.tap(to_start + Point{step, -step});
    rig.desktop.settle();
    EXPECT_EQ(rig.replay()->cursor(), 5U);
    rig.tap(to_start + Point{step, step});
    rig.desktop.settle();
    EXPECT_EQ(rig.replay()->cursor(), 0U);
}

INSTANTIATE_TEST_SUITE_P(Sizes, AnyWindow,
                         testing::Values(Shape{{800, 600}, 1}, Shape{{1920, 1080}, 1},
                                         Shape{{700, 1000}, 1}, Shape{{1600, 1200}, 2}),
                         [](const auto& info) { return std::to_string(info.param.size.width); });

// The debug overlay's probe field, at 1280x720.
constexpr Point kProbeField{120, 52};

TEST(Panels, KeepClicksWheelAndTypingFromTheGame) {
    Rig rig({.mode = StartMode::Free, .debug = true});
    rig.tap(kProbeField);
    rig.type("2 2 1 1 2bm\b\b");
    rig.desktop.settle();
    EXPECT_EQ(rig.desktop.game().board()->history().cursor(), 0U);

    rig.tap(rig.pixels_of(Control::Stage).centre());
    rig.type(std::string(30, 'b'));
    rig.desktop.settle();
    const double left = rig.desktop.game().board()->view().camera.left();
    ASSERT_EQ(rig.desktop.game().board()->history().cursor(), 30U);
    rig.move_to(kProbeField);
    rig.turn_wheel(3);
    rig.desktop.settle();
    EXPECT_EQ(rig.desktop.game().board()->view().camera.left(), left);
}

TEST(Panels, ThePickerKeepsClicksFromTheGameBehindIt) {
    Rig rig({.mode = StartMode::Free});
    rig.press(SDLK_o, KMOD_CTRL);
    rig.tap(Control::Build);
    rig.type("b");
    rig.press(SDLK_ESCAPE);
    rig.desktop.settle();
    EXPECT_EQ(rig.desktop.picker(), nullptr);
    EXPECT_EQ(rig.wall(), "");
}

TEST(Panels, AProbeListsItsFits) {
    Rig rig({.mode = StartMode::Free, .debug = true});
    rig.tap(kProbeField);
    rig.type("11111");
    rig.tap(Control::Stage);
    rig.type("33333b43333b");
    rig.desktop.settle();
    EXPECT_THAT(rig.desktop.game().board()->inspector().fits(), ElementsAre(0));
    EXPECT_TRUE(rig.desktop.game().board()->inspector().is_probing());
}

TEST(Panels, GoToALineInAnotherCaseAndScrubTheTimeline) {
    Rig rig({.file = sample_path()});
    rig.tap({1225, 137});
    rig.type("23\r");
    rig.desktop.settle();
    EXPECT_EQ(rig.replay()->case_index(), 1U);
    EXPECT_EQ(rig.replay()->cursor(), 3U);
    rig.tap({640, 690});
    rig.desktop.settle();
    EXPECT_EQ(rig.replay()->cursor(), 10U);
}

TEST(Panels, EscapeClosesADropDownAndNotTheReplay) {
    Rig rig({.file = sample_path()});
    rig.tap({960, 137});
    rig.desktop.settle();
    const std::string with_list = rig.pixels();
    rig.press(SDLK_ESCAPE);
    rig.desktop.settle();
    EXPECT_NE(rig.replay(), nullptr);
    EXPECT_TRUE(rig.pixels() != with_list);
}

TEST(Panels, ResizeByPointerOrKeysAndKeepTheirSize) {
    const TempFolder data;
    const Options options{.file = sample_path(), .data_folder = data.path()};
    {
        Rig rig(options);
        const Point edge = rig.desktop.layout().edges.at(Panel::Sidebar).centre();
        rig.desktop.post(left_button(SDL_MOUSEBUTTONDOWN, edge));
        rig.move_to(edge - Point{100, 0});
        rig.desktop.settle();
        rig.desktop.post(left_button(SDL_MOUSEBUTTONUP, edge - Point{100, 0}));
        for (const SDL_Keycode key : {SDLK_F6, SDLK_F6}) rig.press(key);
        rig.press(SDLK_UP, KMOD_CTRL);
        rig.desktop.settle();
    }
    const Rig again(options);
    EXPECT_NEAR(again.desktop.layout().sidebar->w, 490, 2);
    EXPECT_EQ(again.desktop.layout().transport->h, 120);
}

TEST(Panels, WorkByKeyboardUntilEscapeGivesItBack) {
    Rig rig({.file = sample_path()});
    for (const SDL_Keycode key : {SDLK_F6, SDLK_RIGHT, SDLK_RETURN, SDLK_ESCAPE, SDLK_RIGHT})
        rig.press(key);
    rig.desktop.settle();
    EXPECT_EQ(rig.replay()->case_index(), 1U);
    EXPECT_EQ(rig.replay()->cursor(), 1U);
}

TEST(Panels, FindAPiece) {
    const TempFolder folder;
    Rig rig({.file = folder.write("game.txt",
                                  "200 1 1 1 1 1\n200 2 2 1 1 2\n200 3 3 3 3 3\n300 2 2 1 1 2\n")});
    rig.press(SDLK_f, KMOD_CTRL);
    rig.type("22112\r");
    rig.desktop.settle();
    EXPECT_EQ(rig.replay()->cursor(), 1U);
    rig.type("\r");
    rig.desktop.settle();
    EXPECT_EQ(rig.replay()->cursor(), 3U);
}

TEST(Panels, TheCommandOfStressOpensOnTheProgramsAnswer) {
    const std::string path = sample_path().string();
    const std::array words{"wallfit", path.c_str(), "--fault", "-1", "--step", "4"};
    const Rig rig(std::get<Options>(parse_options(words)));
    EXPECT_THAT(rig.text(), testing::HasSubstr("Returned: -1"));
}

TEST(Taps, AllCountAtFiveFramesASecond) {
    Rig game({.mode = StartMode::Free});
    for (int tap = 0; tap < 50; ++tap) game.tap(Control::Build);
    game.desktop.frame(0.2F);
    EXPECT_EQ(game.desktop.game().board()->history().cursor(), 50U);

    std::string builds;
    for (int build = 0; build < 60; ++build) builds += "200 1 2 3 4 5\n";
    Rig panel({.file = game.folder.write("builds.txt", builds), .size = kSmallestWindow});
    for (int tap = 0; tap < 50; ++tap) panel.tap({145, panel.desktop.layout().transport->y + 22});
    while (panel.desktop.has_backlog()) panel.desktop.frame(0.2F);
    EXPECT_EQ(panel.replay()->cursor(), 50U);
}

TEST(Taps, TwoSlowClicksInThePickerAreNoDoubleClick) {
    constexpr Point kParentFolder{700, 135};
    Rig rig({});
    std::filesystem::create_directories(rig.folder / "a/b");
    rig.press(SDLK_o, KMOD_CTRL);
    rig.type((rig.folder / "a/b").string() + "\r");
    for (const Uint8 clicks : std::array<Uint8, 3>{1, 2, 1}) {
        for (const Uint32 type : {SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP})
            rig.desktop.post(left_button(type, kParentFolder, clicks));
        rig.desktop.frame(0);
    }
    EXPECT_EQ(rig.desktop.picker()->folder, rig.folder.path().string());
}

TEST(Quit, WaitsForNoPanelButKeepsTheMovesBeforeIt) {
    Rig rig({.mode = StartMode::Free});
    rig.type("22222b");
    rig.press(SDLK_o, KMOD_CTRL);
    rig.press(SDLK_ESCAPE);
    rig.desktop.post({.type = SDL_QUIT});
    rig.desktop.frame(0);
    EXPECT_TRUE(rig.desktop.wants_quit());
    EXPECT_NE(rig.desktop.picker(), nullptr);
    EXPECT_EQ(rig.wall(), "2 2 2 2 2");
}

constexpr SDL_Event kFocusLost{
    .window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}};

TEST(LostFocus, EndsADrag) {
    Rig rig({.mode = StartMode::Free});
    const Rect bar = rig.pixels_of(Control::Bars, 0);
    rig.type("22222");
    rig.desktop.post(left_button(SDL_MOUSEBUTTONDOWN, {bar.centre().x, bar.bottom() - 4}));
    rig.desktop.post(kFocusLost);
    rig.move_to({bar.centre().x, bar.y + 4});
    rig.type("b");
    rig.desktop.settle();
    EXPECT_EQ(rig.wall(), "1 2 2 2 2");
}

TEST(LostFocus, PressesNoButtonAndLetsGoOfTheTimeline) {
    Rig game({.mode = StartMode::Free});
    const Point build = game.pixels_of(Control::Build).centre();
    game.desktop.post(left_button(SDL_MOUSEBUTTONDOWN, build));
    game.desktop.post(kFocusLost);
    game.desktop.post(left_button(SDL_MOUSEBUTTONUP, build));
    game.desktop.settle();
    EXPECT_EQ(game.wall(), "");

    Rig panel({.file = sample_path()});
    panel.desktop.post(left_button(SDL_MOUSEBUTTONDOWN, {640, 690}));
    panel.desktop.post(kFocusLost);
    panel.move_to({1200, 690});
    panel.desktop.settle();
    EXPECT_EQ(panel.replay()->cursor(), 7U);
}

TEST(DroppedText, OpensWholeThoughItComesALineAtATime) {
    Rig rig({});
    rig.desktop.post({.drop = {.type = SDL_DROPBEGIN}});
    for (const char* line : {"200 1 2 3 4 5", "200 6 7 8 9 10"})
        rig.desktop.post({.drop = {.type = SDL_DROPTEXT, .file = SDL_strdup(line)}});
    rig.desktop.post({.drop = {.type = SDL_DROPCOMPLETE}});
    rig.desktop.settle();
    rig.press(SDLK_END);
    rig.desktop.settle();
    EXPECT_EQ(rig.wall(), "1 2 3 4 5 6 7 8 9 10");
}

TEST(WindowPlace, FitsTheScreenWithItsFrame) {
    const auto place = [](WindowSize room) {
        const auto [size, is_maximised] = place_window(room);
        return std::tuple(size.width, size.height, is_maximised);
    };
    EXPECT_EQ(place({1024, 570}), std::tuple(1008, 506, true));
    EXPECT_EQ(place({1366, 741}), std::tuple(1280, 677, true));
    EXPECT_EQ(place({1920, 1050}), std::tuple(1280, 720, false));
    EXPECT_EQ(place({3840, 2100}), std::tuple(2560, 1440, false));
}

TEST(Textures, ComeBackAfterADeviceReset) {
    Rig rig({.file = sample_path(), .step = 4});
    const std::string before = rig.pixels();
    SDL_RenderClear(rig.screen.renderer());
    ASSERT_TRUE(rig.pixels() != before);
    rig.desktop.post({.type = SDL_RENDER_DEVICE_RESET});
    rig.desktop.frame(0);
    EXPECT_TRUE(rig.pixels() == before);
}

TEST(DebugOverlay, FollowsAReplayFromAFullWallToAnEmptyOne) {
    Rig rig({.mode = StartMode::Adventure, .level = 24, .debug = true});
    while (rig.desktop.game().puzzle_board()) {
        rig.type("h");
        rig.desktop.settle();
    }
    rig.tap(Control::Watch);
    rig.desktop.settle();
    EXPECT_NE(rig.wall(), "");
    rig.press(SDLK_END);
    rig.desktop.settle();
    EXPECT_EQ(rig.wall(), "");
}

}  // namespace
}  // namespace wallfit
