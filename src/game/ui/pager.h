// A grid of cards that takes as many pages as it needs.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "game/protocol/event.h"
#include "game/ui/canvas.h"

namespace wallfit {

class Pager {
public:
    struct Cell {
        std::size_t index = 0;
        Rect rect;
    };

    explicit Pager(Size pitch, std::size_t page = 0)
        : pitch_(pitch), usual_width_(pitch.w), width_on_phone_(pitch.w), page_(page) {}

    // For cards with a row of four buttons, which need more room on a phone.
    [[nodiscard]] static Pager of_saved_work() {
        Pager pager({304, 266});
        pager.width_on_phone_ = 378;
        return pager;
    }

    // Cards as large as still lets them share one page, from `largest` down to `least`.
    void update_to_fit(Size screen, std::size_t cards, Size largest, Size least);
    [[nodiscard]] Size pitch() const { return pitch_; }

    void handle(const Event& event);
    void update(Size screen, std::size_t cards);

    [[nodiscard]] std::size_t page() const { return page_; }

    [[nodiscard]] std::vector<Cell> cells() const;  // Those of this page.
    void draw_buttons(Canvas& canvas) const;

    // Along the bottom of the screen, if the cards leave room for it.
    [[nodiscard]] std::optional<Rect> spare_strip(float height) const;

private:
    void turn(bool forward);
    [[nodiscard]] std::size_t pages() const;

    Size pitch_;
    float usual_width_;
    float width_on_phone_;
    Size screen_;
    std::size_t cards_ = 0;
    std::size_t columns_ = 1;
    std::size_t rows_ = 1;
    std::size_t page_ = 0;
    float notches_ = 0;
};

}  // namespace wallfit
