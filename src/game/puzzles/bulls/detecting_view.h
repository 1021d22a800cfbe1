// A detective's cases. An answer is chosen and then checked, so a double click cannot answer the
// next case; a solved case stays on show with its evidence until the player moves on.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "game/play/puzzle_view.h"
#include "game/puzzles/bulls/code_pad.h"
#include "game/puzzles/bulls/evidence.h"
#include "game/ui/animation.h"

namespace wallfit::bulls {

class DetectingView final : public PuzzleView {
public:
    [[nodiscard]] std::optional<std::string> handle(const Event& event, const Situation& now,
                                                    Reply& reply) override;
    void show(const Happening& happening, const Situation& now, Reply& reply) override;
    void show_hint(const Situation& now) override;
    void advance(const TimeStep& time, const Situation& now, Reply& reply) override;
    void settle() override;
    [[nodiscard]] bool is_moving() const override;
    void draw(Canvas& canvas, const Situation& now) const override;
    [[nodiscard]] Speech speech(const Situation& now) const override;
    [[nodiscard]] std::optional<Gesture> gesture_towards(std::string_view move,
                                                         const Situation& now) const override;
    [[nodiscard]] Facts facts(const Situation& now) const override;

private:
    [[nodiscard]] const Sheet& sheet_on_show(const Situation& now) const;
    [[nodiscard]] std::optional<Evidence> evidence_on_show(const Situation& now) const;
    [[nodiscard]] std::optional<std::string> answer(const Shape& shape) const;

    void choose(Part verdict, Reply& reply);
    void move_on();
    void draw_controls(Canvas& canvas, const FarmLayout& layout, const Situation& now) const;
    void draw_clues(Canvas& canvas, const FarmLayout& layout, const Situation& now) const;

    CodePad pad_;
    std::optional<Part> verdict_;
    std::optional<Evidence> miss_;
    std::optional<Evidence> proof_;  // Of the case just solved, while that is on show.

    Stopwatch reveal_;
};

}  // namespace wallfit::bulls
