#include "core/puzzles/bulls/sheet.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <cstddef>
#include <set>
#include <string>
#include <vector>

#include "core/puzzles/bulls/positions.h"
#include "tests/core/puzzles/bulls/plain_bulls.h"

namespace wallfit::bulls {
namespace {

constexpr Shape kSmallShape{3, 1, 5};

std::vector<std::string> texts_of(const std::vector<Code>& codes) {
    std::vector<std::string> texts(codes.size());
    std::ranges::transform(codes, texts.begin(), &Code::text);
    return texts;
}

TEST(BullsCode, EveryShapeListsItsCodesSmallestFirst) {
    EXPECT_EQ(Shape{}.codes().size(), 5040U);
    for (const Shape& shape : {Shape{}, kSmallShape, Shape{2, 0, 1}, Shape{4, 1, 4}})
        EXPECT_EQ(texts_of(shape.codes()), plain_codes(shape));
}

TEST(BullsCode, ScoresAsAComparisonOfEachPairOfPlaces) {
    EXPECT_EQ(code_of("1263").against(code_of("0123")), (Score{1, 2}));
    for (const Code& secret : Shape{}.codes()) {
        for (const char* guess : {"0123", "9876", "5094"})
            ASSERT_EQ(code_of(guess).against(secret), plain_score(guess, secret.text()));
    }
}

TEST(BullsCode, IsUpToFourDifferentDigits) {
    for (const char* word : {"", "1231", "01234", "12a", "-12"})
        EXPECT_FALSE(Code::read(word)) << word;
    EXPECT_NE(code_of("012"), code_of("12"));
}

TEST(BullsSheet, FindsTheCodesThatFitAndTheDigitsThatNoneHas) {
    const auto codes = plain_codes(kSmallShape);
    Random random(1);
    for (std::size_t round = 0; round < 300; ++round) {
        const Sheet sheet = random_sheet(kSmallShape, codes, round % 5, random);
        const auto fitting = plain_fitting(codes, sheet);
        ASSERT_EQ(texts_of(sheet.fitting()), fitting) << clue_words(sheet);
        DigitSet out(fitting.empty() ? 0 : 0b111110);
        for (const std::string& code : fitting) {
            for (const char digit : code) out.reset(static_cast<Digit>(digit - '0'));
        }
        ASSERT_EQ(ruled_out_digits(sheet), out) << clue_words(sheet);
    }
}

TEST(BullsSheet, NoSetOfCluesClashesThatIsSmallerThanTheOneShown) {
    const auto codes = plain_codes(kSmallShape);
    Random random(2);
    std::set<std::size_t> sizes;
    for (std::size_t round = 0; round < 300; ++round) {
        const Sheet sheet = random_sheet(kSmallShape, codes, 1 + round % 6, random);
        std::set<std::size_t> clashing_sizes;
        for (std::size_t rows = 0; rows >> sheet.clues.size() == 0; ++rows) {
            if (plain_fitting(codes, sheet, rows).empty())
                clashing_sizes.insert(ClueSet(rows).count());
        }
        const ClueSet clash = smallest_clash(sheet);
        ASSERT_EQ(clash.count(), clashing_sizes.empty() ? 0 : *clashing_sizes.begin())
            << clue_words(sheet);
        ASSERT_EQ(plain_fitting(codes, sheet, clash).empty(), clash.any()) << clue_words(sheet);
        sizes.insert(clash.count());
    }
    EXPECT_THAT(sizes, testing::IsSupersetOf({0U, 2U, 3U}));
}

TEST(BullsSheet, ThreeBullsAndACowClashAlone) {
    EXPECT_EQ(smallest_clash({{}, {{code_of("4567"), {0, 1}}, {code_of("0123"), {3, 1}}}}), 0b10U);
}

TEST(BullsSheet, TheMostTellingClueLeavesTheFewestCodes) {
    EXPECT_EQ(
        most_telling_clue(
            {{},
             {{code_of("4567"), {0, 1}}, {code_of("0123"), {2, 1}}, {code_of("4589"), {0, 0}}}}),
        0b010U);
    EXPECT_EQ(most_telling_clue({}), 0U);
}

TEST(BullsSheet, AFullSheetGivesUpAClueThatTheOthersImply) {
    const Clue oldest{code_of("0123"), {1, 1}};
    Sheet sheet{{}, {oldest}};
    std::string guess = "4567";
    for (int more = 0; more < 15; ++more, std::ranges::next_permutation(guess)) {
        sheet.add({code_of(guess), {}});
        ASSERT_EQ(sheet.clues.back().guess.text(), guess);
    }
    EXPECT_EQ(sheet.clues.size(), kMostClues);
    EXPECT_EQ(sheet.clues.front(), oldest);
}

}  // namespace
}  // namespace wallfit::bulls
