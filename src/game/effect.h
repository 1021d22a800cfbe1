// Everything that the game can ask of the outside world. Answers come back as inputs.
#pragma once

#include <string>
#include <variant>

#include "core/records/saved_game.h"
#include "game/input.h"
#include "game/sound.h"
#include "game/worksheets/order.h"

namespace wallfit {

// Sent after every move.
struct KeepGame {
    std::string id;
    SavedGame game;
};
struct ListKeptGames {};
struct OpenKeptGame {
    std::string id;
    Purpose purpose = Purpose::Resume;
};
struct DeleteKeptGame {
    std::string id;
};

// A child's file can go straight to a folder of the game's own, with no name to type.
enum class SavePlace { Chosen, Usual };

struct SaveFile {
    std::string bytes;
    std::string name = "wallfit-game.txt";
    SavePlace place = SavePlace::Chosen;
};
struct PrintWorksheet {
    WorksheetOrder order;
    SavePlace place = SavePlace::Chosen;
};
using SaveOffer = std::variant<SaveFile, PrintWorksheet>;

struct ReadFile {};  // Answered by FileRead.
struct ChooseFile {};
struct OpenClipboard {};
struct CancelLoad {};

struct LoadProgress {};
struct SaveProgress {
    ProfileChange change;
};
struct RestoreProgress {};
struct LoadReport {};
struct ExportProfiles {
    std::string id;  // Empty for every child.
};
struct ImportProfiles {
    FileRead file;
};

// Cuts short what was being said. With no text, that is all.
struct Speak {
    std::string text;
    std::string language;
    float volume = 1;
};

struct CopyText {
    std::string text;
};
struct PasteText {};
struct ToggleFullScreen {};
struct Quit {};

using Effect =
    std::variant<KeepGame, ListKeptGames, OpenKeptGame, DeleteKeptGame, SaveFile, ChooseFile,
                 OpenClipboard, CancelLoad, LoadProgress, SaveProgress, RestoreProgress, PlaySound,
                 PasteText, ToggleFullScreen, Quit, PrintWorksheet, ReadFile, LoadReport,
                 ExportProfiles, ImportProfiles, Speak, CopyText>;

}  // namespace wallfit
