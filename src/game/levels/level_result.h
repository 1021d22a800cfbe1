// A level won: its stars, and at the end of a world something to keep. A quest stays on stage,
// where the friends have met; the others get a card.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/play/puzzle_board.h"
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

    [[nodiscard]] bool is_moving() const override {
        return celebration_.is_moving() || (stage_ && stage_->is_moving());
    }
    [[nodiscard]] std::optional<World> music() const override;
    [[nodiscard]] Route way_back() const override;

private:
    [[nodiscard]] Route way_on() const;
    [[nodiscard]] bool is_finale() const;
    [[nodiscard]] std::string praise() const;
    [[nodiscard]] std::string remark() const;  // May be empty.
    void draw_card(Canvas& canvas) const;
    void draw_stage(Canvas& canvas) const;
    void draw_buttons(Canvas& canvas, const std::array<Rect, 3>& places) const;

    ToLevelResult result_;
    std::vector<bool> stars_earned_;
    Celebration celebration_;
    std::optional<PuzzleBoard> stage_;
    bool is_for_class_ = false;  // On the projector, where every level is open.
    Stars stars_;                // Those that open levels.
};

}  // namespace wallfit
