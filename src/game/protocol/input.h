// Everything that the outside world can tell the game.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/codes/any_code.h"
#include "core/progress/import.h"
#include "core/records/saved_game.h"
#include "core/wall/study.h"
#include "game/protocol/controls.h"
#include "game/protocol/geometry.h"

namespace wallfit {

struct PointerDown {
    Point point;
    bool is_second = false;  // Of a double click.
    float fingertip = 0;  // Its width, if this is a touch. It hits a smaller target from beside it.
};
struct PointerMove {
    Point point;
};
struct PointerUp {
    Point point;
};

// The window has lost the focus, so a held button's release may never be told.
struct PointerLost {};

struct Wheel {
    Point point;
    float notches = 0;  // Positive is rightwards, or closer.
    bool zoom = false;
};

// clang-format off
enum class Key {
    Digit, B, C, F, H, M, N, O, P, Q, S, T, V, Y, Z, Plus, Minus,
    Left, Right, Up, Down, Home, End, PageUp, PageDown,
    Enter, Space, Escape, Tab, Backspace, F1, F3, F6, F11,
};
// clang-format on

struct KeyPress {
    Key key = Key::Space;
    int digit = 0;
    bool ctrl = false;
    bool shift = false;
};

struct TypeText {
    std::string text;
};

// What an input method has so far of the next characters. It is shown, but not yet typed.
struct ComposeText {
    std::string text;
};

// From a game controller: the focus moves this way, or its button is pressed.
struct Steer {
    Point direction;
};
struct PressFocused {};
struct PressControl {
    Control control = Control::Back;
};

struct Tick {
    float seconds = 0;
};

struct Resize {
    Size size;
};

// From the replay panel. The cursor counts the commands played.
namespace replay {

enum class Landmark { Hit, Mismatch };

struct Seek {
    std::size_t case_index = 0;
    std::size_t cursor = 0;
};
struct Step {
    bool forward = true;
};
struct Jump {
    Landmark landmark = Landmark::Hit;
    bool forward = true;
};
struct TogglePlay {};
struct SetSpeed {
    std::size_t index = 0;
};
struct Branch {
    PlayMode mode = PlayMode::Free;
};
struct Export {};

}  // namespace replay

using ReplayOrder = std::variant<replay::Seek, replay::Step, replay::Jump, replay::TogglePlay,
                                 replay::SetSpeed, replay::Branch, replay::Export>;

// From the debug overlay.
struct Probe {
    std::optional<Piece> piece;  // Nothing: back to the piece in hand.
};
struct LookAt {
    std::size_t position = 0;
};

enum class Panel { Sidebar, Transport, Debug };

struct ResizePanel {
    Panel panel = Panel::Sidebar;
    int units = 0;           // Across it. 0 for its usual size.
    bool is_settled = true;  // If not, its edge is still being dragged.
};

// Answers to effects.
struct Loading {
    std::string name;
    float share = 0;
    bool can_cancel = true;
    bool is_opening = true;  // If not, `name` says what is being done.
};

struct LoadEnded {};

struct FileOpened {
    std::shared_ptr<const Study> study;
    std::size_t case_index = 0;
    std::size_t cursor = 0;
    bool as_turns = false;
};

// Of a small puzzle, which has no wall to study.
struct RecordOpened {
    SavedGame game;
    std::size_t cursor = 0;
};

struct ListedGame {
    std::string id;
    SavedWork work;
    std::string date;
};

struct GamesLoaded {
    std::vector<ListedGame> games;  // Newest first.
};

struct FileRead {
    std::string name;
    std::string bytes;
    std::optional<Error> fault;  // It could not be read.
};

[[nodiscard]] inline std::shared_ptr<const std::vector<FileRead>> joined(
    std::vector<FileRead> files, const std::vector<FileRead>& more) {
    files.insert(files.end(), more.begin(), more.end());
    return std::make_shared<const std::vector<FileRead>>(std::move(files));
}

// Dropped or opened on any screen. They wait for a grown-up to pass the gate.
struct ProfileFilesRead {
    std::shared_ptr<const std::vector<FileRead>> files;
};

struct PuzzleOpened {
    SharedPuzzle puzzle;
};

struct Report;
struct ReportLoaded {
    std::shared_ptr<const Report> report;
};

struct ProgressLoaded {
    std::vector<Profile> profiles;
    Profile grown_ups;
};

struct ProgressUnreadable {
    std::vector<Profile> waiting;  // As much of each child as has yet to be saved.
};

// The store has started afresh, so what the game remembers is all that there is.
struct ProgressLost {};

struct ImportAsked {
    ImportQuestion question;
};

struct QuitWouldLose {
    std::string cause;
};

struct Notice {
    // Word of trouble with saving outlasts a change of screen.
    enum class Kind { Problem, Unsaved, Done };

    std::string text;
    Kind kind = Kind::Problem;
};

using Input =
    std::variant<PointerDown, PointerMove, PointerUp, Wheel, KeyPress, Tick, Resize, ReplayOrder,
                 Probe, LookAt, Loading, LoadEnded, FileOpened, RecordOpened, GamesLoaded, Notice,
                 TypeText, ProgressLoaded, ProgressUnreadable, FileRead, PuzzleOpened, ReportLoaded,
                 Steer, PressFocused, PressControl, ComposeText, PointerLost, ProgressLost,
                 ImportAsked, QuitWouldLose, ProfileFilesRead, ResizePanel>;

}  // namespace wallfit
