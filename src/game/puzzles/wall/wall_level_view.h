// A level of the wall on stage: what the child has picked up, shaped or aimed, and what that means
// as a move. Its WallBoard follows the position and animates.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/levels/wall_level.h"
#include "game/play/puzzle_view.h"
#include "game/wall/wall_board.h"

namespace wallfit {

class WallLevelView final : public PuzzleView {
public:
    explicit WallLevelView(WallLevel position);

    [[nodiscard]] Staging staging() const override;
    bool look_around(const Event& event) override;
    [[nodiscard]] std::optional<std::string> handle(const Event& event, const Situation& now,
                                                    Reply& reply) override;
    void show(const Happening& happening, const Situation& now, Reply& reply) override;
    void show_hint(const Situation& now) override;
    void advance(const TimeStep& time, const Situation& now, Reply& reply) override;
    void settle() override;
    [[nodiscard]] bool is_moving() const override { return board_.is_moving(); }
    [[nodiscard]] bool is_behind() const override { return board_.motion() && !step_has_begun_; }
    [[nodiscard]] bool has_used_its_idea(std::size_t moves_standing) const override;
    [[nodiscard]] std::optional<Gesture> gesture_towards(std::string_view move,
                                                         const Situation& now) const override;
    [[nodiscard]] Facts facts(const Situation& /*now*/) const override { return {}; }
    [[nodiscard]] const WallBoard* wall() const override { return &board_; }

    // In wall_level_drawing.cpp.
    void draw(Canvas& canvas, const Situation& now) const override;
    [[nodiscard]] std::size_t tray_places(const Situation& now) const override;

    // In wall_level_speech.cpp.
    [[nodiscard]] Speech speech(const Situation& now) const override;
    [[nodiscard]] Speech speech_when_lost(const Situation& now, bool has_hint) const override;

private:
    struct WrongTry {
        WallMove move;
        MistakeKind kind = MistakeKind::Gaps;
    };

    [[nodiscard]] Skill skill() const { return position_.level().skill; }
    [[nodiscard]] bool is_aimed_by_child() const {
        return skill() == Skill::Where || has_tray(skill());
    }
    [[nodiscard]] bool has_aim_buttons() const { return is_aimed_by_child() && !is_watched_; }
    [[nodiscard]] bool offers_builds() const;
    [[nodiscard]] Rect button(std::size_t index) const { return layout_.tray_button(index); }
    [[nodiscard]] std::optional<Piece> in_hand() const;
    [[nodiscard]] std::optional<WallMove> proposed_match() const;
    [[nodiscard]] std::optional<TargetId> target_for(const KeyPress& key) const;
    [[nodiscard]] bool is_play(const Drag& drag) const;

    void begin_step();
    [[nodiscard]] std::optional<WallMove> press(TargetId id, Reply& reply);
    [[nodiscard]] std::optional<WallMove> drag(const Drag& drag, Reply& reply);
    void pick_up(std::size_t slot);
    void shape(std::size_t column, int length, Reply& reply);
    void prepare(const WallMove& move);
    void animate(const WallMove& move, std::optional<MistakeKind> mistake);

    [[nodiscard]] Rect pieces_area() const;
    [[nodiscard]] Rect slot_rect(std::size_t slot) const;
    [[nodiscard]] Pose slot_pose(std::size_t slot) const;
    [[nodiscard]] Rect hanging_column(std::size_t column) const;
    [[nodiscard]] int tallest_piece() const;
    [[nodiscard]] int longest_bar() const;
    void draw_question(Canvas& canvas, int hint_step) const;
    void draw_hint(Canvas& canvas, int hint_step) const;
    void draw_slots(Canvas& canvas, int hint_step) const;
    void draw_slot_piece(Canvas& canvas, std::size_t slot) const;
    void draw_steppers(Canvas& canvas) const;
    void draw_buttons(Canvas& canvas, int hint_step) const;

    [[nodiscard]] Speech on_mistake() const;
    [[nodiscard]] Speech on_hint(int hint_step) const;
    [[nodiscard]] Speech on_task() const;

    WallLevel position_;
    WallBoard board_;
    BoardLayout layout_;
    bool is_watched_ = false;

    // The step on show, which lags behind the position while a right move is animated.
    bool step_has_begun_ = false;
    bool was_cut_short_ = false;  // The last input ended such an animation.
    Question question_;
    std::vector<Piece> pieces_;
    Window gap_{};  // The bars that the question is about.
    std::optional<WallMove> solution_;
    std::vector<std::size_t> wrong_slots_;

    std::optional<std::size_t> slot_;
    Window hanging_{};  // Fill the gap: left to right, as it hangs.
    std::size_t typing_at_ = 0;
    std::optional<WrongTry> fresh_mistake_;
    std::optional<Pose> built_from_;
};

}  // namespace wallfit
