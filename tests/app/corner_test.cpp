// A class goes through the file picker, into the database and out again.
#include <gmock/gmock.h>

#include "game/grown_ups/parts.h"
#include "tests/app/support/rig.h"
#include "tests/support/sample_profiles.h"

namespace wallfit {
namespace {

struct CornerFilesTest : testing::Test, Rig {
    CornerFilesTest() : Rig({.size = kSmallestWindow}) {
        choose({Control::Corner});
        const std::string shown = text();
        const std::size_t times = shown.find(" × ");
        type(std::to_string(std::stoi(shown.substr(times - 2)) *
                            std::stoi(shown.substr(times + 4))) +
             "\r");
        desktop.settle();
    }

    void choose(TargetId id, const std::string& path = "") {
        tap(id.control, id.index);
        desktop.settle();
        if (!path.empty()) type(path + "\r");
        desktop.settle();
    }
};

TEST_F(CornerFilesTest, ADroppedListIsEnrolledAndAChildWhoHasPlayedIsJoinedToTheirEntry) {
    choose(target_of(CornerPart::Import), kSampleProfilesPath);
    choose(target_of(CornerPart::Roll));
    drop({folder.write("class.csv", "Name;Born\n0 Aaron;2019\n")});
    desktop.settle();
    choose({Control::Done});
    const std::vector<Profile> before = desktop.game().family().profiles();
    ASSERT_EQ(before.size(), 3U);
    const auto listed = static_cast<std::size_t>(
        std::ranges::find(before, "Aaron", &Profile::name) - before.begin());
    for (const TargetId id :
         {TargetId{Control::Child, listed}, {Control::Child, 2}, {Control::Join}, {Control::Join}})
        choose(id);

    const auto after = ProgressStore(folder / "data").read_whole(before[listed].id);
    EXPECT_EQ(desktop.game().family().profiles().size(), 2U);
    EXPECT_EQ(after->name, "Aaron");
    EXPECT_EQ(after->stars, before[2].stars);
    EXPECT_FALSE(after->games.empty());
}

TEST_F(CornerFilesTest, AnImportedClassCanPlayIsWatchedAndIsExportedAsItCame) {
    choose(target_of(CornerPart::Import), kSampleProfilesPath);
    EXPECT_THAT(text(), testing::HasSubstr("Added 2 children."));
    EXPECT_EQ(desktop.game().family().profiles().size(), 2U);
    choose({Control::Export}, folder / "out.profiles");
    EXPECT_EQ(read_profile_file(folder.read("out.profiles")), sample_children());
    EXPECT_EQ(std::filesystem::status(folder / "out.profiles").permissions(),
              std::filesystem::perms::owner_read | std::filesystem::perms::owner_write);

    choose({Control::Dismiss});
    choose({Control::Child, 1});
    choose(target_of(MistakeKind::OffByOne));
    choose({Control::Watch});
    EXPECT_EQ(std::get<LevelReplay>(desktop.game().screen()).cursor(), 4U);
}

TEST_F(CornerFilesTest, AnImportAsksAboutADeletedChildAndSavesNothingBeforeItsLastAnswer) {
    ProgressStore store(folder / "data");
    ASSERT_TRUE(store.save({{.id = "b7", .is_deleted = true}}));
    choose(target_of(CornerPart::Import), kSampleProfilesPath);
    EXPECT_THAT(text(), testing::HasSubstr("Bring back 민준?"));
    choose({Control::Decline});
    EXPECT_TRUE(store.read(Depth::Play)->profiles.empty());
    for (const auto& [answer, children] : {std::pair(CornerPart::No, 1U), {CornerPart::Yes, 2U}}) {
        choose(target_of(CornerPart::Import), kSampleProfilesPath);
        choose(target_of(answer));
        EXPECT_EQ(store.read(Depth::Play)->profiles.size(), children);
    }
}

TEST_F(CornerFilesTest, ThePickerImportsAllTheFilesOfAFolderAndNamesWhoIsNew) {
    constexpr Point kImportAll{70, 560};
    std::filesystem::create_directory(folder / "work");
    for (const std::string name : {"Ana", "Ben"})
        std::ignore = folder.write("work/" + name + ".profiles",
                                   write_profile_file({{Profile{name, 1, name}}}));
    choose(target_of(CornerPart::Import), (folder / "work").string());
    tap(kImportAll);
    desktop.settle();
    EXPECT_THAT(text(), testing::HasSubstr("Added 2 children. (Ana, Ben)"));
}

TEST_F(CornerFilesTest, ABadFileIsRefusedWithItsNameLineAndCause) {
    choose(target_of(CornerPart::Import),
           folder.write("bad.profiles", "wallfit profiles 1\nchild a\npicture cat\n"));
    EXPECT_THAT(text(), testing::HasSubstr(
                            "Nothing was imported. bad.profiles, line 3: expected a picture"));
    EXPECT_TRUE(desktop.game().family().profiles().empty());
}

}  // namespace
}  // namespace wallfit
