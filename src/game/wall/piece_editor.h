// The card on which a player shapes a piece: by clicking or dragging, by steppers, or by digits.
#pragma once

#include <cstddef>

#include "game/protocol/event.h"
#include "game/ui/bricks.h"

namespace wallfit {

class PieceEditor {
public:
    enum class Look { Piece, PieceIsAway, Bars };

    [[nodiscard]] static constexpr float width_in(Size scene) {
        return least_pitch(scene) * real(kPieceBars) + 20;
    }

    [[nodiscard]] const Piece& piece() const { return piece_; }
    void set(const Piece& piece);  // The next digit then goes to the first bar.

    // Returns false for an event that is not the editor's.
    bool handle(const Event& event, Rect card);

    void draw(Canvas& canvas, Rect card, Look look) const;
    [[nodiscard]] static Pose pose(const Piece& piece, Rect card);

private:
    bool key(const KeyPress& key);
    void set_bar(std::size_t bar, int height) { piece_ = piece_.with(bar, height); }

    Piece piece_{Window{1, 2, 3, 2, 1}};
    std::size_t typing_at_ = 0;
    bool is_typing_ = false;
};

// Plays the note of the first bar that differs, if any does.
void sound_change(const Piece& before, const Piece& after, Reply& reply);

}  // namespace wallfit
