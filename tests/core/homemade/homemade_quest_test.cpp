#include <gmock/gmock.h>

#include <array>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

#include "core/codes/any_code.h"
#include "core/homemade/editing.h"
#include "core/homemade/sharing.h"
#include "core/homemade/wand.h"
#include "core/levels/level_check.h"
#include "core/levels/quest.h"
#include "core/text/base32.h"
#include "core/wall/fit.h"

namespace wallfit {
namespace {

using testing::ElementsAre;
using QuestVerdict = Appraisal::Verdict;

Result<Homemade> quest_from(const std::string& lines) {
    return read_puzzle_file("wallfit puzzle 2\n" + lines + "\nend\n");
}

Appraisal appraisal_of(const std::string& lines) { return appraise(quest_from(lines).value()); }

Homemade random_draft(Random& random, std::size_t most, int tallest) {
    const auto row = [&] {
        std::vector<Piece> fives(1 + random.below(most));
        for (Piece& five : fives) five = random_piece(random, 1, tallest);
        return fives;
    };
    Homemade puzzle{row(), row(), Quest{.goal = static_cast<Goal>(random.below(4))}};
    const auto some_bars = [&] {
        BarSet bars;
        for (std::size_t left = random.below(4); left > 0; --left)
            bars.set(random.below(puzzle.wall().size()));
        return bars;
    };
    Quest& quest = *puzzle.quest;
    if (quest.goal == Goal::Walk) quest.ledge = random.between(0, tallest);
    if (quest.goal == Goal::Free) quest.cages = some_bars();
    if (quest.goal == Goal::Reshape) quest.shape = Homemade{row()}.wall();
    quest.flowers = some_bars();
    quest.builds = random.below(puzzle.most_builds() + 1);
    const std::array titles{"",        "A",       " ",    "Big  cliff ", "Крутая гора!",
                            "높은 성", "100% 🦊", "// #1"};
    quest.title = titles.at(random.below(titles.size()));
    return puzzle;
}

TEST(QuestAppraisal, AgreesWithTheCheckOfALevel) {
    Random random(1);
    int won = 0;
    for (int round = 0; round < 5000; ++round) {
        const Homemade puzzle = random_draft(random, 3, 3);
        const Appraisal appraisal = appraise(puzzle);
        const bool can_win = appraisal.verdict == QuestVerdict::CanBeWon;
        ASSERT_EQ(check_level(appraisal.level, LevelSource::Outside).has_value(), can_win)
            << write_puzzle_file(puzzle);
        won += can_win ? 1 : 0;
    }
    EXPECT_GT(won, 5);
    EXPECT_EQ(appraise(first_quest()).verdict, QuestVerdict::CanBeWon);
}

TEST(QuestAppraisal, MarksOnlyTheCliffsThatStay) {
    const std::string start = "wall 1 2 1 3 3 1 1 2 2 2\ntray 3 3 1 1 3\n";
    const Appraisal high = appraisal_of(start + "tray 9 1 1 1 1\ngoal walk ledge 5");
    EXPECT_EQ(high.verdict, QuestVerdict::CliffsStay);
    EXPECT_THAT(high.cliffs, ElementsAre(10));
    EXPECT_EQ(high.misfits, 0b10U);
    EXPECT_EQ(appraisal_of(start + "goal walk ledge 5\nbuilds 1").verdict, QuestVerdict::NewCliffs);
    EXPECT_EQ(appraisal_of("wall 1 2 3 2 1\ntray 1 1 1 1 1\ngoal walk ledge 0").verdict,
              QuestVerdict::AlreadyWon);
}

TEST(QuestAppraisal, MarksTheBarsThatAreToBlame) {
    const auto expect = [](const std::string& goal, QuestVerdict verdict,
                           const std::vector<std::size_t>& places) {
        const Appraisal appraisal =
            appraisal_of("wall 1 2 1 3 3 1 1 2 2 2\ntray 3 3 1 1 3\n" + goal);
        EXPECT_EQ(appraisal.verdict, verdict) << goal;
        EXPECT_EQ(places_in(appraisal.bars), places) << goal;
    };
    expect("goal free cages 1 4 9", QuestVerdict::OutOfReach, {1, 9});
    expect("goal free cages", QuestVerdict::AlreadyWon, {});
    expect("goal walk ledge 2\nflowers 1 5", QuestVerdict::FlowersInTheWay, {5});
    expect("goal clear", QuestVerdict::TooFewPieces, {});
    expect("tray 9 1 1 1 1\ngoal clear", QuestVerdict::OutOfReach, {1, 2, 8, 9, 10});
    expect("goal shape 1 2 2 7 2", QuestVerdict::ShapeMissed, {4});
    expect("goal shape 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1", QuestVerdict::ShapeTooLong,
           {11, 12, 13, 14, 15});
    EXPECT_EQ(
        appraisal_of("wall 1 1 1 1 1 2 2 2 2 2 3 3 3 3 3\ntray 1 1 1 1 1\ngoal shape 1 1 1 1 1")
            .verdict,
        QuestVerdict::ShapeTooShort);
}

TEST(QuestAppraisal, GivesUpOnAVastOne) {
    Random random(2);
    Homemade vast = first_quest();
    while (vast.tray.size() < kMaxTrayPieces) vast.tray.push_back(random_piece(random));
    vast.quest->builds = vast.most_builds();
    EXPECT_EQ(appraise(vast).verdict, QuestVerdict::TooBigToTell);
}

TEST(QuestWand, MakesAnyDraftOneThatCanBeWon) {
    Random random(3);
    for (int round = 0; round < 200; ++round) {
        const Homemade draft =
            round < 190 ? random_draft(random, 4, 5) : random_draft(random, 10, 10);
        const Homemade puzzle = mended(draft, random);
        ASSERT_EQ(appraise(puzzle).verdict, QuestVerdict::CanBeWon) << write_puzzle_file(draft);
        ASSERT_EQ(puzzle.quest->goal, draft.quest->goal);
        ASSERT_EQ(read_long_code(write_long_code(puzzle)), puzzle);
    }
}

TEST(QuestWand, LeavesThePictureAloneIfPiecesAreEnough) {
    Random random(4);
    Homemade draft = first_quest();
    draft.tray = {Piece({9, 1, 1, 1, 1})};
    const Homemade puzzle = mended(draft, random);
    EXPECT_EQ(puzzle.blocks, draft.blocks);
    EXPECT_EQ(puzzle.quest, draft.quest);
    EXPECT_EQ(puzzle.tray.size(), 1U);
}

TEST(QuestEditing, CagesAndFlowersStayWithTheirBars) {
    Homemade puzzle =
        quest_from("wall 1 1 1 1 1 2 2 2 2 2\ntray 1 1 1 1 1\ngoal free cages 1 7\nflowers 10")
            .value();
    remove_block(puzzle, 0);
    EXPECT_THAT(places_in(puzzle.quest->cages), ElementsAre(2));
    EXPECT_THAT(places_in(puzzle.quest->flowers), ElementsAre(5));
}

TEST(QuestSharing, AnyDraftComesBackFromItsCodeAndItsFile) {
    Random random(5);
    for (int round = 0; round < 500; ++round) {
        const Homemade puzzle = random_draft(random, 1 + random.below(10), random.between(1, 10));
        const std::string code = write_long_code(puzzle);
        ASSERT_TRUE(looks_like_code(code));
        ASSERT_EQ(std::get<Homemade>(read_any_code(code).value()), puzzle);
        ASSERT_EQ(read_puzzle_file(write_puzzle_file(puzzle)), puzzle);
    }
}

TEST(QuestSharing, NoMistypedOrCutCodeIsTaken) {
    Random random(6);
    for (int round = 0; round < 20; ++round) {
        const base32::Digits right = *base32::read(write_long_code(random_draft(random, 5, 6)));
        const auto is_taken = [&](const base32::Digits& digits) {
            return digits != right && read_long_code(base32::write(digits, 4)).has_value();
        };
        for (std::size_t place = 0; place < right.size(); ++place) {
            base32::Digits typed = right;
            for (typed[place] = 0; typed[place] < 32; ++typed[place]) ASSERT_FALSE(is_taken(typed));
            typed = right;
            std::swap(typed[place], typed[(place + 1) % typed.size()]);
            ASSERT_FALSE(is_taken(typed));
            typed = right;
            typed.resize(place);
            ASSERT_FALSE(is_taken(typed));
        }
    }
}

TEST(QuestSharing, VersionTwoOpensAsItWasWritten) {
    Homemade puzzle = first_quest();
    EXPECT_EQ(write_long_code(puzzle), "211C-4C6G-V8GV");
    puzzle.tray.push_back(Piece({3, 4, 4, 4, 4}));
    puzzle.quest = Quest{.ledge = 5, .flowers = 0b100000010, .builds = 1, .title = "Zoë climbs"};
    std::ostringstream file;
    file << std::ifstream(WALLFIT_SOURCE_DIR "/tests/data/puzzle-2.txt").rdbuf();
    EXPECT_EQ(read_puzzle_file(file.str()), puzzle);
    EXPECT_EQ(write_puzzle_file(puzzle), file.str());
    EXPECT_EQ(read_long_code("21HM-2A0N-385F-YNRN-2JFD-4025-MJ00-5164-0M14-D09"), puzzle);
}

TEST(QuestSharing, AFaultyFileIsRefusedWithItsLineAndCause) {
    const auto expect = [](const std::string& lines, std::size_t line, const char* cause) {
        const Error error = quest_from("wall 1 1 1 1 1\ntray 1 1 1 1 1\n" + lines).error();
        EXPECT_EQ(error.line, line) << lines;
        EXPECT_THAT(error.cause, testing::HasSubstr(cause));
    };
    expect("builds 1", 4, "expected `goal`");
    expect("goal fly", 4, "there is no goal");
    expect("goal free cages 6\nbuilds 1", 4, "a cage is off the wall");
    expect("goal shape 1 2 3", 4, "whole fives");
    expect("goal clear\nbuilds 2\ntitle Hi", 5, "more builds than pieces");
    expect("goal clear\nbuilds 1\n\nflowers 6\ntitle Hi", 7, "a flower is off the wall");
    expect("goal clear\ntitle " + std::string(25, 'a'), 5, "24 characters");
}

}  // namespace
}  // namespace wallfit
