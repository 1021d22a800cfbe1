// The end of a round: a star for each match answered rightly at the first try.
#pragma once

#include <string_view>
#include <vector>

#include "game/play/screen.h"
#include "game/ui/celebration.h"

namespace wallfit {

class RoundResult final : public Screen {
public:
    static constexpr std::string_view kName = "round result";

    explicit RoundResult(SavedGame game);

    void handle(const Event& event, Reply& reply) override;
    void update(const TimeStep& time, Reply& reply) override;
    void draw(Canvas& canvas) const override;

    [[nodiscard]] bool is_moving() const override { return celebration_.is_moving(); }

private:
    SavedGame game_;
    std::vector<bool> marks_;
    std::size_t right_;
    Celebration celebration_;
};

}  // namespace wallfit
