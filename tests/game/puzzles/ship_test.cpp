#include <gmock/gmock.h>

#include <cstddef>
#include <set>
#include <string>
#include <vector>

#include "game/play/level_supply.h"
#include "game/play/small_looks.h"
#include "game/puzzles/ship/harbour.h"
#include "tests/game/support/player.h"

namespace wallfit::ship {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr const char* kCalling = "call fox.pear lion.anchor cat.apple pig.cheese";
constexpr const char* kSwapping = "swap fox.pear lion.anchor cat.apple pig.cheese";

// They board 4, 2, 3, 1, 5.
constexpr const char* kDeducing =
    "deduce fox.ball cat.pear.hidden dog.apple.hidden pig.cheese lion.anchor";

struct Ferry : testing::Test, Player {
    void start(const char* setup) { play_puzzle(Skill::Ship, setup); }
    void tap(TargetId id) { click(id.control, id.index); }
    [[nodiscard]] Point middle_of(TargetId id) const {
        return rect_of(id.control, id.index).centre();
    }
    [[nodiscard]] const std::vector<std::string>& deeds() const { return puzzle().log().deeds; }

    void double_click(TargetId id) {
        const Point point = middle_of(id);
        click_at(point);
        send(PointerDown{point, true});
        send(PointerUp{point});
    }

    void pull(Number who, float dx) {
        drag(middle_of(animal_id(who)), middle_of(animal_id(who)) + Point{dx, 0});
    }
};

TEST_F(Ferry, AMissShowsBothAnimalsAndWhatDecidesBetweenThem) {
    start(kCalling);
    const std::size_t cheeses = count("ship/cheese");
    tap(animal_id(0));
    EXPECT_THAT(text(), HasSubstr("What number 4 brings is packed before what number 1"));
    EXPECT_EQ(count("faces/pig"), 2U);
    EXPECT_EQ(count("ship/cheese"), cheeses + 1);
    EXPECT_EQ(asked<PlaySound>().back().sound, Sound::Miss);

    tap(animal_id(3));
    EXPECT_EQ(count("faces/pig"), 1U);
    tap(animal_id(2));
    EXPECT_THAT(text(), HasSubstr("same kind of thing, so number 1 goes before number 3"));
}

TEST_F(Ferry, ADoubleClickMakesOneMoveInEveryTask) {
    start(kCalling);
    double_click(animal_id(3));
    EXPECT_THAT(deeds(), ElementsAre("board pig"));

    start(kSwapping);
    double_click(gap_id(3));
    EXPECT_THAT(deeds(), ElementsAre("forward pig"));

    start(kDeducing);
    double_click(animal_id(1));
    double_click(wave_id(1));
    EXPECT_THAT(deeds(), ElementsAre("wave cat 2"));
}

TEST_F(Ferry, DigitsNameAnimalsAndThenWaves) {
    start(kCalling);
    type("09441");
    EXPECT_THAT(deeds(), ElementsAre("board pig", "board fox"));

    start(kSwapping);
    type("19444");
    EXPECT_THAT(deeds(), ElementsAre("forward pig", "forward pig", "forward pig"));

    start(kDeducing);
    type("12");
    press(Key::Backspace);
    type("32");
    EXPECT_THAT(deeds(), ElementsAre("wave dog 2"));
}

TEST_F(Ferry, ADragOfOverHalfAPlaceSwapsWithOneNeighbour) {
    start(kSwapping);
    pull(1, 30);
    pull(0, -200);
    pull(3, 200);
    EXPECT_THAT(deeds(), IsEmpty());
    pull(1, 400);
    pull(3, -100);
    EXPECT_THAT(deeds(), ElementsAre("forward cat", "forward pig"));
}

TEST_F(Ferry, ClicksOnTwoAnimalsSwapThemOnlyIfTheyAreNeighbours) {
    start(kSwapping);
    tap(animal_id(0));
    tap(animal_id(2));
    EXPECT_THAT(deeds(), IsEmpty());
    tap(animal_id(1));
    EXPECT_THAT(deeds(), ElementsAre("forward cat"));
}

TEST_F(Ferry, AWrongSwapIsExplainedCountedAndCanBeSwappedBack) {
    start(kSwapping);
    tap(gap_id(1));
    EXPECT_THAT(text(), HasSubstr("What number 1 brings is packed before what number 2"));
    EXPECT_THAT(text(), HasSubstr("1 / 4"));
    tap(gap_id(1));
    EXPECT_THAT(deeds(), ElementsAre("forward lion", "forward fox"));
}

TEST_F(Ferry, AHiddenTicketShowsOnlyOnceItIsFound) {
    start(kDeducing);
    EXPECT_EQ(count("ship/hidden"), 2U);
    EXPECT_EQ(count("ship/pear"), 1U);  // On the card.
    tap(animal_id(1));
    tap(wave_id(0));
    EXPECT_THAT(text(), HasSubstr("seats in front"));
    tap(wave_id(2));
    EXPECT_THAT(text(), HasSubstr("seats behind"));
    EXPECT_EQ(count("ship/pear"), 1U);
    tap(wave_id(1));
    EXPECT_EQ(count("ship/hidden"), 1U);
    EXPECT_EQ(count("ship/pear"), 2U);
}

TEST_F(Ferry, AWavePressedForNobodyShakesAHiddenTicketAndCostsNothing) {
    start(kDeducing);
    tap(wave_id(0));
    EXPECT_TRUE(game.is_moving());
    EXPECT_THAT(deeds(), IsEmpty());
}

TEST_F(Ferry, AHintPicksItsAnimalAndThenMarksTheDrops) {
    start(kDeducing);
    const std::size_t signs = count("ship/next-wave");
    tap(animal_id(2));
    press(Key::H);
    EXPECT_EQ(count("ship/next-wave"), signs);
    press(Key::H);
    EXPECT_EQ(count("ship/next-wave"), signs + 2);
    tap(wave_id(1));
    EXPECT_EQ(deeds().back(), "wave cat 2");
}

TEST_F(Ferry, EachIdeaHasItsOwnLesson) {
    std::set<std::string> lessons;
    for (int level = 0; level < kLevelsPerWorld; ++level) {
        const std::string setup = numbered_level(first_level_of(World::Ferry) + level).log.setup;
        const std::string lesson = look().lesson_for(setup);
        EXPECT_EQ(read_setup(lesson)->task, read_setup(setup)->task);
        EXPECT_EQ(look().lesson_for(lesson), lesson);
        lessons.insert(lesson);
    }
    EXPECT_EQ(lessons.size(), 4U);
}

}  // namespace
}  // namespace wallfit::ship
