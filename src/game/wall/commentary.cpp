#include "game/wall/commentary.h"

#include "game/player/language.h"

namespace wallfit {
namespace {

// The height of the rectangle that the last move made.
int last_top(const WallBoard& board) {
    const Removal removal = *board.history().outcomes().back().removal;
    return rest_on(board.wall().removed_bars(removal), board.history().played().back().piece).top;
}

std::string gaps_in(const Resting& resting, std::size_t position) {
    std::string list;
    std::size_t columns = 0;
    for (std::size_t bar = 0; bar < kPieceBars; ++bar) {
        if (resting.gaps[bar] > 0)
            list += (columns++ > 0 ? ", " : "") + std::to_string(position + bar + 1);
    }
    return trn("It does not fit at {2}: gaps in column {1}.",
               "It does not fit at {2}: gaps in columns {1}.", columns, list, position + 1);
}

}  // namespace

std::optional<Speech> on_search(const WallBoard& board) {
    if (!board.motion() || board.motion()->is_reversed()) return std::nullopt;
    switch (board.motion()->moment().phase.kind) {
        case PhaseKind::Lift: return Speech{tr("Turn it upside down…")};
        case PhaseKind::Sweep:
        case PhaseKind::Drop: return Speech{tr("Look from the right…"), Mood::Thinking};
        default: return std::nullopt;
    }
}

Speech on_last_move(const WallBoard& board) {
    const WallOutcome& outcome = board.history().outcomes().back();
    if (outcome.action == Action::Build) {
        return {trn("The wall is {} bar long.", "The wall is {} bars long.", board.wall().size())};
    }
    if (outcome.removal) {
        return {tr("It fits at {}. Every column makes {}!", answer_for(outcome.removal),
                   last_top(board)),
                Mood::Happy};
    }
    if (board.wall().empty()) return {tr("No fit: there is no wall yet."), Mood::Thinking};
    return {tr("No fit: it leaves gaps everywhere."), Mood::Thinking};
}

Speech on_guess(const WallBoard& board, std::optional<MistakeKind> mistake) {
    const auto removal = board.history().outcomes().back().removal;
    if (!removal && !mistake) return {tr("Yes! It fits nowhere."), Mood::Happy};
    if (!removal) return {tr("Not there. This one fits nowhere."), Mood::Thinking};
    if (!mistake) return {tr("Yes! Every column makes {}.", last_top(board)), Mood::Happy};
    return {mistake == MistakeKind::NotRightmost ? tr("This fit is further right, so it wins.")
                                                 : tr("Look, it fits here!"),
            Mood::Thinking};
}

Speech on_mistake(MistakeKind mistake) {
    const auto said = [&]() -> std::string {
        switch (mistake) {
            case MistakeKind::MirrorImage: return tr("Nearly! Turning swaps left and right too.");
            case MistakeKind::OffByOne: return tr("So close! It is out by one.");
            case MistakeKind::NotRightmost:
                return tr("It fits there, but it also fits further right. That one wins.");
            case MistakeKind::MissedFit: return tr("It does fit somewhere. Keep looking!");
            default: return tr("That leaves gaps. Try again.");
        }
    };
    return {said(), Mood::Thinking};
}

std::string right_answer(const Wall& wall, const Piece& piece) {
    const auto fit = wall.find(piece);
    return fit ? tr("The rightmost fit is at {}.", *fit + 1) : tr("It fits nowhere, so -1.");
}

std::string why_wrong(const Wall& wall, const Piece& piece, Answer recorded) {
    std::string truth = right_answer(wall, piece);
    switch (mistake_in(wall, piece, recorded).value_or(MistakeKind::Other)) {
        case MistakeKind::MissedFit: return tr("The recorded -1 misses a fit. {}", truth);
        case MistakeKind::NotRightmost:
            return tr("It fits at {}, but that is not the rightmost. {}", recorded, truth);
        case MistakeKind::OffWall:
            return trn("{1} is off the wall, which has {0} bar. {2}",
                       "{1} is off the wall, which has {0} bars. {2}", wall.size(), recorded,
                       truth);
        case MistakeKind::Gaps: {
            const std::size_t position = *position_named(wall, recorded);
            return gaps_in(rest_on(wall.window_at(position), piece), position) + " " + truth;
        }
        default: return truth;
    }
}

}  // namespace wallfit
