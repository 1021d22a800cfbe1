#include "core/progress/profile_file.h"

#include <gmock/gmock.h>

#include "tests/support/sample_profiles.h"

namespace wallfit {
namespace {

std::string sample_with(std::string_view from, std::string_view to) {
    std::string text = contents_of(kSampleProfilesPath);
    return text.replace(text.find(from), from.size(), to);
}

TEST(ProfileFile, ReadsVersion1Whole) {
    const auto children = sample_children();
    ASSERT_EQ(children.size(), 2U);
    const Profile& first = children[0];
    EXPECT_EQ(first.name, "민준");
    EXPECT_EQ(first.stars, (Stars{{1, 3}}));
    EXPECT_EQ(first.ratings[2], (Rating{120, 5}));
    EXPECT_EQ(first.settings.at("lesson 1"), "on");
    EXPECT_EQ(first.attempts.at("game-2"),
              (LevelAttempt{Skill::Where, 0, 3, 1, 5, 1, 2, 1, 1, 58, 1700000060}));
    EXPECT_EQ(first.unfinished_game("level 73")->first, "game-3");
    EXPECT_THAT(first.games.at("game-3").text, testing::HasSubstr("mode level\nlevel 73\n"));
    EXPECT_EQ(children[1].name, "=1+1");
}

TEST(ProfileFile, Version1HadPuzzlesAsSettingsAndPastedNamesInLatin1) {
    const auto read = read_profile_file(
        "wallfit profiles 1\nchild a\npicture 0\nname Jos%E9\nsetting homemade%201 111D-65C4-3BHD\n"
        "setting homemade%202\nsetting latest%20homemade homemade%201\nend\n");
    ASSERT_TRUE(read);
    EXPECT_EQ(read->at(0).name, "José");
    EXPECT_THAT(read->at(0).settings, testing::IsEmpty());
    ASSERT_EQ(read->at(0).puzzles.size(), 1U);
    EXPECT_EQ(read->at(0).puzzles.at(read->at(0).bookmarks.at(kMakerBookmark)).text,
              "111D-65C4-3BHD");
}

TEST(ProfileFile, ReadsVersion2AndWritesItBackByteForByte) {
    const std::string text = contents_of(WALLFIT_SOURCE_DIR "/tests/data/class-2.profiles");
    const auto read = read_profile_file(text);
    ASSERT_TRUE(read) << read.error().cause;
    EXPECT_EQ(read->at(0).name, "Ana");
    EXPECT_EQ(read->at(0).puzzles.size(), 1U);
    EXPECT_EQ(write_profile_file(*read), text);
}

TEST(ProfileFile, KeepsAllThatAProfileOrAChangeCanHold) {
    std::vector<Profile> profiles = sample_children();
    Profile& first = profiles[0];
    first.attempts.at("game-1").saved_at = 5'000'000'000;
    first.settings["language"] = "";
    first.bookmarks["level 1"] = "";
    first.renames = 3;
    first.games["odd id/é"] = free_play_of(2, {{"s", 1}, {"t", 2}});
    first.games["gone"] = first.games.at("game-2").deleted();
    first.games["damaged"] = {"wallfit record 1\nend\n\xFF", {{"s", 1}}};
    first.puzzles = {{"p", {"111D-65C4-3BHD", {{"s", 1}}}}, {"q", {"no code", {{"s", 1}}}}};
    profiles.push_back({.id = "c", .is_deleted = true});
    profiles.push_back({.id = kNoOwner, .games = {{"g", free_play_of(1, {{"s", 1}})}}});
    for (const char* name : {"", "end", "O'Neil, \"Jo\" #2", "100%", "Ｚoë\u00A0子 🦊"}) {
        profiles[1].name = name;
        EXPECT_EQ(read_profile_file(write_profile_file(profiles)), profiles) << name;
    }
}

TEST(ProfileFile, ReadsTheSameAfterAWindowsEditor) {
    std::string utf16 = "\xFF\xFE";
    for (const char c : contents_of(kSampleProfilesPath)) {
        if (c == '\n') utf16 += {'\r', '\0'};
        utf16 += {c, '\0'};
    }
    EXPECT_EQ(read_profile_file(utf16), sample_children());
}

TEST(ProfileFile, RefusesAFaultWithItsLineAndCause) {
    struct Fault {
        const char* from;
        const char* to;
        std::size_t line;
        const char* cause;
    };
    for (const auto& [from, to, line, cause] : std::initializer_list<Fault>{
             {"profiles 1", "record 1", 1, "does not start with `wallfit profiles`"},
             {"profiles 1", "profiles 3", 1, "a newer Wallfit"},
             {"%EB%AF", "%EB%0A", 5, "one line of UTF-8"},
             {"won 1 stars 3", "won 1 stars 4", 6, "stars from 1 to 3, found '4'"},
             {"rating where", "rating chess", 7, "no skill 'chess'"},
             {"at 1700000000", "at yesterday", 10, "seconds since 1970"},
             {"attempt game-2", "attempt game-1", 11, "'game-1' comes twice"},
             {"child b7", "child ../b7", 3, "letters, digits"},
             {"try 1 at 16", "try 1 at 99", 25, "off the wall"},
             {"half-done", "half", 30, "`half-done`"},
             {"child a2", "child b7", 42, "'b7' comes twice"},
             {"%2B1\n", "%2B1\nend\n", 47, "more after the last `end`"}}) {
        const auto read = read_profile_file(sample_with(from, to));
        ASSERT_FALSE(read) << to;
        EXPECT_EQ(read.error().line, line) << to;
        EXPECT_THAT(read.error().cause, testing::HasSubstr(cause));
    }
}

TEST(ProfileFile, RefusesAFileCutShortAnywhere) {
    const std::string text = contents_of(kSampleProfilesPath);
    for (std::size_t size = 0; size + 1 < text.size(); ++size)
        EXPECT_FALSE(read_profile_file(text.substr(0, size))) << size;
}

}  // namespace
}  // namespace wallfit
