// What the game takes from the user's environment: the voice, and the file picker's places.
#include <gmock/gmock.h>
#include <sys/stat.h>

#include <climits>
#include <cstdlib>
#include <optional>
#include <string>
#include <vector>

#include "app/user_files.h"
#include "platform/voice.h"
#include "tests/core/support/texts.h"
#include "tests/support/temp_folder.h"

namespace wallfit {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;

// An environment variable's value for as long as this lives.
class ScopedVariable {
public:
    ScopedVariable(const char* name, const std::string& value) : name_(name) {
        if (const char* before = std::getenv(name)) before_ = before;
        setenv(name, value.c_str(), 1);
    }
    ScopedVariable(const ScopedVariable&) = delete;
    ScopedVariable& operator=(const ScopedVariable&) = delete;
    ~ScopedVariable() { before_ ? setenv(name_, before_->c_str(), 1) : unsetenv(name_); }

private:
    const char* name_;
    std::optional<std::string> before_;
};

// The voice that a stand-in for espeak-ng is asked for, a colon, and its standard input.
std::string heard(const std::string& text, const std::string& language) {
    const TempFolder folder;
    mkfifo((folder / "heard").c_str(), 0600);
    fs::permissions(
        folder.write("espeak-ng", "#!/bin/sh\n{ printf %s: \"$3\"; cat; } >\"${0%/*}/heard\"\n"),
        fs::perms::owner_all);
    const ScopedVariable path("PATH", folder.path().string() + ":/usr/bin:/bin");
    say_aloud(text, language, 1);
    return folder.read("heard");
}

TEST(Voice, ReadsOurPortugueseAsBrazilianAndEndsWithANewline) {
    EXPECT_EQ(heard("Olá", "pt"), "pt-br:Olá\n");
    EXPECT_EQ(heard("Olá", "pt_BR"), "pt-br:Olá\n");
    EXPECT_EQ(heard("Olá", "pt_PT"), "pt:Olá\n");
    EXPECT_EQ(heard("Hallo", "de_AT"), "de:Hallo\n");
}

TEST(Voice, CutsALongTextBetweenCharactersAndStillEndsIt) {
    EXPECT_EQ(heard(repeated("벽", PIPE_BUF), "ko"), "ko:" + repeated("벽", 1364) + "\n");
}

struct Places : testing::Test {
    static std::vector<std::string> names_of(const std::vector<PickerEntry>& entries) {
        std::vector<std::string> names;
        names.reserve(entries.size());
        for (const auto& [name, path, is_folder] : entries) names.push_back(name);
        return names;
    }

    // Those between the home folder, and the working folder and the computer.
    [[nodiscard]] std::vector<std::string> places() const {
        const auto all =
            names_of(FileDialog::to_read(home.path()).view().shortcuts.front().entries);
        return {all.begin() + 1, all.end() - 2};
    }

    void make(const std::vector<std::string>& folders) const {
        for (const std::string& name : folders) fs::create_directories(home / name);
    }

    TempFolder home;
    ScopedVariable home_variable{"HOME", home.path()};
    ScopedVariable settings_variable{"XDG_CONFIG_HOME", ""};
};

TEST_F(Places, AreInEnglishWithNoSettings) {
    make({"Desktop", "Downloads"});
    EXPECT_THAT(places(), ElementsAre("Desktop", "Downloads"));
}

TEST_F(Places, FollowUserDirs) {
    make({".config", "Desktop", "Downloads", "Рабочий стол", "disk/\"Docs\""});
    home.write(".config/user-dirs.dirs",
               "XDG_DESKTOP_DIR=\"$HOME/Рабочий стол\"\n# XDG_DESKTOP_DIR=\"$HOME/Desktop\"\n"
               "XDG_DOWNLOAD_DIR=\"$HOME/\"\nXDG_DOCUMENTS_DIR=\"" +
                   home.path().string() + R"(/disk/\"Docs\"/")");
    EXPECT_THAT(places(), ElementsAre("Рабочий стол", "\"Docs\""));
}

TEST_F(Places, ListFoldersFirstAndThenAlphabetically) {
    make({"Zoo", "Übungen"});
    for (const char* name : {"Zoe.txt", "ben.txt", "Ángel.txt"}) home.write(name, "");
    EXPECT_THAT(names_of(FileDialog::to_read(home.path()).view().entries),
                ElementsAre("..", "Übungen", "Zoo", "Ángel.txt", "ben.txt", "Zoe.txt"));
}

}  // namespace
}  // namespace wallfit
