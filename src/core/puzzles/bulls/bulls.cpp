#include "core/puzzles/bulls/bulls.h"

#include <string_view>

#include "core/puzzles/bulls/contest.h"
#include "core/puzzles/bulls/cracking.h"
#include "core/puzzles/bulls/dealer.h"
#include "core/puzzles/bulls/detecting.h"
#include "core/puzzles/bulls/keeping.h"
#include "core/puzzles/bulls/notation.h"

namespace wallfit::bulls {
namespace {

Result<StatePtr> open_setup(std::string_view setup) {
    Words words(setup);
    if (words.take("detect")) return Detecting::read(words);
    if (words.take("keep")) return Keeping::read(words);
    if (!words.take("crack")) words.refuse("a setup starts with `crack`, `detect` or `keep`");
    return Cracking::read(words);
}

}  // namespace

PuzzleRules rules() {
    return {.skill = Skill::Bulls, .solve = solve, .open = open_setup, .deal = deal};
}

}  // namespace wallfit::bulls
