#include <gmock/gmock.h>

#include "core/homemade/sharing.h"
#include "core/text/base32.h"
#include "core/wall/piece_text.h"
#include "tests/game/support/player.h"

namespace wallfit {
namespace {

using testing::HasSubstr;

const Homemade& drawn_by(const Player& player) {
    return std::get<Maker>(player.game.screen()).puzzle();
}

struct MakerTest : testing::Test, Player {
    void SetUp() override { click(Control::Maker); }
    [[nodiscard]] std::string drawn_wall() const { return spelled(drawn_by(*this).wall()); }
};

TEST_F(MakerTest, TheOwlJudgesEveryChangeAndOnlyAWinnablePuzzleIsPlayed) {
    EXPECT_THAT(text(), HasSubstr("It can be won! Difficulty: 1 of 10."));
    click(Control::Block, 1);
    type("31415");
    EXPECT_THAT(text(), HasSubstr("Add 1 more piece."));
    click(Control::Slot, 1);
    EXPECT_THAT(text(), HasSubstr("A piece with a cross fits nowhere."));
    EXPECT_EQ(count("gap"), 1U);
    EXPECT_FALSE(offers(Control::Play));
    press(Key::P);
    click(Control::OneThatFits);
    click(Control::Slot, 2);
    EXPECT_THAT(text(), HasSubstr("One piece would be left over."));
    click(Control::Delete);

    click(Control::Play);
    EXPECT_EQ(wall(), "1 2 3 2 2 3 1 4 1 5");
    win_level();
    click(Control::Next);
    EXPECT_EQ(drawn_wall(), "1 2 3 2 2 3 1 4 1 5");
}

TEST_F(MakerTest, AStrokeDrawsAcrossBlocksAndIsUndoneWhole) {
    click(Control::Block, 1);
    const Rect first = rect_of(Control::Block, 0);
    const float y = first.bottom() - first.h * 0.65F;
    drag({first.x + 1, y}, {rect_of(Control::Block, 1).right() + 300, y});
    EXPECT_EQ(drawn_wall(), "7 7 7 7 7 7 7 7 7 7");
    click(Control::Undo);
    EXPECT_EQ(drawn_wall(), "1 2 3 2 2 1 1 1 1 1");
    click(Control::Undo);
    EXPECT_FALSE(offers(Control::Undo));
    press_ctrl(Key::Y);
    press_ctrl(Key::Y);
    EXPECT_EQ(drawn_wall(), "7 7 7 7 7 7 7 7 7 7");
}

TEST_F(MakerTest, ATapChoosesABlockBeforeItChangesOne) {
    click(Control::Slot, 0);
    click(Control::Block, 0);
    EXPECT_EQ(drawn_wall(), "1 2 3 2 2");
    click_at(rect_of(Control::Block, 0).centre() + Point{0, 4});
    EXPECT_EQ(drawn_wall(), "1 2 5 2 2");
}

TEST_F(MakerTest, PuzzlesAreThereTheNextDayAndCanBeDeleted) {
    type("55555");
    click(Control::MyPuzzles);
    click(Control::Maker);
    type("66666");

    Player later = next_day();
    later.click(Control::Maker);
    EXPECT_EQ(spelled(drawn_by(later).wall()), "6 6 6 6 6");
    later.click(Control::MyPuzzles);
    later.click(Control::Edit, 1);
    EXPECT_EQ(spelled(drawn_by(later).wall()), "5 5 5 5 5");
    later.click(Control::MyPuzzles);
    later.click(Control::Delete, 1);
    later.click(Control::ConfirmDelete, 1);
    EXPECT_FALSE(later.offers(Control::Edit, 1));
    later.click(Control::Back);
    EXPECT_EQ(spelled(drawn_by(later).wall()), "6 6 6 6 6");
}

TEST_F(MakerTest, ItIsSharedAsAFileAPageAndACodeThatAFriendCanTapIn) {
    type("90817");
    click(Control::Slot);
    click(Control::OneThatFits);
    const Homemade made = drawn_by(*this);
    click(Control::Share);
    type("11111");
    press_ctrl(Key::Z);
    for (const Control way :
         {Control::Save, Control::SaveHere, Control::Print, Control::SaveHere, Control::Copy})
        click(way);
    press(Key::Escape);
    EXPECT_EQ(drawn_by(*this), made);
    EXPECT_TRUE(offers(Control::Undo));
    EXPECT_EQ(read_puzzle_file(asked<SaveFile>().at(0).bytes), made);
    EXPECT_EQ(asked<PrintWorksheet>().at(0).order.homemade->wall, made.wall());

    const std::string code = asked<CopyText>().at(0).text;
    Player other;
    other.go(ToPuzzleShelf{});
    other.click(Control::Code);
    const auto digits = base32::read(code);
    for (const unsigned digit : *digits) other.click(Control::Digit, digit);
    other.click(Control::Digit, 7);
    other.click(Control::Done);
    EXPECT_THAT(other.text(), HasSubstr("That code is not right."));
    other.click(Control::Digit, base32::kAlphabet.size());
    other.click(Control::Done);
    EXPECT_EQ(drawn_by(other), made);

    other.send(PuzzleOpened{made});
    EXPECT_EQ(puzzles_of(other.next_day().game.family().current()).size(), 1U);
}

}  // namespace
}  // namespace wallfit
