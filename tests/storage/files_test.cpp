#include "storage/folders.h"
#include "tests/storage/support/files_fixture.h"

namespace wallfit {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;

TEST_F(Files, ReadsBackEveryByteWritten) {
    const std::string bytes = std::string(200'000, '\0') + "\r\n\x1a\xff";
    ASSERT_TRUE(write_file(folder / "벽.txt", bytes));
    EXPECT_EQ(read_file(folder / "벽.txt", bytes.size()), bytes);
    EXPECT_THAT(folder.names(), ElementsAre("벽.txt"));
}

TEST_F(Files, SaysWhyItCannotRead) {
    EXPECT_EQ(error_of(read_file(folder / "absent", 9)),
              (Error{ErrorCode::Unavailable, "no such file or directory"}));
    EXPECT_EQ(error_of(read_file(folder.path(), 9)),
              (Error{ErrorCode::WrongKind, "this is a folder, not a file"}));
    EXPECT_EQ(error_of(read_file(folder.write("long", "0123456789"), 9)),
              (Error{ErrorCode::TooLarge, "the file is over the limit of 9 bytes"}));
}

TEST_F(Files, AViewHoldsWhatAReadWould) {
    for (const std::size_t size : {0U, 9U, 200'000U}) {
        const std::string bytes = std::string(size, 'x') + (size > 0 ? "end" : "");
        const fs::path path = folder.write("game", bytes);
        EXPECT_TRUE(view_file(path, bytes.size())->bytes() == bytes) << size;
    }
    EXPECT_EQ(error_of(view_file(folder / "game", 200'000)).code, ErrorCode::TooLarge);
    EXPECT_EQ(error_of(view_file(folder.path(), 9)).code, ErrorCode::WrongKind);
    EXPECT_EQ(error_of(view_file(folder / "absent", 9)).code, ErrorCode::Unavailable);
}

TEST_F(Files, SaysWhyItCannotWrite) {
    EXPECT_EQ(error_of(write_file(folder / "absent/game", "x")).cause, "no such file or directory");
    EXPECT_EQ(error_of(write_file(folder.path(), "x")).code, ErrorCode::WrongKind);
    EXPECT_THAT(folder.names(), ElementsAre());
}

TEST_F(Files, ReplacesALongerFileNamedInAnotherScript) {
    const fs::path path = folder.write("Zoë Παπ 子 🦉.txt", "a longer text");
    ASSERT_TRUE(write_file(path, "new"));
    EXPECT_EQ(contents_of(path), "new");
    EXPECT_THAT(folder.names(), ElementsAre("Zoë Παπ 子 🦉.txt"));
}

TEST_F(Files, TwoSlashesNameAServer) {
    for (const char* path : {R"(\\school\class)", " \"//school/class\""})
        EXPECT_TRUE(names_a_server(path)) << path;
    for (const char* path : {"/school//class", R"(C:\class)", "file:///class", "/", ""})
        EXPECT_FALSE(names_a_server(path)) << path;
}

}  // namespace
}  // namespace wallfit
