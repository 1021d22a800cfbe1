// One world's twelve levels on a winding path, over a shelf: of the keepsakes that lead to the
// other worlds, or of a small puzzle's other games.
#pragma once

#include <string_view>

#include "core/levels/adventure.h"
#include "game/play/screen.h"
#include "game/ui/animation.h"

namespace wallfit {

class WorldMap final : public Screen {
public:
    static constexpr std::string_view kName = "map";

    WorldMap(World world, const Profile& profile);

    void handle(const Event& event, Reply& reply) override;
    void update(const TimeStep& time, Reply& /*reply*/) override { refusal_.advance(time.seconds); }
    void draw(Canvas& canvas) const override;

    [[nodiscard]] bool is_moving() const override { return refusal_.is_running(); }
    [[nodiscard]] Skill skill() const override { return skill_of(world_); }
    [[nodiscard]] std::optional<World> music() const override { return tune_of(world_); }

private:
    void draw_level(Canvas& canvas, int number, Point centre) const;
    void draw_keepsakes(Canvas& canvas) const;
    void draw_other_games(Canvas& canvas) const;

    Stars won_;
    Stars stars_;  // Those that open levels.
    int picture_;
    World world_;
    int refused_ = 0;  // The locked level that was last pressed.
    Stopwatch refusal_;
};

}  // namespace wallfit
