// What all kinds of level promise alike. One in the table of kinds is tested here unasked.
#include <gmock/gmock.h>

#include <set>

#include "core/puzzles/catalogue.h"
#include "game/play/level_supply.h"
#include "game/play/level_title.h"
#include "tests/game/support/player.h"

namespace wallfit {
namespace {

constexpr int kMostMovesToWin = 300;

std::vector<Skill> every_kind() {
    std::vector<Skill> skills(kSkillCount);
    for (std::size_t index = 0; index < kSkillCount; ++index)
        skills[index] = static_cast<Skill>(index);
    // These have no levels, and tests/game/bag_games has their promises.
    std::erase_if(skills, [](Skill skill) { return is_bag_game(skill) || skill == Skill::Daily; });
    return skills;
}

std::vector<Skill> small_puzzles() {
    std::vector<Skill> skills;
    for (const PuzzleRules& rules : all_puzzles()) skills.push_back(rules.skill);
    return skills;
}

std::vector<Skill> numbered_kinds() {
    std::vector<Skill> skills = every_kind();
    std::erase_if(skills, is_drill);
    return skills;
}

bool overlap(Rect a, Rect b) {
    return std::min(a.right(), b.right()) - std::max(a.x, b.x) > 0.5F &&
           std::min(a.bottom(), b.bottom()) - std::max(a.y, b.y) > 0.5F;
}

void expect_clear_targets(const Scene& scene) {
    for (const Target& target : scene.targets) {
        if (target.grip == Grip::Handle) continue;
        EXPECT_GE(std::min(target.rect.w, target.rect.h), kLeastTarget - 0.01F) << target.id.index;
        const auto overlaps = [&](const Target& other) {
            return other.grip != Grip::Handle && overlap(target.rect, other.rect);
        };
        EXPECT_EQ(std::ranges::count_if(scene.targets, overlaps), 1) << target.id.index;
    }
}

template <class Kind>
std::vector<Kind> figures_in(const Scene& scene) {
    std::vector<Kind> found;
    for (const Figure& figure : scene.figures) {
        if (const auto* kind = std::get_if<Kind>(&figure)) found.push_back(*kind);
    }
    return found;
}

struct EveryPuzzle : testing::TestWithParam<Skill>, Player {
    EveryPuzzle() : Player(kLeastScene) {}

    [[nodiscard]] static int number_of(int level) { return nth_level_of(GetParam(), level).number; }
    [[nodiscard]] const Profile& child() const { return game.family().current(); }

    void win_by_clicks() {
        skip_lesson();
        for (int move = 0; is_on<LevelPlay>() && !HasFailure(); ++move, settle()) {
            ASSERT_LT(move, kMostMovesToWin);
            expect_clear_targets(game.scene());
            make_best_move();
        }
    }
};

// These have a button for every move, a hand for hints, and a lesson that starts unasked.
using EverySmallPuzzle = EveryPuzzle;
using EveryNumberedPuzzle = EveryPuzzle;

TEST_P(EveryNumberedPuzzle, EveryLevelIsWonByClicksInTheSmallestWindow) {
    for (int level = 1; level <= kLevelsPerWorld; ++level) {
        SCOPED_TRACE(level);
        go(ToLevel{number_of(level)});
        skip_lesson();
        ASSERT_THAT(text(), testing::HasSubstr(title_of(nth_level_of(GetParam(), level)) + "|"));
        ASSERT_NO_FATAL_FAILURE(win_by_clicks());
        ASSERT_TRUE(is_on<LevelResult>());
        ASSERT_EQ(child().stars.at(number_of(level)), 3);
        click(Control::Next);
    }
    EXPECT_TRUE(is_on<WorldMap>());
    EXPECT_FALSE(asked<PlaySound>().empty());
}

TEST_P(EveryPuzzle, EveryLevelIsWonByHintsAloneForOneStar) {
    for (int level = 1; level <= kLevelsPerWorld; ++level) {
        play_puzzle_level(GetParam(), level);
        for (int hint = 0; hint < kMostMovesToWin && is_on<LevelPlay>(); ++hint, settle())
            press(Key::H);
        ASSERT_TRUE(is_on<LevelResult>()) << level;
        EXPECT_EQ(asked<SaveProgress>().back().changes.at(0).attempts.begin()->second.stars, 1)
            << level;
    }
}

TEST_P(EverySmallPuzzle, TheHandOfAHintsSecondStepLeadsThroughTheWholeMove) {
    for (int level = 2; level <= kLevelsPerWorld; ++level) {
        SCOPED_TRACE(level);
        play_puzzle_level(GetParam(), level);
        press(Key::H);
        settle();
        EXPECT_EQ(count("hand"), 0U);
        press(Key::H);
        for (int tap = 0; tap < 5 && puzzle().moves_made() == 0; ++tap) {
            settle();
            ASSERT_EQ(count("hand"), 1U);
            const auto pictures = figures_in<Picture>(game.scene());
            const Rect hand = std::ranges::find(pictures, "hand", &Picture::name)->rect;
            click_at({hand.x + hand.w * 0.39F, hand.y + hand.h * 0.08F});  // Its fingertip.
        }
        EXPECT_EQ(puzzle().moves_made(), 1U);
        EXPECT_EQ(puzzle().tally().misses(), 0);
    }
}

TEST_P(EverySmallPuzzle, AHintIsGoldLikeItsButton) {
    const auto gold = [&] {
        const Scene scene = game.scene();
        return std::ranges::count(figures_in<Outline>(scene), palette::kGold, &Outline::colour) +
               std::ranges::count(figures_in<Picture>(scene), palette::kGold, &Picture::tint) +
               std::ranges::count(figures_in<Box>(scene), palette::kHelp.face, &Box::colour);
    };
    play_puzzle_level(GetParam(), 3);
    const auto before = gold();
    press(Key::H);
    press(Key::H);
    EXPECT_GT(gold(), before);
}

TEST_P(EverySmallPuzzle, AHintComesBackWithItsLevel) {
    play_puzzle_level(GetParam(), kLevelsPerWorld);
    press(Key::H);
    press(Key::H);
    Player later = next_day();
    later.go(ToLevel{number_of(kLevelsPerWorld)});
    const auto next_target = [](const Player& player) {
        return std::get<Press>(player.game.puzzle_board()->next_gesture().value().event).id;
    };
    EXPECT_EQ(next_target(later), next_target(*this));
}

TEST_P(EverySmallPuzzle, TheKeyboardAloneMakesEachMove) {
    for (const int level : {1, 6, kLevelsPerWorld}) {
        play_puzzle_level(GetParam(), level);
        for (int tap = 0; tap < kMostMovesToWin && is_on<LevelPlay>(); ++tap, settle()) {
            const Gesture gesture = game.puzzle_board()->next_gesture().value();
            ASSERT_NO_FATAL_FAILURE(press_by_keys(game.scene().target_at(gesture.at)->id));
        }
        EXPECT_EQ(child().stars.at(number_of(level)), 3) << level;
    }
}

TEST_P(EveryPuzzle, DealsDifferAndAreWonAtEveryDifficulty) {
    std::set<std::string> setups;
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        const SavedLevel level =
            practice_level(GetParam(), kEasiest + static_cast<int>(seed % kHardest), seed);
        SCOPED_TRACE(level.log.setup);
        setups.insert(level.log.setup);
        go(ToPlay{saved_game_of(level)});
        ASSERT_NO_FATAL_FAILURE(win_by_clicks());
        ASSERT_THAT(text(), testing::HasSubstr("Perfect!"));
    }
    EXPECT_GE(setups.size(), 28U);
    EXPECT_GT(difficulty_for(child().ratings.at(static_cast<std::size_t>(GetParam()))), kEasiest);
}

TEST_P(EverySmallPuzzle, EachLessonPlaysItselfOnceAndCountsForNothing) {
    for (int level = 1; level <= kLevelsPerWorld; ++level) {
        go(ToLevel{number_of(level)});
        ASSERT_TRUE(level > 1 || offers(Control::Next));
        settle();
        effects.clear();
        click(Control::Lesson);
        bool was_won = false;
        for (int frame = 0; frame < 600 && offers(Control::Next); ++frame, wait(0.1F))
            was_won = puzzle().is_won();
        ASSERT_TRUE(was_won && !offers(Control::Next)) << level;
        ASSERT_TRUE(puzzle().log().deeds.empty() && asked<RecordGame>().empty());
        win_by_clicks();
        go(ToLevel{number_of(level)});
        ASSERT_FALSE(offers(Control::Next)) << level;
    }
}

TEST_P(EveryPuzzle, ALevelResumesAfterARestartAndCanStillBeUndone) {
    play_puzzle_level(GetParam(), kLevelsPerWorld);
    press(Key::H);
    make_best_move();
    ASSERT_FALSE(puzzle().is_won());
    Player later = next_day();
    later.go(is_drill(GetParam()) ? Route(ToPractice{GetParam()})
                                  : ToLevel{number_of(kLevelsPerWorld)});
    EXPECT_EQ(later.puzzle().log(), puzzle().log());
    if (!puzzle().state()->has_undo()) return;
    later.click(Control::Undo);
    EXPECT_FALSE(later.puzzle().can_undo());
    later.press_ctrl(Key::Y);
    EXPECT_TRUE(later.puzzle().can_undo());
}

TEST_P(EveryPuzzle, RandomPlayIsRecordedReplayedAndRescuedByHints) {
    for (std::uint64_t seed = 0; seed < 24; ++seed) {
        Random random(seed);
        play_puzzle_level(GetParam(), static_cast<int>(seed) % kLevelsPerWorld + 1);
        for (int input = 0; input < 40 && is_on<LevelPlay>(); ++input, wait(0.1F)) {
            const Scene scene = game.scene();
            const Target& target = scene.targets[random.below(scene.targets.size())];
            if (target.id.control != Control::Back && target.id.control != Control::Lesson)
                click_at(target.rect.centre());
        }
        for (int hint = 0; hint < kMostMovesToWin && is_on<LevelPlay>(); ++hint, settle())
            press(Key::H);
        ASSERT_TRUE(is_on<LevelResult>()) << seed;

        const SavedGame kept = asked<RecordGame>().back().game;
        ASSERT_EQ(read_saved_game(write_saved_game(kept)), kept);
        click(Control::Watch);
        press(Key::Space);
        settle();
        ASSERT_TRUE(puzzle().is_won()) << seed;
        ASSERT_EQ(puzzle().log(), kept.level->log) << seed;
    }
}

TEST_P(EveryPuzzle, ADamagedSetupOrMoveIsRefusedOrPlayable) {
    constexpr std::string_view kLetters = "0123456789 .-abxyz";
    const PuzzleRules& rules = rules_of(GetParam());
    Random random(1);
    const auto damaged = [&](std::string text) {
        return text.replace(random.below(text.size()), random.below(3), random.below(3),
                            kLetters[random.below(kLetters.size())]);
    };
    std::vector<std::string> setups;
    for (int level = 1; level <= kLevelsPerWorld; ++level)
        setups.push_back(nth_level_of(GetParam(), level).log.setup);
    int refusals = 0;
    for (int round = 0; round < 600; ++round) {
        const std::string& setup = setups.at(static_cast<std::size_t>(round % kLevelsPerWorld));
        const std::string move = rules.open(setup).value()->best_move().value();
        const PuzzleLog log =
            round % 5 < 3 ? PuzzleLog{damaged(setup)} : PuzzleLog{setup, {damaged(move)}};
        if (const auto run = PuzzleRun::open(rules, log); !run) {
            ++refusals;
            ASSERT_FALSE(run.error().cause.empty());
            continue;
        }
        go(ToPlay{saved_game_of({GetParam(), log})});
        press(Key::H);
        press(Key::H);
        ASSERT_TRUE(offers(Control::Back)) << log.setup;
    }
    EXPECT_GT(refusals, 100);
}

std::string name_of_test(const testing::TestParamInfo<Skill>& test) {
    std::string name(name_of(test.param));
    std::ranges::replace(name, '-', '_');
    return name;
}

INSTANTIATE_TEST_SUITE_P(Kinds, EveryPuzzle, testing::ValuesIn(every_kind()), name_of_test);
INSTANTIATE_TEST_SUITE_P(Kinds, EveryNumberedPuzzle, testing::ValuesIn(numbered_kinds()),
                         name_of_test);
INSTANTIATE_TEST_SUITE_P(Kinds, EverySmallPuzzle, testing::ValuesIn(small_puzzles()), name_of_test);

}  // namespace
}  // namespace wallfit
