// The first screen: a big picture for each way to play.
#pragma once

#include <string>
#include <string_view>

#include "game/canvas.h"
#include "game/event.h"

namespace wallfit {

// Buttons that are there only when they have something to do.
struct HomeOffers {
    bool game_in_progress = false;
    bool replay = false;
};

class Home {
public:
    static constexpr std::string_view kName = "home";

    void offer(HomeOffers offers) { offers_ = offers; }

    static void handle(const Event& event, Reply& reply);
    void update(const Beat& beat, Reply& reply);
    void draw(Canvas& canvas) const;

private:
    void draw_buttons(Canvas& canvas, float top) const;

    HomeOffers offers_;
    std::string_view face_;
    std::string name_;
};

}  // namespace wallfit
