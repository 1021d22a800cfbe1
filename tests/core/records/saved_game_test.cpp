#include "core/records/saved_game.h"

#include <gmock/gmock.h>

#include "core/wall/piece_text.h"
#include "core/wall/study.h"
#include "tests/support/sample.h"

namespace wallfit {
namespace {

using testing::ElementsAre;

std::string fixture(const std::string& name) {
    return contents_of(WALLFIT_SOURCE_DIR "/tests/data/" + name);
}

Error error_with(std::string_view from, std::string_view to) {
    std::string text = fixture("record-1-turns.wallfit");
    const auto read = read_saved_game(text.replace(text.find(from), from.size(), to));
    return read ? Error{.cause = "it was read"} : read.error();
}

TEST(SavedGame, VersionOneOpensWhole) {
    const auto turns = read_saved_game(fixture("record-1-turns.wallfit"));
    ASSERT_TRUE(turns.has_value());
    EXPECT_EQ(turns->mode, PlayMode::Turns);
    EXPECT_EQ(turns->cursor, 2U);
    ASSERT_EQ(turns->moves.size(), 4U);
    EXPECT_EQ(spelled(turns->moves[2].piece.bars()), "10 1 1 1 1");
    EXPECT_THAT(turns->guesses, ElementsAre(1, 3));
    EXPECT_THAT(marks_of(*turns), ElementsAre(true, false));
    EXPECT_EQ(write_saved_game(*turns), fixture("record-1-turns.wallfit"));
    EXPECT_EQ(read_saved_game(fixture("record-1-free.wallfit")).map(write_saved_game),
              fixture("record-1-free.wallfit"));
}

TEST(SavedGame, NoTruncationPassesForAShorterGame) {
    const std::string text = fixture("record-1-turns.wallfit");
    for (std::size_t size = 0; size + 1 < text.size(); ++size) {
        EXPECT_FALSE(read_saved_game(text.substr(0, size)).has_value()) << size;
    }
}

TEST(SavedGame, FaultsNameTheirLine) {
    EXPECT_EQ(error_with("record 1", "record 3").code, ErrorCode::TooNew);
    EXPECT_EQ(error_with("turns", "tunes").line, 3U);
    EXPECT_EQ(error_with("match 10", "match 11").line, 7U);
    EXPECT_EQ(error_with(" guess 1", "").line, 7U);
    EXPECT_EQ(error_with("cursor 2", "cursor 5").cause, "the cursor is past the last move");
    EXPECT_EQ(error_with("cursor 2", "cursor 4").cause, "a match that was played has no guess");
}

TEST(SavedGame, ACutHeaderAndASecondRecordAreToldOf) {
    EXPECT_EQ(read_saved_game("wallfit record 1\n").error().cause, "the text is cut short");
    for (const char* name : {"record-1-turns.wallfit", "record-1-level.wallfit"}) {
        const std::string text = fixture(name);
        const Error error = read_saved_game(text + text).error();
        EXPECT_EQ(error.cause, "there is more after the last `end`");
        EXPECT_EQ(error.line, std::ranges::count(text, '\n') + 1);
    }
}

TEST(SavedGame, IsKnownInsideACodeFenceAndUnderAComment) {
    const std::string text = fixture("record-1-turns.wallfit");
    const GameReading pasted = read_game_or_record("```text\n# From Monday\n" + text + "```\n");
    EXPECT_FALSE(pasted.error);
    EXPECT_EQ(pasted.game.cases, read_game_or_record(text).game.cases);
}

TEST(Study, ShowsTheFirstOfTooManyCases) {
    const auto study = study_game("", {{.cases = std::vector<GameCase>(kMaxStudiedCases + 1)}});
    EXPECT_EQ(study->cases.size(), kMaxStudiedCases);
    EXPECT_EQ(study->error->code, ErrorCode::TooLarge);
}

TEST(Study, KnowsEveryStepOfTheSample) {
    const auto study = study_game("sample", read_game(sample_text()));
    ASSERT_TRUE(study.has_value());
    const CaseStudy& first = study->cases.at(0);
    EXPECT_THAT(first.hits, ElementsAre(4, 5, 6, 9, 11, 12));
    EXPECT_THAT(first.misses, ElementsAre(10, 13));
    EXPECT_TRUE(first.mismatches.empty());
    EXPECT_EQ(first.bars_before(4), 20U);
    EXPECT_EQ(first.bars_before(14), 0U);
    EXPECT_EQ(first.step_at_line(8), 4U);
    EXPECT_EQ(first.step_at_line(18), std::nullopt);
    EXPECT_EQ(study->warnings.size(), 1U);
}

TEST(Study, KeepsTheCasesBeforeAnErrorAndFailsWithNone) {
    const auto partial =
        study_game("", read_game("2 100\n2\n100\n300 1 1 1 1 1 4\n2\n100\n200 1 1 1 1 99\n"));
    ASSERT_TRUE(partial.has_value());
    EXPECT_THAT(partial->cases.at(0).mismatches, ElementsAre(0));
    EXPECT_EQ(partial->error->line, 7U);
    EXPECT_FALSE(study_game("", read_game("")).has_value());
}

TEST(PieceText, TakesAPieceAsPeopleTypeIt) {
    for (const char* text : {"2 2 1 1 10", " [2, 2, 1, 1, 10] ", "22110", "300 2 2 1 1 10 12",
                             "matchPiece([2,2,1,1,10])"}) {
        EXPECT_EQ(read_piece(text), Piece({2, 2, 1, 1, 10})) << text;
    }
    for (const char* text :
         {"", "2 2 1 1", "2 2 1 1 11", "2 2 1 1 0", "abcde", "2211:", "1 1 1 1 1 1"}) {
        EXPECT_EQ(read_piece(text), std::nullopt) << text;
    }
}

}  // namespace
}  // namespace wallfit
