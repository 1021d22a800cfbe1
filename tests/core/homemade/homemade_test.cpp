#include "core/homemade/homemade.h"

#include <gtest/gtest.h>

#include <fstream>
#include <sstream>

#include "core/codes/any_code.h"
#include "core/homemade/sharing.h"
#include "core/homemade/wand.h"
#include "core/levels/dealer.h"
#include "core/levels/level_check.h"
#include "core/text/base32.h"
#include "core/wall/fit.h"
#include "core/wall/small_wall.h"

namespace wallfit {
namespace {

using Verdict = Appraisal::Verdict;

Homemade random_homemade(Random& random, std::size_t most, int tallest) {
    Homemade puzzle;
    for (auto* row : {&puzzle.blocks, &puzzle.tray}) {
        for (std::size_t left = 1 + random.below(most); left > 0; --left)
            row->push_back(random_piece(random, 1, tallest));
    }
    return puzzle;
}

bool wins_by_trying_everything(const std::vector<Height>& wall, const std::vector<Piece>& tray) {
    if (tray.empty()) return wall.empty();
    for (std::size_t slot = 0; slot < tray.size(); ++slot) {
        std::vector<Piece> rest = tray;
        rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(slot));
        std::vector<Height> after = wall;
        insert_window(after, after.size(), tray[slot].bars());
        if (wins_by_trying_everything(after, rest)) return true;
        const auto fit = rightmost_fit(wall, tray[slot]);
        if (!fit) continue;
        after = wall;
        erase_window(after, *fit);
        if (wins_by_trying_everything(after, rest)) return true;
    }
    return false;
}

TEST(Appraisal, AgreesWithTryingEverything) {
    Random random(1);
    int won = 0;
    for (int round = 0; round < 3000; ++round) {
        const Homemade puzzle = random_homemade(random, 4, 2);
        const Appraisal appraisal = appraise(puzzle);
        const bool can_win = wins_by_trying_everything(puzzle.wall(), puzzle.tray);
        ASSERT_EQ(appraisal.verdict == Verdict::CanBeWon, can_win) << write_long_code(puzzle);
        ASSERT_EQ(check_level(appraisal.level).has_value(), can_win);
        won += can_win ? 1 : 0;
    }
    EXPECT_GT(won, 10);
}

TEST(Appraisal, NamesWhatIsWrong) {
    const Piece flat;
    const Piece step({1, 1, 1, 1, 2});
    EXPECT_EQ(appraise({{flat, flat}, {flat}}).verdict, Verdict::TooFewPieces);
    EXPECT_EQ(appraise({{flat}, {flat, flat}}).verdict, Verdict::OddPieceOut);
    EXPECT_EQ(appraise({{flat}, {step}}).verdict, Verdict::CannotBeWon);

    Random random(2);
    Homemade vast{{flat, step}, {}};
    while (vast.tray.size() < kMaxTrayPieces) vast.tray.push_back(random_piece(random, 1, 2));
    EXPECT_EQ(appraise(vast).verdict, Verdict::TooBigToTell);
}

TEST(Appraisal, GivesADealtPuzzleItsOwnDifficulty) {
    for (int difficulty = kEasiest; difficulty <= 8; ++difficulty) {
        const Level dealt = deal_clear(difficulty, 3).level;
        EXPECT_EQ(appraise(homemade_from(dealt).value()).level, dealt);
    }
}

TEST(HelpfulPiece, AskedForEachSlotInTurnMakesAPuzzleThatCanBeWon) {
    Random random(3);
    for (int round = 0; round < 100; ++round) {
        Homemade puzzle{random_homemade(random, 6, 10).blocks, {}};
        while (puzzle.tray.size() < puzzle.blocks.size()) {
            puzzle.tray.emplace_back();
            puzzle.tray.back() = helpful_piece(puzzle, puzzle.tray.size() - 1, random);
        }
        ASSERT_EQ(appraise(puzzle).verdict, Verdict::CanBeWon) << write_long_code(puzzle);
    }
}

TEST(Sharing, AnyPuzzleComesBackFromItsCodeAndItsFile) {
    Random random(4);
    for (int round = 0; round < 300; ++round) {
        const Homemade puzzle = random_homemade(random, kMaxTrayPieces, kMaxHeight);
        const std::string code = write_long_code(puzzle);
        ASSERT_TRUE(std::holds_alternative<Homemade>(*read_any_code(code)) &&
                    looks_like_code(code));
        ASSERT_EQ(read_long_code(code), puzzle);
        ASSERT_EQ(read_puzzle_file(write_puzzle_file(puzzle)), puzzle);
    }
}

TEST(Sharing, NoMistypedOrCutCodeIsTaken) {
    Random random(5);
    for (int round = 0; round < 4; ++round) {
        const base32::Digits right =
            *base32::read(write_long_code(random_homemade(random, kMaxTrayPieces, kMaxHeight)));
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

TEST(Sharing, VersionOneOpensAsItWasWrittenAndAsPeoplePassItOn) {
    const Homemade puzzle{{Piece({1, 2, 3, 2, 2}), Piece({4, 4, 10, 1, 1})},
                          {Piece({2, 2, 1, 2, 3}), Piece({10, 10, 1, 7, 7})}};
    std::ostringstream file;
    file << std::ifstream(WALLFIT_SOURCE_DIR "/tests/data/puzzle-1.txt").rdbuf();
    EXPECT_EQ(read_puzzle_file(file.str()), puzzle);
    EXPECT_EQ(write_long_code(puzzle), "122Y-0BTK-AB1Y-3BHD-Y7E7");
    EXPECT_EQ(read_long_code(" “i22y obtk–abLy\r\n3bhd y7e7.”"), puzzle);

    const std::string retyped =
        "\xEF\xBB\xBF\r\nwallfit  puzzle 1\r\nwall 1 2 3 2 2\r\n\twall 4 4 10 1 1 \r\n\r\n"
        "tray 2 2 1 2 3\xC2\xA0"
        "10 10 1 7 7\r\nend";
    EXPECT_TRUE(is_puzzle_file(retyped));
    EXPECT_EQ(read_puzzle_file(retyped), puzzle);
}

TEST(Sharing, AFaultyFileIsRefusedWithItsLine) {
    const auto fault = [](std::string_view text) { return read_puzzle_file(text).error(); };
    EXPECT_EQ(fault("wallfit puzzle 3\nnew things").code, ErrorCode::TooNew);
    EXPECT_EQ(fault("wallfit puzzle 1\nwall 1 1 1 1 1 2\ntray 1 1 1 1 1\nend").line, 2U);
    EXPECT_EQ(fault("wallfit puzzle 1\nwall 1 1 1 1 1\ntray 1 1 1 1 11\nend").line, 3U);
    EXPECT_EQ(fault("wallfit puzzle 1\nwall 1 1 1 1 1\nend").line, 3U);
    std::string too_long = "wallfit puzzle 1\n";
    for (int block = 0; block < 11; ++block) too_long += "wall 1 1 1 1 1\n";
    EXPECT_EQ(fault(too_long).code, ErrorCode::TooLarge);
    EXPECT_EQ(fault(too_long).line, 12U);
}

TEST(Sharing, AGameIsNotMistakenForACode) {
    EXPECT_FALSE(looks_like_code("300 1 1 1 1 1 -1\n300 1 1 1 1 1 -1\n300 1 1 1 1 1 -1\n"));
    EXPECT_FALSE(looks_like_code("200 1 2 2 1 1"));
    EXPECT_TRUE(looks_like_code(deal_clear(1, 1).code));
    EXPECT_TRUE(looks_like_code("1234-ABCD-AB"));
}

TEST(Appraisal, MarksPiecesThatFitNowhereUnlessTheyCanBeBuilt) {
    const Piece flat({1, 1, 1, 1, 1});
    const Piece spike({1, 1, 5, 1, 1});
    EXPECT_EQ(appraise({{flat, flat}, {flat, spike}}).misfits, 0b10U);
    EXPECT_EQ(appraise({{flat}, {spike, flat, spike}}).misfits, 0b101U);
    const Appraisal rivals = appraise({{flat, spike}, {flat, flat}});
    EXPECT_EQ(rivals.verdict, Verdict::CannotBeWon);
    EXPECT_TRUE(rivals.misfits.none());
}

}  // namespace
}  // namespace wallfit
