#include <gmock/gmock.h>

#include <set>
#include <string>

#include "core/puzzles/island/painting.h"
#include "core/random.h"
#include "game/play/level_supply.h"
#include "game/play/small_looks.h"
#include "game/puzzles/island/chart.h"
#include "tests/game/support/player.h"

namespace wallfit::island {
namespace {

using testing::HasSubstr;

struct IslandPlay : testing::Test, Player {
    void begin(const std::string& setup) { play_puzzle(Skill::Island, setup); }

    [[nodiscard]] Point at(int column, int row) const {
        return rect_of(Control::Part, square_target(square_at(column, row)).index).centre();
    }
    [[nodiscard]] std::string rows() const {
        return write_rows(dynamic_cast<const Painting&>(*puzzle().state()).map());
    }
    void pick(int digit) { send(KeyPress{.key = Key::Digit, .digit = digit}); }
};

TEST_F(IslandPlay, AQuickDragPaintsAllItCrossesAndStopsWhenThePlotIsFull) {
    begin("plots 3 7 map ----- -----");
    drag(at(0, 0), at(4, 0));
    EXPECT_EQ(rows(), "111-- -----");
    EXPECT_EQ(puzzle().tally().misses(), 0);
    click_at(at(3, 0));
    EXPECT_EQ(rows(), "1112- -----");
    EXPECT_THAT(text(), HasSubstr("1/7"));
}

TEST_F(IslandPlay, ADragFromAFlagTakesItsBrushAndPaintsOverOthersButNotTheirFlags) {
    begin("plots 4 4 map 1--2 ----");
    drag(at(0, 0), at(2, 0));
    drag(at(3, 0), at(0, 0));
    EXPECT_EQ(rows(), "1222 ----");
}

TEST_F(IslandPlay, ADragFromAFullPlotPaintsNothing) {
    begin("plots 2 6 map 1--- ---2");
    click_at(at(1, 0));
    drag(at(1, 0), at(3, 0));
    EXPECT_EQ(rows(), "11-- ---2");
}

TEST_F(IslandPlay, DoubleClicksCostNothing) {
    begin("plots 2 3 map --- --.");
    for (const Point point : {at(0, 0), at(0, 1), at(1, 1), at(1, 0), at(2, 0)}) {
        click_at(point);
        send(PointerDown{point, true});
        send(PointerUp{point});
    }
    EXPECT_EQ(puzzle().log().deeds.size(), 5U);
    EXPECT_EQ(puzzle().stars(), 3);
}

TEST_F(IslandPlay, DigitsPickAnimalsAndTheEraser) {
    begin("plots 4 4 map 1--- ---2");
    pick(2);
    pick(7);
    click_at(at(3, 0));
    click_at(at(2, 0));
    EXPECT_EQ(rows(), "1-22 ---2");
    pick(0);
    drag(at(1, 0), at(3, 0));
    EXPECT_EQ(rows(), "1--- ---2");
}

TEST_F(IslandPlay, UndoHandsBackTheBrush) {
    begin("plots 2 6 map 1--- ---2");
    click_at(at(1, 0));
    click(Control::Undo);
    click_at(at(0, 1));
    EXPECT_EQ(rows(), "1--- 1--2");
}

TEST_F(IslandPlay, EachMissShowsItsReason) {
    begin("plots 2 6 map 1--- ---2");
    click_at(at(1, 1));
    EXPECT_EQ(count("island/arrow"), 2U);
    click_at(at(0, 1));
    EXPECT_EQ(count("icons/close"), 0U);
    pick(1);
    click_at(at(1, 1));
    EXPECT_EQ(count("icons/close"), 1U);
    EXPECT_THAT(text(), HasSubstr("has enough"));
    EXPECT_EQ(puzzle().tally().misses(), 2);
}

TEST_F(IslandPlay, AFullPlotInPiecesIsMarkedAndAHintErasesIt) {
    begin("plots 3 5 map 1-1 --- 2.2");
    click_at(at(0, 1));
    EXPECT_EQ(count("island/split"), 3U);
    press(Key::H);
    press(Key::H);
    EXPECT_EQ(count("island/locked"), 2U);
    click_at(at(0, 1));
    EXPECT_EQ(rows(), "1-1 --- 2.2");
}

TEST_F(IslandPlay, APlotWithNoRoomToGrowIsToldUntilThereIsSome) {
    begin("plots 4 4 map 1-2- ----");
    pick(2);
    for (const Point point : {at(2, 1), at(1, 1), at(3, 1), at(1, 0), at(0, 1)}) click_at(point);
    ASSERT_EQ(rows(), "112- 1222");
    EXPECT_THAT(text(), HasSubstr("no room to grow"));
    EXPECT_EQ(count("island/locked"), 1U);
    click(Control::Undo);
    EXPECT_EQ(count("island/locked"), 0U);
}

TEST_F(IslandPlay, AHintCallsTheSnakeWhichStaysWhileItWorks) {
    begin("plots 3 2 2 map --- --- -..");
    EXPECT_EQ(count("island/snake"), 0U);
    press(Key::H);
    settle();
    click_at(at(0, 0));
    EXPECT_EQ(count("island/snake"), 1U);
    click_at(at(1, 0));
    click_at(at(2, 0));
    EXPECT_EQ(count("island/snake"), 0U);
}

TEST_F(IslandPlay, EachKindOfLevelHasItsLessonAndThePlainOneHasTheSnake) {
    std::set<std::string> lessons;
    for (int level = 0; level < kLevelsPerWorld; ++level) {
        const SavedLevel saved = numbered_level(first_level_of(World::Island) + level);
        lessons.insert(look().lesson_for(saved.log.setup));
    }
    EXPECT_EQ(lessons.size(), 4U);
    play_puzzle_level(Skill::Island, 1);
    click(Control::Lesson);
    wait(1);
    EXPECT_EQ(count("island/snake"), 1U);
}

TEST_F(IslandPlay, ClickingAtRandomEarnsFewStars) {
    constexpr int kGames = 6;
    Random random(1);
    for (int level = 4; level <= kLevelsPerWorld; ++level) {
        int stars = 0;
        for (int round = 0; round < kGames; ++round) {
            begin(numbered_level(first_level_of(World::Island) + level - 1).log.setup);
            const Scene scene = game.scene();
            // By then, any win would earn one star.
            while (!puzzle().is_won() && puzzle().tally().lost_first_tries() <= 3) {
                const Target& target = scene.targets[random.below(scene.targets.size())];
                if (target.id.control == Control::Part) click_at(target.rect.centre());
            }
            stars += puzzle().is_won() ? puzzle().stars() : 1;
        }
        EXPECT_LT(stars, kGames * 3 / 2) << level;
    }
}

}  // namespace
}  // namespace wallfit::island
