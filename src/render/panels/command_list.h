// The commands of a case, with what the file expects beside what really happens.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <tuple>

#include "game/wall_games/replay.h"
#include "render/panels/widgets.h"

namespace wallfit {

class CommandList {
public:
    void draw(const Replay& replay, float height, PanelContext& context);

private:
    void draw_search(const Replay& replay, PanelContext& context);
    void go_to(const Replay& replay, bool by_line, PanelContext& context);

    int filter_ = 0;
    RowScroller scroller_;
    std::optional<std::tuple<const CaseStudy*, std::size_t, int>> revealed_;
    std::string step_text_;
    std::string line_text_;
    std::string problem_;
};

}  // namespace wallfit
