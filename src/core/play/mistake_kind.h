// What was wrong with a try, in any puzzle.
#pragma once

#include <algorithm>
#include <array>

namespace wallfit {

enum class MistakeKind {
    MirrorImage,   // The piece's mirror image would fit there.
    OffByOne,      // One bar is one too tall or too short.
    NotRightmost,  // It fits there, and further right too.
    Other,         // A report counts all that follow as this one.
    Gaps,
    WrongHeight,  // No gaps, but not the height that was asked for.
    MissedFit,    // It says "no fit", and there is one.
    OffWall,      // The five bars are not all on the wall.
};

inline constexpr std::array kReportedMistakes{MistakeKind::MirrorImage, MistakeKind::OffByOne,
                                              MistakeKind::NotRightmost, MistakeKind::Other};

constexpr MistakeKind as_reported(MistakeKind kind) { return std::min(kind, MistakeKind::Other); }

}  // namespace wallfit
