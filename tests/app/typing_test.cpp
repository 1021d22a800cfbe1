// Typing through an input method. The events come in the order that ibus-hangul and SDL give them.
#include <gmock/gmock.h>

#include "app/input_method.h"
#include "tests/app/support/rig.h"
#include "tests/support/sample.h"

namespace wallfit {
namespace {

using testing::HasSubstr;
using testing::Not;

SDL_Event commit_event(std::string_view text) {
    SDL_Event event{.text = {.type = SDL_TEXTINPUT}};
    text.copy(static_cast<char*>(event.text.text), text.size());
    return event;
}

SDL_Event composition_event(std::string_view text) {
    SDL_Event event{.edit = {.type = SDL_TEXTEDITING}};
    text.copy(static_cast<char*>(event.edit.text), text.size());
    return event;
}

bool is_text_input_on() { return SDL_IsTextInputActive() == SDL_TRUE; }

struct Typing : testing::Test {
    // Past the welcome, to home.
    Typing() {
        for (const Control control : {Control::Face, Control::Back, Control::Home}) click(control);
    }

    void click(Control control) {
        rig.tap(control);
        rig.desktop.settle();
    }
    void begin_name() {
        click(Control::Profiles);
        click(Control::NewChild);
    }
    // One turn of the window's loop: keys as X11 tells them, then what SDL makes of them.
    void hear(const std::vector<RawKey>& keys, const std::vector<SDL_Event>& events = {}) {
        for (const RawKey& key : keys) mender.take(key);
        for (const SDL_Event& event : events) mender.take(event);
        for (const SDL_Event& event : mender.finish()) rig.desktop.post(event);
        rig.desktop.settle();
    }
    void type_minsu() { hear({{'n'}}, {commit_event("김민"), composition_event("수")}); }
    [[nodiscard]] std::string name() const { return rig.desktop.game().family().current().name; }

    Rig rig{{}};
    KeyMender mender;
};

TEST_F(Typing, TextInputIsOnOnlyWhileAFieldIsInReach) {
    EXPECT_FALSE(is_text_input_on());
    begin_name();
    EXPECT_TRUE(is_text_input_on());
    for (const bool is_on : {false, true}) {
        rig.press(SDLK_F1);
        rig.desktop.settle();
        EXPECT_EQ(is_text_input_on(), is_on);
    }
    click(Control::Done);
    EXPECT_FALSE(is_text_input_on());
    click(Control::Corner);
    EXPECT_TRUE(is_text_input_on());
}

TEST_F(Typing, TextInputThatSdlStartedIsStopped) {
    SDL_StartTextInput();
    const Rig other({.mode = StartMode::Free});
    EXPECT_FALSE(is_text_input_on());
}

TEST_F(Typing, DoneCommitsTheLastSyllableAndItDoesNotComeAgain) {
    begin_name();
    type_minsu();
    EXPECT_THAT(rig.text(), HasSubstr("김민[수]"));
    click(Control::Done);
    EXPECT_EQ(name(), "김민수");

    begin_name();
    hear({}, {commit_event("수"), composition_event("")});
    EXPECT_THAT(rig.text(), Not(HasSubstr("수")));
    hear({}, {composition_event("수"), commit_event("수")});
    click(Control::Done);
    EXPECT_EQ(name(), "수");
}

TEST_F(Typing, AnEnterThatOvertakesTheCommitLosesNothing) {
    begin_name();
    type_minsu();
    rig.press(SDLK_RETURN);
    hear({}, {composition_event(""), commit_event("수")});
    EXPECT_EQ(name(), "김민수");
}

TEST_F(Typing, KeysThatKoreanInputSendsBackDoTheirWork) {
    begin_name();
    type_minsu();
    hear({{' '}}, {composition_event(""), commit_event("수")});
    hear({{'2'}, {'3'}});
    hear({{SDLK_BACKSPACE}});
    hear({{' ', KMOD_LSHIFT}});
    hear({{'g'}}, {composition_event("ㅎ")});
    hear({{SDLK_BACKSPACE}}, {composition_event("")});
    hear({{'k'}}, {composition_event("하")});
    hear({{SDLK_RETURN}}, {composition_event(""), commit_event("하")});
    EXPECT_EQ(name(), "김민수 2하");
}

TEST_F(Typing, ASpaceThatOvertakesItsSyllableStillFollowsIt) {
    const SDL_Event space{.key = {.type = SDL_KEYDOWN, .keysym = {.sym = SDLK_SPACE}}};
    begin_name();
    type_minsu();
    hear({{' '}}, {space, commit_event(" "), composition_event(""), commit_event("수")});
    EXPECT_THAT(rig.text(), HasSubstr("김민수 |"));
}

TEST_F(Typing, KeysThatChooseAJapaneseWordDoNothingElse) {
    begin_name();
    hear({{'a'}}, {composition_event("はな")});
    hear({{' '}}, {composition_event("花")});
    hear({{SDLK_LEFT}});
    hear({{SDLK_RETURN}}, {commit_event("花"), composition_event("")});
    EXPECT_TRUE(is_text_input_on());
    hear({{SDLK_RETURN}});
    EXPECT_EQ(name(), "花");
}

TEST_F(Typing, ACompositionGoesWithItsField) {
    begin_name();
    type_minsu();
    rig.press(SDLK_ESCAPE);
    rig.desktop.settle();
    click(Control::NewChild);
    EXPECT_THAT(rig.text(), Not(HasSubstr("수")));
}

TEST_F(Typing, AKeyPressedJustAheadOfAFieldIsTypedOnce) {
    const SDL_Event key{.key = {.type = SDL_KEYDOWN, .keysym = {.sym = SDLK_z}}};
    click(Control::Profiles);
    rig.tap(Control::NewChild);
    hear({{'Z', KMOD_LSHIFT}}, {key});
    hear({{'z'}}, {key, commit_event("z")});
    click(Control::Done);
    EXPECT_EQ(name(), "Zz");
}

TEST_F(Typing, TheFrenchMinusKeySetsNoBarButWithShiftItIsSix) {
    const SDL_Event key{
        .key = {.type = SDL_KEYDOWN, .keysym = {.scancode = SDL_SCANCODE_6, .sym = SDLK_6}}};
    click(Control::MoreGames);
    click(Control::FreePlay);
    rig.type("22222");
    hear({{'-'}}, {key});
    hear({{'6', KMOD_LSHIFT}}, {key});
    rig.type("b");
    rig.desktop.settle();
    EXPECT_EQ(rig.wall(), "6 2 2 2 2");
}

TEST_F(Typing, ANameHoldsOnlyUtf8WithNoControlCharacters) {
    begin_name();
    for (const char* text : {"Jos\xE9", "\xED\xA0\x80", "\xC3", "Jo\t\x7F\u0085\u2028sé\r\n"})
        rig.desktop.feed(TypeText{text});
    click(Control::Done);
    EXPECT_EQ(name(), "José");
}

TEST_F(Typing, ThePickerShowsACompositionAndEnterCommitsIt) {
    const std::string path = rig.folder.write("수", sample_text()).string();
    rig.press(SDLK_o, KMOD_CTRL);
    rig.type(path.substr(0, path.rfind('/') + 1));
    rig.desktop.settle();
    EXPECT_TRUE(is_text_input_on());
    const std::string before = rig.pixels();
    hear({}, {composition_event("수")});
    EXPECT_TRUE(rig.pixels() != before);
    rig.press(SDLK_RETURN);
    rig.desktop.settle();
    EXPECT_NE(rig.replay(), nullptr);
    EXPECT_FALSE(is_text_input_on());
}

TEST_F(Typing, AFileWithAnEmojiInItsNameIsTypedOpenedAndListed) {
    std::ignore = rig.folder.write("Homework ✅.pdf", "");
    std::ignore = rig.folder.write("✨🎉 game.txt", sample_text());
    rig.press(SDLK_o, KMOD_CTRL);
    rig.type(rig.folder.path().string() + "\r");
    hear({}, {commit_event("✨🎉 game.txt")});
    rig.type("\r");
    rig.desktop.settle();
    rig.press(SDLK_o, KMOD_CTRL);
    rig.desktop.settle();
    EXPECT_NE(rig.replay(), nullptr);
    ASSERT_NE(rig.desktop.picker(), nullptr);
    EXPECT_EQ(rig.desktop.picker()->shortcuts.at(0).entries.at(0).label, "✨🎉 game.txt");
}

}  // namespace
}  // namespace wallfit
