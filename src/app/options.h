// The command line of `wallfit`.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <variant>

#include "core/homemade/sharing.h"
#include "core/levels/level.h"
#include "core/text/translations.h"
#include "game/protocol/worksheet_order.h"

namespace wallfit {

inline constexpr int kExitDone = 0;
inline constexpr int kExitFailed = 2;

struct WindowSize {
    int width = 1280;
    int height = 720;
};

inline constexpr WindowSize kSmallestWindow{800, 600};

enum class StartMode { Free, Turns, Adventure, Practice, Maker, Puzzle, Endless, Duel, Daily };

struct WorksheetOptions {
    std::optional<std::filesystem::path> file;
    std::optional<Skill> kind;
    int difficulty = 3;
    std::optional<int> pages;
    std::optional<Paper> paper;
};

struct Options {
    std::optional<std::filesystem::path> file;
    std::size_t case_number = 1;
    std::size_t step = 0;
    std::optional<StartMode> mode;
    Skill puzzle = Skill::Ship;  // With StartMode::Puzzle.
    std::optional<int> level;    // Within the range of the mode.
    std::optional<SharedPuzzle> coded_puzzle;
    std::optional<std::uint64_t> seed;
    std::optional<std::filesystem::path> record;
    std::optional<std::filesystem::path> screenshot;
    WorksheetOptions worksheet;
    std::filesystem::path data_folder;
    std::filesystem::path export_folder;  // For a child's files.
    std::optional<WindowSize> size;
    std::shared_ptr<const Translations> translations;
    bool debug = false;
    bool full_screen = false;
    bool mute = false;
};

// An exit code when there is nothing to run: help, the version or a usage error has been printed.
[[nodiscard]] std::variant<Options, int> parse_options(int argc, const char* const* argv);

}  // namespace wallfit
