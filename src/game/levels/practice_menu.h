// Choosing a skill to practise, or going to type a friend's code.
#pragma once

#include <array>
#include <string_view>

#include "game/play/screen.h"

namespace wallfit {

class PracticeMenu final : public Screen {
public:
    static constexpr std::string_view kName = "practice";

    explicit PracticeMenu(const Profile& profile) : ratings_(profile.ratings) {}

    void handle(const Event& event, Reply& reply) override;
    void draw(Canvas& canvas) const override;

private:
    std::array<Rating, kSkillCount> ratings_;
};

}  // namespace wallfit
