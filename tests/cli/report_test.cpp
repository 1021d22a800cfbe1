// The report, run as a script would run it.
#include <gmock/gmock.h>

#include "storage/progress_store.h"
#include "tests/cli/programs.h"
#include "tests/support/sample_profiles.h"

namespace wallfit {
namespace {

struct CliReport : testing::Test {
    [[nodiscard]] Finished report(const std::string& environment,
                                  const std::string& arguments = "") const {
        return run_shell(environment + " XDG_DATA_HOME=" + shell_word(home.path().string()) + " " +
                         kCli + " report " + arguments);
    }

    TempFolder home;
    std::filesystem::path data = home / "wallfit";
};

TEST_F(CliReport, PrintsEveryChildWithDatesInTheLocalZone) {
    ASSERT_TRUE(ProgressStore(data).save(sample_children()));
    const Finished run = report("TZ=UTC0");
    EXPECT_EQ(run.exit_code, 0);
    EXPECT_EQ(run.err, "");
    EXPECT_THAT(run.out, testing::HasSubstr("\n\"'=1+1\",wall,fill-gap,0,"));
    EXPECT_THAT(run.out, testing::HasSubstr(
                             "\n\"민준\",wall,where,1,1,0,0,58,1,2,1,1,1,0,2,2023-11-14,yes,"));
    EXPECT_THAT(report("TZ=KST-9").out, testing::HasSubstr(",2023-11-15,yes,"));

    std::filesystem::rename(data, home / "moved");
    EXPECT_EQ(report("TZ=UTC0", "--data-dir " + shell_word((home / "moved").string())).out,
              run.out);
}

TEST_F(CliReport, ReadsAFolderOfVersion1AndLeavesItAsItIs) {
    const std::filesystem::path sample = WALLFIT_SOURCE_DIR "/tests/data/folder-1";
    std::filesystem::copy(sample, data, std::filesystem::copy_options::recursive);
    EXPECT_THAT(report("").out, testing::HasSubstr("\n\"Ana\",wall,clear,2,1,0,0,10,11,"));
    EXPECT_EQ(run_shell("diff -r " + shell_word(sample.string()) + " " + shell_word(data.string()))
                  .exit_code,
              0);
}

TEST_F(CliReport, BeforeAnyPlayPrintsTheHeaderAndMakesNoFile) {
    const Finished run = report("");
    EXPECT_EQ(run.exit_code, 0);
    EXPECT_EQ(std::ranges::count(run.out, '\n'), 1);
    EXPECT_THAT(run.err, testing::HasSubstr("no child has played"));
    EXPECT_THAT(home.names(), testing::IsEmpty());
}

TEST_F(CliReport, RefusesAMissingFolderAndADamagedDatabase) {
    const Finished missing = report("", "--data-dir nowhere");
    EXPECT_EQ(missing.exit_code, 2);
    EXPECT_EQ(missing.err, "nowhere: there is no such folder\n");

    std::filesystem::create_directory(data);
    home.write("wallfit/progress.db", std::string(4096, 'x'));
    const Finished damaged = report("");
    EXPECT_EQ(damaged.exit_code, 2);
    EXPECT_EQ(damaged.out, "");
    EXPECT_THAT(damaged.err, testing::HasSubstr("progress.db: the database is damaged"));
}

}  // namespace
}  // namespace wallfit
