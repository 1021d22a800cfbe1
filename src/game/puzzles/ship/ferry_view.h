// Turns clicks, drags and digits into Ferry moves, and remembers what the position does not.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "core/puzzles/ship/crossing.h"
#include "game/play/puzzle_view.h"
#include "game/puzzles/ship/advice.h"
#include "game/puzzles/ship/motion.h"

namespace wallfit::ship {

class FerryView final : public PuzzleView {
public:
    [[nodiscard]] std::optional<std::string> handle(const Event& event, const Situation& now,
                                                    Reply& reply) override;
    void show(const Happening& happening, const Situation& now, Reply& reply) override;
    void show_hint(const Situation& now) override;

    void advance(const TimeStep& time, const Situation& /*now*/, Reply& /*reply*/) override {
        motion_.advance(time.motion_seconds);
    }
    void settle() override { motion_.settle(); }
    [[nodiscard]] bool is_moving() const override { return motion_.is_moving(); }

    void draw(Canvas& canvas, const Situation& now) const override;
    [[nodiscard]] std::size_t tray_places(const Situation& /*now*/) const override { return 0; }
    [[nodiscard]] Speech speech(const Situation& now) const override { return advice(now).speech; }
    [[nodiscard]] std::optional<Gesture> gesture_towards(std::string_view text,
                                                         const Situation& now) const override;
    [[nodiscard]] Facts facts(const Situation& now) const override;

private:
    [[nodiscard]] std::optional<Move> move_for(const Event& event, const Situation& now,
                                               Reply& reply);
    [[nodiscard]] std::optional<Move> on_digit(int digit, const Situation& now, Reply& reply);
    [[nodiscard]] std::optional<Move> on_animal(Number who, const Situation& now, Reply& reply);
    [[nodiscard]] std::optional<Move> on_gap(std::size_t place, const Crossing& crossing) const;
    [[nodiscard]] std::optional<Move> on_wave(Wave wave, const Situation& now);
    [[nodiscard]] std::optional<Move> on_drag(const Drag& drag, const Situation& now, Reply& reply);

    [[nodiscard]] Advice advice(const Situation& now) const;

    Motion motion_;
    std::optional<Number> chosen_;

    std::optional<Tug> tug_;
    std::optional<Move> mistake_;

    // The button of the last good swap rests, so that a double click does not swap back.
    std::optional<std::size_t> mended_gap_;
};

}  // namespace wallfit::ship
