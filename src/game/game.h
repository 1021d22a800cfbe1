// The whole game as a state machine: inputs in, scenes and effects out. It knows no window, clock
// or disk.
#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/text/translations.h"
#include "game/bag_games/bag_result.h"
#include "game/bag_games/duel_menu.h"
#include "game/bag_games/show_me.h"
#include "game/grown_ups/chooser.h"
#include "game/grown_ups/corner.h"
#include "game/grown_ups/hand_out.h"
#include "game/grown_ups/pin_editor.h"
#include "game/grown_ups/roll.h"
#include "game/grown_ups/task_list.h"
#include "game/levels/code_entry.h"
#include "game/levels/daily_calendar.h"
#include "game/levels/level_play.h"
#include "game/levels/level_replay.h"
#include "game/levels/level_result.h"
#include "game/levels/practice_menu.h"
#include "game/levels/task_board.h"
#include "game/levels/world_map.h"
#include "game/maker/maker.h"
#include "game/maker/puzzle_shelf.h"
#include "game/menus/home.h"
#include "game/menus/more_games.h"
#include "game/menus/my_games.h"
#include "game/menus/profile_editor.h"
#include "game/menus/profiles.h"
#include "game/menus/settings.h"
#include "game/menus/welcome.h"
#include "game/player/family.h"
#include "game/player/narrator.h"
#include "game/player/sitting.h"
#include "game/protocol/effect.h"
#include "game/protocol/input.h"
#include "game/ui/pointer.h"
#include "game/ui/viewport.h"
#include "game/wall_games/free_play.h"
#include "game/wall_games/replay.h"
#include "game/wall_games/round_result.h"
#include "game/wall_games/round_sizes.h"
#include "game/wall_games/turns.h"
#include "game/worksheets/worksheet_menu.h"

namespace wallfit {

// Each is a Screen, and has a kName for the debug overlay.
using AnyScreen = std::variant<Home, Welcome, MoreGames, RoundSizes, FreePlay, Turns, RoundResult,
                               Replay, MyGames, WorldMap, LevelPlay, LevelResult, LevelReplay,
                               PracticeMenu, CodeEntry, Profiles, ProfileEditor, Settings, Corner,
                               Roll, WorksheetMenu, Maker, PuzzleShelf, DuelMenu, BagResult, ShowMe,
                               DailyCalendar, TaskBoard, TaskList, Chooser, HandOut, PinEditor>;

struct GameSetup {
    // The first puzzle is dealt from it, the next from seed + 1, and so on.
    std::uint64_t seed = 0;
    std::string run_name;  // Makes the ids of this run's children, games and puzzles unique.
    bool debug = false;
    bool mute = false;
    Device device;
    std::string system_language;
    Paper paper = Paper::A4;
    std::shared_ptr<const Translations> translations;  // These overrule the profile and the system.
    std::optional<Route> first_route;                  // Taken once the children are known.
    bool opens_file = false;  // The command line named one, which will arrive as an input.
    Day today = Day(std::chrono::year(2026) / 1 / 1);
};

struct Transition {
    std::string state;
    std::string_view cause;
};

class Game {
public:
    explicit Game(GameSetup setup);

    [[nodiscard]] std::vector<Effect> handle(const Input& input);
    [[nodiscard]] std::vector<Effect> go(Route route);
    [[nodiscard]] Scene scene() const;

    // Seconds since the start, for the time played. Set it before an input.
    void set_clock(double seconds) { clock_ = seconds; }
    void set_today(Day today) { setup_.today = today; }

    // While this is false, no tick would change the scene.
    [[nodiscard]] bool is_moving() const { return shown().is_moving(); }
    [[nodiscard]] Size least_size() const;
    [[nodiscard]] bool can_go_back() const;  // Whether Esc closes something, or leaves the screen.
    [[nodiscard]] const Translations& translations() const;

    // For panels and tests.
    [[nodiscard]] const AnyScreen& screen() const { return screen_; }
    [[nodiscard]] std::size_t screens_entered() const { return screens_entered_; }
    [[nodiscard]] const WallBoard* board() const;
    [[nodiscard]] const PuzzleBoard* puzzle_board() const { return shown().shown_puzzle(); }
    [[nodiscard]] bool takes_drops() const { return shown().takes_drops(); }
    [[nodiscard]] bool debug() const { return debug_; }
    [[nodiscard]] std::optional<int> size_of(Panel panel) const;  // If it has been resized.
    [[nodiscard]] bool shows_answers() const;                     // Whether the debug overlay may.
    [[nodiscard]] std::optional<TargetId> focus() const { return pointer_.attention().focused; }
    [[nodiscard]] const Family& family() const { return family_; }
    [[nodiscard]] bool has_problem() const {
        return notice_ && notice_->kind != Notice::Kind::Done;
    }
    [[nodiscard]] std::string state() const;
    [[nodiscard]] const std::deque<Transition>& transitions() const { return transitions_; }

private:
    [[nodiscard]] Screen& shown();
    [[nodiscard]] const Screen& shown() const;

    void take(const Input& input, Reply& reply);
    void resize_panel(const ResizePanel& resize, Reply& reply);
    void take_key(const KeyPress& key, Reply& reply);
    void take_steer(Point direction, Reply& reply);
    void press_focused(Reply& reply);
    void press_if_offered(Control control, Reply& reply);
    bool take_shortcut(const KeyPress& key, Reply& reply);
    [[nodiscard]] TargetId way_out() const;
    void deliver(const std::optional<Event>& event, Reply& reply);
    bool take_press(Control control, Reply& reply);
    void dismiss();
    void accept_offer(SavePlace place, Reply& reply);

    // Updates the screen, keeps the game, and follows routes until none is left.
    std::vector<Effect> conclude(Reply reply, float seconds, std::string_view cause);
    void log(std::string_view cause);

    // In game_saving.cpp.
    void store(Reply& reply);
    void bookmark_game(SavedWork game, Reply& reply) const;
    void take_progress(const ProgressLoaded& loaded, Reply& reply);
    [[nodiscard]] std::string unused_id();

    // In game_preferences.cpp.
    [[nodiscard]] Preferences preferences() const;
    [[nodiscard]] TimeStep time_step_of(float seconds) const;
    void toggle_sound(Reply& reply);
    void sound_out(Reply& reply);
    void ask_for_music(float volume, Reply& reply);

    // In game_routes.cpp.
    [[nodiscard]] Route by_way_of_choosing(Route route);
    void open(Route route, Reply& reply);
    void open_profile_files(const ProfileFilesRead& files, Reply& reply);
    [[nodiscard]] Route hand_over(Route route);
    void enter(Route route, Reply& reply);
    void start(ToPlay play, Reply& reply);
    void start_level(int number, Skill skill, Reply& reply);
    void resume_or_start(SavedLevel level, Reply& reply);
    void start_trail(World first_world, Reply& reply);
    void watch(ToWatch watch, bool can_continue);
    void end_game(AnyScreen result, Reply& reply);

    // In game_tasks.cpp.
    void take_task(const Task& task, Reply& reply);
    void start_task_puzzle(const ToTaskPuzzle& wanted, Reply& reply);

    [[nodiscard]] bool takes_text() const { return scene().field.has_value(); }
    [[nodiscard]] bool takes_arrows() const;

    [[nodiscard]] bool is_veiled() const { return help_ || loading_ || offer_ || quit_question_; }
    [[nodiscard]] bool shows_player() const;

    GameSetup setup_;
    Family family_;
    std::optional<Route> first_route_;
    AnyScreen screen_;
    std::size_t screens_entered_ = 0;
    Size size_{1280, 720};
    Pointer pointer_;
    std::string composition_;
    Narrator narrator_;
    PlayMusic music_;
    std::size_t music_screen_ = 0;  // Where it was last asked for.
    bool has_been_touched_ = false;
    double clock_ = 0;
    bool debug_;
    std::optional<ResizePanel> dragged_panel_;
    bool overrules_language_;
    bool help_ = false;
    std::optional<Notice> notice_;
    std::optional<Loading> loading_;
    std::optional<SaveOffer> offer_;
    std::optional<QuitWouldLose> quit_question_;

    std::uint64_t deals_ = 0;
    RoundSize round_size_ = RoundSize::Small;
    std::size_t ids_made_ = 0;
    Sitting sitting_;  // Of the game being played.
    std::optional<ToReplay> last_replay_;
    bool may_guess_child_ = false;  // The command line said to play, and to ask nothing first.
    Route desk_ = ToCorner{.is_past_gate = true};  // Where the grown-ups come back to.
    std::optional<ProfileFilesRead> to_import_;    // Until the gate is passed.
    std::deque<Transition> transitions_;           // Newest first.
};

}  // namespace wallfit
