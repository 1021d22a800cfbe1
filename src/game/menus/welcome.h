// The first screen on a new computer: one click on an animal, and the adventure begins.
#pragma once

#include <string_view>

#include "game/play/screen.h"
#include "game/ui/animal.h"

namespace wallfit {

class Welcome final : public Screen {
public:
    static constexpr std::string_view kName = "welcome";

    void handle(const Event& event, Reply& reply) override;
    void update(const TimeStep& time, Reply& reply) override;
    void draw(Canvas& canvas) const override;

    [[nodiscard]] bool is_moving() const override { return seconds_ < kIdleSeconds; }

private:
    ProfileChange no_change_;  // To the child who has no picture yet.
    float seconds_ = 0;
};

}  // namespace wallfit
