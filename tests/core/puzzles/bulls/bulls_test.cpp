#include "core/puzzles/bulls/bulls.h"

#include <gmock/gmock.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "core/play/puzzle_run.h"
#include "core/puzzles/bulls/positions.h"
#include "core/puzzles/bulls/sheet.h"
#include "core/puzzles/catalogue.h"
#include "tests/core/puzzles/bulls/plain_bulls.h"
#include "tests/support/temp_folder.h"

namespace wallfit::bulls {
namespace {

constexpr const char* kSecret41 = "crack 2 from 1 to 4 secret 41 par 2";

PuzzleRun run_of(const std::string& setup, const std::vector<std::string>& deeds = {}) {
    return PuzzleRun::open(rules(), {setup, deeds}).value();
}

template <class Kind>
const Kind& state_in(const PuzzleRun& run) {
    return dynamic_cast<const Kind&>(*run.state());
}

void play_best_moves(PuzzleRun& run) {
    for (std::size_t move = 0; move < kMostClues && run.state()->standing() == Standing::Playing;
         ++move)
        ASSERT_EQ(run.play(run.state()->best_move().value()), Ruling::Stands);
}

// Par can be met without luck, and each verdict can be seen from three clues or codes.
void expect_fair(const std::string& setup) {
    SCOPED_TRACE(setup);
    PuzzleRun run = run_of(setup);
    if (setup.starts_with("crack")) {
        EXPECT_EQ(state_in<Cracking>(run).par(),
                  most_fitting_guesses(state_in<Cracking>(run).sheet()));
    } else {
        std::multiset<std::size_t> codes_left;
        for (const Sheet& sheet : state_in<Detecting>(run).cases()) {
            codes_left.insert(sheet.fitting().size());
            EXPECT_LE(smallest_clash(sheet).count(), 3U);
        }
        EXPECT_THAT(codes_left, testing::Each(testing::Le(3U)));
        EXPECT_TRUE(codes_left.contains(1) && codes_left.count(1) < codes_left.size());
    }
    play_best_moves(run);
    EXPECT_EQ(run.stars(), 3);
}

TEST(BullsCracking, StarsGoByGuessesAndAnUndoneOneStillCounts) {
    EXPECT_EQ(run_of(kSecret41, {"guess 12", "guess 41"}).stars(), 3);
    EXPECT_EQ(run_of(kSecret41, {"guess 12", "undo", "guess 41"}).stars(), 3);
    EXPECT_EQ(run_of(kSecret41, {"guess 12", "undo", "guess 13", "guess 41"}).stars(), 2);
    EXPECT_EQ(run_of(kSecret41, {"guess 12", "guess 13", "guess 14", "guess 41"}).stars(), 2);
    EXPECT_EQ(
        run_of(kSecret41, {"guess 12", "guess 13", "guess 14", "guess 21", "guess 41"}).stars(), 1);
}

TEST(BullsCracking, BadLuckCostsNoStarWhileEveryGuessFitsTheCluesOrTriesNewDigits) {
    const auto stars_for = [](const std::vector<std::string>& deeds) {
        return run_of("crack 2 from 1 to 4 secret 41 par 3", deeds).stars();
    };
    EXPECT_EQ(stars_for({"guess 12", "guess 34", "guess 23", "guess 41"}), 3);
    EXPECT_EQ(stars_for({"guess 12", "guess 21", "guess 23", "guess 41"}), 2);
}

TEST(BullsCracking, NotesCostNothingAndMisleadNoHint) {
    PuzzleRun run =
        run_of(kSecret41, {"guess 23", "mark 1 out", "mark 2 in", "mark 4 out", "undo"});
    EXPECT_EQ(state_in<Cracking>(run).sheet().marks[2], Mark::In);
    EXPECT_EQ(state_in<Cracking>(run).sheet().marks[4], Mark::None);
    EXPECT_EQ(run.state()->best_move(), "guess 14");
    ASSERT_TRUE(run.play("guess 41"));
    EXPECT_EQ(run.stars(), 3);
}

TEST(BullsCracking, TheHintIsTheSameForEverySecretThatFitsTheCluesOnShow) {
    const Sheet sheet{{3, 1, 6}, {{code_of("123"), {0, 2}}}};
    std::set<std::string> hints;
    for (const Code& secret : sheet.fitting()) {
        const std::string setup = "crack 3 from 1 to 6 secret " + secret.text() + " par 5";
        const PuzzleRun run = run_of(setup, {"guess 123", "guess 145", "undo"});
        EXPECT_FALSE(state_in<Cracking>(run).secret_on_show());
        hints.insert(run.state()->best_move().value());
    }
    ASSERT_EQ(hints.size(), 1U);
    EXPECT_TRUE(sheet.admits(code_in(*hints.begin()).value()));
}

TEST(BullsCracking, HintsStillWinOnceTheSheetHasOverflowed) {
    PuzzleRun run = run_of("crack 4 from 0 to 9 secret 9807 par 8");
    const std::vector<Code> codes = Shape{}.codes();
    for (std::size_t guess = 0; guess < 12; ++guess)
        ASSERT_TRUE(run.play(guess_move(codes[guess])));
    play_best_moves(run);
    EXPECT_EQ(run.stars(), 1);
}

TEST(BullsCracking, RefusesARepeatedGuessAndWhatIsNoMove) {
    PuzzleRun run = run_of(kSecret41, {"guess 12"});
    for (const char* move : {"guess 12", "guess 11", "guess 15", "guess 123", "guess 13 4",
                             "mark 5 in", "mark 1 maybe", "slipped", ""})
        EXPECT_FALSE(run.play(move)) << move;
}

TEST(BullsKeeping, TheOwlDoesNotPeekAtAWrittenCode) {
    std::set<std::string> guesses;
    for (const char* hide : {"hide 145", "hide 627", "hide 763"}) {
        const PuzzleRun run = run_of("keep 3 from 1 to 7", {hide, "reply 1 0"});
        guesses.insert(state_in<Keeping>(run).guess().text());
    }
    EXPECT_EQ(guesses.size(), 1U);
}

TEST(BullsKeeping, TrueRepliesLeadToTheCode) {
    for (const Code& secret : Shape{2, 1, 5}.codes()) {
        PuzzleRun run = run_of("keep 2 from 1 to 5", {hide_move(secret)});
        play_best_moves(run);
        EXPECT_EQ(run.state()->standing(), Standing::Won);
        EXPECT_EQ(state_in<Keeping>(run).guess(), secret);
    }
}

TEST(BullsKeeping, AClashStopsTheGameUntilItIsUndone) {
    PuzzleRun run = run_of("keep 4 from 0 to 9", {"reply 0 1", "reply 3 1"});
    EXPECT_EQ(run.state()->standing(), Standing::Lost);
    EXPECT_EQ(state_in<Keeping>(run).clash(), 0b10U);
    EXPECT_FALSE(run.play("reply 0 0"));
    ASSERT_TRUE(run.play("undo"));
    EXPECT_FALSE(run.play("hide 1234"));
    EXPECT_FALSE(run.play("reply 3 2"));
    EXPECT_EQ(run.play("reply 0 1"), Ruling::Stands);
}

TEST(BullsKeeping, RepliesThatLeadPastTheWrittenCodeLose) {
    const PuzzleRun run = run_of("keep 2 from 1 to 5", {"hide 45", "reply 2 0"});
    EXPECT_EQ(run.state()->standing(), Standing::Lost);
    EXPECT_EQ(state_in<Keeping>(run).replies_in_doubt(), 1U);
}

TEST(BullsDetecting, EachCaseHasExactlyOneRightAnswer) {
    PuzzleRun run =
        run_of("detect 2 from 1 to 3 case clue 12 0 2 case clue 12 1 0 case clue 12 0 0");
    for (const std::string right : {"answer 21", "need-more", "slipped"}) {
        for (const char* move : {"answer 21", "answer 13", "need-more", "slipped"})
            EXPECT_EQ(run.state()->after(move)->ruling,
                      move == right ? Ruling::Stands : Ruling::Miss)
                << move;
        ASSERT_TRUE(run.play(right));
    }
    EXPECT_EQ(run.stars(), 3);
}

TEST(BullsSetup, RefusesWhatIsNoPuzzle) {
    const std::vector<std::array<std::string_view, 2>> cases{
        {"", "crack"},
        {"crack 5 from 1 to 9 secret 12345 par 3", "a length"},
        {"keep 3 from 1 to 2", "the highest digit"},
        {"crack 2 from 1 to 4 secret 15 par 3", "2 different digits from 1 to 4"},
        {"crack 2 from 1 to 4 secret 12 par 0", "a par"},
        {"crack 2 from 1 to 4 secret 12 par 3 clue 13 0 0", "untrue"},
        {"crack 2 from 1 to 4 secret 12 par 3 clue 12 2 0", "gives the code away"},
        {"detect 2 from 1 to 4 case", "no clue"},
        {"detect 2 from 1 to 4 case clue 12 0 1 clue 12 1 0", "repeated"},
    };
    for (const auto& [setup, cause] : cases) {
        const auto opened = rules().open(setup);
        ASSERT_FALSE(opened) << setup;
        EXPECT_THAT(opened.error().cause, testing::HasSubstr(std::string(cause)));
    }
}

TEST(BullsLevels, AreAllFair) {
    const auto setups = read_setups(contents_of(WALLFIT_SOURCE_DIR "/resources/levels/bulls.txt"));
    for (const std::string& setup : setups.value()) expect_fair(setup);
}

TEST(BullsDealer, DealsVariedAndFairPuzzlesOfBothKinds) {
    for (int difficulty = kEasiest; difficulty <= kHardest; ++difficulty) {
        std::set<std::string> setups;
        for (std::uint64_t seed = 0; seed < 20; ++seed) setups.insert(deal(difficulty, seed));
        EXPECT_GE(setups.size(), 16U);
        EXPECT_THAT(*setups.begin(), testing::StartsWith("crack"));
        EXPECT_EQ(setups.rbegin()->starts_with("detect"), difficulty > kEasiest);
        for (const std::string& setup : setups) expect_fair(setup);
    }
}

}  // namespace
}  // namespace wallfit::bulls
