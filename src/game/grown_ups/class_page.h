// Who needs me: the children who are stuck, beside every child by skills or by the puzzles of a
// task.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "game/grown_ups/table_view.h"
#include "game/protocol/event.h"

namespace wallfit {

class ClassPage {
public:
    ClassPage(const ToCorner& place, std::vector<GivenTask> tasks);

    void handle(const Event& event, const ToCorner& place, Reply& reply);
    void lay_out(Size screen, ToCorner& place);
    void draw(Canvas& canvas, const ToCorner& place) const;

private:
    // What to replay, once the child's games have come.
    struct Wanted {
        const ChildReport* child = nullptr;
        std::vector<const ReportEntry*> entries;  // The best first.
        MistakeKind mistake = MistakeKind::Other;
    };

    void press(TargetId id, const ToCorner& place, Reply& reply);
    void use_tool(TargetId id, const ToCorner& place, Reply& reply) const;
    void open_cell(std::size_t index, const ToCorner& place, Reply& reply);
    void ask_to_watch(Wanted wanted, Reply& reply);
    [[nodiscard]] Route route_to_watch(const GamesLoaded& loaded, const ToCorner& place) const;

    void draw_tools(Canvas& canvas) const;
    void draw_stuck(Canvas& canvas, const Report& report) const;

    std::vector<GivenTask> tasks_;
    std::optional<GivenTask> task_;  // The one on show.
    ClassTable table_;
    std::optional<Wanted> wanted_;

    TableView view_;
    Rect stuck_area_;
    Rect table_card_;
    std::size_t stuck_cards_ = 1;  // That there is room for.
    std::size_t first_stuck_ = 0;
    std::size_t page_;
};

}  // namespace wallfit
