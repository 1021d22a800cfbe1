// The names of everything that can be pressed or dragged.
#pragma once

#include <cstddef>

namespace wallfit {

enum class Control {
    // On any screen.
    Home,
    Back,
    Sound,
    Help,
    Dismiss,
    Continue,
    BackToReplay,
    FullScreen,
    CancelLoad,
    ReadAloud,
    SaveHere,
    SaveElsewhere,
    SendToPrinter,
    SaveUnsaved,
    CloseAnyway,

    // Menus.
    Adventure,
    Map,
    Endless,
    Duel,
    Daily,
    MoreGames,
    Practice,
    Profiles,
    Level,
    Island,
    SideGame,
    World,
    Skill,
    Code,
    Child,
    NewChild,
    Edit,
    Face,
    Digit,
    Done,
    FreePlay,
    TurnByTurn,
    MyGames,
    Open,
    RoundSize,
    PlayAgain,
    Watch,
    Resume,
    Export,
    GiveAway,
    Join,
    Delete,
    ConfirmDelete,
    Decline,  // Answers no, or closes a card. Esc presses it.
    Maker,
    MyPuzzles,
    Block,
    Play,
    Share,
    Copy,
    Paste,
    Print,
    Settings,
    Corner,
    Switch,
    Speed,
    Volume,
    Language,
    PaperLanguage,
    Pin,
    Task,
    HandIn,
    PreviousPage,
    NextPage,

    // The wall.
    Stage,
    Minimap,
    ZoomIn,
    ZoomOut,
    ScrollLeft,
    ScrollRight,

    // Play.
    Undo,
    Redo,
    Save,
    Build,
    Match,
    Bars,
    Taller,
    Shorter,
    OneThatFits,
    Plot,
    Handle,
    Poke,
    NoFit,
    Next,
    Again,
    CloseUp,
    Slot,
    Hint,
    GoBack,
    Restart,
    Lesson,
    Skip,
    PlayPause,
    Part,  // Of a small puzzle or a screen, which gives the index its meaning.
};

struct TargetId {
    Control control = Control::Home;
    std::size_t index = 0;  // Which bar, card or size, where there are several.

    constexpr bool operator==(const TargetId&) const = default;
};

}  // namespace wallfit
