#include "storage/outputs.h"

#include <gmock/gmock.h>

#include <string>

#include "tests/support/temp_folder.h"

namespace wallfit {
namespace {

namespace fs = std::filesystem;
using enum OutputKind;

#ifdef _WIN32
const fs::path kDevice = "NUL";
#else
const fs::path kDevice = "/dev/null";
#endif

const std::string kGame = "1 100\n2\n100\n200 1 2 2 1 1\n";
const std::string kOtherGame = "1 100\n1\n100\n";

struct Outputs : testing::Test {
    void expect_kept(OutputKind kind, const std::string& cause) const {
        const std::string before = contents_of(path);
        for (const auto& done : {check_output(path, kind, {}), write_output(path, kind, "new")}) {
            ASSERT_FALSE(done);
            EXPECT_THAT(done.error().cause, testing::HasSubstr(cause));
        }
        EXPECT_EQ(contents_of(path), before);
    }

    TempFolder folder;
    fs::path path = folder / "file";
};

TEST_F(Outputs, NoKindReplacesAUsersGame) {
    for (const std::string& game :
         {"# Mine\n" + kGame, std::string("2 100\n1\n100\n1\n100\n"), std::string("notes")}) {
        folder.write("file", game);
        expect_kept(Recording, "not a recording");
    }
    folder.write("file", kGame);
    expect_kept(StressFault, "not as stress left it");
    expect_kept(Screenshot, "not a PNG");
    expect_kept(Worksheet, "not a PDF");
}

TEST_F(Outputs, EveryKindGoesToAnEmptyFileOrADevice) {
    for (const OutputKind kind : {Recording, StressFault, Screenshot, Worksheet}) {
        for (const fs::path& place : {folder.write("file", ""), kDevice}) {
            EXPECT_TRUE(check_output(place, kind, {kDevice, "missing"}));
            EXPECT_TRUE(write_output(place, kind, kGame));
        }
    }
}

TEST_F(Outputs, AGameReplacesAnEarlierOneOfItsKindOnly) {
    ASSERT_TRUE(write_output(path, Recording, kOtherGame));
    ASSERT_TRUE(write_output(path, Recording, kGame));
    EXPECT_EQ(contents_of(path), kGame);
    expect_kept(StressFault, "not as stress left it");
}

TEST_F(Outputs, AFaultThatWasEditedOrCopiedIsTheUsers) {
    ASSERT_TRUE(write_output(path, StressFault, kOtherGame));
    ASSERT_TRUE(write_output(folder / "./file", StressFault, kGame));
    EXPECT_EQ(contents_of(path), kGame);
    EXPECT_FALSE(check_output(folder.write("copy", kGame), StressFault, {}));
    folder.write("file", kOtherGame);
    expect_kept(StressFault, "not as stress left it");
}

TEST_F(Outputs, AWorksheetReplacesOnlyItself) {
    ASSERT_TRUE(write_output(path, Worksheet, "%PDF-1"));
    EXPECT_TRUE(write_output(path, Worksheet, "%PDF-1"));
    EXPECT_FALSE(write_output(path, Worksheet, "%PDF-2"));
    EXPECT_EQ(contents_of(path), "%PDF-1");
}

#ifndef _WIN32  // Only an administrator may make links there.
TEST_F(Outputs, AnInputIsKnownByAnyPath) {
    ASSERT_TRUE(write_output(path, Recording, kGame));
    fs::create_symlink("file", folder / "soft");
    fs::create_hard_link(path, folder / "hard");
    EXPECT_TRUE(check_output(path, Recording, {folder.write("copy", contents_of(path))}));
    for (const char* name : {"file", "./file", "soft", "hard"}) {
        EXPECT_FALSE(check_output(folder / name, Recording, {path})) << name;
        EXPECT_FALSE(check_output(path, Recording, {folder / name})) << name;
    }
}
#endif

}  // namespace
}  // namespace wallfit
