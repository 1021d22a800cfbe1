// Choosing how big a round of turn by turn should be.
#pragma once

#include <string_view>

#include "game/play/screen.h"

namespace wallfit {

class RoundSizes final : public Screen {
public:
    static constexpr std::string_view kName = "round sizes";

    void handle(const Event& event, Reply& reply) override;
    void draw(Canvas& canvas) const override;
};

}  // namespace wallfit
