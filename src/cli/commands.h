// The commands of wallfit-cli. docs/reference/commands.md describes them.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/result.h"
#include "core/wall/game_reader.h"
#include "core/wall/generator.h"
#include "storage/files.h"

namespace wallfit::cli {

// What the commands share: results go to standard output and messages to standard error.

enum class ExitCode {
    Done = 0,    // Warnings included.
    Wrong = 1,   // The thing checked is wrong.
    Failed = 2,  // Bad usage, input that cannot be read, or output that cannot be written.
};

inline constexpr std::string_view kProgramName = "wallfit-cli";
inline constexpr std::string_view kStandardInput = "-";

// Writes "source:line: cause" to standard error.
void report(const Error& error, std::string_view source);

// Failed, with a message, if standard output does not take all of the text.
[[nodiscard]] ExitCode print(std::string_view text);

[[nodiscard]] Result<FileView> view_input(const std::string& file);

// Reads a path or kStandardInput, and reports the warnings. The error is left to the caller.
[[nodiscard]] GameReading load_game(const std::string& file);
[[nodiscard]] GameReading load_game(const Result<FileView>& input, const std::string& file);

struct DealRequest {
    int difficulty = 0;
    std::uint64_t seed = 1;
    std::size_t count = 1;
};

struct StressRequest {
    std::vector<std::string> command;  // The program and its arguments.
    std::string out = "stress-fault.txt";
    std::uint64_t seed = 1;
    std::optional<std::chrono::milliseconds> time_limit;
    std::optional<std::chrono::milliseconds> search_time;
    std::string own_path;  // As wallfit-cli was called.
};

[[nodiscard]] ExitCode run_judge(const std::string& file);
[[nodiscard]] ExitCode run_answer(const std::string& file);
[[nodiscard]] ExitCode run_generate(const GameRecipe& recipe);
[[nodiscard]] ExitCode run_stress(const StressRequest& request);
[[nodiscard]] ExitCode run_textbook();
[[nodiscard]] ExitCode run_deal(const DealRequest& request);
[[nodiscard]] ExitCode run_levels();
[[nodiscard]] ExitCode run_report(const std::string& data_dir);  // Empty: the game's own.
[[nodiscard]] ExitCode run_enrol(const std::string& file, const std::string& data_dir);
[[nodiscard]] ExitCode run_solve(const std::string& puzzle, const std::string& file);

// From arguments to a command. Only command_line.cpp knows CLI11, which is slow to compile.
[[nodiscard]] ExitCode run_command_line(std::span<const char* const> arguments);

}  // namespace wallfit::cli
