#include <gmock/gmock.h>

#include "core/homemade/editing.h"
#include "core/homemade/sharing.h"
#include "core/levels/quest.h"
#include "core/text/base32.h"
#include "core/wall/piece_text.h"
#include "game/play/parts.h"
#include "tests/game/support/player.h"

namespace wallfit {
namespace {

using testing::HasSubstr;

const Homemade& drawn_by(const Player& player) {
    return std::get<Maker>(player.game.screen()).puzzle();
}

struct MakerTest : testing::Test, Player {
    void SetUp() override { go(ToMaker{}); }
    [[nodiscard]] std::string drawn_wall() const { return spelled(drawn_by(*this).wall()); }
    [[nodiscard]] const Quest& quest() const { return drawn_by(*this).quest.value(); }

    template <class Which = std::size_t>
    void click_part(MakerPart part, Which which = 0) {
        click(Control::Part, part_target(part, static_cast<std::size_t>(which)).index);
    }
};

TEST_F(MakerTest, TheOwlJudgesEveryChangeAndOnlyAWinnableQuestIsPlayed) {
    EXPECT_THAT(text(), HasSubstr("It can be won! Difficulty: 1 of 10."));
    click(Control::Slot, 0);
    type("91111");
    EXPECT_THAT(text(),
                HasSubstr("No piece takes away a cliff with a cross. A piece with a cross"));
    click(Control::Play);
    press(Key::P);
    ASSERT_TRUE(is_on<Maker>());
    click(Control::OneThatFits);

    click(Control::Play);
    EXPECT_EQ(wall(), "1 2 1 3 3 1 1 2 2 2");
    win_level();
    click(Control::Next);
    EXPECT_EQ(drawn_wall(), "1 2 1 3 3 1 1 2 2 2");
}

TEST_F(MakerTest, AStrokeDrawsAcrossBlocksAndIsUndoneWhole) {
    const Rect first = rect_of(Control::Block, 0);
    const float y = first.bottom() - first.h * 0.7F;
    drag({first.x + 1, y}, {rect_of(Control::Block, 1).right() + 100, y});
    EXPECT_EQ(drawn_wall(), "4 4 4 4 4 4 4 4 4 4");
    click(Control::Undo);
    EXPECT_EQ(drawn_by(*this), first_quest());
    click(Control::Undo);
    EXPECT_THAT(text(), HasSubstr("There is nothing to undo yet."));
    press_ctrl(Key::Y);
    EXPECT_EQ(drawn_wall(), "4 4 4 4 4 4 4 4 4 4");
}

TEST_F(MakerTest, ATapChoosesABlockBeforeItChangesOne) {
    click(Control::Block, 1);
    EXPECT_EQ(drawn_by(*this), first_quest());
    click(Control::Block, 1);
    EXPECT_EQ(drawn_wall(), "1 2 1 3 3 1 1 3 2 2");
}

TEST_F(MakerTest, EveryPartOfAQuestIsSetByAControllerAndUndone) {
    const auto pad = [&](MakerPart part, auto which) {
        press_by_pad(part_target(part, static_cast<std::size_t>(which)));
    };
    pad(MakerPart::LedgeStep, 1);
    EXPECT_EQ(quest().ledge, 3);
    pad(MakerPart::BuildsStep, 1);
    pad(MakerPart::BuildsStep, 1);
    EXPECT_EQ(quest().builds, 1U);
    EXPECT_THAT(text(), HasSubstr("Add a piece for that hammer first."));
    pad(MakerPart::Goal, Goal::Free);
    pad(MakerPart::Prop, 3);
    EXPECT_THAT(places_in(quest().cages), testing::ElementsAre(4, 5));
    pad(MakerPart::Tool, MakerTool::Flower);
    pad(MakerPart::Prop, 3);
    EXPECT_THAT(places_in(quest().cages), testing::ElementsAre(5));
    EXPECT_THAT(text(), HasSubstr("Every way to win takes a flower"));
    pad(MakerPart::Goal, Goal::Reshape);
    press_by_pad({Control::Taller, 0});
    EXPECT_EQ(spelled(quest().shape), "2 2 2 2 2");
    pad(MakerPart::Title, 0);
    click(Control::Digit, 7);
    click(Control::Digit, 8);
    click(Control::Decline);
    EXPECT_EQ(quest().title, "HI");
    for (int change = 0; change < 8; ++change) click(Control::Undo);
    EXPECT_EQ(drawn_by(*this), first_quest());
}

TEST_F(MakerTest, ADraftThatCannotBeWonIsKeptWithItsTitle) {
    type("99999");
    click_part(MakerPart::Title);
    type("1");
    send(TypeText{"높은 성"});
    const Homemade draft = drawn_by(*this);
    EXPECT_EQ(draft.quest->title, "높은 성");
    EXPECT_EQ(drawn_wall(), "9 9 9 9 9 1 1 2 2 2");

    Player later = next_day();
    later.go(ToPuzzleShelf{});
    EXPECT_THAT(later.text(), HasSubstr("높은 성"));
    later.click(Control::Play);
    EXPECT_EQ(drawn_by(later), draft);
}

TEST_F(MakerTest, APuzzleOfVersionOneStaysOneUntilAGoalIsChosen) {
    const std::string code = "122Y-0BTK-AB1Y-3BHD-Y7E7";
    go(ToMaker{read_long_code(code).value()});
    click(Control::Slot, 2);
    EXPECT_THAT(text(), HasSubstr("One piece would be left over."));
    click(Control::Delete);
    EXPECT_EQ(write_long_code(drawn_by(*this)), code);
    click_part(MakerPart::Goal, Goal::Clear);
    EXPECT_EQ(quest().goal, Goal::Clear);
    click(Control::Undo);
    EXPECT_EQ(write_long_code(drawn_by(*this)), code);
}

TEST(FriendsPuzzle, OpensInPlayAndLeadsToTheShelfWhereItIsKeptOnce) {
    Player player;
    player.send(PuzzleOpened{first_quest()});
    ASSERT_TRUE(player.is_on<LevelPlay>());
    player.win_level();
    player.click(Control::Next);
    ASSERT_TRUE(player.is_on<PuzzleShelf>());
    player.click(Control::Play);
    player.press(Key::Escape);
    ASSERT_TRUE(player.is_on<PuzzleShelf>());
    player.click(Control::Back);
    EXPECT_FALSE(player.is_on<Maker>());
    EXPECT_EQ(puzzles_of(player.next_day().game.family().current()).size(), 1U);
}

TEST_F(MakerTest, PuzzlesAreThereTheNextDayAndCanBeDeleted) {
    type("55555");
    click(Control::MyPuzzles);
    click(Control::Maker);
    type("66666");

    Player later = next_day();
    later.go(ToMaker{});
    EXPECT_EQ(spelled(drawn_by(later).wall()), "6 6 6 6 6 1 1 2 2 2");
    later.click(Control::MyPuzzles);
    later.click(Control::Edit, 1);
    EXPECT_EQ(spelled(drawn_by(later).wall()), "5 5 5 5 5 1 1 2 2 2");
    later.click(Control::MyPuzzles);
    later.click(Control::Delete, 1);
    later.click(Control::ConfirmDelete, 1);
    EXPECT_FALSE(later.offers(Control::Edit, 1));
    later.click(Control::Back);
    EXPECT_EQ(spelled(drawn_by(later).wall()), "6 6 6 6 6 1 1 2 2 2");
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

    const std::string code = asked<CopyCode>().at(0).code;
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
    EXPECT_TRUE(other.is_on<LevelPlay>());
    EXPECT_EQ(other.game.family().current().puzzles.begin()->second.text, code);

    other.send(PuzzleOpened{made});
    EXPECT_EQ(puzzles_of(other.next_day().game.family().current()).size(), 1U);
}

}  // namespace
}  // namespace wallfit
