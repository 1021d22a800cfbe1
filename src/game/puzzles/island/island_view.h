// Painting the island: a brush in hand, and clicks, drags and keys that use it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "game/play/puzzle_view.h"
#include "game/puzzles/island/chart.h"
#include "game/puzzles/island/marks.h"
#include "game/puzzles/island/motion.h"

namespace wallfit::island {

class IslandView final : public PuzzleView {
public:
    explicit IslandView(const PuzzleState& state);

    [[nodiscard]] std::optional<std::string> handle(const Event& event, const Situation& now,
                                                    Reply& reply) override;
    void show(const Happening& happening, const Situation& now, Reply& reply) override;
    void show_hint(const Situation& now) override;

    void advance(const TimeStep& time, const Situation& now, Reply& reply) override;
    void settle() override { motion_.settle(); }
    [[nodiscard]] bool is_moving() const override { return motion_.is_moving(); }

    void draw(Canvas& canvas, const Situation& now) const override;
    [[nodiscard]] std::size_t tray_places(const Situation& /*now*/) const override { return 1; }
    [[nodiscard]] Speech speech(const Situation& now) const override;
    [[nodiscard]] std::optional<Gesture> gesture_towards(std::string_view move,
                                                         const Situation& now) const override;
    [[nodiscard]] Facts facts(const Situation& now) const override;

private:
    // A drag keeps its brush, so that one which runs on does not start the next plot.
    struct Sweep {
        Brush brush;
    };

    [[nodiscard]] std::optional<std::string> press(TargetId id, const Map& map, Reply& reply);
    [[nodiscard]] std::optional<std::string> touch(Square square, const Map& map, Reply& reply);
    [[nodiscard]] std::optional<std::string> follow(const Drag& drag, const Situation& now,
                                                    Reply& reply);
    void pick(Brush brush, Reply& reply);
    void pick_by_key(const KeyPress& key, const Map& map, Reply& reply);
    void show_miss(const Stroke& stroke, Map map, Reply& reply);
    void show_paint(Owner owner, const Map& before, const Map& map, Reply& reply);

    Brush brush_;
    std::optional<Sweep> sweep_;
    std::optional<Mistake> mistake_;
    Motion motion_;
};

}  // namespace wallfit::island
