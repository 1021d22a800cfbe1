// A position in a level of the wall: questions to answer one by one, or a tray to play from.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/levels/ideas.h"
#include "core/levels/level.h"
#include "core/levels/solver.h"
#include "core/levels/wall_move.h"
#include "core/play/puzzle_state.h"

namespace wallfit {

// What is left of the two stars that a win does not bring by itself.
struct Merits {
    bool is_careful = true;
    bool has_slipped = false;  // And been forgiven, if it is still careful.
    bool is_unaided = true;
};

class WallLevel final : public PuzzleState {
public:
    // At its start. The level must be sound: dealt, read from text, or passed by check_level().
    explicit WallLevel(Level level);

    // The setup is what write_level() gives.
    [[nodiscard]] static Result<StatePtr> open(std::string_view setup);

    // Refuses what cannot even be tried: a used piece, a place off the wall, or a build when none
    // remain.
    [[nodiscard]] Result<Played> after(const WallMove& move) const;

    // Exact. Where both a match and a build win, it is a match. Nothing once won or lost.
    [[nodiscard]] std::optional<WallMove> winning_move() const;

    [[nodiscard]] Result<Played> after(std::string_view move) const override;
    [[nodiscard]] Standing standing() const override {
        return is_won() ? Standing::Won : Standing::Playing;
    }
    [[nodiscard]] std::optional<std::string> best_move() const override;
    [[nodiscard]] int stars(const Tally& tally, std::size_t moves_made) const override;
    [[nodiscard]] bool undo_is_free() const override { return true; }
    [[nodiscard]] bool is_stuck() const override;
    [[nodiscard]] bool has_undo() const override { return has_tray(level_->skill); }

    [[nodiscard]] const Level& level() const { return *level_; }
    [[nodiscard]] std::span<const Height> wall() const { return wall_; }
    [[nodiscard]] const Question* question() const;       // Null with a tray, or once won.
    [[nodiscard]] std::span<const Piece> pieces() const;  // The whole tray, or the question's.
    [[nodiscard]] const TrayPosition& tray() const { return tray_; }  // Blank with questions.
    [[nodiscard]] bool is_used(std::size_t slot) const { return tray_.used.test(slot); }
    [[nodiscard]] std::size_t builds_left() const { return tray_.builds_left; }

    [[nodiscard]] bool is_quest() const { return level_->skill == Skill::Quest; }
    [[nodiscard]] std::optional<Idea> idea() const;  // The one that a quest needs from here.

    [[nodiscard]] std::size_t steps_done() const { return played_.size(); }
    [[nodiscard]] bool is_won() const;
    [[nodiscard]] Merits merits(const Tally& tally) const;

    // The starting wall as builds, then the moves that stand; a right "no fit" is a match.
    [[nodiscard]] std::vector<Move> moves() const;

private:
    [[nodiscard]] Result<Played> after_match(const WallMove& move) const;
    [[nodiscard]] bool has_piece(std::size_t slot) const {
        return slot < pieces().size() && !is_used(slot);
    }
    [[nodiscard]] std::optional<MistakeKind> mistake_of(const Piece& piece,
                                                        std::size_t position) const;
    [[nodiscard]] Played standing_move(std::size_t slot, const Move& move) const;

    std::shared_ptr<const Level> level_;
    // Of a tray. All positions share it, so that none is searched twice.
    std::shared_ptr<Solver> solver_;
    std::vector<Height> wall_;
    TrayPosition tray_;
    std::vector<Move> played_;
};

[[nodiscard]] const WallLevel& as_wall_level(const PuzzleState& state);

// Visits each position from the level's start by winning moves, until it is won or `visit` returns
// false.
void walk_to_win(const Level& level, const std::function<bool(const WallLevel&)>& visit);

}  // namespace wallfit
