#include "core/levels/daily.h"

#include <gtest/gtest.h>

#include <set>

#include "core/levels/solver.h"
#include "core/records/saved_game.h"
#include "tests/support/temp_folder.h"

namespace wallfit {
namespace {

using std::chrono::days;

constexpr Day kMonday(std::chrono::year(2027) / 1 / 4);

TEST(Daily, EachDayHasThreeQuestsOfItsOwnAndSundaysAreHarderThanMondays) {
    std::set<std::string> codes;
    for (int size = 1; size <= kDailySizes; ++size) {
        const auto chance_on = [&](Day day) {
            const Deal deal = deal_daily({day, size});
            codes.insert(deal.code);
            Solver solver(deal.level);
            return solver.random_chance(solver.start());
        };
        for (Day monday = kMonday; monday < kMonday + days(28); monday += days(7)) {
            const double sunday = chance_on(monday + days(6));
            EXPECT_GT(sunday, 0);
            EXPECT_GT(chance_on(monday), sunday) << iso_date(monday) << " size " << size;
        }
    }
    EXPECT_EQ(codes.size(), 24U);
}

TEST(Daily, IsTheSameOnEveryComputerAndInEveryRelease) {
    const SavedLevel stored =
        *read_saved_game(contents_of(WALLFIT_SOURCE_DIR "/tests/data/record-2-daily.wallfit"))
             .value()
             .level;
    EXPECT_EQ(stored.daily, (DailyPuzzle{Day(std::chrono::year(2026) / 12 / 30), 2}));
    EXPECT_EQ(saved_level_of(*stored.daily).log.setup, stored.log.setup);
}

TEST(Daily, OnlyARealDayIsRead) {
    EXPECT_EQ(read_iso_date("2027-01-04"), kMonday);
    for (const char* text :
         {"2027-02-29", "2027-1-4", "04.01.2027", "2027/01/04", "2027-13-01", ""})
        EXPECT_FALSE(read_iso_date(text)) << text;
}

}  // namespace
}  // namespace wallfit
