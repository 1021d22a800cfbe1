// Choosing a skill to practise, or going to type a friend's code.
#pragma once

#include <array>
#include <string_view>

#include "game/canvas.h"
#include "game/event.h"

namespace wallfit {

class PracticeMenu {
public:
    static constexpr std::string_view kName = "practice";

    explicit PracticeMenu(const Profile& profile) : ratings_(profile.ratings) {}

    static void handle(const Event& event, Reply& reply);
    void draw(Canvas& canvas) const;

private:
    std::array<Rating, kSkillCount> ratings_;
};

}  // namespace wallfit
