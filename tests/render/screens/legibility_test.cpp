// Every screen at 800×600, in every language: pictures exist, and text has its glyphs and fits.
#include <gtest/gtest.h>

#include <regex>
#include <set>

#include "assets/assets.h"
#include "core/text/characters.h"
#include "game/player/language.h"
#include "render/typesetter.h"
#include "tests/game/support/player.h"

namespace wallfit {
namespace {

constexpr int kSmallestLegible = 12;  // Pixels.

struct Seen {
    std::set<std::string> pictures;
    std::set<TextBox> texts;
};

Seen all_seen_with(const Preferences& preferences) {
    const float scale = Viewport::fitting({0, 0, 800, 600}, kLeastScene).scale;
    const auto pixels = [&](float length) { return static_cast<int>(std::lround(length * scale)); };
    Seen seen;
    const auto look = [&](const Player& player) {
        for (const Figure& figure : player.game.scene().figures) {
            if (const auto* picture = std::get_if<Picture>(&figure))
                seen.pictures.emplace(picture->name);
            if (const auto* text = std::get_if<Text>(&figure)) {
                seen.texts.insert(
                    {text->text, pixels(text->rect.w), pixels(text->rect.h), pixels(text->size)});
            }
        }
    };
    tour_every_screen(kLeastScene, look, preferences);
    EXPECT_GT(seen.texts.size(), 100U);
    return seen;
}

void expect_glyphs(Typesetter& typesetter, std::string_view text) {
    for (std::string_view rest = text; !rest.empty();)
        EXPECT_TRUE(typesetter.has_glyph(take_character(rest))) << text;
}

TEST(Fonts, ASignThatNoEmojiFontHasComesFromAnother) {
    Typesetter typesetter = *Typesetter::create();
    expect_glyphs(typesetter, "✓✗✍→");
}

void expect_legible(const std::set<TextBox>& texts, int smallest_asked = kSmallestLegible) {
    Typesetter typesetter = *Typesetter::create();
    for (const TextBox& box : texts) {
        const TextLayout layout = typesetter.lay_out(box);
        EXPECT_TRUE(layout.fits) << box.text;
        if (box.size > smallest_asked) {
            EXPECT_GE(layout.size, kSmallestLegible)
                << box.text << " in " << box.width << "×" << box.height;
        }
        expect_glyphs(typesetter, box.text);
    }
}

TEST(EveryScreen, HasItsPicturesAndFitsLargerText) {
    const Seen seen = all_seen_with({.high_contrast = true, .large_text = true});
    for (const std::string& name : seen.pictures)
        EXPECT_TRUE(find_asset("art/" + name + ".svg")) << name;
    expect_legible(seen.texts, kSmallestLegible * 3 / 2);
}

struct EveryLanguage : testing::TestWithParam<Language> {};

TEST_P(EveryLanguage, FitsEveryScreen) {
    expect_legible(all_seen_with({.language = std::string(GetParam().code)}).texts);
}

TEST_P(EveryLanguage, HasAGlyphForEveryLetter) {
    Typesetter typesetter = *Typesetter::create();
    expect_glyphs(typesetter, GetParam().name);
    for (const auto& [english, forms] : shipped_translations(GetParam().code)->forms) {
        for (const std::string& form : forms) expect_glyphs(typesetter, form);
    }
}

INSTANTIATE_TEST_SUITE_P(Shipped, EveryLanguage, testing::ValuesIn(kLanguages),
                         [](const auto& info) { return std::string(info.param.code); });

// Korean has no Latin letters, so any word in them has gone round the translations.
TEST(EveryScreen, HasNoEnglishLeftInKorean) {
    const std::regex allowed(R"(.*\.txt.*|Zoë.*|Ctrl\+\w+|Wallfit|Enter|Space|Tab|Esc|Shift|)"
                             R"(Backspace|Home|End|Pg\w\w|Letter|espeak-ng|Maximil.*|.*Zoë.*)");
    const std::regex word("[a-z]{3}");
    for (const TextBox& box : all_seen_with({.language = "ko"}).texts) {
        if (std::ranges::count(kLanguages, box.text, &Language::name) > 0) continue;
        EXPECT_FALSE(std::regex_search(std::regex_replace(box.text, allowed, ""), word))
            << box.text;
    }
}

}  // namespace
}  // namespace wallfit
