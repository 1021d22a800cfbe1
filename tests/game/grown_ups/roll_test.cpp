#include "game/grown_ups/roll.h"

#include <gmock/gmock.h>

#include "game/grown_ups/parts.h"
#include "tests/game/support/player.h"
#include "tests/support/sample_report.h"

namespace wallfit {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct RollTest : testing::Test, Player {
    RollTest() : Player(kLeastScene) {
        go(ToCorner{.is_past_gate = true});
        send(ReportLoaded{sample_report(0)});
        click(Control::Part, target_of(CornerPart::Roll).index);
    }

    void type_name(const std::string& name) {
        send(TypeText{name});
        press(Key::Enter);
    }

    [[nodiscard]] std::vector<std::string> names() const {
        std::vector<std::string> all;
        for (const Profile& child : saved()) {
            if (!child.is_deleted) all.push_back(child.name);
        }
        return all;
    }
};

TEST_F(RollTest, APastedColumnIsShownAndOnlyThenAdded) {
    type_name("Ben");
    send(TypeText{"Class 3B\r\nRuiz, Ana\r\nBen\r\nOkoye, Cai\r\n"});
    EXPECT_THAT(text(), testing::AllOf(HasSubstr("Ana Ruiz"), HasSubstr("Lines left out: 1."),
                                       HasSubstr("Add 2 children")));
    press(Key::Escape);
    EXPECT_THAT(names(), ElementsAre("Ben"));

    send(FileRead{"class.csv", "Ana\nBen\nCai\n"});
    click(Control::Done);
    EXPECT_THAT(names(), ElementsAre("Ben", "Ana", "Cai"));
    EXPECT_TRUE(is_on<Roll>());
}

TEST_F(RollTest, AnAmbiguousListAddsNobodyAndSaysWhy) {
    send(FileRead{"class.csv", "Ruiz,Ana\nOkoye,Ben\n"});
    EXPECT_THAT(text(), HasSubstr("class.csv, line 1: columns 1 and 2 could both be names"));
    EXPECT_THAT(names(), testing::IsEmpty());
}

TEST_F(RollTest, ChildrenAreAddedRenamedAndRemovedOnOnePage) {
    for (const char* name : {"Ana", "Ben", "Ana"}) type_name(name);
    click(Control::Child, 2);
    type_name("jamin");
    EXPECT_THAT(names(), ElementsAre("Ana", "Benjamin", "Ana (2)"));
    for (const Control answer : {Control::Decline, Control::ConfirmDelete}) {
        EXPECT_EQ(names().size(), 3U);
        click(Control::Child, 0);
        click(Control::Delete);
        click(answer);
    }
    EXPECT_THAT(names(), ElementsAre("Benjamin", "Ana (2)"));
}

TEST_F(RollTest, AWholeClassFitsOnePageAndNobodyIsThenGuessedAt) {
    std::string list;
    for (char letter = 'A'; letter <= 'Z'; ++letter) list += std::string(1, letter) + "na\n";
    send(TypeText{list});
    press(Key::Enter);
    EXPECT_TRUE(offers(Control::Child, 25));
    go(ToHome{});
    EXPECT_TRUE(is_on<Profiles>());
}

}  // namespace
}  // namespace wallfit
