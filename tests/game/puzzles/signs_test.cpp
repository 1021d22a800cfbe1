// What a child with little sight of colour or contrast has to go by.
#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <variant>

#include "game/puzzles/bulls/farm.h"
#include "tests/game/support/player.h"

namespace wallfit {
namespace {

struct Signs : testing::Test, Player {
    // Dark shapes of this kind that lie round the part's middle, and are no larger than the part.
    template <class Kind>
    [[nodiscard]] std::ptrdiff_t dark_round(Rect part) const {
        return std::ranges::count_if(game.scene().figures, [&](const Figure& figure) {
            const auto* shape = std::get_if<Kind>(&figure);
            return shape && shape->colour == palette::kInk && shape->rect.contains(part.centre()) &&
                   shape->rect.w <= part.w;
        });
    }

    void expect_edge_only_in_high_contrast(Skill skill, const char* setup, std::size_t part) {
        for (const bool high_contrast : {false, true}) {
            prefer({.high_contrast = high_contrast});
            play_puzzle(skill, setup);
            EXPECT_EQ(dark_round<Outline>(rect_of(Control::Part, part)), high_contrast ? 1 : 0)
                << setup;
        }
    }
};

TEST_F(Signs, HighContrastPutsTheIslandsWhiteSquaresOnADarkSea) {
    prefer({.high_contrast = true});
    play_puzzle(Skill::Island, "plots 3 2 map --- --.");
    std::vector<Colour> layers;
    const Scene scene = game.scene();
    for (const Figure& figure : scene.figures) {
        const auto* box = std::get_if<Box>(&figure);
        if (box && box->rect.contains(rect_of(Control::Part).centre()))
            layers.push_back(box->colour);
    }
    ASSERT_GE(layers.size(), 2U);
    EXPECT_EQ(layers.back(), palette::kWhite);
    EXPECT_EQ(layers[layers.size() - 2], palette::kInk);
}

TEST_F(Signs, HighContrastOutlinesSlotsTicketsAndCups) {
    expect_edge_only_in_high_contrast(Skill::Bulls, "crack 2 from 1 to 4 secret 41 par 3",
                                      part_target(bulls::Part::Slot, 1).index);
    expect_edge_only_in_high_contrast(Skill::Ship, "call pig.apple lion.anchor", 0);
    expect_edge_only_in_high_contrast(Skill::Sweets, "find o.. .... ..... oooo ...", 0);
}

TEST_F(Signs, HighContrastLeavesTheHarbourPlain) {
    prefer({.high_contrast = true});
    play_puzzle(Skill::Ship, "call pig.apple lion.anchor");
    EXPECT_TRUE(std::ranges::none_of(game.scene().backdrop, [](const Figure& figure) {
        return std::holds_alternative<Picture>(figure);
    }));
}

TEST_F(Signs, APlotHasADarkFence) {
    play_puzzle(Skill::Island, "plots 3 2 map --- --.");
    const Rect square = rect_of(Control::Part, 0);
    EXPECT_EQ(dark_round<Box>(square), 0);
    click(Control::Part, 0);
    settle();
    EXPECT_EQ(dark_round<Box>(square), 1);
}

TEST_F(Signs, EachRoundThatIsDoneBecomesATick) {
    play_puzzle(Skill::Ranks, "predict 3 2 2 2");
    EXPECT_EQ(count("keepsakes/ranks"), 3U);
    type("1");
    press(Key::N);
    settle();
    EXPECT_EQ(count("keepsakes/ranks"), 2U);
    EXPECT_EQ(count("icons/done"), 1U);
}

}  // namespace
}  // namespace wallfit
