// Choosing a rival for a duel: one of four owls, or a friend.
#pragma once

#include <array>
#include <string_view>

#include "core/bag/bag_game.h"
#include "game/play/screen.h"

namespace wallfit {

class DuelMenu final : public Screen {
public:
    static constexpr std::string_view kName = "duel menu";

    explicit DuelMenu(const Profile& child);

    void handle(const Event& event, Reply& reply) override;
    void draw(Canvas& canvas) const override;
    [[nodiscard]] std::optional<World> music() const override { return kind_of(Skill::Duel).world; }

private:
    void draw_rival_card(Canvas& canvas, Rect card, int difficulty) const;

    int picture_;
    std::array<bool, kAgainstFriend> is_beaten_{};
};

}  // namespace wallfit
