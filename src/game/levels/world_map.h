// One world's twelve levels on a winding path, over a shelf: of the keepsakes that lead to the
// other worlds, or of a small puzzle's other games.
#pragma once

#include <string_view>

#include "core/levels/adventure.h"
#include "game/play/screen.h"

namespace wallfit {

class WorldMap final : public Screen {
public:
    static constexpr std::string_view kName = "map";

    WorldMap(Skill world, const Profile& profile);

    void handle(const Event& event, Reply& reply) override;
    void draw(Canvas& canvas) const override;

    [[nodiscard]] Skill skill() const override { return world_; }

private:
    void draw_level(Canvas& canvas, int number, Point centre) const;
    void draw_keepsakes(Canvas& canvas) const;
    void draw_other_games(Canvas& canvas) const;

    Stars stars_;
    std::string_view face_;
    Skill world_;
};

}  // namespace wallfit
