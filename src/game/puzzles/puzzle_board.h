// A small puzzle on stage. Its view shows it and turns clicks into moves; undo, redo, hints and
// the owl are the same for all, and are here.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/puzzles/puzzle_run.h"
#include "game/boards/playfield.h"
#include "game/puzzles/puzzle_view.h"

namespace wallfit {

class PuzzleBoard final : public Playfield {
public:
    PuzzleBoard(Skill skill, const PuzzleLog& log);

    void handle(const Event& event, Reply& reply) override;
    void update(const Beat& beat, Reply& reply) override;
    void draw(Canvas& canvas) const override;
    void enact(const SavedLevel& record, std::size_t deed, Reply& reply) override;
    void copy_deeds_to(SavedLevel& saved) const override { saved.puzzle = run_.log(); }

    [[nodiscard]] Scorecard scorecard() const override;
    [[nodiscard]] const BoardLayout& layout() const override { return layout_; }
    [[nodiscard]] Speech speech() const override;
    [[nodiscard]] bool is_moving() const override;
    [[nodiscard]] bool is_played_out() const override { return !best_move_ && !is_moving(); }
    [[nodiscard]] std::optional<Gesture> next_gesture() const override;
    [[nodiscard]] Facts facts() const override;

    [[nodiscard]] const PuzzleRun& run() const { return run_; }

private:
    [[nodiscard]] Situation situation() const;
    [[nodiscard]] bool is_playing() const { return run_.state()->standing() == Standing::Playing; }
    [[nodiscard]] bool is_lost() const;
    [[nodiscard]] std::optional<Button> way_out() const;
    [[nodiscard]] std::optional<Control> control_for(const Event& event) const;

    void press(Control control, Reply& reply);
    void attempt(const std::string& move, Reply& reply);
    void undo(Reply& reply);
    void go_back(Reply& reply);
    void take_hint(Reply& reply);
    void show_hint();
    void begin_step();

    PuzzleRun run_;
    std::unique_ptr<PuzzleView> view_;
    BoardLayout layout_;
    std::optional<std::string> best_move_;
    std::vector<std::string> misses_;  // In this position.
    std::vector<std::string> undone_;
    std::optional<std::size_t> dead_end_;  // The moves that Go back last left, if they cannot win.
    float seconds_won_ = 0;
};

}  // namespace wallfit
