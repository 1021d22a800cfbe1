// A level of the wall on stage. Its Tray or GapFiller turns the child's hand into moves, its
// WallBoard follows the position and animates, and in a quest its QuestStage brings the animals.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/levels/wall_level.h"
#include "game/play/puzzle_view.h"
#include "game/puzzles/wall/gap_filler.h"
#include "game/puzzles/wall/quest_stage.h"
#include "game/wall/tray.h"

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
    [[nodiscard]] bool is_moving() const override { return board_.is_moving() || is_behind(); }
    [[nodiscard]] bool is_idling() const override {
        return tray_.is_moving() || (quest_ && quest_->is_moving());
    }
    [[nodiscard]] bool is_behind() const override;
    [[nodiscard]] bool has_used_its_idea(std::size_t moves_standing) const override;
    [[nodiscard]] std::optional<Gesture> gesture_towards(std::string_view move,
                                                         const Situation& now) const override;
    [[nodiscard]] Facts facts(const Situation& now) const override;
    [[nodiscard]] const WallBoard* wall() const override { return &board_; }

    // In wall_level_drawing.cpp.
    void draw(Canvas& canvas, const Situation& now) const override;

    // In wall_level_speech.cpp.
    [[nodiscard]] Speech speech(const Situation& now) const override;
    [[nodiscard]] Speech speech_when_lost(const Situation& now, bool has_hint) const override;

private:
    [[nodiscard]] Skill skill() const { return position_.level().skill; }
    [[nodiscard]] Framing framing() const;
    [[nodiscard]] std::size_t builds() const;  // From the start.

    void begin_step();
    void animate(const WallMove& move, std::optional<MistakeKind> mistake);

    void draw_tray(Canvas& canvas, const Situation& now, int hint_step) const;
    void draw_picture_card(Canvas& canvas, const Situation& now, int hint_step) const;
    void draw_question(Canvas& canvas, int hint_step) const;
    void draw_hint(Canvas& canvas, int hint_step) const;
    void draw_merits(Canvas& canvas, const Situation& now) const;

    [[nodiscard]] Speech on_hint(int hint_step) const;
    [[nodiscard]] Speech on_task() const;

    WallLevel position_;
    WallBoard board_;
    Tray tray_;
    std::optional<GapFiller> gap_;
    std::optional<QuestStage> quest_;
    Rect pieces_area_;
    Merits merits_;  // A star is not lost before the piece has been seen to miss.

    // The step on show, which lags behind the position while a right move is animated.
    bool step_has_begun_ = false;
    bool was_cut_short_ = false;  // The last input ended such an animation.
    Question question_;
    std::vector<Piece> pieces_;
    std::optional<WallMove> solution_;
    std::optional<Idea> idea_;  // Once a hint has asked for it.

    // Each is remarked on until the next piece is picked up.
    std::optional<MistakeKind> fresh_mistake_;
    bool was_taken_by_the_right_ = false;
};

}  // namespace wallfit
