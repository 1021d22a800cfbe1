// What the debug overlay knows about the wall: the bar under the pointer, and where a piece fits.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/wall/wall_puzzle.h"
#include "game/ui/canvas.h"
#include "game/wall/wall_view.h"

namespace wallfit {

struct BarFacts {
    std::size_t position = 0;
    int height = 0;
    std::size_t built_by = 0;  // The command's step, from 0.
    bool after_seam = false;
    std::optional<Window> window;  // The five bars that start here.
};

class Inspector {
public:
    void probe(std::optional<Piece> piece) { probe_ = piece; }
    void point_at(std::size_t position) { pointed_ = position; }

    // Both lookups can be long on a huge wall, so they are redone only when their subject changes.
    void update(const WallHistory& history, std::size_t revision, std::optional<Piece> in_hand);

    void draw(Canvas& canvas, const WallView& view) const;

    [[nodiscard]] const std::optional<Piece>& piece() const { return piece_; }
    [[nodiscard]] std::optional<std::size_t> revision() const { return revision_; }
    [[nodiscard]] bool is_probing() const { return probe_.has_value(); }
    [[nodiscard]] const std::vector<std::size_t>& fits() const {
        return fits_;
    }  // Rightmost first.
    [[nodiscard]] const std::optional<BarFacts>& bar() const { return bar_; }

private:
    void draw_fits(Canvas& canvas, const WallView& view) const;

    std::optional<Piece> probe_;
    std::optional<std::size_t> pointed_;

    std::optional<std::size_t> revision_;
    std::optional<Piece> piece_;
    std::vector<std::size_t> fits_;
    std::optional<BarFacts> bar_;
};

}  // namespace wallfit
