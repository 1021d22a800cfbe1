#include <gmock/gmock.h>

#include <cstddef>
#include <string>
#include <vector>

#include "core/codes/any_code.h"
#include "core/levels/adventure.h"
#include "core/text/base32.h"

namespace wallfit {
namespace {

Homemade homemade() { return read_long_code("211C-4C6G-V8GV").value(); }

Task mixed_task() {
    return {{1, kAllLevels, PracticePuzzle{Skill::Quest, kHardest, kTaskSeeds - 1},
             PracticePuzzle{Skill::FillGap}, homemade()}};
}

TEST(TaskCode, HoldsEveryKindOfPuzzleAndIsFoundInALink) {
    const std::string code = write_task_code(mixed_task());
    EXPECT_EQ(read_task_code(code), mixed_task());
    EXPECT_EQ(std::get<Task>(
                  read_any_code(link_to("https://school.example/", code) + "&lang=de").value()),
              mixed_task());
}

TEST(TaskCode, OfFiveLevelsHasFifteenCharactersAndNeverChanges) {
    EXPECT_EQ(write_task_code({{1, 2, 3, 4, 5}}), "T150-1020-3040-5FN");
}

TEST(TaskCode, RefusesEveryWrongCharacterSwapAndMissingEnd) {
    std::string code = write_task_code(mixed_task());
    std::erase(code, '-');
    for (std::size_t at = 0; at < code.size(); ++at) {
        EXPECT_FALSE(read_task_code(code.substr(0, at))) << at;
        std::string wrong = code;
        for (const char other : base32::kAlphabet) {
            wrong[at] = other;
            EXPECT_EQ(read_task_code(wrong).has_value(), other == code[at]) << wrong;
        }
        std::string swapped = code;
        if (at > 0) std::swap(swapped[at - 1], swapped[at]);
        EXPECT_EQ(read_task_code(swapped).has_value(), swapped == code) << swapped;
    }
}

TEST(TaskCode, RefusesThirteenPuzzlesAndOneThatCannotBeWon) {
    EXPECT_TRUE(read_task_code(write_task_code({std::vector<TaskPuzzle>(12, 1)})));
    EXPECT_FALSE(read_task_code(write_task_code({std::vector<TaskPuzzle>(13, 1)})));
    const Homemade hopeless{.blocks = {Piece({1, 5, 1, 5, 1})}, .tray = {Piece()}};
    EXPECT_EQ(read_any_code(write_task_code({{hopeless}})).error().cause,
              "a puzzle of the task cannot be won");
}

}  // namespace
}  // namespace wallfit
