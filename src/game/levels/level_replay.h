// A level of any puzzle played again from its record, with the wrong tries, hints and undos.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "game/play/puzzle_board.h"
#include "game/play/screen.h"

namespace wallfit {

class LevelReplay final : public Screen {
public:
    static constexpr std::string_view kName = "level replay";

    // The game must be a level. It starts paused.
    explicit LevelReplay(ToWatch route);

    void handle(const Event& event, Reply& reply) override;
    void update(const TimeStep& time, Reply& reply) override;
    void draw(Canvas& canvas) const override;

    [[nodiscard]] Help help() const override;
    [[nodiscard]] const PuzzleBoard* shown_puzzle() const override { return &*board_; }
    [[nodiscard]] std::size_t cursor() const { return cursor_; }
    [[nodiscard]] bool is_moving() const override { return is_playing_ || board_->is_moving(); }
    [[nodiscard]] Skill skill() const override { return record().skill; }
    [[nodiscard]] Route way_back() const override;

private:
    [[nodiscard]] const SavedLevel& record() const { return *route_.game.level; }
    [[nodiscard]] Rect transport() const;
    [[nodiscard]] Rect timeline() const;

    void press(Control control, Reply& reply);
    void seek(std::size_t cursor);
    void step(Reply& reply);
    void draw_timeline(Canvas& canvas) const;

    ToWatch route_;
    std::vector<DeedResult> story_;
    std::size_t cursor_ = 0;
    std::optional<PuzzleBoard> board_;
    bool is_playing_ = false;
    bool is_step_due_ = false;
    float seconds_at_rest_ = 0;
};

}  // namespace wallfit
