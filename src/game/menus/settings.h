// A child's own settings, or the grown-ups', each of which takes effect at once.
#pragma once

#include <string_view>

#include "game/play/screen.h"

namespace wallfit {

class Settings final : public Screen {
public:
    static constexpr std::string_view kName = "settings";

    void handle(const Event& event, Reply& reply) override;
    void update(const TimeStep& time, Reply& reply) override;
    void draw(Canvas& canvas) const override;

    // So that its switch and the volume can be heard.
    [[nodiscard]] std::optional<World> music() const override { return World::Meadow; }

private:
    const Family* family_ = nullptr;
};

}  // namespace wallfit
