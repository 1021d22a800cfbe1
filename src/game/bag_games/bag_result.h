// The end of Endless or a duel: how it went, and another go in one click.
#pragma once

#include <string>
#include <string_view>

#include "core/bag/bag_game.h"
#include "game/play/puzzle_board.h"
#include "game/play/screen.h"
#include "game/ui/celebration.h"

namespace wallfit {

class BagResult final : public Screen {
public:
    static constexpr std::string_view kName = "game over";

    BagResult(ToLevelResult result, const Profile& child);

    void handle(const Event& event, Reply& reply) override;
    void update(const TimeStep& time, Reply& reply) override;
    void draw(Canvas& canvas) const override;

    [[nodiscard]] bool is_moving() const override {
        return celebration_.is_moving() || stage_.is_moving();
    }
    [[nodiscard]] Route way_back() const override { return route_to_menu_of(result_.level); }
    [[nodiscard]] std::optional<World> music() const override { return result_.level.world(); }

private:
    [[nodiscard]] const BagGame& game() const { return as_bag_game(*stage_.run().state()); }
    [[nodiscard]] int score(std::size_t player) const { return game().table().scores.at(player); }
    [[nodiscard]] bool is_triumph() const;
    [[nodiscard]] std::string verdict() const;
    void draw_score(Canvas& canvas, Rect inside) const;
    void draw_duellists(Canvas& canvas, Rect inside) const;

    ToLevelResult result_;
    PuzzleBoard stage_;
    int picture_;
    std::optional<Slip> slip_;
    Celebration celebration_;
};

}  // namespace wallfit
