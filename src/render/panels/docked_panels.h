// The panels that dock beside the scene.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "game/game.h"
#include "game/wall_games/replay.h"
#include "render/panels/widgets.h"

namespace wallfit {

// The replay's side panel: the file and its faults, its cases, its commands, and ways to leave.

// The commands of a case, with what the file expects beside what really happens.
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

class ReplaySidebar {
public:
    void draw(const Replay& replay, Rect pixels, PanelContext& context);

private:
    void draw_cases(const Replay& replay, PanelContext& context);

    CommandList commands_;
    RowScroller case_scroller_;
    const CaseStudy* revealed_ = nullptr;
};

// The replay's lower panel: playback buttons over a timeline of the case.
void draw_transport(const Replay& replay, Rect pixels, PanelContext& context);

// F3: the inside of the wall, its index and the state machine.
class DebugOverlay {
public:
    void draw(const Game& game, Rect pixels, PanelContext& context);
    void note_frame(float milliseconds);

private:
    void draw_piece(const WallBoard& board, PanelContext& context);
    void draw_probe(const Inspector& inspector, PanelContext& context);
    void draw_fits(const Inspector& inspector, PanelContext& context);
    void draw_index(const WallBoard& board, PanelContext& context);
    void draw_shapes(const Wall& wall, PanelContext& context);
    void draw_frames() const;

    std::string probe_text_;
    RowScroller fit_scroller_;

    // These walk the whole wall, so they are kept until it changes.
    std::size_t revision_ = 0;
    std::optional<IndexStats> stats_;
    std::vector<std::size_t> fullest_at_;
    std::optional<bool> is_consistent_;

    std::array<float, 120> frame_times_{};
    std::size_t frames_ = 0;
};

}  // namespace wallfit
