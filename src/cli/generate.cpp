#include <fmt/format.h>

#include "cli/commands.h"

namespace wallfit::cli {
namespace {

constexpr std::size_t kShortestCommandBytes = std::string_view("200 1 1 1 1 1\n").size();
constexpr std::size_t kShortestCaseBytes = std::string_view("1\n100\n").size();

ExitCode refuse_size() {
    report({ErrorCode::TooLarge,
            fmt::format("the game would be over the limit of {} MiB; ask for fewer cases or calls",
                        kMaxFileBytes >> 20U)},
           kProgramName);
    return ExitCode::Failed;
}

}  // namespace

// Never writes a file that the reader would refuse.
ExitCode run_generate(const GameRecipe& recipe) {
    const std::size_t least_case_bytes = kShortestCaseBytes + recipe.calls * kShortestCommandBytes;
    if (recipe.cases > kMaxFileBytes / least_case_bytes) return refuse_size();
    const std::string text = write_game(generate_game(recipe));
    return text.size() > kMaxFileBytes ? refuse_size() : print(text);
}

}  // namespace wallfit::cli
