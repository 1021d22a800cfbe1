#include "core/levels/wall_level.h"

#include <gmock/gmock.h>

#include "core/levels/level_check.h"
#include "tests/core/support/pieces.h"
#include "tests/core/support/players.h"

namespace wallfit {
namespace {

constexpr WallMove kNoFitDeed{WallMove::Kind::NoFit};

Level gap_level() {
    return {.skill = Skill::FillGap,
            .wall = {1, 2, 3, 1, 1},
            .questions = {{{piece(1, 1, 1, 1, 1)}, 0, 4}}};
}

// The first piece fits at 0 and at 5, and the second nowhere.
Level where_level() {
    return {.skill = Skill::Where,
            .wall = {1, 2, 3, 1, 1, 1, 2, 3, 1, 1},
            .questions = {{{piece(3, 3, 1, 2, 3)}}, {{piece(9, 1, 9, 1, 9)}}}};
}

// Won only by building piece 0 or piece 2, which complete each other.
Level build_level() {
    return {.skill = Skill::BuildFirst,
            .wall = {1, 2, 3, 1, 1},
            .tray = {piece(1, 1, 1, 1, 5), piece(3, 3, 1, 2, 3), piece(1, 5, 5, 5, 5)}};
}

WallMove shaped_as(const Piece& shaped) { return {.shaped = shaped}; }

TEST(WallLevel, NamesWhatIsWrongWithAShapedPiece) {
    WallRun run(gap_level());
    EXPECT_EQ(run.play(WallMove{}), MistakeKind::Gaps);
    EXPECT_EQ(run.play(shaped_as(piece(3, 2, 1, 3, 3))), MistakeKind::MirrorImage);
    EXPECT_EQ(run.play(shaped_as(piece(3, 3, 1, 2, 2))), MistakeKind::OffByOne);
    EXPECT_EQ(run.play(shaped_as(piece(3, 3, 2, 2, 3))), MistakeKind::OffByOne);
    EXPECT_EQ(run.play(shaped_as(piece(4, 4, 2, 3, 4))), MistakeKind::WrongHeight);
    EXPECT_EQ(run->wall().size(), 5U);
    EXPECT_EQ(run.stars(), 0);
    EXPECT_EQ(run.play(shaped_as(piece(3, 3, 1, 2, 3))), kRight);
    EXPECT_EQ(run.tally().misses(), 5);
    EXPECT_EQ(run.stars(), 2);
    EXPECT_EQ(run->question(), nullptr);
    EXPECT_FALSE(run.play("hint").has_value());
}

TEST(WallLevel, AFitFurtherLeftIsAMissUnlessForgiven) {
    for (const bool forgives : {false, true}) {
        Level level = where_level();
        level.forgives_left_fit = forgives;
        WallRun run(level);
        EXPECT_EQ(run.play(match_at(0, 0)), MistakeKind::NotRightmost);
        EXPECT_EQ(run->steps_done(), 0U);
        play_perfectly(run);
        EXPECT_EQ(run.tally().misses(), forgives ? 0 : 1);
        EXPECT_EQ(run.stars(), forgives ? 3 : 2);
    }
}

TEST(WallLevel, NoFitIsAnAnswerAndIsRecordedAsAMatch) {
    WallRun run(where_level());
    EXPECT_EQ(run.play(kNoFitDeed), MistakeKind::MissedFit);
    EXPECT_EQ(run.play(match_at(0, 5)), kRight);
    EXPECT_FALSE(run.can_undo());
    EXPECT_EQ(run.play(kNoFitDeed), kRight);
    const Move block = build_move(piece(1, 2, 3, 1, 1));
    EXPECT_THAT(run->moves(), testing::ElementsAre(block, block, match_move(piece(3, 3, 1, 2, 3)),
                                                   match_move(piece(9, 1, 9, 1, 9))));
}

TEST(WallLevel, ARefusalChangesNothing) {
    WallRun run(build_level());
    EXPECT_FALSE(run.play("undo").has_value());
    ASSERT_EQ(run.play(WallMove{WallMove::Kind::Build, 0}), kRight);
    for (const WallMove& deed : {match_at(0, 0), match_at(3, 0), match_at(1, 6), kNoFitDeed,
                                 WallMove{WallMove::Kind::Build, 2}}) {
        EXPECT_EQ(run.play(deed).error().code, ErrorCode::IllegalMove);
    }
    EXPECT_EQ(run.log().deeds.size(), 1U);
    EXPECT_EQ(run.tally().lost_first_tries(), 0);
    EXPECT_TRUE(run->is_used(0));
}

TEST(WallLevel, UndoIsFree) {
    WallRun run(build_level());
    ASSERT_EQ(run.play(match_at(1, 0)), kRight);
    EXPECT_EQ(run->builds_left(), 1U);
    ASSERT_EQ(run.play(WallMove{WallMove::Kind::Build, 0}), kRight);
    ASSERT_TRUE(run.play("undo"));
    ASSERT_TRUE(run.play("undo"));
    EXPECT_THAT(run->wall(), testing::ElementsAre(1, 2, 3, 1, 1));
    play_perfectly(run);
    EXPECT_EQ(run.tally().lost_first_tries(), 0);
    EXPECT_EQ(run.stars(), 3);
}

TEST(WallLevel, AHintLastsUntilTheNextRightMove) {
    WallRun run(where_level());
    for (const int step : {1, 2, 3, 3}) {
        ASSERT_TRUE(run.play("hint"));
        EXPECT_EQ(run.tally().hint_step(), step);
    }
    ASSERT_EQ(run.play(match_at(0, 1)), MistakeKind::Gaps);
    EXPECT_EQ(run.tally().hint_step(), kHintSteps);
    play_perfectly(run);
    EXPECT_EQ(run.tally().hint_step(), 0);
    EXPECT_EQ(run.tally().hints(), kHintSteps);
    EXPECT_EQ(run.stars(), 1);
}

TEST(Hint, PrefersAMatchAndLeadsBackFromALostPosition) {
    WallRun run(build_level());
    EXPECT_EQ(run->winning_move(), match_at(1, 0));
    ASSERT_EQ(run.play(WallMove{WallMove::Kind::Build, 1}), kRight);
    EXPECT_TRUE(run->is_stuck());
    EXPECT_EQ(run->winning_move(), std::nullopt);
    EXPECT_EQ(run.undos_to_hope(), 1U);
}

TEST(LevelCheck, NamesWhatIsUnsound) {
    const auto cause_with = [](Level level, auto change) {
        EXPECT_TRUE(check_level(level).has_value());
        change(level);
        const auto checked = check_level(level);
        return checked ? "" : checked.error().cause;
    };
    using testing::HasSubstr;
    EXPECT_THAT(cause_with(gap_level(), [](Level& l) { l.wall.pop_back(); }), HasSubstr("of five"));
    EXPECT_THAT(cause_with(gap_level(), [](Level& l) { l.questions[0].top = 3; }),
                HasSubstr("reaches"));
    EXPECT_THAT(cause_with(gap_level(), [](Level& l) { l.questions[0].position = 1; }),
                HasSubstr("off the wall"));
    EXPECT_THAT(
        cause_with(gap_level(), [](Level& l) { l.questions[0].pieces = {piece(3, 3, 1, 2, 3)}; }),
        HasSubstr("already right"));
    EXPECT_THAT(cause_with(where_level(), [](Level& l) { l.skill = Skill::WhichPiece; }),
                HasSubstr("choices"));
    EXPECT_THAT(cause_with(where_level(), [](Level& l) { l.skill = Skill::Clear; }),
                HasSubstr("a tray"));
    EXPECT_THAT(cause_with(build_level(), [](Level& l) { l.tray.pop_back(); }),
                HasSubstr("run out"));
    EXPECT_THAT(cause_with(build_level(), [](Level& l) { l.tray[2] = piece(9, 1, 9, 1, 9); }),
                HasSubstr("cannot be won"));
}

}  // namespace
}  // namespace wallfit
