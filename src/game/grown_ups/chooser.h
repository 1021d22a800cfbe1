// Every puzzle, with none locked: to show on a projector, or to gather into a task.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "game/play/puzzle_cards.h"
#include "game/play/screen.h"

namespace wallfit {

class Chooser final : public Screen {
public:
    static constexpr std::string_view kName = "chooser";

    // The shelves after the worlds.
    static constexpr std::size_t kPractice = kWorldCount;
    static constexpr std::size_t kHomemade = kWorldCount + 1;

    Chooser(const ToChooser& place, const Family& family, std::uint64_t seed);

    void handle(const Event& event, Reply& reply) override;
    void update(const TimeStep& time, Reply& reply) override;
    void draw(Canvas& canvas) const override;

    [[nodiscard]] bool is_moving() const override { return !cards_.is_complete(); }
    [[nodiscard]] Route way_back() const override;
    [[nodiscard]] const ToChooser& place() const { return place_; }

private:
    [[nodiscard]] bool is_for_task() const { return place_.purpose == ToChooser::Purpose::Task; }
    [[nodiscard]] std::size_t homemade_pages() const;
    [[nodiscard]] std::vector<TaskPuzzle> puzzles_on_shelf() const;
    void choose(TaskPuzzle puzzle, Reply& reply);
    void keep_draft(Reply& reply) const;

    void draw_shelves(Canvas& canvas, Rect row) const;
    void draw_steps(Canvas& canvas) const;
    void draw_draft(Canvas& canvas) const;

    ToChooser place_;
    std::vector<Homemade> homemade_;  // The grown-ups' own first.
    std::size_t homemade_page_ = 0;
    std::array<std::uint64_t, kSkillCount> seeds_{};  // A card is dealt anew once it is chosen.
    Task draft_;
    PuzzleCards cards_;
};

}  // namespace wallfit
