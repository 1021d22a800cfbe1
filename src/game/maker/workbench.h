// The wall and the tray of a homemade puzzle, and the card that shapes whichever five bars are
// chosen.
#pragma once

#include <cstddef>
#include <cstdint>

#include "core/homemade/homemade.h"
#include "game/wall/piece_editor.h"

namespace wallfit {

class Workbench {
public:
    Workbench(Homemade puzzle, std::uint64_t seed);

    [[nodiscard]] const Homemade& puzzle() const { return puzzle_; }
    void set(Homemade puzzle);

    void handle(const Event& event, Rect area, Reply& reply);
    void draw(Canvas& canvas, Rect area, const Appraisal& appraisal) const;

private:
    enum class Row { Wall, Tray };

    void press(TargetId id, Reply& reply);
    void sketch(const Drag& drag, Rect area, Reply& reply);
    void choose(Row row, std::size_t index);
    void reshape(const Piece& piece, Reply& reply);
    [[nodiscard]] std::vector<Piece>& chosen_row();

    void draw_wall(Canvas& canvas, Rect area) const;
    void draw_tray(Canvas& canvas, Rect area, const Appraisal& appraisal) const;
    void draw_tools(Canvas& canvas, Rect row) const;

    Homemade puzzle_;
    Row row_ = Row::Wall;
    std::size_t index_ = 0;
    PieceEditor editor_;  // Always holds the chosen five.
    Random random_;
};

}  // namespace wallfit
