// A few cases, one after another. The clues of each leave one code, several, or none: which?
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/play/puzzle_state.h"
#include "core/puzzles/bulls/notation.h"
#include "core/puzzles/bulls/sheet.h"

namespace wallfit::bulls {

class Detecting final : public PuzzleState {
public:
    // The setup after its first word.
    [[nodiscard]] static Result<StatePtr> read(Words& words);

    [[nodiscard]] Result<Played> after(std::string_view move) const override;
    [[nodiscard]] Standing standing() const override;
    [[nodiscard]] std::optional<std::string> best_move() const override;

    [[nodiscard]] const std::vector<Sheet>& cases() const { return cases_; }
    [[nodiscard]] std::size_t solved() const { return solved_; }

    // The open case; the last one when all are solved.
    [[nodiscard]] const Sheet& sheet() const;

private:
    std::vector<Sheet> cases_;
    std::size_t solved_ = 0;
};

}  // namespace wallfit::bulls
