// Who may read what is stored, and whether it outlasts a power cut.

#include <grp.h>
#include <sys/stat.h>

#include "storage/files.h"
#include "storage/folders.h"
#include "tests/storage/posix/kill.h"
#include "tests/storage/support/progress_folder.h"

namespace wallfit {
namespace {

namespace fs = std::filesystem;

struct PrivateFilesTest : ProgressFolder {
    ~PrivateFilesTest() override { umask(umask_before); }

    static unsigned mode_of(const fs::path& path) {
        return static_cast<unsigned>(fs::status(path).permissions());
    }

    // Leaves a database, its copy, a waiting file and the list of recent files.
    void expect_files_with(const fs::path& data, unsigned mode) const {
        ProgressStore window = another_store(data);
        ASSERT_TRUE(succeeds(window.save({level_won("a", 1)})));
        Database other = Database::open(data / kDatabaseName).value();
        ASSERT_TRUE(succeeds(other.run("BEGIN EXCLUSIVE")));
        ASSERT_FALSE(window.save({level_won("a", 2)}));
        ASSERT_TRUE(succeeds(RecentFiles(data / "recent.txt").add("game.txt")));
        std::vector<unsigned> modes;
        for (const auto& file : fs::directory_iterator(data)) modes.push_back(mode_of(file));
        EXPECT_EQ(modes, std::vector(4, mode));
    }

    mode_t umask_before = umask(022);
};

TEST_F(PrivateFilesTest, FoldersThatWeMakeAndTheirFilesAreTheOwnersAlone) {
    expect_files_with(folder / "share/wallfit", 0600);
    EXPECT_EQ(mode_of(folder / "share"), 0700U);
    EXPECT_EQ(mode_of(folder / "share/wallfit"), 0700U);
}

TEST_F(PrivateFilesTest, AFolderThatWasThereKeepsItsModeAndGivesNoNameAway) {
    for (const unsigned mode : {0755U, 01777U}) {
        const fs::path data = folder / std::to_string(mode);
        fs::create_directory(data);
        fs::permissions(data, static_cast<fs::perms>(mode));
        expect_files_with(data, 0600);
        EXPECT_EQ(mode_of(data), mode);
    }
}

TEST_F(PrivateFilesTest, AGroupsFolderIsSharedWithThatGroupAndNobodyElse) {
    umask(002);
    fs::permissions(folder.path(), static_cast<fs::perms>(02775));
    expect_files_with(folder.path(), 0660);
    expect_files_with(folder / "wallfit", 0660);
    EXPECT_EQ(mode_of(folder / "wallfit"), 02770U);
}

struct GroupFolderTest : ProgressFolder {
    static constexpr gid_t kClass = 61000;

    void SetUp() override {
        if (geteuid() != 0) GTEST_SKIP() << "only root can act as several users";
        ASSERT_EQ(chown(folder.path().c_str(), 0, kClass), 0);
        fs::permissions(folder.path(), static_cast<fs::perms>(02775));
    }

    void expect_every_login_to_save() const {
        int level = 0;
        for (const uid_t user : {61001U, 61002U, 61001U}) {
            const ProfileChange win = level_won("a", ++level);
            const pid_t login = fork();
            if (login == 0) {
                umask(002);
                const bool is_user =
                    setgroups(1, &kClass) == 0 && setgid(user) == 0 && setuid(user) == 0;
                _exit(is_user && another_store().save({win}) ? 0 : 1);
            }
            int status = 1;
            waitpid(login, &status, 0);
            EXPECT_EQ(status, 0) << user;
        }
        for (const char* name : {kDatabaseName, kCopyName})
            EXPECT_EQ(connect(name).number("SELECT count(*) FROM stars WHERE profile = 'a'"), 3);
    }
};

TEST_F(GroupFolderTest, ASecondLoginSaves) { expect_every_login_to_save(); }

TEST_F(GroupFolderTest, SoItDoesOnceTheOwnerOfFilesThatWereCopiedInHasStarted) {
    add_child("a");
    for (const char* name : {kDatabaseName, kCopyName})
        fs::permissions(folder / name, static_cast<fs::perms>(0600));
    ASSERT_TRUE(succeeds(another_store().save()));
    expect_every_login_to_save();
}

TEST_F(GroupFolderTest, SoItDoesWhereSomebodyElseRanVersion1) {
    for (const char* name : {kDatabaseName, kCopyName}) {
        fs::copy(WALLFIT_SOURCE_DIR "/tests/data/folder-1/progress.db", folder / name);
        fs::permissions(folder / name, static_cast<fs::perms>(0644));
    }
    expect_every_login_to_save();
    EXPECT_EQ(on_disk().size(), 3U);
}

TEST_F(PrivateFilesTest, AFileIsFlushedBeforeItsRenameAndItsFolderAfter) {
    std::string calls;
    trace([&] { std::ignore = write_file(folder / "game.txt", "text"); },
          [&](long call) {
              if (call == SYS_fsync)
                  calls += fs::exists(folder / "game.txt") ? "after " : "before ";
              return false;
          });
    EXPECT_EQ(calls, "before after ");
}

}  // namespace
}  // namespace wallfit
