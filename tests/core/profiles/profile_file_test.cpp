#include "core/profiles/profile_file.h"

#include <gmock/gmock.h>

#include "tests/support/sample_profiles.h"

namespace wallfit {
namespace {

std::string sample_with(std::string_view from, std::string_view to) {
    std::string text = contents_of(kSampleProfilesPath);
    return text.replace(text.find(from), from.size(), to);
}

TEST(ProfileFile, ReadsVersion1AndWritesItBackByteForByte) {
    const auto travellers = sample_travellers();
    ASSERT_EQ(travellers.size(), 2U);
    const Profile& first = travellers[0].dossier.profile;
    EXPECT_EQ(first.name, "민준");
    EXPECT_EQ(first.ratings[2], (Rating{120, 5}));
    EXPECT_EQ(first.settings.at("lesson 1"), "on");
    EXPECT_EQ(first.unfinished.at("level 73").game_id, "game-3");
    EXPECT_EQ(travellers[1].dossier.profile.name, "=1+1");
    EXPECT_EQ(write_profile_file(travellers), contents_of(kSampleProfilesPath));
}

TEST(ProfileFile, KeepsAnyNameAnEmptySettingAndATimePast2038) {
    std::vector<Traveller> travellers = sample_travellers();
    travellers[0].dossier.attempts[0].saved_at = 5'000'000'000;
    travellers[0].dossier.profile.settings["language"] = "";
    for (const char* name : {"", "end", "O'Neil, \"Jo\" #2", "100%", "Ｚoë\u00A0子 🦊"}) {
        travellers[1].dossier.profile.name = name;
        EXPECT_EQ(read_profile_file(write_profile_file(travellers)), travellers) << name;
    }
}

TEST(ProfileFile, ReadsTheSameAfterAWindowsEditor) {
    std::string utf16 = "\xFF\xFE";
    for (const char c : contents_of(kSampleProfilesPath)) {
        if (c == '\n') utf16 += {'\r', '\0'};
        utf16 += {c, '\0'};
    }
    EXPECT_EQ(read_profile_file(utf16), sample_travellers());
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
             {"profiles 1", "profiles 2", 1, "a newer Wallfit"},
             {"%EB%AF", "%EB%0A", 5, "one line of UTF-8"},
             {"%EB%AF", "%FF%AF", 5, "one line of UTF-8"},
             {"won 1 stars 3", "won 1 stars 4", 6, "stars from 1 to 3, found '4'"},
             {"rating where", "rating chess", 7, "no skill 'chess'"},
             {"at 1700000000", "at yesterday", 10, "seconds since 1970"},
             {"attempt game-2", "attempt game-1", 11, "'game-1' comes twice"},
             {"game game-2", "game ../game-2", 12, "letters, digits"},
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
