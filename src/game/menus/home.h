// The first screen: a big picture for each way to play.
#pragma once

#include <string>
#include <string_view>

#include "game/play/screen.h"

namespace wallfit {

// Buttons that are there only when they have something to do.
struct HomeOffers {
    bool game_in_progress = false;
    bool replay = false;
};

class Home final : public Screen {
public:
    static constexpr std::string_view kName = "home";

    void offer(HomeOffers offers) { offers_ = offers; }

    void handle(const Event& event, Reply& reply) override;
    void update(const TimeStep& time, Reply& reply) override;
    void draw(Canvas& canvas) const override;

private:
    void draw_buttons(Canvas& canvas, float top) const;

    HomeOffers offers_;
    std::string_view face_;
    std::string name_;
};

}  // namespace wallfit
