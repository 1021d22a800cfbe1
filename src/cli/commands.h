// The commands of wallfit-cli, each in a source file of its name. docs/reference/commands.md
// describes them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "cli/console.h"
#include "core/wall/generator.h"

namespace wallfit::cli {

struct DealRequest {
    int difficulty = 0;
    std::uint64_t seed = 1;
    std::size_t count = 1;
};

struct StressRequest {
    std::vector<std::string> command;  // The program and its arguments.
    std::string out = "stress-fault.txt";
    std::uint64_t seed = 1;
    std::optional<int> time_limit_seconds;
    std::string own_path;  // As wallfit-cli was called.
};

[[nodiscard]] ExitCode run_judge(const std::string& file);
[[nodiscard]] ExitCode run_answer(const std::string& file);
[[nodiscard]] ExitCode run_generate(const GameRecipe& recipe);
[[nodiscard]] ExitCode run_stress(const StressRequest& request);
[[nodiscard]] ExitCode run_deal(const DealRequest& request);
[[nodiscard]] ExitCode run_levels();
[[nodiscard]] ExitCode run_report(const std::string& data_dir);  // Empty: the game's own.
[[nodiscard]] ExitCode run_solve(const std::string& puzzle, const std::string& file);

}  // namespace wallfit::cli
