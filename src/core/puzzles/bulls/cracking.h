// The player cracks the computer's code. No guess is a miss: stars go by how many it takes.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "core/play/puzzle_state.h"
#include "core/puzzles/bulls/notation.h"
#include "core/puzzles/bulls/sheet.h"

namespace wallfit::bulls {

class Cracking final : public PuzzleState {
public:
    // The setup after its first word.
    [[nodiscard]] static Result<StatePtr> read(Words& words);

    [[nodiscard]] Result<Played> after(std::string_view move) const override;
    [[nodiscard]] Standing standing() const override;
    [[nodiscard]] std::optional<std::string> best_move() const override;
    [[nodiscard]] int most_stars(std::size_t moves_made) const override;

    // Its cost is that the guess still counts.
    [[nodiscard]] bool undo_is_free() const override { return true; }

    [[nodiscard]] const Sheet& sheet() const { return sheet_; }
    [[nodiscard]] std::size_t par() const { return par_; }  // The most guesses for three stars.
    [[nodiscard]] std::size_t guesses() const { return guesses_; }

    // A lesson is played with the secret in view. Otherwise it shows once it is cracked.
    [[nodiscard]] bool is_shown() const { return is_shown_; }
    [[nodiscard]] std::optional<Code> secret_on_show() const;

private:
    Sheet sheet_;
    Code secret_;
    std::size_t par_ = 0;
    std::size_t guesses_ = 0;
    bool is_shown_ = false;
};

}  // namespace wallfit::bulls
