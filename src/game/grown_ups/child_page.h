// One child: what to practise next, every skill, and the chosen skill's figures, weeks and
// mistakes.
#pragma once

#include <cstddef>

#include "game/protocol/event.h"
#include "game/ui/canvas.h"

namespace wallfit {

class ChildPage {
public:
    explicit ChildPage(std::size_t index) : index_(index) {}

    void handle(const Event& event, ToCorner& place, Reply& reply);
    void lay_out(Size /*screen*/, ToCorner& /*place*/) {}  // It has one page.
    void draw(Canvas& canvas, const ToCorner& place) const;

private:
    void turn_to_child(bool forward, ToCorner& place);
    void draw_top(Canvas& canvas, const Report& report) const;
    void draw_details(Canvas& canvas, Rect card, const ToCorner& place) const;

    std::size_t index_;   // Among the report's children.
    int plots_back_ = 0;  // 0 shows the weeks up to today.
};

}  // namespace wallfit
