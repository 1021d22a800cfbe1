// Shape any piece, then build it or let it search for its fit.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "core/random.h"
#include "game/play/screen.h"
#include "game/wall/piece_editor.h"
#include "game/wall/wall_board.h"

namespace wallfit {

class FreePlay final : public Screen {
public:
    static constexpr std::string_view kName = "free play";

    FreePlay(SavedGame game, std::optional<Piece> in_hand, std::uint64_t seed);

    void handle(const Event& event, Reply& reply) override;
    void update(const TimeStep& time, Reply& reply) override;
    void draw(Canvas& canvas) const override;

    [[nodiscard]] Help help() const override;
    [[nodiscard]] const WallBoard* shown_wall() const override { return &board_; }
    [[nodiscard]] bool is_moving() const override { return board_.is_moving(); }

private:
    void press(Control control, Reply& reply);
    void offer_fitting_piece();
    [[nodiscard]] Speech speech() const;
    void draw_tray(Canvas& canvas) const;

    WallBoard board_;
    BoardLayout layout_;
    PieceEditor editor_;
    Random random_;
    std::optional<Speech> remark_;  // Said instead of a word on the last move.
};

}  // namespace wallfit
