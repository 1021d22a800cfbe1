// A level of any puzzle on stage. Its view shows it and turns clicks into moves; undo, redo, hints
// and the owl are the same for all, and are here.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>

#include "core/records/saved_level.h"
#include "game/play/puzzle_view.h"

namespace wallfit {

class PuzzleBoard {
public:
    // The level must be sound: shipped, dealt or read from a record.
    explicit PuzzleBoard(const SavedLevel& saved, Audience audience = Audience::Player);

    void handle(const Event& event, Reply& reply);
    void update(const TimeStep& time, Reply& reply);
    void draw(Canvas& canvas) const;

    // Does a deed of a record, as if the player had.
    void enact(const std::string& deed, Reply& reply);

    [[nodiscard]] const PuzzleRun& run() const { return run_; }
    [[nodiscard]] const BoardLayout& layout() const { return layout_; }
    [[nodiscard]] Speech speech() const;
    [[nodiscard]] bool is_busy() const { return view_->is_moving() || is_admiring(); }
    [[nodiscard]] bool is_moving() const { return is_busy() || view_->is_idling(); }
    [[nodiscard]] bool has_used_its_idea() const;

    // No way to win is left to show, and the last move has been seen.
    [[nodiscard]] bool is_played_out() const {
        return !best_move_ && !view_->is_behind() && !is_admiring();
    }

    // Nothing while it moves, or when it is won or lost.
    [[nodiscard]] std::optional<Gesture> next_gesture() const;

    // For the debug overlay.
    [[nodiscard]] const WallBoard* wall() const { return view_->wall(); }
    [[nodiscard]] Facts facts() const;

private:
    [[nodiscard]] Situation situation() const;
    [[nodiscard]] bool is_playing() const { return run_.state()->standing() == Standing::Playing; }
    [[nodiscard]] bool is_admiring() const {
        return run_.is_won() && seconds_won_ < staging_.seconds_to_admire;
    }
    [[nodiscard]] bool is_lost() const;
    [[nodiscard]] std::optional<Button> way_out() const;
    [[nodiscard]] std::optional<Control> control_for(const Event& event) const;

    bool press(Control control, Reply& reply);
    void attempt(const std::string& move, Reply& reply);
    void undo(Reply& reply);
    void go_back(Reply& reply);
    void take_hint(Reply& reply);
    void show_hint();
    void begin_step();

    PuzzleRun run_;
    World world_;
    int number_;
    Audience audience_;
    std::unique_ptr<PuzzleView> view_;
    Staging staging_;
    BoardLayout layout_;
    std::optional<std::string> best_move_;
    std::optional<std::size_t> dead_end_;  // The moves that Go back last left, if they cannot win.
    float seconds_won_ = 0;
};

}  // namespace wallfit
