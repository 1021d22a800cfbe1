// Where the child's animal lives, with the friends that it has met.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/play/screen.h"
#include "game/ui/animation.h"

namespace wallfit {

// Buttons that are there only when they have something to do.
struct HomeOffers {
    bool game_in_progress = false;
    bool replay = false;
};

class Home final : public Screen {
public:
    static constexpr std::string_view kName = "home";

    Home() = default;
    Home(const Family& family, Day today);

    void offer(HomeOffers offers) { offers_ = offers; }

    void handle(const Event& event, Reply& reply) override;
    void update(const TimeStep& time, Reply& reply) override;
    void draw(Canvas& canvas) const override;

    [[nodiscard]] bool is_moving() const override;
    [[nodiscard]] std::optional<World> music() const override { return world_of(next_level_); }

private:
    struct Dweller {
        int picture = 0;
        float seconds = 0;  // Since it came, or was last poked.
        bool is_poked = false;
    };

    void poke(std::size_t index, Reply& reply);
    void draw_garden(Canvas& canvas, float ground) const;
    void draw_games(Canvas& canvas) const;
    void draw_tools(Canvas& canvas) const;
    void draw_task(Canvas& canvas, Rect rect) const;

    HomeOffers offers_;
    std::vector<bool> task_;  // Which of its puzzles are won; empty if there is none.
    Stopwatch knock_;         // The world's creature answers the door.
    Stopwatch rustle_;        // A chick looks out of the tree.
    std::string name_;
    Day today_;
    bool is_today_solved_ = false;  // In any size.
    int next_level_ = 1;
    Stars stars_;
    std::vector<Dweller> dwellers_;  // The child's own comes first.
};

}  // namespace wallfit
