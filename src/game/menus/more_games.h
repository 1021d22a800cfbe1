// A step from home: a big picture for each other way to play, and the tools.
#pragma once

#include <optional>
#include <string_view>

#include "game/play/screen.h"

namespace wallfit {

class MoreGames final : public Screen {
public:
    static constexpr std::string_view kName = "more games";

    void handle(const Event& event, Reply& reply) override;
    void draw(Canvas& canvas) const override;

    [[nodiscard]] std::optional<World> music() const override { return World::Meadow; }
};

}  // namespace wallfit
