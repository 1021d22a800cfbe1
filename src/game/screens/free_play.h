// Shape any piece, then build it or let it search for its fit.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "core/random.h"
#include "game/boards/piece_editor.h"
#include "game/boards/wall_board.h"
#include "game/help.h"

namespace wallfit {

class FreePlay {
public:
    static constexpr std::string_view kName = "free play";

    FreePlay(SavedGame game, std::optional<Piece> in_hand, std::uint64_t seed);

    void handle(const Event& event, Reply& reply);
    void update(const Beat& beat, Reply& reply);
    void draw(Canvas& canvas) const;

    [[nodiscard]] static Help help();
    [[nodiscard]] const WallBoard& board() const { return board_; }
    [[nodiscard]] bool is_moving() const { return board_.is_moving(); }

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
