// Choosing a skill to practise, or going to type a friend's code.
#pragma once

#include <array>
#include <string_view>

#include "game/play/screen.h"
#include "game/play/thumbnail.h"

namespace wallfit {

class PracticeMenu final : public Screen {
public:
    static constexpr std::string_view kName = "practice";

    explicit PracticeMenu(const Family& family);

    void handle(const Event& event, Reply& reply) override;
    void draw(Canvas& canvas) const override;

    [[nodiscard]] std::optional<World> music() const override { return World::Meadow; }

private:
    std::array<Rating, kSkillCount> ratings_;
    Thumbnail quest_;
};

}  // namespace wallfit
