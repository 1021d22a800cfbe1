#include "render/painter.h"

#include <gmock/gmock.h>

#include "assets/assets.h"
#include "core/text/characters.h"
#include "core/text/tr.h"
#include "render/art.h"
#include "render/keys.h"
#include "render/line_breaks.h"
#include "render/sdl_handles.h"

namespace wallfit {
namespace {

std::uint32_t pixel_of(const SDL_Surface& surface, int x, int y) {
    return static_cast<const std::uint32_t*>(surface.pixels)[y * surface.pitch / 4 + x];
}

struct PainterTest : testing::Test {
    // Scene units are two pixels, and the scene starts 20 pixels in.
    void paint(std::vector<Figure> figures) {
        const Scene scene{{Box{{0, 0, 100, 100}, palette::kWhite}}, std::move(figures), {}};
        painter.paint(scene, {{20, 0, 200, 200}, 2});
        SDL_RenderFlush(renderer.get());
    }
    [[nodiscard]] std::uint32_t at(int x, int y) const {
        return pixel_of(*surface, x, y) & 0xFFFFFFU;
    }

    Surface surface = make_surface(220, 200);
    Renderer renderer{SDL_CreateSoftwareRenderer(surface.get())};
    Painter painter{renderer.get(), *Typesetter::create()};
};

TEST_F(PainterTest, ABoxIsScaledPlacedRoundedAndClipped) {
    paint({Clip{Rect{0, 0, 100, 40}}, Box{{10, 10, 40, 40}, {0xFF0000}, 10}});
    EXPECT_EQ(at(40, 50), 0xFF0000U);
    EXPECT_EQ(at(39, 50), 0xFFFFFFU);
    EXPECT_EQ(at(119, 50), 0xFF0000U);
    EXPECT_EQ(at(120, 50), 0xFFFFFFU);
    EXPECT_EQ(at(41, 21), 0xFFFFFFU);
    EXPECT_EQ(at(80, 80), 0xFFFFFFU);
    EXPECT_EQ(at(10, 50), 0U);
}

TEST_F(PainterTest, ABrickTakesItsTintAndFillsAWideRectangle) {
    paint({Picture{{0, 0, 100, 40}, "brick", {0x00C000}}});
    for (const int x : {30, 120, 208}) EXPECT_NEAR(at(x, 55) >> 8U, 0x00C0U, 2) << x;
}

TEST_F(PainterTest, TextIsCentredOnItsDigits) {
    paint({Text{{0, 0, 100, 100}, "8", 40, {0}}});
    SDL_Rect ink{};
    for (int y = 0; y < 200; ++y) {
        for (int x = 20; x < 220; ++x) {
            const SDL_Rect dot{x, y, 1, 1};
            if (at(x, y) < 0x100) SDL_UnionRect(&ink, &dot, &ink);
        }
    }
    EXPECT_NEAR(ink.x + ink.w / 2.0, 120, 3);
    EXPECT_NEAR(ink.y + ink.h / 2.0, 100, 3);
}

TEST(Art, PicturesMadeTogetherAreThoseMadeAlone) {
    std::vector<ArtOrder> orders;
    for (int size = 20; size < 60; ++size)
        orders.push_back({size % 2 == 0 ? "owl" : "brick", size, 30, palette::kInk});
    const std::vector<Surface> together = rasterise_all(orders);
    ASSERT_EQ(together.size(), orders.size());
    const auto bytes_of = [](const Surface& surface) {
        return std::string(static_cast<const char*>(surface->pixels),
                           static_cast<std::size_t>(surface->pitch * surface->h));
    };
    for (std::size_t i = 0; i < orders.size(); ++i) {
        const auto& [name, width, height, tint] = orders[i];
        EXPECT_TRUE(bytes_of(together[i]) == bytes_of(rasterise_art(name, width, height, tint)));
    }
}

TEST(Typesetter, SetsAHebrewNameFromTheRight) {
    Typesetter typesetter = *Typesetter::create();
    // Lamed alone rises above the other letters, so it shows which end the name starts at.
    const Surface name =
        typesetter.render(typesetter.lay_out({"לי ממ", 400, 100, 40}), Align::Left, {0});
    int top = 0;
    while (pixel_of(*name, top % name->w, top / name->w) >> 24U < 128) ++top;
    EXPECT_GT(top % name->w, name->w * 2 / 3);
}

TEST(Typesetter, OrdersMixedDirectionsAsUnicodeDoes) {
    Typesetter typesetter = *Typesetter::create();
    const SetText text = typesetter.set({"Hi לי-ממ 12!", 900, 100, 40}, Align::Left);
    std::vector<std::string> runs;
    runs.reserve(text.runs.size());
    for (const SetText::Run& run : text.runs) runs.push_back(run.text);
    EXPECT_EQ(runs, (std::vector<std::string>{"Hi ", "12", "ממ ", "-", "לי", "!"}));
}

std::string from_left_to_right(const std::string& text) {
    std::string runs;
    for (const SetText::Run& run :
         Typesetter::create()->set({text, 2000, 100, 40}, Align::Left).runs)
        runs += run.text + "|";
    return runs;
}

TEST(Typesetter, AHebrewNameAloneRunsLeftwardsAndInASentenceLeavesThatAsItWas) {
    EXPECT_EQ(from_left_to_right("בת-אל"), "אל|-|בת|");
    EXPECT_EQ(from_left_to_right(tr("{} won 3!", "בת-אל")), "אל|-|בת| won 3!|");
}

TEST(Typesetter, ACodeKeepsItsOrderInAnArabicSentence) {
    EXPECT_THAT(from_left_to_right(fill_in("رمز {}", std::array{std::string("104-G4Q-613")})),
                testing::StartsWith("104-G4Q-613|"));
}

TEST(Typesetter, JapaneseBreaksWithoutSpacesButNotBeforeAStopAndKoreanOnlyAtSpaces) {
    Typesetter typesetter = *Typesetter::create();
    for (int width = 130; width < 330; width += 10) {
        const TextLayout layout = typesetter.lay_out(
            {"今日は、壁のパズルを解きます。次は、もっと長い壁です。", width, 900, 30});
        EXPECT_EQ(layout.size, 30);
        for (const std::string& line : layout.lines)
            EXPECT_FALSE(line.starts_with("。") || line.starts_with("、")) << line;
    }
    EXPECT_THAT(typesetter.lay_out({"퍼즐을 골라보세요", 190, 200, 30}).lines,
                testing::ElementsAre("퍼즐을", "골라보세요"));
}

TEST(LineBreaks, AreFoundWhateverTheCharacter) {
    for (char32_t code = 1; code < 0x20000; ++code) {
        std::string text = "a ";
        for (int twice = 0; twice < 2 && (code < 0xD800 || code > 0xDFFF); ++twice)
            append_utf8(text, code);
        ASSERT_EQ(breaks_in(text + "b").back(), text.size() + 1);
    }
}

TEST(Typesetter, ALongNameBreaksOnlyAtItsSpacesAndHyphens) {
    Typesetter typesetter = *Typesetter::create();
    const std::vector<std::string> lines{"Maximiliane", "Wollenberger-", "Hohenstein"};
    EXPECT_EQ(typesetter.lay_out({"Maximiliane Wollenberger-Hohenstein", 100, 90, 30}).lines,
              lines);
}

TEST(Typesetter, AnEmojiIsOneColouredPictureAsLargeAsTheLetters) {
    Typesetter typesetter = *Typesetter::create();
    for (const char* emoji : {"✨", "🦄", "👍🏽", "👩\u200D🚀", "🇧🇷"}) {
        const TextLayout layout = typesetter.lay_out({emoji, 400, 100, 30});
        EXPECT_EQ(layout.size, 30) << emoji;
        EXPECT_NEAR(layout.width, 38, 3) << emoji;
        const Surface picture = typesetter.render(layout, Align::Left, {0});
        EXPECT_NEAR(ink_of(*picture).h, 30, 6) << emoji;
        EXPECT_GT(std::ranges::max(pixels_of(*picture)), 0xFF800000U) << emoji;
    }
}

TEST(TwoLines, BreakBetweenSentencesOrElseNearTheMiddle) {
    Typesetter typesetter = *Typesetter::create();
    const auto lines_of = [&](const std::string& text) {
        const int whole = typesetter.lay_out({text, 9999, 100, 20}).width;
        return typesetter.lay_out({text, whole - 1, 100, 20}).lines;
    };
    using Lines = std::vector<std::string>;
    EXPECT_EQ(lines_of("one one one one one one"), (Lines{"one one one", "one one one"}));
    EXPECT_EQ(lines_of("one one! one one one one"), (Lines{"one one!", "one one one one"}));
}

TEST(Art, EveryPictureDrawsSomethingAtTheSizeAsked) {
    for (const Asset& asset : all_assets()) {
        if (!asset.name.starts_with("art/")) continue;
        const Surface picture =
            rasterise_art(asset.name.substr(4, asset.name.size() - 8), 50, 30, palette::kInk);
        ASSERT_TRUE(picture) << asset.name;
        EXPECT_EQ(std::pair(picture->w, picture->h), std::pair(50, 30)) << asset.name;
        int painted = 0;
        for (int i = 0; i < 50 * 30; ++i)
            painted += pixel_of(*picture, i % 50, i / 50) >> 24U != 0 ? 1 : 0;
        EXPECT_GT(painted, 50) << asset.name;
    }
}

std::optional<KeyPress> typed(SDL_Scancode place, SDL_Keycode printed, Uint8 repeat = 0) {
    return key_press_for({.repeat = repeat, .keysym = {.scancode = place, .sym = printed}});
}

TEST(Keys, WorkOnOtherLayoutsAndTheKeypad) {
    EXPECT_EQ(typed(SDL_SCANCODE_1, SDLK_AMPERSAND)->digit, 1);     // French
    EXPECT_EQ(typed(SDL_SCANCODE_6, SDLK_MINUS)->key, Key::Minus);  // French
    EXPECT_EQ(typed(SDL_SCANCODE_SEMICOLON, SDLK_m)->key, Key::M);  // French
    EXPECT_EQ(typed(SDL_SCANCODE_Y, SDLK_z)->key, Key::Z);          // German
    EXPECT_EQ(typed(SDL_SCANCODE_B, U'и')->key, Key::B);            // Russian
    EXPECT_EQ(typed(SDL_SCANCODE_KP_7, SDLK_KP_7)->digit, 7);
    EXPECT_EQ(typed(SDL_SCANCODE_KP_0, SDLK_KP_0)->key, Key::Digit);
}

TEST(Keys, OnlyThoseThatStepRepeat) {
    EXPECT_FALSE(typed(SDL_SCANCODE_B, SDLK_b, 1));
    EXPECT_FALSE(typed(SDL_SCANCODE_3, SDLK_3, 1));
    EXPECT_FALSE(typed(SDL_SCANCODE_KP_3, SDLK_KP_3, 1));
    EXPECT_TRUE(typed(SDL_SCANCODE_LEFT, SDLK_LEFT, 1));
}

}  // namespace
}  // namespace wallfit
