// A recorded game, to step through and study. The file's moves are never changed.
#pragma once

#include <array>
#include <memory>
#include <string_view>

#include "game/play/screen.h"
#include "game/wall/wall_board.h"

namespace wallfit {

inline constexpr std::array<float, 10> kReplaySpeeds{0.25F, 0.5F, 1, 2, 4, 10, 30, 100, 300, 1000};

class Replay final : public Screen {
public:
    static constexpr std::string_view kName = "replay";

    // Panels take their share of the window, and this screen has less to show than the others.
    static constexpr Size kLeastSize{780, 620};

    Replay(const ToReplay& route, bool can_continue);

    void handle(const Event& event, Reply& reply) override;
    void update(const TimeStep& time, Reply& reply) override;
    void draw(Canvas& canvas) const override;

    [[nodiscard]] Help help() const override;
    [[nodiscard]] const WallBoard& board() const { return board_; }
    [[nodiscard]] const WallBoard* shown_wall() const override { return &board_; }
    [[nodiscard]] bool is_moving() const override {
        return playing_ || is_seeking() || board_.is_moving();
    }
    [[nodiscard]] Route way_back() const override {
        return from_ ? Route(*from_) : Route(ToHome{});
    }

    [[nodiscard]] const std::shared_ptr<const Study>& study() const { return study_; }
    [[nodiscard]] std::size_t case_index() const { return case_index_; }
    [[nodiscard]] const CaseStudy& current_case() const { return study_->cases[case_index_]; }
    [[nodiscard]] bool is_playing() const { return playing_; }
    [[nodiscard]] std::size_t speed_index() const { return speed_index_; }

    // Commands played. On a huge case the wall may take a few frames to get there.
    [[nodiscard]] std::size_t cursor() const { return cursor_; }

    // Where a jump would land: just before the command, with the wall that it was asked of.
    [[nodiscard]] std::optional<replay::Seek> destination(const replay::Jump& jump) const;

private:
    [[nodiscard]] bool is_seeking() const { return cursor_ != board_.history().cursor(); }
    [[nodiscard]] float speed() const { return kReplaySpeeds.at(speed_index_); }
    [[nodiscard]] std::optional<ReplayOrder> order_for(const KeyPress& key) const;

    void obey(const ReplayOrder& order, Reply& reply);
    void seek(const replay::Seek& place);
    void step(bool forward);
    void toggle_play();
    void branch(PlayMode mode, Reply& reply) const;
    void catch_up();
    void play_on(float seconds);
    void frame_next_command();
    [[nodiscard]] Framing framing() const;

    // The next command, if it is on show and its recorded answer is wrong.
    [[nodiscard]] const Command* mismatch() const;
    // The program's fault, if it is on show and has no answer to compare.
    [[nodiscard]] const ProgramFault* fault() const;
    [[nodiscard]] bool is_at_rest() const { return !playing_ && !is_seeking() && !board_.motion(); }
    [[nodiscard]] Speech speech() const;
    [[nodiscard]] Speech on_next_step() const;
    void draw_card(Canvas& canvas) const;
    void draw_recorded_place(Canvas& canvas, const Command& command) const;

    std::shared_ptr<const Study> study_;
    std::size_t case_index_ = 0;
    std::size_t cursor_ = 0;
    WallBoard board_;
    BoardLayout layout_;
    bool can_continue_;
    std::optional<ToWatch> from_;
    bool playing_ = false;
    bool has_just_played_ = false;  // If not, the next step is the one of interest.
    std::size_t speed_index_ = 2;
    float owed_steps_ = 0;
    std::optional<std::size_t> framed_revision_;
};

}  // namespace wallfit
