// A level of any puzzle: numbered, dealt for practice, or from a friend. It keeps the child's
// progress, and has the hand show what is new.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/progress/report.h"
#include "game/play/puzzle_board.h"
#include "game/play/screen.h"
#include "game/ui/guiding_hand.h"

namespace wallfit {

class LevelPlay final : public Screen {
public:
    static constexpr std::string_view kName = "level";

    LevelPlay(SavedLevel saved, std::string game_id, const Profile& profile);

    void handle(const Event& event, Reply& reply) override;
    void update(const TimeStep& time, Reply& reply) override;
    void draw(Canvas& canvas) const override;

    [[nodiscard]] Help help() const override;
    [[nodiscard]] const PuzzleBoard* shown_puzzle() const override {
        return lesson_ ? &*lesson_ : &board_;
    }
    [[nodiscard]] Skill skill() const override { return saved_.skill; }
    [[nodiscard]] std::optional<World> music() const override { return tune_of(saved_.world()); }
    [[nodiscard]] bool is_moving() const override {
        return lesson_ || board_.is_moving() || hand_.is_moving();
    }
    [[nodiscard]] Route way_back() const override { return route_to_menu_of(saved_); }

    // Where stars are at stake, the debug overlay tells only what a hint has paid for.
    [[nodiscard]] bool shows_answers() const;

private:
    [[nodiscard]] bool is_guided() const;
    [[nodiscard]] std::optional<Point> spot_to_show() const;

    void count_time(double clock);
    void play_lesson(const TimeStep& time, Reply& reply);
    void give_up(Reply& reply);
    void keep(Reply& reply);
    void finish(Reply& reply) const;
    [[nodiscard]] ProfileChange bookmarking(const std::string& game_id) const;
    void draw_title(Canvas& canvas) const;
    void draw_tools(Canvas& canvas) const;
    void draw_hands_on_tools(Canvas& canvas) const;

    SavedLevel saved_;
    std::string game_id_;
    std::optional<std::string> bookmark_;
    ProfileChange no_change_;  // To the child who is playing.
    std::string title_;
    PuzzleBoard board_;
    std::size_t questions_;  // Beads count them, where a level asks some.
    double seconds_;
    std::optional<double> clock_;
    Rating rating_;
    int best_score_ = 0;
    bool is_first_of_its_kind_ = false;  // A world's first level not yet won, or a first bag game.
    bool is_new_idea_ = false;
    bool is_kept_as_long_ = saved_.seconds >= kLongSeconds;
    bool was_won_before_ = false;
    bool world_was_finished_ = true;

    std::optional<PuzzleBoard> lesson_;  // Played by the hand, in place of the level.
    GuidingHand hand_;
};

}  // namespace wallfit
