// The command line of `wallfit`.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <variant>

#include "core/codes/any_code.h"
#include "core/levels/level.h"
#include "core/text/translations.h"
#include "core/wall/study.h"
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
    std::optional<ProgramFault> fault;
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

// There is nothing to run: help or the version has been printed, or the options are refused.
struct Farewell {
    int exit_code = kExitDone;
    std::string cause;  // Empty unless they are refused.
    bool is_misuse = false;
};

[[nodiscard]] std::variant<Options, Farewell> parse_options(std::span<const char* const> arguments);

}  // namespace wallfit
