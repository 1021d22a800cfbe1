// A level on stage: what the child has picked up, shaped or aimed, and what that means as a deed.
// The LevelRun judges each deed; the WallBoard follows it and animates.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/levels/hint.h"
#include "core/levels/level_run.h"
#include "game/boards/playfield.h"
#include "game/boards/wall_board.h"

namespace wallfit {

class LevelBoard final : public Playfield {
public:
    LevelBoard(LevelRun run, Audience audience);

    void handle(const Event& event, Reply& reply) override;
    void update(const Beat& beat, Reply& reply) override;
    void draw(Canvas& canvas) const override;
    void enact(const SavedLevel& record, std::size_t deed, Reply& reply) override;
    void copy_deeds_to(SavedLevel& saved) const override;

    [[nodiscard]] Scorecard scorecard() const override;
    [[nodiscard]] const BoardLayout& layout() const override { return layout_; }
    [[nodiscard]] Speech speech() const override;
    [[nodiscard]] bool is_moving() const override { return board_.is_moving(); }
    [[nodiscard]] bool is_played_out() const override { return run_.is_won() && !board_.motion(); }
    [[nodiscard]] std::optional<Gesture> next_gesture() const override;
    [[nodiscard]] const WallBoard* wall() const override { return &board_; }

    [[nodiscard]] const LevelRun& run() const { return run_; }  // For tests.

private:
    [[nodiscard]] Skill skill() const { return run_.level().skill; }
    [[nodiscard]] bool is_aimed_by_child() const { return skill() >= Skill::Where; }
    [[nodiscard]] bool has_aim_buttons() const {
        return is_aimed_by_child() && audience_ == Audience::Player;
    }
    [[nodiscard]] Rect button(std::size_t index) const { return layout_.tray_button(index); }
    [[nodiscard]] bool is_lost() const;
    [[nodiscard]] std::optional<Piece> in_hand() const;
    [[nodiscard]] std::optional<Deed> proposed_match() const;
    [[nodiscard]] std::optional<Press> press_for(const KeyPress& key) const;

    void catch_up();
    void begin_step();
    void press(TargetId id, Reply& reply);
    bool drag(const Drag& drag, Reply& reply);
    void pick_up(std::size_t slot);
    void shape(std::size_t column, int length, Reply& reply);
    void attempt(const Deed& deed, Reply& reply);
    void animate(const Deed& deed, const Piece& piece, Slip slip);
    void undo();
    void take_hint(Reply& reply);
    void look_at_hint();
    void make(const Deed& move, Reply& reply);

    // In level_board_drawing.cpp.

    [[nodiscard]] Rect pieces_area() const;
    [[nodiscard]] Rect slot_rect(std::size_t slot) const;
    [[nodiscard]] Pose slot_pose(std::size_t slot) const;
    [[nodiscard]] Rect hanging_column(std::size_t column) const;
    [[nodiscard]] int tallest_piece() const;
    [[nodiscard]] int longest_bar() const;
    void draw_question(Canvas& canvas) const;
    void draw_hint(Canvas& canvas) const;
    void draw_slots(Canvas& canvas) const;
    void draw_slot_piece(Canvas& canvas, std::size_t slot) const;
    void draw_steppers(Canvas& canvas) const;
    void draw_tray(Canvas& canvas) const;

    // In level_board_speech.cpp.
    [[nodiscard]] Speech on_mistake() const;
    [[nodiscard]] Speech on_hint() const;
    [[nodiscard]] Speech on_task() const;

    LevelRun run_;
    Audience audience_;
    WallBoard board_;
    BoardLayout layout_;

    // The step on show, which lags behind the run while a right move is animated.
    bool step_has_begun_ = false;
    Question question_;
    std::vector<Piece> pieces_;
    Window gap_{};  // The bars that the question is about.

    std::optional<std::size_t> slot_;
    Window hanging_{};  // Fill the gap: left to right, as it hangs.
    std::size_t typing_at_ = 0;
    std::vector<Mistake> mistakes_;  // Of this step.
    bool mistake_is_fresh_ = false;
    std::optional<Pose> built_from_;
    std::vector<Deed> undone_;
    std::optional<Hint> solution_;  // Solved on demand, and kept for the step.
};

}  // namespace wallfit
