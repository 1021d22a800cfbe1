// Guessing at the code behind the barn doors.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "game/play/puzzle_view.h"
#include "game/puzzles/bulls/clue_board.h"
#include "game/puzzles/bulls/code_pad.h"

namespace wallfit::bulls {

class CrackingView final : public PuzzleView {
public:
    [[nodiscard]] std::optional<std::string> handle(const Event& event, const Situation& now,
                                                    Reply& reply) override;
    void show(const Happening& happening, const Situation& now, Reply& reply) override;
    void advance(const TimeStep& time, const Situation& now, Reply& reply) override;
    void settle() override;
    [[nodiscard]] bool is_moving() const override;
    void draw(Canvas& canvas, const Situation& now) const override;
    [[nodiscard]] Speech speech(const Situation& now) const override;
    [[nodiscard]] std::optional<Gesture> gesture_towards(std::string_view move,
                                                         const Situation& now) const override;
    [[nodiscard]] Facts facts(const Situation& now) const override;

private:
    CodePad pad_;
    Arrival arrival_;

    bool has_just_undone_ = false;
};

}  // namespace wallfit::bulls
