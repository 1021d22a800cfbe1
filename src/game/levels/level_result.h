// A level won: its stars, and at the end of a world something to keep.
#pragma once

#include <string_view>

#include "game/play/screen.h"
#include "game/ui/celebration.h"

namespace wallfit {

class LevelResult final : public Screen {
public:
    static constexpr std::string_view kName = "level result";

    explicit LevelResult(ToLevelResult result);

    void handle(const Event& event, Reply& reply) override;
    void update(const TimeStep& time, Reply& reply) override;
    void draw(Canvas& canvas) const override;

    [[nodiscard]] bool is_moving() const override { return celebration_.is_moving(); }
    [[nodiscard]] Route way_back() const override;

private:
    [[nodiscard]] Route way_on() const;

    ToLevelResult result_;
    Celebration celebration_;
    Stars stars_;
};

}  // namespace wallfit
