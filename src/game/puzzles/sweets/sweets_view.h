// Sweets on screen: clicks, drags and keys pick a bite, and the Eat button makes it a move.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/puzzles/sweets/position.h"
#include "game/play/puzzle_view.h"
#include "game/puzzles/sweets/pick.h"
#include "game/puzzles/sweets/sweets_animation.h"
#include "game/puzzles/sweets/tableau.h"

namespace wallfit::sweets {

class SweetsView final : public PuzzleView {
public:
    [[nodiscard]] std::optional<std::string> handle(const Event& event, const Situation& now,
                                                    Reply& reply) override;
    void show(const Happening& happening, const Situation& now, Reply& reply) override;
    void show_hint(const Situation& /*now*/) override { refutation_.reset(); }

    void advance(const TimeStep& time, const Situation& now, Reply& reply) override;
    void settle() override;
    [[nodiscard]] bool is_moving() const override;

    void draw(Canvas& canvas, const Situation& now) const override;
    [[nodiscard]] Speech speech(const Situation& now) const override;
    [[nodiscard]] std::optional<Gesture> gesture_towards(std::string_view move,
                                                         const Situation& now) const override;
    [[nodiscard]] Facts facts(const Situation& now) const override;

private:
    [[nodiscard]] std::optional<std::string> press(TargetId id, const Position& position);
    [[nodiscard]] std::optional<std::string> type(const KeyPress& key, const Position& position);
    void drag(const Drag& drag, const Situation& now);
    void stir_luck(float amount);

    [[nodiscard]] Tableau tableau(const Situation& now) const;

    Pick pick_;
    SweetsAnimation animation_;
    std::optional<Refutation> refutation_;
    bool is_sweeping_ = false;

    // No two games are played with quite the same timing and aim. Moves carry this along, so that a
    // rematch differs and its replay does not.
    int luck_ = 1;
};

}  // namespace wallfit::sweets
