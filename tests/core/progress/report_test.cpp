#include "core/progress/report.h"

#include <gmock/gmock.h>

#include "core/progress/csv.h"
#include "core/progress/suggestion.h"
#include "tests/support/sample_profiles.h"
#include "tests/support/sample_report.h"

namespace wallfit {
namespace {

using std::chrono::days;
using testing::ElementsAre;
using testing::HasSubstr;
using Why = Suggestion::Why;

Report report_of(std::vector<Profile> children, UnixTime now = 1'800'000'000) {
    return make_report(std::move(children),
                       {now, [](UnixTime time) { return Day(days(time / 86'400)); }});
}

void play(ChildReport& child, const LevelAttempt& attempt, std::size_t times = 1,
          int days_ago = 0) {
    child.entries.insert(child.entries.end(), times, {attempt, kSampleToday - days(days_ago)});
}

TEST(Report, SumsWhatWasFinishedAndWhatIsHalfDone) {
    const ChildReport child = report_of({sample_children()[0]}).children.at(0);
    const Totals all = totals_of(child);
    EXPECT_THAT((std::array{all.attempts, all.solved, all.unaided, all.hints, all.seconds,
                            all.percent(all.unaided)}),
                ElementsAre(3, 2, 1, 2, 119, 33));
    EXPECT_THAT(all.mistakes, ElementsAre(2, 1, 1, 1));
    EXPECT_EQ(iso_date(*all.last_played), "2023-11-14");
    EXPECT_EQ(totals_of(child, Skill::Ship).seconds, 20);
    EXPECT_EQ(totals_of(child, Skill::Sweets).attempts, 0);
    EXPECT_EQ(child.entries[1].game_id, "game-2");
}

TEST(Report, AnAttemptFromTheFutureCountsToday) {
    const Report report = report_of({sample_children()[0]}, 1'600'000'000);
    EXPECT_EQ(weeks_of(report.children[0], {}, report.today, 1)[0].totals.attempts, 3);
}

TEST(Report, ListsChildrenAlphabeticallyInAnyCaseAndTheUnnamedLast) {
    std::vector<std::string> names;
    for (const ChildReport& child :
         report_of(
             {{.name = ""}, {.name = "Zoe"}, {.name = "민준"}, {.name = "Ángel"}, {.name = "ben"}})
             .children)
        names.push_back(child.profile.name);
    EXPECT_THAT(names, ElementsAre("Ángel", "ben", "Zoe", "민준", ""));
}

TEST(Report, WeeksRunFromMondayToSundayAndKeepTheEmptyOnes) {
    ChildReport child;
    for (const int days_ago : {24, 23, 3, 2, 0}) play(child, {.stars = 3}, 1, days_ago);
    play(child, {.skill = Skill::Bulls});
    const auto weeks = weeks_of(child, Skill::FillGap, kSampleToday, 4);
    std::vector<std::int64_t> attempts(weeks.size());
    std::ranges::transform(weeks, attempts.begin(),
                           [](const Week& week) { return week.totals.attempts; });
    EXPECT_THAT(attempts, ElementsAre(1, 0, 1, 2));
    EXPECT_EQ(iso_date(weeks.back().monday), "2030-03-04");
}

TEST(Mistakes, EachIsFoundAtItsDeedAndCountedAsInPlay) {
    const SavedLevel game = sample_level();
    EXPECT_EQ(moment_of(game, MistakeKind::Other, 0), 1U);
    EXPECT_EQ(moment_of(game, MistakeKind::MirrorImage, 0), 2U);
    EXPECT_EQ(moment_of(game, MistakeKind::OffByOne, 0), 4U);
    EXPECT_EQ(moment_of(game, MistakeKind::MirrorImage, 1), 5U);
    EXPECT_EQ(moment_of(game, MistakeKind::NotRightmost, 0), 6U);
    EXPECT_EQ(moment_of(game, MistakeKind::MirrorImage, 2), std::nullopt);
    LevelAttempt stored = sample_children()[0].attempts.at("game-2");
    stored.saved_at = 0;
    EXPECT_EQ(attempt_so_far(game), stored);
}

TEST(Suggestion, StartsAtTheBeginningThenGoesHarderThenMovesOn) {
    ChildReport child;
    EXPECT_EQ(suggest(child), (Suggestion{Skill::Quest, Why::Start}));
    play(child, {.skill = Skill::Where, .difficulty = 4, .stars = 3}, 2);
    EXPECT_EQ(suggest(child), (Suggestion{Skill::Where, Why::Harder}));
    EXPECT_EQ(difficulty_to_set(child, Skill::Where), 5);
    play(child, {.skill = Skill::Where, .difficulty = 5, .stars = 1});
    EXPECT_EQ(difficulty_to_set(child, Skill::Where), 4);
    play(child, {.skill = Skill::Where, .difficulty = 2, .stars = 2}, 3);
    EXPECT_EQ(difficulty_to_set(child, Skill::Where), 5);
    play(child, {.skill = Skill::Where, .difficulty = kHardest, .stars = 3});
    EXPECT_EQ(suggest(child), (Suggestion{Skill::Clear, Why::MoveOn}));
}

TEST(Suggestion, MovesOnFromQuestsOnceTheLastWorldIsFinished) {
    ChildReport child;
    play(child, {.skill = Skill::Quest, .stars = 3});
    child.profile.stars[last_level_of(World::Meadow)] = 3;
    EXPECT_EQ(suggest(child), (Suggestion{Skill::Quest, Why::Harder}));
    child.profile.stars[last_level_of(World::Space)] = 3;
    EXPECT_EQ(suggest(child).why, Why::MoveOn);
}

TEST(Suggestion, NamesTheWeakestSkillAndItsCommonestMistake) {
    const auto after = [](LevelAttempt poor) {
        ChildReport child;
        poor.skill = Skill::Where;
        poor.difficulty = 6;
        play(child, poor);
        play(child, {.stars = 3});
        play(child, {.stars = 3, .hints = 1});
        EXPECT_EQ(suggest(child).skill, Skill::Where);
        EXPECT_EQ(difficulty_to_set(child, Skill::Where), 5);
        return suggest(child).why;
    };
    EXPECT_EQ(after({.misses = 3, .mirror_images = 2, .off_by_ones = 1}), Why::MirrorImages);
    EXPECT_EQ(after({.misses = 3, .mirror_images = 1, .off_by_ones = 2}), Why::OffByOnes);
    EXPECT_EQ(after({.misses = 2, .not_rightmosts = 2}), Why::NotRightmosts);
    EXPECT_EQ(after({.misses = 9, .not_rightmosts = 2}), Why::Struggles);
    EXPECT_EQ(after({.stars = 1, .misses = 1, .mirror_images = 1}), Why::Struggles);
}

TEST(Suggestion, ForgetsTroubleThatIsOvercomeOrLongPastAndIgnoresALevelJustBegun) {
    ChildReport child;
    play(child, {.skill = Skill::Where}, 5, 40);
    play(child, {.skill = Skill::Clear}, 5, 1);
    EXPECT_EQ(suggest(child), (Suggestion{Skill::Clear, Why::Struggles}));
    play(child, {.skill = Skill::Clear, .stars = 3}, 3);
    child.entries.push_back({{.skill = Skill::Master}, kSampleToday, true});
    EXPECT_EQ(suggest(child), (Suggestion{Skill::Clear, Why::Harder}));
    play(child, {.skill = Skill::Sweets});
    EXPECT_EQ(suggest(child).skill, Skill::Sweets);
    EXPECT_EQ(suggest(child, Among::WallSkills).skill, Skill::Clear);
}

TEST(Csv, HasAByteOrderMarkAndARowForEachChildAndSkill) {
    const std::string csv = write_csv(report_of({sample_children()[0]}));
    EXPECT_THAT(csv, testing::StartsWith("\uFEFFname,puzzle,skill,attempts,"));
    EXPECT_THAT(
        csv,
        HasSubstr("\r\n\"민준\",wall,fill-gap,1,1,1,100,41,0,0,0,0,0,0,2,2023-11-14,,\"b7\",\r\n"));
    EXPECT_THAT(
        csv,
        HasSubstr("\r\n\"민준\",wall,where,1,1,0,0,58,1,2,1,1,1,0,2,2023-11-14,yes,\"b7\",\r\n"));
    EXPECT_THAT(csv, HasSubstr("\r\n\"민준\",sweets,sweets,0,0,0,,0,0,0,0,0,0,0,1,,,\"b7\",\r\n"));
    // Stars stay on their level numbers, which are now those of quests.
    EXPECT_THAT(csv, HasSubstr("\r\n\"민준\",wall,quest,0,0,0,,0,0,0,0,0,0,3,1,,,\"b7\",\r\n"));
    EXPECT_EQ(std::ranges::count(csv, '\n'), 16);
    EXPECT_EQ(std::ranges::count(csv, ','), 16 * 18);
}

TEST(Csv, ANameStaysText) {
    const auto csv_for = [](const std::string& name) { return write_csv({{{{.name = name}}}}); };
    for (const std::string name :
         {"=1+1", "+1", "-A1", "@SUM(A1)", " =1", "\t=1", "＝1+1", "007", "1/2", "1e5"})
        EXPECT_THAT(csv_for(name), HasSubstr("\n\"'" + name + "\",wall"));
    for (const std::string name : {"Anne-Marie", "2B Ana", "Dee", "a;=1", "O'Neil, Jo"})
        EXPECT_THAT(csv_for(name), HasSubstr("\n\"" + name + "\",wall"));
    EXPECT_THAT(csv_for(R"(a",=1)"), HasSubstr(R"("a"",=1",wall)"));
}

}  // namespace
}  // namespace wallfit
