#include "core/levels/wall_level.h"

#include <algorithm>
#include <utility>

#include "core/levels/level_text.h"
#include "core/wall/fit.h"
#include "core/wall/small_wall.h"

namespace wallfit {
namespace {

tl::unexpected<Error> illegal(const char* cause) { return fail(ErrorCode::IllegalMove, cause); }

WallMove right_answer(Skill skill, const Question& question, std::span<const Height> wall) {
    if (skill == Skill::FillGap) {
        return {WallMove::Kind::Match, 0, question.position,
                piece_reaching(window_in(wall, question.position), question.top)};
    }
    for (std::size_t slot = 0; slot < question.pieces.size(); ++slot) {
        if (const auto fit = rightmost_fit(wall, question.pieces[slot]))
            return {WallMove::Kind::Match, slot, *fit};
    }
    return {WallMove::Kind::NoFit};
}

}  // namespace

WallLevel::WallLevel(Level level)
    : level_(std::make_shared<const Level>(std::move(level))),
      solver_(has_tray(level_->skill) ? std::make_shared<Solver>(*level_) : nullptr),
      wall_(level_->wall),
      tray_(solver_ ? solver_->start() : TrayPosition{}) {}

// A level from outside has had its positions counted already, by the reader of its record.
Result<StatePtr> WallLevel::open(std::string_view setup) {
    FieldReader reader{Scanner(setup)};
    Level level = take_level(reader, LevelSource::Trusted);
    if (reader.fault()) return tl::unexpected(*reader.fault());
    return std::make_shared<WallLevel>(std::move(level));
}

Result<Played> WallLevel::after(std::string_view move) const {
    return read_wall_move(move).and_then([&](const WallMove& read) { return after(read); });
}

Result<Played> WallLevel::after(const WallMove& move) const {
    if (tray_.has_lost_a_flower) return illegal("a flower has been lost");
    if (move.kind == WallMove::Kind::Match) return after_match(move);
    if (move.kind == WallMove::Kind::Build) {
        if (builds_left() == 0) return illegal("no build is left");
        if (!has_piece(move.slot)) return illegal("there is no such piece to build");
        return standing_move(move.slot, {Action::Build, pieces()[move.slot]});
    }
    if (level_->skill != Skill::Where) return illegal("this level never asks whether a piece fits");
    if (rightmost_fit(wall_, pieces().front()))
        return Played{.ruling = Ruling::Miss, .mistake = MistakeKind::MissedFit};
    return standing_move(0, {Action::Match, pieces().front()});
}

Result<Played> WallLevel::after_match(const WallMove& move) const {
    if (!has_piece(move.slot)) return illegal("there is no such piece to match");
    const Skill skill = level_->skill;
    const bool is_window_given = skill == Skill::FillGap || skill == Skill::WhichPiece;
    const std::size_t position = is_window_given ? question()->position : move.position;
    if (position >= window_count(wall_)) return illegal("that place is off the wall");

    const Piece piece = skill == Skill::FillGap && move.shaped ? *move.shaped : pieces()[move.slot];
    const auto mistake = mistake_of(piece, position);
    if (!mistake) return standing_move(move.slot, {Action::Match, piece});
    return Played{.ruling = Ruling::Miss,
                  .mistake = *mistake,
                  .is_forgiven = mistake == MistakeKind::NotRightmost && level_->forgives_left_fit};
}

std::optional<MistakeKind> WallLevel::mistake_of(const Piece& piece, std::size_t position) const {
    const Window window = window_in(wall_, position);
    if (const auto mistake = mistake_on(window, piece)) return mistake;
    if (level_->skill == Skill::FillGap && rest_on(window, piece).top != question()->top)
        return MistakeKind::WrongHeight;
    // In a quest it is no mistake to aim at a fit further left: the rightmost takes the piece.
    if (!is_quest() && rightmost_fit(wall_, piece) != position) return MistakeKind::NotRightmost;
    return std::nullopt;
}

Played WallLevel::standing_move(std::size_t slot, const Move& move) const {
    auto next = std::make_shared<WallLevel>(*this);
    next->played_.push_back(move);
    WallMove made{WallMove::Kind::Build, slot};
    if (move.action == Action::Build) {
        insert_window(next->wall_, wall_.size(), move.piece.bars());
    } else if (const auto fit = rightmost_fit(wall_, move.piece)) {
        erase_window(next->wall_, *fit);
        made = {WallMove::Kind::Match, slot, *fit};
    }
    if (solver_) next->tray_ = solver_->after(tray_, made);
    return {Ruling::Stands, std::move(next)};
}

std::optional<WallMove> WallLevel::winning_move() const {
    if (is_won()) return std::nullopt;
    if (const Question* asked = question()) return right_answer(level_->skill, *asked, wall_);
    return solver_->winning_move(tray_);
}

std::optional<std::string> WallLevel::best_move() const {
    const auto move = winning_move();
    return move ? std::optional(words_of(*move)) : std::nullopt;
}

const Question* WallLevel::question() const {
    return steps_done() < level_->questions.size() ? &level_->questions[steps_done()] : nullptr;
}

std::span<const Piece> WallLevel::pieces() const {
    const Question* asked = question();
    return asked ? asked->pieces : level_->tray;
}

std::optional<Idea> WallLevel::idea() const {
    if (!is_quest()) return std::nullopt;
    return winning_lines(*level_, *solver_, tray_).leading(level_->quest.idea);
}

bool WallLevel::is_won() const {
    return solver_ ? solver_->is_won(tray_) : steps_done() == level_->questions.size();
}

// A question has so few answers that a forgiven slip would let guessing pay.
Merits WallLevel::merits(const Tally& tally) const {
    const int slips_forgiven = solver_ ? 1 : 0;
    return {.is_careful = tally.misses() <= slips_forgiven && !tally.was_played_for(),
            .has_slipped = tally.misses() > 0,
            .is_unaided = tally.hints() == 0};
}

int WallLevel::stars(const Tally& tally, std::size_t /*moves_made*/) const {
    const Merits earned = merits(tally);
    return 1 + (earned.is_careful ? 1 : 0) + (earned.is_unaided ? 1 : 0);
}

bool WallLevel::is_stuck() const {
    return solver_ && !is_won() && solver_->moves_from(tray_).empty();
}

std::vector<Move> WallLevel::moves() const {
    std::vector<Move> moves = builds_of(level_->wall);
    moves.insert(moves.end(), played_.begin(), played_.end());
    return moves;
}

const WallLevel& as_wall_level(const PuzzleState& state) {
    return dynamic_cast<const WallLevel&>(state);
}

void walk_to_win(const Level& level, const std::function<bool(const WallLevel&)>& visit) {
    for (WallLevel now(level); !now.is_won() && visit(now);)
        now = as_wall_level(*now.after(now.winning_move().value()).value().next);
}

}  // namespace wallfit
