// A child's task: its puzzles in any order, and the button that hands the work in.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/school/tasks.h"
#include "game/play/puzzle_cards.h"
#include "game/play/screen.h"
#include "game/ui/text_field.h"

namespace wallfit {

class TaskBoard final : public Screen {
public:
    static constexpr std::string_view kName = "task";

    // There must be a task. An unknown id gives the latest.
    TaskBoard(std::vector<GivenTask> tasks, const std::string& id);

    void handle(const Event& event, Reply& reply) override;
    void update(const TimeStep& time, Reply& reply) override;
    void draw(Canvas& canvas) const override;

    [[nodiscard]] bool is_moving() const override { return !cards_.is_complete(); }

private:
    [[nodiscard]] const GivenTask& given() const { return tasks_.at(shown_); }
    void handle_naming(const Event& event, Reply& reply);
    void draw_puzzle(Canvas& canvas, Rect card, std::size_t index, bool is_next) const;
    void draw_naming(Canvas& canvas) const;

    std::vector<GivenTask> tasks_;
    std::size_t shown_ = 0;
    PuzzleCards cards_;
    const Family* family_ = nullptr;
    std::optional<TextField> name_;  // Asked of a child who has none, before handing in.
    bool is_handing_in_ = false;
};

}  // namespace wallfit
