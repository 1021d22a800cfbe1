// The commands that print levels, run as a script would run them.
#include <gmock/gmock.h>

#include <set>
#include <sstream>
#include <string>
#include <vector>

#include "tests/cli/programs.h"

namespace wallfit {
namespace {

Finished run_cli_with(const std::string& arguments) { return run_shell(kCli + " " + arguments); }

std::vector<std::string> lines_printed_by(const std::string& arguments) {
    const Finished run = run_cli_with(arguments);
    EXPECT_EQ(run.exit_code, 0) << run.err;
    std::istringstream out(run.out);
    std::vector<std::string> lines;
    for (std::string line; std::getline(out, line);) lines.push_back(line);
    return lines;
}

TEST(CliDeal, PrintsADealAsOneJsonObject) {
    EXPECT_THAT(
        lines_printed_by("deal --difficulty 1 --seed 1"),
        testing::ElementsAre(
            R"({"code": "104-G4Q-613", "wall": [3,2,1,3,4,1,2,3,1,3], )"
            R"("tray": [[4,1,2,4,3],[1,3,1,2,1]], )"
            R"("solution": [{"piece": 0, "move": "match"},{"piece": 1, "move": "match"}]})"));
}

TEST(CliDeal, PrintsDifferentPuzzlesAndTheSameOnesAgain) {
    const auto lines = lines_printed_by("deal --difficulty 4 --seed 9 --count 200");
    std::set<std::string> puzzles;
    for (const std::string& line : lines) puzzles.insert(line.substr(line.find("wall")));
    EXPECT_EQ(puzzles.size(), 200U);
    EXPECT_EQ(lines_printed_by("deal --difficulty 4 --seed 9 --count 200"), lines);
    EXPECT_NE(lines_printed_by("deal --difficulty 4 --seed 10").at(0), lines.at(0));
}

TEST(CliDeal, RefusesBadUsage) {
    for (const std::string arguments :
         {"", "--difficulty 0", "--difficulty 11", "--difficulty 1 --count 0",
          "--difficulty 1 --count 100001", "--difficulty 1 --seed -1"}) {
        const Finished run = run_cli_with("deal " + arguments);
        EXPECT_EQ(run.exit_code, 2) << arguments;
        EXPECT_EQ(run.out, "");
    }
}

TEST(CliLevels, PrintsSixWorldsOfTwelveQuests) {
    const std::string list = R"(\[[0-9]+(,[0-9]+)*\])";
    const std::string move = R"re(\{"piece": [0-6], "move": "(match|build)"\})re";
    const std::string rest = R"(, "kind": "quest", "name": "[^"\]+", "idea": "[a-z-]+", "goal": )"
                             R"(("walk", "ledge": [0-9]+|"clear"|"free", "cages": )" +
                             list + R"(|"shape", "shape": )" + list + R"()(, "flowers": )" + list +
                             R"()?, "builds": [0-9], "wall": )" + list + R"(, "tray": \[)" + list +
                             "(," + list + R"()*\], "solution": \[)" + move + "(," + move +
                             R"()*\]\})";
    const auto lines = lines_printed_by("levels");
    ASSERT_EQ(lines.size(), 72U);
    for (std::size_t index = 0; index < lines.size(); ++index) {
        std::ostringstream pattern;
        pattern << R"(\{"level": )" << index + 1 << R"(, "world": )" << index / 12 + 1 << rest;
        EXPECT_THAT(lines[index], testing::MatchesRegex(pattern.str()));
    }
}

TEST(CliLevels, CountsCagesAndFlowersFromOneAndPiecesFromZero) {
    EXPECT_THAT(
        lines_printed_by("levels"),
        testing::Contains(testing::EndsWith(
            R"("idea": "bait", "goal": "free", "cages": [9], "flowers": [8], "builds": 1, )"
            R"("wall": [1,2,3,3,4,3,3,4,4,3], "tray": [[1,1,2,2,1],[3,4,4,3,4]], )"
            R"("solution": [{"piece": 1, "move": "build"},{"piece": 0, "move": "match"}]})")));
}

}  // namespace
}  // namespace wallfit
