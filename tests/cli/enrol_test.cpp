#include <gmock/gmock.h>

#include "tests/cli/programs.h"

namespace wallfit {
namespace {

using testing::HasSubstr;

struct CliEnrol : testing::Test {
    [[nodiscard]] Finished run(const std::string& command, std::string_view input = {}) const {
        return run_shell(
            kCli + " " + command + " --data-dir " + shell_word((folder / "data").string()), input);
    }

    TempFolder folder;
};

TEST_F(CliEnrol, AddsAClassOnceAndStoresNoOtherColumn) {
    const std::string list = "Year 3\nName;Allergy\nRuiz, Ana;peanuts\nZoë;\n";
    const Finished first = run("enrol", list);
    EXPECT_EQ(first.exit_code, 0);
    EXPECT_EQ(first.out, "Added Ana Ruiz\nAdded Zoë\n2 added, 0 here already\n");
    EXPECT_EQ(first.err, "<stdin>:1: warning: this line names no child, and is left out\n");
    EXPECT_EQ(run("enrol " + shell_word(folder.write("3.csv", list).string())).out,
              "0 added, 2 here already\n");
    EXPECT_THAT(run("report").out, HasSubstr("\"Ana Ruiz\""));
    EXPECT_THAT(folder.read("data/progress.db"), testing::Not(HasSubstr("peanuts")));
}

TEST_F(CliEnrol, AddsNobodyFromAListWithAFault) {
    const Finished refused = run("enrol", "Ana\nZo\xEB\n");
    EXPECT_EQ(refused.exit_code, 2);
    EXPECT_THAT(refused.err, testing::StartsWith("<stdin>:2: this name is not UTF-8"));
    EXPECT_THAT(folder.names(), testing::IsEmpty());
}

}  // namespace
}  // namespace wallfit
