#include <gmock/gmock.h>

#include <set>
#include <span>

#include "core/overloaded.h"
#include "game/worksheets/paper.h"
#include "game/worksheets/sheet.h"
#include "tests/game/worksheets/reading.h"

namespace wallfit::worksheet {
namespace {

constexpr float kHair = 0.01F;

bool holds(Rect outer, Rect inner) {
    outer = outer.inset(-kHair);
    return inner.w >= 0 && inner.h >= 0 && outer.contains({inner.x, inner.y}) &&
           outer.contains({inner.right(), inner.bottom()});
}

bool overlap(Rect a, Rect b) {
    return std::min(a.right(), b.right()) - std::max(a.x, b.x) > kHair &&
           std::min(a.bottom(), b.bottom()) - std::max(a.y, b.y) > kHair;
}

bool holds_mark(Rect outer, const Mark& mark) {
    const auto holds_line = [&](const Line& line) {
        return std::ranges::all_of(line.points, [&](Point at) {
            return holds(outer, {at.x, at.y});
        });
    };
    return std::visit(
        Overloaded{holds_line, [&](const auto& figure) { return holds(outer, figure.rect); }},
        mark);
}

void expect_apart(const std::vector<Rect>& rects) {
    for (std::size_t one = 0; one < rects.size(); ++one) {
        for (std::size_t other = 0; other < one; ++other)
            ASSERT_FALSE(overlap(rects[one], rects[other])) << one << " and " << other;
    }
}

// Only a cut-out's letter may stand on a brick.
void expect_clear_card(const Block& card) {
    std::vector<Rect> writing;
    std::vector<Rect> bricks;
    for (const Text& text : marks_of<Text>(card)) writing.push_back(text.rect);
    for (const Picture& picture : marks_of<Picture>(card)) writing.push_back(picture.rect);
    for (const Box& box : marks_of<Box>(card)) {
        if (box.radius > 0) continue;
        bricks.push_back(box.rect);
        if (box.colour != palette::kWhite) writing.push_back(box.rect);
    }
    expect_apart(writing);
    expect_apart(bricks);
}

void expect_tidy(const Page& page) {
    const Rect printable = Rect{0, 0, page.size.w, page.size.h}.inset(kMargin);
    std::vector<Rect> blocks;
    for (const Block& block : page.blocks) {
        SCOPED_TRACE(words_of(block).front());
        blocks.push_back(block.rect);
        EXPECT_TRUE(holds(printable, block.rect));
        for (const Mark& mark : block.marks)
            ASSERT_TRUE(holds_mark(block.rect, mark)) << mark.index();
    }
    expect_apart(blocks);
    for (const Block& card : cards_on(page)) expect_clear_card(card);
}

TEST(WorksheetLayout, KeepsWithinTheMarginsAndNothingOverlaps) {
    std::vector<WorksheetOrder> orders = orders_of_every_kind(1);
    for (const WorksheetOrder& order : homemade_quest_orders()) orders.push_back(order);
    for (const Paper paper : {Paper::A4, Paper::Letter})
        orders.emplace_back(largest_homemade_order()).paper = paper;
    for (const WorksheetOrder& order : orders) {
        SCOPED_TRACE(order.difficulty);
        for (const Page& page : lay_out_pages(order)) {
            const Size paper = size_of(order.paper);
            EXPECT_THAT(page.size, testing::AnyOf(paper, Size{paper.h, paper.w}));
            expect_tidy(page);
        }
    }
}

TEST(WorksheetLayout, PiecesToCutOutHaveTheWallsBricksOfAtLeastSixMillimetres) {
    for (int difficulty = kEasiest; difficulty <= kHardest; ++difficulty) {
        const Page page = Booklet({Skill::Master, difficulty, 1, 3, Paper::Letter}).page(0);
        const Block card = cards_on(page).at(0);
        const float cell = bars_filled(card, kWallGrey).at(0).rect.w;
        EXPECT_GE(cell, 6 / 25.4 * 72);
        ASSERT_GE(bars_filled(card, palette::kWhite).size(), 30U);
        for (const Box& bar : bars_filled(card, palette::kWhite)) EXPECT_FLOAT_EQ(bar.rect.w, cell);
    }
}

TEST(WorksheetLayout, TheKeyFollowsOnPagesOfItsOwnAndNoPuzzlePageShowsAnAnswer) {
    const WorksheetOrder order{.difficulty = 6, .pages = 5, .seed = 2};
    const std::vector<Page> pages = lay_out_pages(order);
    ASSERT_EQ(pages.size(), 10U);
    const std::array titles{"Fill the gap", "Which piece?", "Where?", "Clear the wall"};
    for (std::size_t index = 0; index < pages.size(); ++index) {
        const bool is_key = index >= 5;
        EXPECT_THAT(words_of(pages[index].blocks.front()),
                    testing::ElementsAre(titles.at(index % 5 % 4), "Difficulty 6",
                                         is_key ? "Answers" : "Name"));
        const auto answered = std::ranges::count_if(cards_on(pages[index]), [](const Block& card) {
            return !bars_filled(card, kPencil).empty();
        });
        EXPECT_EQ(answered > 0, is_key) << index;
        EXPECT_TRUE(Booklet(order).page(index) == pages[index]) << index;
    }
}

TEST(WorksheetLayout, RepeatsAPuzzleOnlyWhenTheyRunOutAndNeverOnOnePage) {
    const auto different_on = [](std::span<const Page> pages) {
        std::set<std::vector<Height>> walls;
        for (const Page& page : pages) {
            for (const Block& card : cards_on(page)) walls.insert(heights_filled(card, kWallGrey));
        }
        return walls.size();
    };
    const std::vector<Page> pages = lay_out_pages({Skill::FillGap, kEasiest, 6, 1});
    EXPECT_EQ(different_on(std::span(pages).first(3)), 27U);
    for (const Page& page : pages) EXPECT_EQ(different_on({&page, 1}), 9U);
}

TEST(WorksheetLayout, AHomemadePuzzleIsPrintedAloneWithItsWholeCode) {
    WorksheetOrder order = largest_homemade_order();
    order.pages = 7;
    const std::vector<Page> pages = lay_out_pages(order);
    ASSERT_EQ(pages.size(), 2U);
    ASSERT_EQ(cards_on(pages[0]).size(), 1U);
    const Block card = cards_on(pages[0])[0];
    EXPECT_EQ(heights_filled(card, kWallGrey), order.homemade->wall);
    EXPECT_THAT(words_of(card).at(1), testing::EndsWith("-"));
    EXPECT_EQ(words_of(card).at(1) + words_of(card).at(2), order.homemade_code);
}

TEST(WorksheetLayout, AQuestShowsItsGoalInPictures) {
    const auto count = [](const WorksheetOrder& order, std::string_view picture) {
        const Block card = cards_on(lay_out_pages(order).at(0)).at(0);
        return std::ranges::count(marks_of<Picture>(card), picture, &Picture::name);
    };
    const std::vector<WorksheetOrder> orders = homemade_quest_orders();
    // Once in the picture, and once on the strip to cut.
    EXPECT_EQ(count(orders[0], "paper/friend"), 2);
    EXPECT_EQ(count(orders[0], "paper/flower"), 2);
    EXPECT_EQ(count(orders[0], "paper/hammer"), 1);
    EXPECT_EQ(count(orders[1], "paper/cage"), 2);
    EXPECT_EQ(count(orders[3], "paper/flag"), 1);
    EXPECT_EQ(words_of(lay_out_pages(orders[0]).at(0).blocks.front()).front(), "My quest");
}

TEST(WorksheetPaper, IsThatOfTheCountry) {
    for (const char* locale : {"en_US.UTF-8", "es-MX", "fr_CA", "en_PH@x", "zh-Hans-US"})
        EXPECT_EQ(paper_of_locale(locale), Paper::Letter) << locale;
    for (const char* locale : {"en_GB.UTF-8", "ko_KR", "es", "ca_ES", "C.UTF-8", "C.ANSI-US", ""})
        EXPECT_EQ(paper_of_locale(locale), Paper::A4) << locale;
}

}  // namespace
}  // namespace wallfit::worksheet
