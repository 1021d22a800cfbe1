// Files that an option of the command line names for writing. Nobody is there to ask "replace it?",
// so a file is replaced only if nothing of the user's is lost. Errors give the cause alone.
#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "core/result.h"

namespace wallfit {

// Each may go to a new or empty file, a device or a pipe, and replace what its comment says.
enum class OutputKind {
    Recording,    // One game, just as a recording would hold it.
    StressFault,  // An earlier fault that nobody has changed.
    Screenshot,   // A PNG picture.
    Worksheet,    // The very same bytes, since any others may be the key to sheets handed out.
};

// For refusing before any work is done. `inputs` are the command's, by whatever paths; those that
// name no file are passed over.
[[nodiscard]] Result<void> check_output(const std::filesystem::path& path, OutputKind kind,
                                        const std::vector<std::filesystem::path>& inputs);

// Checks again, since the file may have changed meanwhile, and then is as write_file().
[[nodiscard]] Result<void> write_output(const std::filesystem::path& path, OutputKind kind,
                                        std::string_view bytes);

}  // namespace wallfit
