// Every child at a glance, thirty to the smallest window, and what is done to all of them at once.
#pragma once

#include "game/ui/pager.h"

namespace wallfit {

class ClassPage {
public:
    explicit ClassPage(const ToCorner& place);

    void handle(const Event& event, const ToCorner& place, Reply& reply);
    void lay_out(Size screen, ToCorner& place);
    void draw(Canvas& canvas, const ToCorner& place) const;

private:
    Pager pager_;
};

}  // namespace wallfit
