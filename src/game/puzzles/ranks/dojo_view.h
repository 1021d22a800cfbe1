// Belts on the screen: turns clicks and digits into moves, and moves into animations.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/puzzles/ranks/dojo.h"
#include "core/puzzles/ranks/setup.h"
#include "game/play/puzzle_view.h"
#include "game/puzzles/ranks/ranks_animation.h"
#include "game/puzzles/ranks/tableau.h"

namespace wallfit::ranks {

class DojoView final : public PuzzleView {
public:
    [[nodiscard]] std::optional<std::string> handle(const Event& event, const Situation& now,
                                                    Reply& reply) override;
    void show(const Happening& happening, const Situation& now, Reply& reply) override;

    void advance(const TimeStep& time, const Situation& now, Reply& reply) override;
    void settle() override { animation_.clear(); }
    [[nodiscard]] bool is_moving() const override { return animation_.step() != nullptr; }

    void draw(Canvas& canvas, const Situation& now) const override;
    [[nodiscard]] std::size_t tray_places(const Situation& now) const override;
    [[nodiscard]] Speech speech(const Situation& now) const override;
    [[nodiscard]] std::optional<Gesture> gesture_towards(std::string_view move,
                                                         const Situation& now) const override;
    [[nodiscard]] Facts facts(const Situation& now) const override;

private:
    [[nodiscard]] Tableau tableau(const Situation& now) const;
    void show_miss(Action action, const Dojo& dojo, Reply& reply);
    void show_change(std::optional<Action> action, const Dojo& before, const Dojo& dojo);

    RanksAnimation animation_;
    std::vector<Action> misses_;
};

}  // namespace wallfit::ranks
