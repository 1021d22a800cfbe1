// The daily puzzle and its calendar.
#include <gmock/gmock.h>

#include "core/progress/trophies.h"
#include "tests/game/support/player.h"

namespace wallfit {
namespace {

using testing::HasSubstr;

constexpr Day kToday(std::chrono::year(2027) / 3 / 10);

struct DailyTest : testing::Test, Player {
    DailyTest() {
        game.set_today(kToday);
        go(ToCalendar{});
    }
};

TEST_F(DailyTest, EarlierDaysStayOpenAndLaterOnesAreShut) {
    EXPECT_THAT(text(), HasSubstr("March 2027"));
    EXPECT_TRUE(offers(Control::Part, 10));
    EXPECT_FALSE(offers(Control::Part, 11));
    EXPECT_FALSE(offers(Control::NextPage));
    press(Key::PageDown);
    EXPECT_THAT(text(), HasSubstr("March 2027"));
    click(Control::PreviousPage);
    click(Control::Part, 14);
    click(Control::Level, 2);
    EXPECT_THAT(text(), HasSubstr("2027-02-14"));
    EXPECT_EQ(run()->level(), deal_daily({Day(std::chrono::year(2027) / 2 / 14), 2}).level);
}

TEST_F(DailyTest, EachSizeSolvedIsMarkedForGoodAndNextLeadsThroughThem) {
    click(Control::Level, 1);
    for (int size = 1; size <= kDailySizes; ++size) {
        win_level();
        click(Control::Next);
    }
    ASSERT_TRUE(is_on<DailyCalendar>());
    EXPECT_EQ(count("quest/heart"), 6U);  // On the day, and on its three cards.
    Player later = next_day();
    later.game.set_today(kToday + std::chrono::days(9));
    later.go(ToCalendar{});
    EXPECT_EQ(later.count("quest/heart"), 3U);
}

TEST_F(DailyTest, AHalfDonePuzzleResumesOnALaterDay) {
    click(Control::Level, 3);
    make_winning_move();
    Player later = next_day();
    later.go(ToDaily{DailyPuzzle{kToday, 3}});
    EXPECT_EQ(later.puzzle().log(), puzzle().log());
    EXPECT_FALSE(has_solved(later.game.family().current(), {kToday, 3}));
}

TEST_F(DailyTest, ItsMistakesAreListedForGrownUps) {
    click(Control::Level, 1);
    WallMove miss;
    while (run()->after(miss)->ruling != Ruling::Miss) ++miss.position;
    perform(miss);
    const MistakeKind kind = as_reported(puzzle().misses().front().kind);
    win_level();
    const Report report = make_report(saved(), {0, [](UnixTime) { return kToday; }});
    EXPECT_EQ(totals_of(report.children.at(0), Skill::Daily).solved, 1);
    go(ToCorner{.is_past_gate = true,
                .child = game.family().current().id,
                .mistake = kind,
                .report = std::make_shared<const Report>(report)});
    EXPECT_THAT(text(), HasSubstr("Daily puzzle"));
}

}  // namespace
}  // namespace wallfit
