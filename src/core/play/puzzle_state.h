// What a puzzle must be, for history, saving, replay, hints and stars to serve it.
//
// A position never changes: a move makes the next one. Setups and moves are words of lower-case
// letters, digits, dots and dashes, because records keep them as they are.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "core/play/mistake_kind.h"
#include "core/play/tally.h"
#include "core/result.h"

namespace wallfit {

enum class Skill;
class PuzzleState;
using StatePtr = std::shared_ptr<const PuzzleState>;

enum class Ruling {
    Stands,  // A real move: it ends a hint, and can be undone.
    Miss,    // A wrong try. It costs a first try, and the position stays as it was.
    Note,    // It changes the position and can be undone, but is no answer: a pencil mark.
};

struct Played {
    Ruling ruling = Ruling::Stands;
    StatePtr next;  // Null for a miss.
    MistakeKind mistake = MistakeKind::Other;
    bool is_forgiven = false;  // A miss that costs nothing, since its rule has not been taught yet.
};

enum class Standing {
    Playing,
    Won,
    Lost,  // Plainly over; only undo leads on.
};

class PuzzleState {
public:
    virtual ~PuzzleState() = default;

    // Any text may come, from a damaged record. What is no legal move is an error. A computer's
    // reply is part of the move, so that one undo takes back both.
    [[nodiscard]] virtual Result<Played> after(std::string_view move) const = 0;

    [[nodiscard]] virtual Standing standing() const = 0;

    // While playing: a move on a way to winning, or nothing if there is none. Following these
    // from the start earns three stars.
    [[nodiscard]] virtual std::optional<std::string> best_move() const = 0;

    // Each is for a won position that took this many standing moves, undone ones included.
    [[nodiscard]] virtual int stars(const Tally& tally, std::size_t moves_made) const {
        return std::min(tally.stars(steps_for_stars(moves_made)), most_stars(moves_made));
    }
    [[nodiscard]] virtual int most_stars(std::size_t /*moves_made*/) const { return 3; }

    // How many steps the stumbles are measured against. Moves that cost nothing must not buy the
    // right to more.
    [[nodiscard]] virtual std::size_t steps_for_stars(std::size_t moves_made) const {
        return std::min<std::size_t>(moves_made, 9);
    }

    // Anybody can see that no right move is left, though wrong ones can still be tried.
    [[nodiscard]] virtual bool is_stuck() const { return false; }

    [[nodiscard]] virtual bool has_undo() const { return true; }

    // Where trying and rubbing out is the way to think, undo costs no first try.
    [[nodiscard]] virtual bool undo_is_free() const { return false; }

    // A game for its own sake, such as one against a friend, has no hints and no stars.
    [[nodiscard]] virtual bool is_scored() const { return true; }
    [[nodiscard]] virtual bool has_hints() const { return is_scored(); }
};

struct PuzzleRules {
    Skill skill{};

    // A small puzzle's contest problem: the bytes of its input to its output.
    Result<std::string> (*solve)(std::string_view input) = nullptr;

    // Refuses any setup that is malformed or too large to hint exactly.
    Result<StatePtr> (*open)(std::string_view setup) = nullptr;

    // A small puzzle's setup that can be won, of difficulty 1 to 10; the same on any machine.
    std::string (*deal)(int difficulty, std::uint64_t seed) = nullptr;
};

}  // namespace wallfit
