// Who is playing? It shows no child's progress, since the others see it too.
#pragma once

#include <span>
#include <string_view>

#include "game/play/screen.h"
#include "game/ui/pager.h"

namespace wallfit {

class Profiles final : public Screen {
public:
    static constexpr std::string_view kName = "profiles";

    void handle(const Event& event, Reply& reply) override;
    void update(const TimeStep& time, Reply& reply) override;
    void draw(Canvas& canvas) const override;

private:
    [[nodiscard]] std::span<const Profile> profiles() const;
    void draw_child(Canvas& canvas, Rect card, std::size_t index) const;

    // A class has small cards, and one pencil for the child who is playing.
    [[nodiscard]] bool is_class() const { return pager_.pitch().h < 200; }

    static constexpr Size kLargestCard{230, 266};
    const Family* family_ = nullptr;
    Pager pager_{kLargestCard};
};

}  // namespace wallfit
