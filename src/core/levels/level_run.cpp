#include "core/levels/level_run.h"

#include <algorithm>

#include <utility>

#include "core/wall/fit.h"
#include "core/wall/small_wall.h"

namespace wallfit {
namespace {

tl::unexpected<Error> illegal(const char* cause) { return fail(ErrorCode::IllegalMove, cause); }

// A bar one too short leaves one gap. A bar one too tall lifts the other four.
bool is_off_by_one(const Resting& resting) {
    return resting.total_gap() == 1 || std::ranges::count(resting.gaps, 1) == kPieceBars - 1;
}

}  // namespace

LevelRun::LevelRun(Level level) : level_(std::move(level)), wall_(level_.wall) {}

Result<Slip> LevelRun::play(const Deed& deed) {
    if (is_won()) return illegal("the level is already won");
    switch (deed.kind) {
        case Deed::Kind::Build: return try_build(deed.slot);
        case Deed::Kind::Match: return try_match(deed);
        case Deed::Kind::NoFit: return try_no_fit();
        case Deed::Kind::Undo: return undo();
        case Deed::Kind::Hint: break;
    }
    return take_hint();
}

Result<Slip> LevelRun::try_match(const Deed& deed) {
    if (!has_piece(deed.slot)) return illegal("there is no such piece to match");
    const bool is_window_given =
        level_.skill == Skill::FillGap || level_.skill == Skill::WhichPiece;
    Deed tried{Deed::Kind::Match, deed.slot,
               is_window_given ? question()->position : deed.position};
    if (tried.position >= window_count(wall_)) return illegal("that place is off the wall");
    if (level_.skill == Skill::FillGap) tried.shaped = deed.shaped;

    const Piece piece = tried.shaped.value_or(pieces()[tried.slot]);
    const Slip slip = slip_of(piece, tried.position);
    if (slip != Slip::None) return note_wrong(tried, slip);
    note_right(tried, {Action::Match, piece});
    erase_window(wall_, tried.position);
    return Slip::None;
}

Result<Slip> LevelRun::try_build(std::size_t slot) {
    if (builds_left() == 0) return illegal("no build is left");
    if (!has_piece(slot)) return illegal("there is no such piece to build");
    const Piece& piece = level_.tray[slot];
    note_right({Deed::Kind::Build, slot}, {Action::Build, piece});
    insert_window(wall_, wall_.size(), piece.bars());
    return Slip::None;
}

Result<Slip> LevelRun::try_no_fit() {
    if (level_.skill != Skill::Where) return illegal("this level never asks whether a piece fits");
    const Piece& piece = pieces().front();
    if (rightmost_fit(wall_, piece)) return note_wrong({Deed::Kind::NoFit}, Slip::MissedFit);
    note_right({Deed::Kind::NoFit}, {Action::Match, piece});
    return Slip::None;
}

Result<Slip> LevelRun::undo() {
    if (!can_undo()) return illegal("there is nothing to undo");
    deeds_.push_back({Deed::Kind::Undo});
    wall_ = std::move(steps_.back().wall_before);
    steps_.pop_back();
    mistakes_.clear();
    tally_.note_undo();
    return Slip::None;
}

Slip LevelRun::take_hint() {
    deeds_.push_back({Deed::Kind::Hint});
    tally_.note_hint();
    return Slip::None;
}

bool LevelRun::has_piece(std::size_t slot) const {
    return slot < pieces().size() && !is_used(slot);
}

Slip LevelRun::slip_of(const Piece& piece, std::size_t position) const {
    const Window window = window_in(wall_, position);
    const Resting resting = rest_on(window, piece);
    if (!resting.fits()) {
        if (rest_on(window, Piece(piece.turned())).fits()) return Slip::MirrorImage;
        return is_off_by_one(resting) ? Slip::OffByOne : Slip::Gaps;
    }
    if (level_.skill == Skill::FillGap && resting.top != question()->top) return Slip::WrongHeight;
    return rightmost_fit(wall_, piece) == position ? Slip::None : Slip::NotRightmost;
}

void LevelRun::note_right(const Deed& deed, const Move& move) {
    deeds_.push_back(deed);
    steps_.push_back({deed, move, wall_});
    mistakes_.clear();
    tally_.note_right();
}

Slip LevelRun::note_wrong(const Deed& deed, Slip slip) {
    deeds_.push_back(deed);
    mistakes_.push_back({deed, slip});
    if (slip != Slip::NotRightmost || !level_.forgives_left_fit) tally_.note_miss();
    return slip;
}

const Level& LevelRun::level() const { return level_; }
std::span<const Deed> LevelRun::deeds() const { return deeds_; }
std::span<const Height> LevelRun::wall() const { return wall_; }
std::span<const Mistake> LevelRun::mistakes() const { return mistakes_; }

const Question* LevelRun::question() const {
    return steps_done() < level_.questions.size() ? &level_.questions[steps_done()] : nullptr;
}

std::span<const Piece> LevelRun::pieces() const {
    const Question* asked = question();
    return asked ? asked->pieces : level_.tray;
}

bool LevelRun::is_used(std::size_t slot) const {
    return has_tray(level_.skill) &&
           std::ranges::any_of(steps_, [slot](const Step& step) { return step.deed.slot == slot; });
}

std::size_t LevelRun::builds_left() const {
    if (!has_tray(level_.skill)) return 0;
    return builds_needed(wall_.size(), level_.tray.size() - steps_done());
}

std::span<const LevelRun::Step> LevelRun::steps() const { return steps_; }
std::size_t LevelRun::steps_done() const { return steps_.size(); }

std::size_t LevelRun::steps_to_win() const {
    return has_tray(level_.skill) ? level_.tray.size() : level_.questions.size();
}

bool LevelRun::can_undo() const { return has_tray(level_.skill) && !steps_.empty() && !is_won(); }
bool LevelRun::is_won() const { return steps_done() == steps_to_win(); }

bool LevelRun::is_stuck() const {
    if (!has_tray(level_.skill) || is_won() || builds_left() > 0) return false;
    for (std::size_t slot = 0; slot < level_.tray.size(); ++slot) {
        if (!is_used(slot) && rightmost_fit(wall_, level_.tray[slot])) return false;
    }
    return true;
}

std::vector<Move> LevelRun::moves() const {
    std::vector<Move> moves = builds_of(level_.wall);
    for (const Step& step : steps_) moves.push_back(step.move);
    return moves;
}

int LevelRun::stars() const { return is_won() ? tally_.stars(steps_to_win()) : 0; }

}  // namespace wallfit
