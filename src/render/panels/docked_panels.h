// The panels that dock beside the scene.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "core/wall/fit.h"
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
    void draw_places(const Replay& replay, PanelContext& context);
    void draw_search(const Replay& replay, PanelContext& context);
    void go_to(const Replay& replay, bool by_line, PanelContext& context);

    int filter_ = 0;
    RowScroller scroller_;
    std::optional<std::tuple<const CaseStudy*, int, std::optional<Piece>>> listed_;
    Steps steps_;  // What that leaves.
    std::optional<std::size_t> revealed_;
    std::size_t visible_ = 0;
    std::string step_text_;
    std::string line_text_;
    std::string piece_text_;
    std::string note_;
};

class ReplaySidebar {
public:
    void draw(const Replay& replay, Rect pixels, PanelContext& context);

private:
    void draw_cases(const Replay& replay, PanelContext& context);

    CommandList commands_;
    RowScroller case_scroller_;
    std::optional<std::tuple<std::size_t, std::size_t, std::size_t>> revealed_;
};

// The replay's lower panel: playback buttons over a timeline of the case.
void draw_transport(const Replay& replay, Rect pixels, PanelContext& context);

// The debug overlay's answers to "why not here?" and "why nowhere?".
class FitQuestions {
public:
    void draw_here(const WallBoard& board, PanelContext& context);
    void draw_nowhere(const Game& game, PanelContext& context);

private:
    // It takes a pass over the wall and one over the game, so it is kept while they stand.
    struct Miss {
        std::size_t revision = 0;
        Piece piece;
        std::vector<std::size_t> nearest;
        std::optional<LostFit> lost;
    };

    std::string position_text_;
    std::optional<Miss> miss_;
};

// Work that grows with the game would stall every step of a huge one, so there it waits to be
// asked.
inline constexpr std::size_t kMovesStudiedUnasked = 30'000;

// F3: the inside of the wall, its index and the state machine.
class DebugOverlay {
public:
    void draw(const Game& game, Rect pixels, PanelContext& context);
    void note_frame(float milliseconds);

private:
    void draw_piece(const Game& game, PanelContext& context);
    void draw_probe(const Inspector& inspector, PanelContext& context);
    void draw_fits(const Inspector& inspector, PanelContext& context);
    void draw_index(const WallBoard& board, PanelContext& context);
    void draw_shapes(const Wall& wall, PanelContext& context);
    void draw_frames() const;

    std::string probe_text_;
    RowScroller fit_scroller_;
    FitQuestions questions_;

    // These walk the whole wall, so they are kept until it changes.
    std::size_t revision_ = 0;
    std::optional<IndexStats> stats_;
    std::vector<std::size_t> fullest_at_;
    std::optional<bool> is_consistent_;

    std::array<float, 120> frame_times_{};
    std::size_t frames_ = 0;
};

}  // namespace wallfit
