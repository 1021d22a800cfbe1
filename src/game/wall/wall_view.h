// The wall as it appears on stage at one instant, for the code that draws it.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <vector>

#include "core/wall/wall.h"
#include "game/wall/camera.h"
#include "game/wall/motion.h"

namespace wallfit {

inline constexpr float kRulerHeight = 46;

constexpr double place_of(std::size_t position) { return static_cast<double>(position); }

struct WallView {
    const Wall& wall;
    const Camera& camera;
    const std::optional<Motion>& motion;
    bool shows_sums = true;

    [[nodiscard]] std::size_t size() const { return motion ? motion->bars_before() : wall.size(); }

    [[nodiscard]] std::vector<Height> read(std::size_t first, std::size_t count) const {
        return motion ? motion->read(wall, first, count) : wall.read(first, count);
    }

    [[nodiscard]] Window window_at(std::size_t position) const {
        Window bars{};
        std::ranges::copy(read(position, kPieceBars), bars.begin());
        return bars;
    }

    // Where the left edge of a bar is, as the wall closes up. Nothing once it has burst.
    [[nodiscard]] std::optional<double> place_now(std::size_t position) const {
        const Moment moment = motion ? motion->moment() : Moment{};
        const PhaseKind phase = moment.phase.kind;
        const bool has_burst =
            phase == PhaseKind::Burst || phase == PhaseKind::Close || phase == PhaseKind::Clap;
        if (!has_burst || position < moment.phase.position) return place_of(position);
        if (position < moment.phase.position + kPieceBars) return std::nullopt;
        if (phase == PhaseKind::Burst) return place_of(position);
        return place_of(position) - (phase == PhaseKind::Clap ? 1 : ease_in(moment.t)) * kPieceBars;
    }

    // The bars in view, with enough to spare for a wall that is closing up.
    [[nodiscard]] std::size_t first_visible() const {
        return static_cast<std::size_t>(std::max(0.0, camera.left() - 1));
    }
    [[nodiscard]] std::size_t visible_count() const {
        return static_cast<std::size_t>(camera.span()) + 2 * kPieceBars;
    }

    [[nodiscard]] bool shows(std::size_t position) const {
        const auto place = place_of(position);
        return place >= camera.left() && place + kPieceBars <= camera.left() + camera.span();
    }

    [[nodiscard]] Point foot_of(std::size_t position) const {
        return camera.point_at(place_of(position));
    }

    // The five columns from `place`, `rows` bricks high.
    [[nodiscard]] Rect columns(double place, float rows) const {
        const Point corner = camera.point_at(place, rows);
        return {corner.x, corner.y, camera.cell() * real(kPieceBars), camera.cell() * rows};
    }
};

}  // namespace wallfit
