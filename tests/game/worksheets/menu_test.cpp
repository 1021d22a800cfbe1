#include <gmock/gmock.h>

#include "tests/game/support/player.h"
#include "tests/game/worksheets/reading.h"

namespace wallfit::worksheet {
namespace {

struct WorksheetMenuTest : testing::Test {
    WorksheetOrder saved() {
        player.click(Control::Save);
        return player.asked<PrintWorksheet>().back().order;
    }

    // The preview's words, which are part of the backdrop.
    [[nodiscard]] std::vector<std::string> previewed() const {
        std::vector<std::string> words;
        for (const Figure& figure : player.game.scene().backdrop) {
            if (const auto* text = std::get_if<Text>(&figure)) words.push_back(text->text);
        }
        return words;
    }

    Player player{kLeastScene};
};

TEST_F(WorksheetMenuTest, StartsFromTheChildsSkillAndSavesWhatIsChosen) {
    player.go(ToWorksheets{.skill = Skill::BuildFirst, .difficulty = 9});
    EXPECT_THAT(saved(), testing::FieldsAre(Skill::BuildFirst, 9, 1, testing::_, Paper::A4, "",
                                            std::nullopt, ""));
    player.click(Control::Part, WorksheetMenu::Harder);
    EXPECT_FALSE(player.offers(Control::Part, WorksheetMenu::Harder));
    EXPECT_FALSE(player.offers(Control::Part, WorksheetMenu::FewerPages));
    player.click(Control::Part, WorksheetMenu::MorePages);
    player.press_by_keys({Control::Part, WorksheetMenu::Letter});
    player.click(Control::Skill, static_cast<std::size_t>(Skill::Where));
    EXPECT_THAT(saved(), testing::FieldsAre(Skill::Where, 10, 2, testing::_, Paper::Letter, "",
                                            std::nullopt, ""));
}

TEST_F(WorksheetMenuTest, ASmallPuzzlesSkillGivesAPageOfEachKind) {
    player.go(ToWorksheets{.skill = Skill::Sweets});
    EXPECT_EQ(saved().kind, std::nullopt);
    EXPECT_EQ(saved().pages, 4);
}

TEST_F(WorksheetMenuTest, ThePreviewTurnsThroughThePagesThatAreSaved) {
    player.go(ToWorksheets{.difficulty = 2});
    const std::vector<std::string> first = previewed();
    player.click(Control::Again);
    EXPECT_NE(previewed(), first);
    for (const Page& page : lay_out_pages(saved())) {
        std::vector<std::string> printed;
        for (const Block& block : page.blocks)
            std::ranges::copy(words_of(block), std::back_inserter(printed));
        EXPECT_EQ(previewed(), printed);
        player.click(Control::NextPage);
    }
    player.click(Control::PreviousPage);
    EXPECT_THAT(player.text(), testing::HasSubstr("8 / 8"));
    player.click(Control::Part, WorksheetMenu::FewerPages);
    EXPECT_THAT(player.text(), testing::HasSubstr("1 / 6"));
}

TEST_F(WorksheetMenuTest, GoesBackToTheSamePlaceInTheCorner) {
    const ToWorksheets route{.from = {.is_past_gate = true, .child = "a", .page = 2}};
    const auto back = std::get<ToCorner>(WorksheetMenu(route, 1, Paper::A4).way_back());
    EXPECT_TRUE(back.is_past_gate);
    EXPECT_EQ(back.child, "a");
    EXPECT_EQ(back.page, 2U);
    player.go(route);
    player.click(Control::Back);
    EXPECT_TRUE(player.is_on<Corner>());
}

}  // namespace
}  // namespace wallfit::worksheet
