// A level's stage as a small picture, drawn by the level's own view.
#pragma once

#include <vector>

#include "core/records/saved_level.h"
#include "game/player/family.h"
#include "game/ui/canvas.h"

namespace wallfit {

class Thumbnail {
public:
    // As it stands after its deeds. The family's current child is the one who walks.
    Thumbnail(const SavedLevel& saved, const Family& family);

    // It fills the area. One under 2.4 times as wide as high cuts off the sides.
    void draw(Canvas& canvas, Rect area) const;

private:
    Rect stage_;
    std::vector<Figure> figures_;
};

}  // namespace wallfit
