// The owl guesses and the player scores. First the player may write the code in the barn.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "game/play/puzzle_view.h"
#include "game/puzzles/bulls/clue_board.h"
#include "game/puzzles/bulls/code_pad.h"

namespace wallfit::bulls {

class KeepingView final : public PuzzleView {
public:
    [[nodiscard]] std::optional<std::string> handle(const Event& event, const Situation& now,
                                                    Reply& reply) override;
    void show(const Happening& happening, const Situation& now, Reply& reply) override;
    void advance(const TimeStep& time, const Situation& now, Reply& reply) override;
    void settle() override;
    [[nodiscard]] bool is_moving() const override;
    void draw(Canvas& canvas, const Situation& now) const override;
    [[nodiscard]] std::size_t steps_back(const Situation& now) const override;
    [[nodiscard]] Speech speech(const Situation& now) const override;
    [[nodiscard]] std::optional<Gesture> gesture_towards(std::string_view move,
                                                         const Situation& now) const override;
    [[nodiscard]] Facts facts(const Situation& now) const override;

private:
    [[nodiscard]] bool is_choosing(const Situation& now) const;
    [[nodiscard]] std::optional<std::string> handle_choosing(const Event& event, const Sheet& sheet,
                                                             Reply& reply);
    void count(Part animal, std::size_t number, const Shape& shape, Reply& reply);
    void draw_scoring(Canvas& canvas, const FarmLayout& layout, const Situation& now) const;
    void draw_counts(Canvas& canvas, const FarmLayout& layout, Part animal,
                     const Shape& shape) const;

    CodePad pad_;
    Arrival arrival_;
    std::optional<Score> score_;  // Nothing until a count is chosen, so a double click sends one.
    Part typed_next_ = Part::Bulls;
    bool is_kept_in_mind_ = false;
};

}  // namespace wallfit::bulls
