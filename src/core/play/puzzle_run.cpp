#include "core/play/puzzle_run.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace wallfit {
namespace {

bool has_hope(const PuzzleState& state) {
    return state.standing() == Standing::Playing ? state.best_move().has_value()
                                                 : state.standing() == Standing::Won;
}

}  // namespace

PuzzleRun::PuzzleRun(std::string setup, StatePtr start)
    : log_{std::move(setup), {}}, history_({}, {std::move(start)}) {}

Result<PuzzleRun> PuzzleRun::open(const PuzzleRules& rules, const PuzzleLog& log) {
    auto start = rules.open(log.setup);
    if (!start) return tl::unexpected(start.error());
    PuzzleRun run(log.setup, std::move(*start));
    for (const std::string& deed : log.deeds) {
        if (const auto ruling = run.play(deed); !ruling) return tl::unexpected(ruling.error());
    }
    return run;
}

Result<Ruling> PuzzleRun::play(const std::string& deed) {
    if (is_won()) return fail(ErrorCode::IllegalMove, "the level is already won");
    Result<Ruling> ruling = Ruling::Note;
    if (deed == kHintDeed) {
        tally_.note_hint();
        story_.push_back({DeedMark::Hint});
    } else {
        ruling = deed == kUndoDeed ? undo() : try_move(deed);
    }
    if (ruling) log_.deeds.push_back(deed);
    return ruling;
}

Result<Ruling> PuzzleRun::undo() {
    if (!can_undo()) return fail(ErrorCode::IllegalMove, "there is nothing to undo");
    const bool was_note = history_.played().back().played.ruling == Ruling::Note;
    history_.seek(history_.cursor() - 1);
    if (!was_note) tally_.note_undo(state()->undo_is_free());
    misses_.clear();
    story_.push_back({DeedMark::Undo});
    return Ruling::Note;
}

Result<Ruling> PuzzleRun::try_move(const std::string& move) {
    if (state()->standing() != Standing::Playing)
        return fail(ErrorCode::IllegalMove, "the game is over");
    const auto played = state()->after(move);
    if (!played) return tl::unexpected(played.error());
    if (played->ruling == Ruling::Miss) {
        if (!played->is_forgiven) tally_.note_miss();
        misses_.push_back({move, played->mistake});
        story_.push_back({DeedMark::Miss, played->mistake});
        return Ruling::Miss;
    }
    // Playing the move that was undone keeps the later ones, so that they can be redone too.
    if (history_.can_redo() && history_.moves()[history_.cursor()].words == move) {
        history_.seek(history_.cursor() + 1);
    } else {
        std::ignore = history_.play({move, *played});
    }
    if (played->ruling == Ruling::Stands) {
        tally_.note_right();
        ++moves_made_;
    }
    misses_.clear();
    story_.push_back({DeedMark::Move});
    return played->ruling;
}

int PuzzleRun::stars() const { return is_won() ? state()->stars(tally_, moves_made_) : 0; }

std::size_t PuzzleRun::undos_to_hope() const {
    if (has_hope(*state())) return 0;
    const auto earlier = history_.outcomes();
    std::size_t undos = std::min<std::size_t>(1, earlier.size());
    while (undos < earlier.size() && !has_hope(*earlier[earlier.size() - undos])) ++undos;
    return undos;
}

}  // namespace wallfit
