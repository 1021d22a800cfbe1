// The slow work of opening a file or a pasted text.
#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/worker.h"
#include "core/result.h"
#include "core/wall/study.h"
#include "storage/folders.h"

namespace wallfit {

struct GameSource {
    std::string name;  // As shown in the window.
    std::function<Result<std::string>()> read;
    std::function<void()> on_opened;
    std::string path;  // As shown in the terminal; empty if it is not a file.
};

[[nodiscard]] GameSource file_source(const std::filesystem::path& path, RecentFiles recent);
[[nodiscard]] GameSource text_source(std::string name, std::string text);

// Where to start in a game.
struct Opening {
    std::size_t case_number = 1;
    std::size_t step = 0;
    bool as_turns = false;
    std::optional<ProgramFault> fault;  // In that case.
};

[[nodiscard]] Worker::Job open_game(GameSource source, Opening opening = {});

// A mail program may have added to the ending.
[[nodiscard]] bool is_named_as_profiles(std::string_view name);

// Files that children have handed in, or folders of them.
[[nodiscard]] Worker::Job open_profile_files(std::vector<std::filesystem::path> paths);

}  // namespace wallfit
