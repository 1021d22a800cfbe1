// Turn by turn: each turn brings a piece and a task, and the child does the searching.
//
// Only the first answer to a match counts, so undo can be free without making guessing pay.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/wall/verdict.h"
#include "game/play/screen.h"
#include "game/wall/wall_board.h"

namespace wallfit {

class Turns final : public Screen {
public:
    static constexpr std::string_view kName = "turn by turn";

    explicit Turns(SavedGame game);

    void handle(const Event& event, Reply& reply) override;
    void update(const TimeStep& time, Reply& reply) override;
    void draw(Canvas& canvas) const override;

    [[nodiscard]] Help help() const override;
    [[nodiscard]] const WallBoard* shown_wall() const override { return &board_; }
    [[nodiscard]] bool is_moving() const override { return board_.is_moving(); }

private:
    // The match just answered, which stays on show until the child goes on.
    struct Answered {
        Attempt attempt;
        std::optional<MistakeKind> mistake;
    };

    [[nodiscard]] std::optional<Action> task() const;
    [[nodiscard]] std::optional<Control> control_for(const KeyPress& key) const;
    [[nodiscard]] SavedGame saved() const;

    void press(Control control, Reply& reply);
    bool drag(const Drag& drag, Reply& reply);
    void carry(const Drag& drag, Reply& reply);

    void build(Reply& reply);
    void answer(Answer guess, Reply& reply);
    void go_to(std::size_t cursor, Reply& reply);
    void begin_turn();

    [[nodiscard]] Rect task_area() const;
    [[nodiscard]] Pose carried_pose(const Piece& piece, Point at) const;
    [[nodiscard]] Speech speech() const;
    [[nodiscard]] bool result_is_hidden() const;
    void draw_progress(Canvas& canvas) const;
    void draw_pointing_hand(Canvas& canvas) const;
    void draw_card(Canvas& canvas) const;
    void draw_tray(Canvas& canvas) const;

    WallBoard board_;
    BoardLayout layout_;
    Steps matches_;
    std::vector<Answer> guesses_;
    std::vector<bool> marks_;
    std::optional<Answered> answered_;
    bool turn_has_begun_ = false;
    std::optional<Point> carried_at_;
    std::optional<Point> released_at_;
};

}  // namespace wallfit
