// Everything that the game can ask of the outside world. Answers come back as inputs.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/records/saved_game.h"
#include "game/protocol/input.h"
#include "game/protocol/sound.h"
#include "game/protocol/spreadsheet.h"
#include "game/protocol/worksheet_order.h"

namespace wallfit {

// Sent after every move, for `--record`.
struct RecordGame {
    SavedGame game;
};

// A child's file can go straight to a folder of the game's own, with no name to type. A browser can
// also send a page to the printer.
enum class SavePlace { Chosen, Usual, Printer };

struct SaveFile {
    std::string bytes;
    std::string name = "wallfit-game.txt";
    SavePlace place = SavePlace::Chosen;
    bool is_private = false;  // It names children, so other users of the computer may not read it.
};
struct PrintWorksheet {
    WorksheetOrder order;
    SavePlace place = SavePlace::Chosen;
};
namespace worksheet {
struct Page;
}  // namespace worksheet
// To the printer in a browser, and otherwise to a file.
struct PrintPages {
    std::function<std::vector<worksheet::Page>(Paper)> lay_out;
    std::string name;
};
struct SaveSpreadsheet {
    Spreadsheet spreadsheet;
    std::string name;
};
using SaveOffer = std::variant<SaveFile, PrintWorksheet>;

struct ReadFile {};  // Answered by FileRead.
struct ChooseFile {};
struct OpenClipboard {};
struct CancelLoad {};

struct LoadProgress {};
struct SaveProgress {
    std::vector<ProfileChange> changes;  // All or none.
};
struct LoadGames {
    std::string child;  // Or kNoOwner.
};
struct LoadReport {};
struct ExportProfiles {
    std::optional<std::string> child;  // Nothing for every child.
};
struct ExportUnsaved {};
struct HandIn {
    std::string child;
};
struct ImportProfiles {
    std::shared_ptr<const std::vector<FileRead>> files;
};
struct JoinChildren {
    std::string kept;
    std::string other;
};
struct AnswerImport {
    bool yes = false;
    bool is_for_all_namesakes = false;
    bool gives_up = false;  // Nothing is imported.
};

// Cuts short what was being said. With no text, that is all.
struct Speak {
    std::string text;
    std::string language;
    float volume = 1;
};

// To the clipboard; in a browser, as a link.
struct CopyCode {
    std::string code;
    bool is_told_by_screen = false;  // Otherwise a notice says that it is copied.
    std::string site;                // Makes it a link anywhere.
};
struct PasteText {};
struct ToggleFullScreen {};
struct Quit {
    bool gives_up_unsaved = false;  // Otherwise that is asked first, by QuitWouldLose.
};

using Effect = std::variant<RecordGame, SaveFile, ChooseFile, OpenClipboard, CancelLoad,
                            LoadProgress, SaveProgress, LoadGames, PlaySound, PlayMusic, PasteText,
                            ToggleFullScreen, Quit, PrintWorksheet, ReadFile, LoadReport,
                            ExportProfiles, ExportUnsaved, ImportProfiles, AnswerImport,
                            JoinChildren, Speak, CopyCode, PrintPages, SaveSpreadsheet, HandIn>;

}  // namespace wallfit
