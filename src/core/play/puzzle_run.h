// A level of any puzzle being played. It is its setup plus the log of all that the player did,
// wrong tries and hints included, so it can be saved, resumed and scored from those two alone.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "core/history.h"
#include "core/play/puzzle_state.h"
#include "core/play/tally.h"

namespace wallfit {

// A deed is one of these two, or else a move.
inline constexpr std::string_view kUndoDeed = "undo";
inline constexpr std::string_view kHintDeed = "hint";

struct PuzzleLog {
    std::string setup;
    std::vector<std::string> deeds;

    bool operator==(const PuzzleLog&) const = default;
};

enum class DeedMark { Move, Miss, Hint, Undo };

// What came of one deed.
struct DeedResult {
    DeedMark mark = DeedMark::Move;
    MistakeKind mistake = MistakeKind::Other;  // Of a miss.
};

struct Miss {
    std::string move;
    MistakeKind kind = MistakeKind::Other;
};

// A position is small, so a move carries the next one, and its outcome is the one before.
struct Positions {
    struct Move {
        std::string words;
        Played played;
    };
    using Outcome = StatePtr;

    [[nodiscard]] Result<Outcome> play(const Move& move) {
        return std::exchange(now, move.played.next);
    }
    void undo(const Outcome& before) { now = before; }

    StatePtr now;
};

class PuzzleRun {
public:
    // Fails on a bad setup, or at the first deed that is refused.
    [[nodiscard]] static Result<PuzzleRun> open(const PuzzleRules& rules, const PuzzleLog& log);

    [[nodiscard]] Result<Ruling> play(const std::string& deed);

    [[nodiscard]] const PuzzleLog& log() const { return log_; }
    [[nodiscard]] const StatePtr& state() const { return history_.puzzle().now; }
    [[nodiscard]] const History<Positions>& history() const { return history_; }
    [[nodiscard]] std::span<const DeedResult> story() const {
        return story_;
    }                                                                       // One for each deed.
    [[nodiscard]] std::span<const Miss> misses() const { return misses_; }  // In this position.
    [[nodiscard]] const Tally& tally() const { return tally_; }

    [[nodiscard]] bool is_won() const {
        return state()->is_scored() && state()->standing() == Standing::Won;
    }
    [[nodiscard]] bool can_undo() const {
        return history_.can_undo() && state()->has_undo() && !is_won();
    }
    [[nodiscard]] std::size_t moves_made() const { return moves_made_; }  // Undone ones too.
    [[nodiscard]] int stars() const;  // 1 to 3 once won, and 0 before.

    // Back to the last position that could be won; 0 if this one can.
    [[nodiscard]] std::size_t undos_to_hope() const;

private:
    PuzzleRun(std::string setup, StatePtr start);

    [[nodiscard]] Result<Ruling> undo();
    [[nodiscard]] Result<Ruling> try_move(const std::string& move);

    PuzzleLog log_;
    History<Positions> history_;
    std::vector<DeedResult> story_;
    std::vector<Miss> misses_;
    Tally tally_;
    std::size_t moves_made_ = 0;
};

}  // namespace wallfit
