// Plays the game as a person does: it finds what to click in the scene, and reads what is shown.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "game/game.h"
#include "game/puzzles/wall/wall_look.h"
#include "tests/support/wall_run.h"

namespace wallfit {

// How pieces are placed.
enum class Hands { Clicks, Drags, Keys, Pad };

class Player {
public:
    explicit Player(Size size = {1280, 720}, std::uint64_t seed = 1);

    void send(const Input& input);
    void go(Route route);

    // The test fails if the target is missing, or covered at its middle.
    void click(Control control, std::size_t index = 0);
    void click_under_more(Control control, std::size_t index = 0);  // From home.
    void click_at(Point point);
    void drag(Point from, Point to);
    void press(Key key, bool shift = false) { send(KeyPress{.key = key, .shift = shift}); }
    void press_ctrl(Key key) { send(KeyPress{.key = key, .ctrl = true}); }

    // Free play's keys: digits, b and m. Spaces are skipped.
    void type(std::string_view keys);

    void wait(float seconds);
    void settle();

    // Each settles, and looks all the while.
    [[nodiscard]] std::string text_until_rest();
    [[nodiscard]] std::size_t most_until_rest(std::string_view picture);

    // Tabs to the button and presses Enter.
    void press_by_keys(TargetId id);

    // Steers to the button with a game controller, and presses it.
    void press_by_pad(TargetId id);

    // Becomes a child who has chosen these settings.
    void prefer(const Preferences& preferences);

    // A new run of the program, given all that was saved.
    [[nodiscard]] Player next_day() const;

    [[nodiscard]] std::vector<Profile> saved() const;

    // Goes there, and is given the games that it asks for from all that was saved.
    void open_my_games(ToMyGames route = {});

    void answer_sum();  // At the grown-ups' gate.

    void open(std::string_view file_text, bool as_turns = false);

    // Turn by turn: drops the piece at a position from 1, or presses "no fit".
    void answer(Answer guess);
    // Plays on to the result; `guess` turns the right answer into the one given.
    void finish_round(const std::function<Answer(Answer)>& guess);

    // Levels of the wall: starts one; does a deed; does the solver's; plays on to the result.
    void play(const Level& level);
    void perform(const WallMove& deed, Hands hands = Hands::Clicks);
    void make_winning_move(Hands hands = Hands::Clicks);
    void win_level(Hands hands = Hands::Clicks);
    [[nodiscard]] WallRun run() const { return WallRun(puzzle()); }

    // Endless and Duel: plays on to the result, with the moves that `choose` picks for the child.
    void finish_bag_game(const std::function<WallMove(const Table&)>& choose,
                         Hands hands = Hands::Clicks);
    [[nodiscard]] const Table& table() const { return as_bag_game(*puzzle().state()).table(); }

    // Any puzzle: enters a level past its lesson; makes a move by the clicks that the hand would
    // show.
    void play_puzzle(Skill skill, std::string setup);
    void play_puzzle_level(Skill skill, int level);
    void skip_lesson();
    void make_best_move();
    [[nodiscard]] const PuzzleRun& puzzle() const { return game.puzzle_board()->run(); }

    [[nodiscard]] bool offers(Control control, std::size_t index = 0) const;
    [[nodiscard]] Rect rect_of(Control control, std::size_t index = 0) const;
    [[nodiscard]] std::string text() const;  // All that is written on the screen.
    [[nodiscard]] std::vector<Picture> pictures(std::string_view name) const;
    [[nodiscard]] std::size_t count(std::string_view picture) const {
        return pictures(picture).size();
    }
    [[nodiscard]] std::string wall() const;
    [[nodiscard]] Point middle_of_window(std::size_t position) const;

    template <class Kind>
    [[nodiscard]] std::vector<Kind> asked() const {
        std::vector<Kind> found;
        for (const Effect& effect : effects) {
            if (const auto* kind = std::get_if<Kind>(&effect)) found.push_back(*kind);
        }
        return found;
    }

    template <class Kind>
    [[nodiscard]] bool is_on() const {
        return std::holds_alternative<Kind>(game.screen());
    }

    Game game;
    std::vector<Effect> effects;
};

// The drills have no numbers, so theirs are dealt, harder and harder.
constexpr bool is_drill(Skill skill) { return is_of_wall(skill) && skill != Skill::Quest; }
[[nodiscard]] SavedLevel nth_level_of(Skill skill, int level);

// The shortest way by controller from where the focus is to each button that it can reach.
struct Way {
    TargetId to;
    std::vector<Point> steps;
};
[[nodiscard]] std::vector<Way> ways_from(std::optional<TargetId> focus, const Scene& scene);

// The first four builds of the sample: 1 2 2 1 1 2 2 2 2 2 4 3 4 4 3 3 3 5 4 2.
inline constexpr std::string_view kSampleWall = "12211b 22222b 43443b 33542b";

// Visits every screen, in each of its states and through every phase of its animations.
void tour_every_screen(Size size, const std::function<void(Player&)>& look,
                       const Preferences& preferences = {});

}  // namespace wallfit
