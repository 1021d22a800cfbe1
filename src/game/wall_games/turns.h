// Turn by turn: each turn brings a piece, and the child does the searching. The owl builds the
// wall.
//
// Only the first answer to a match counts, so undo can be free without making guessing pay.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/wall/verdict.h"
#include "game/play/screen.h"
#include "game/wall/tray.h"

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
    [[nodiscard]] bool is_moving() const override {
        return board_.is_moving() || tray_.is_moving();
    }

private:
    // The match just answered, while it is on show.
    struct Answered {
        std::optional<MistakeKind> mistake;
    };

    [[nodiscard]] SavedGame saved() const;
    [[nodiscard]] std::size_t matches_played() const {
        return count_before(matches_, board_.history().cursor());
    }
    [[nodiscard]] std::size_t step_of_match(std::size_t match) const;

    void press(Control control, Reply& reply);
    void answer(const WallMove& move, Reply& reply);
    void go_to(std::size_t cursor, Reply& reply);
    void go_on(Reply& reply);
    void begin_turn();

    // In turns_drawing.cpp.
    [[nodiscard]] Speech speech() const;
    [[nodiscard]] bool result_is_hidden() const;
    void draw_progress(Canvas& canvas) const;

    WallBoard board_;
    BoardLayout layout_;
    Tray tray_;
    Steps matches_;
    std::vector<Answer> guesses_;
    std::vector<bool> marks_;
    bool has_tall_pieces_ = false;
    std::optional<Answered> answered_;
    bool turn_has_begun_ = false;
};

}  // namespace wallfit
