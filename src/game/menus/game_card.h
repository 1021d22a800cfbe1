// A stored game in a few words and a small picture.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/records/saved_game.h"
#include "game/play/thumbnail.h"

namespace wallfit {

class GameCard {
public:
    GameCard(const std::string& record, const Family& family);

    [[nodiscard]] bool is_readable() const { return is_readable_; }
    void draw(Canvas& canvas, Rect area, const std::string& date) const;

private:
    bool is_readable_ = true;
    std::string caption_;
    std::optional<Thumbnail> stage_;  // Of a level.
    std::vector<Height> last_bars_;   // Of any other game.
    int stars_ = 0;
    bool is_waiting_ = false;
};

}  // namespace wallfit
