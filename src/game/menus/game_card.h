// A stored game in a few words and a small picture.
#pragma once

#include <string>
#include <vector>

#include "core/records/saved_game.h"
#include "game/ui/canvas.h"

namespace wallfit {

class GameCard {
public:
    explicit GameCard(const std::string& record);

    [[nodiscard]] bool is_readable() const { return is_readable_; }
    void draw(Canvas& canvas, Rect area, const std::string& date) const;

private:
    bool is_readable_ = true;
    std::string caption_;
    Skill skill_ = Skill::FillGap;
    std::vector<Height> last_bars_;
};

}  // namespace wallfit
