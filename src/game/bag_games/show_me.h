// After a duel: the move that gave most away and what it allowed, and then a better one.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "core/bag/bag_game.h"
#include "game/play/puzzle_board.h"
#include "game/play/screen.h"

namespace wallfit {

class ShowMe final : public Screen {
public:
    static constexpr std::string_view kName = "show me";

    // The duel must have a slip.
    explicit ShowMe(ToLevelResult result);

    void handle(const Event& event, Reply& reply) override;
    void update(const TimeStep& time, Reply& reply) override;
    void draw(Canvas& canvas) const override;

    [[nodiscard]] bool is_moving() const override { return has_more() || board_->is_moving(); }
    [[nodiscard]] Route way_back() const override { return result_; }
    [[nodiscard]] const PuzzleBoard* shown_puzzle() const override { return &*board_; }

private:
    [[nodiscard]] const Exchange& exchange() const {
        return is_better_ ? slip_.better : slip_.played;
    }
    [[nodiscard]] bool has_more() const {
        return moves_shown_ < exchange().moves.size() || !is_better_;
    }
    void begin(bool is_better);

    ToLevelResult result_;
    Slip slip_;
    std::optional<PuzzleBoard> board_;
    bool is_better_ = false;
    std::size_t moves_shown_ = 0;
    float seconds_waited_ = 0;
};

}  // namespace wallfit
