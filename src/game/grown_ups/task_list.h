// The tasks that were handed out, here or to the children who have handed in. Each leads to its
// results.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "core/school/tasks.h"
#include "game/play/screen.h"
#include "game/player/family.h"
#include "game/ui/pager.h"

namespace wallfit {

class TaskList final : public Screen {
public:
    static constexpr std::string_view kName = "tasks";

    explicit TaskList(const Family& family);

    void handle(const Event& event, Reply& reply) override;
    void update(const TimeStep& time, Reply& reply) override;
    void draw(Canvas& canvas) const override;

    [[nodiscard]] Route way_back() const override { return ToCorner{.is_past_gate = true}; }

private:
    void draw_task(Canvas& canvas, Rect card, std::size_t index) const;

    std::vector<GivenTask> tasks_;
    std::vector<std::size_t> finishers_;  // Of each: the children who have solved all of it.
    std::size_t children_;
    std::optional<std::size_t> doomed_;
    Pager pager_ = Pager::of_saved_work();
};

}  // namespace wallfit
