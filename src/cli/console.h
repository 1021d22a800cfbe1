// What the commands share: results go to standard output and messages to standard error.
#pragma once

#include <string>
#include <string_view>

#include "core/result.h"
#include "core/wall/game_reader.h"
#include "storage/files.h"

namespace wallfit::cli {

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

}  // namespace wallfit::cli
