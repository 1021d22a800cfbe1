// Pipes, links, permissions and full disks.
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <thread>

#include "tests/storage/support/files_fixture.h"
#include "tests/support/full_disk.h"

namespace wallfit {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;

TEST_F(Files, AViewedFileThatIsCutShortEndsTheProgramWithAMessage) {
    const fs::path path = folder.write("game", std::string(200'000, 'x'));
    const auto view = view_file(path, 200'000);
    fs::resize_file(path, 0);
    const auto touch = [&] {
        exit_when_mapped_file_shrinks("cut short", 2);
        _exit(view->bytes().back());
    };
    EXPECT_EXIT(touch(), testing::ExitedWithCode(2), "cut short");
}

TEST_F(Files, HoldsAPipeToTheLimitToo) {
    ASSERT_EQ(mkfifo((folder / "pipe").c_str(), 0600), 0);
    const std::jthread writer([&] { folder.write("pipe", "0123456789"); });
    EXPECT_EQ(error_of(read_file(folder / "pipe", 9)).code, ErrorCode::TooLarge);
}

TEST_F(Files, ReplacesALongerFileAndKeepsItsPermissions) {
    for (const auto permissions : {fs::perms{0600}, fs::perms{0777}}) {
        const fs::path path = folder.write("game", "a longer text");
        fs::permissions(path, permissions);
        ASSERT_TRUE(write_file(path, "new"));
        EXPECT_EQ(folder.read("game"), "new");
        EXPECT_EQ(fs::status(path).permissions(), permissions);
    }
}

TEST_F(Files, LeavesAReadOnlyFileAlone) {
    fs::permissions(folder.path(), fs::perms::all);
    fs::permissions(folder.write("game", "old"), fs::perms::owner_read);
    const uid_t user = geteuid();
    constexpr uid_t kNobody = 65534;
    if (user == 0 && seteuid(kNobody) != 0) GTEST_SKIP() << "root may write any file";
    EXPECT_EQ(error_of(write_file(folder / "game", "new")).cause, "permission denied");
    ASSERT_EQ(seteuid(user), 0);
    EXPECT_EQ(folder.read("game"), "old");
}

TEST_F(Files, WritesThroughLinksEvenToAFileNotYetMade) {
    fs::create_symlink("second", folder / "first");
    fs::create_symlink(folder / "game", folder / "second");
    for (const auto* text : {"made", "replaced"}) {
        ASSERT_TRUE(write_file(folder / "first", text));
        EXPECT_EQ(folder.read("game"), text);
        EXPECT_TRUE(fs::is_symlink(folder / "first") && fs::is_symlink(folder / "second"));
    }
}

TEST_F(Files, WritesStraightIntoAPipe) {
    ASSERT_EQ(mkfifo((folder / "pipe").c_str(), 0600), 0);
    const int reader = open((folder / "pipe").c_str(), O_RDONLY | O_NONBLOCK);
    ASSERT_TRUE(write_file(folder / "pipe", "game"));
    std::array<char, 8> received{};
    EXPECT_EQ(read(reader, received.data(), received.size()), 4);
    close(reader);
    EXPECT_STREQ(received.data(), "game");
    EXPECT_TRUE(fs::is_fifo(folder / "pipe"));
}

TEST_F(Files, AFailedWriteKeepsTheOldFileAndLeavesNothingBehind) {
    const fs::path path = folder.write("game", "old");
    const auto written = [&] {
        const FullDisk full(4);
        return write_file(path, "more than the disk will take");
    }();
    EXPECT_EQ(error_of(written).code, ErrorCode::Unavailable);
    EXPECT_EQ(folder.read("game"), "old");
    EXPECT_THAT(folder.names(), ElementsAre("game"));
}

TEST_F(Files, WritersAtTheSameTimeNeverMixTheirBytes) {
    const auto keep_writing = [&](char letter) {
        const std::string text(10'000, letter);
        for (int i = 0; i < 10; ++i) {
            EXPECT_TRUE(write_file(folder / "game", text));
            const std::string seen = folder.read("game");
            EXPECT_EQ(seen, std::string(text.size(), seen[0]));
        }
    };
    const std::jthread other(keep_writing, 'a');
    keep_writing('b');
}

TEST_F(Files, RefusesALoopOfLinks) {
    fs::create_symlink("loop", folder / "loop");
    EXPECT_EQ(error_of(write_file(folder / "loop", "x")).cause,
              "too many levels of symbolic links");
}

}  // namespace
}  // namespace wallfit
