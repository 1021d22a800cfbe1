// The game, its panels and its files behind one renderer: SDL events in, frames out. It needs no
// window, so screenshots, tests and benchmarks run the very same code.
#pragma once

#include <chrono>
#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "app/gamepads.h"
#include "app/host.h"
#include "app/input_method.h"
#include "app/options.h"
#include "app/progress_keeper.h"
#include "app/speaker.h"
#include "app/user_files.h"
#include "app/worksheet_file.h"
#include "game/game.h"
#include "render/painter.h"
#include "render/panels/panels.h"

namespace wallfit {

class Desktop {
public:
    Desktop(SDL_Renderer* renderer, Typesetter typesetter, const Options& options, Host host = {});
    Desktop(const Desktop&) = delete;
    Desktop& operator=(const Desktop&) = delete;
    ~Desktop();

    // `density` is pixels per point, the unit of SDL's mouse events.
    void resize(Size pixels, float density);

    // Events take effect at the next frame, strictly in order, however many come at once.
    void post(const SDL_Event& event);
    void post(Input input) { events_.push_back({.input = std::move(input)}); }
    void frame(float seconds);

    // Runs frames until files have loaded and all has come to rest.
    void settle();

    [[nodiscard]] bool has_backlog() const { return !events_.empty(); }
    [[nodiscard]] bool needs_frame() const;
    [[nodiscard]] bool wants_quit() const { return wants_quit_; }
    [[nodiscard]] bool take_full_screen_request();

    void stop_audio_if_silent() { speaker_->stop_audio_if_silent(); }

    // For a browser, whose fonts come late, and whose other tabs send what they save.
    void take_new_fonts();
    void take_waiting_files();

    // For an end that skips the destructor.
    void save_what_waits() { progress_.try_one_last_time(); }

    void feed(const Input& input);
    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] const PanelLayout& layout() const { return layout_; }
    [[nodiscard]] std::optional<Rect> field() const { return input_method_.field(); }  // In points.
    [[nodiscard]] const PickerView* picker() const { return files_.picker(); }

private:
    struct Posted {
        SDL_Event event;
        bool ctrl = false;           // SDL attaches no modifiers to a wheel event.
        std::optional<Input> input;  // What a controller or the input method meant by it.
    };

    struct Dropped {
        std::vector<std::string> files;
        std::string text;
    };

    void perform(std::vector<Effect> effects);
    void lay_out(Size pixels);
    void collect_answers();
    void ask_to_quit();
    void do_chores();
    void cancel_loading();
    Chore print(PrintJob job);
    void copy(const CopyCode& copy);
    void paste();

    // In desktop_events.cpp.
    void take_events(float seconds);
    void run_panels(float seconds);
    void follow_field();
    void dispatch(const Posted& posted);
    void take_motion(const SDL_MouseMotionEvent& motion);
    void take_button(const SDL_Event& event);
    void take_wheel(const SDL_Event& event, bool zooms);
    void take_key(const SDL_Event& event);
    void take_input(const Input& input);
    void take_controller(const Input& input);
    void take_drop(const SDL_DropEvent& drop);
    void open_dropped();
    void lose_pointer();
    [[nodiscard]] static Input pasted_text();

    [[nodiscard]] ImGuiBridge* bridge() const;  // Null while no panel is on show.
    [[nodiscard]] bool panel_has_pointer() const;
    [[nodiscard]] bool panel_has_keys() const;
    void move_pointer(int x, int y);

    SDL_Renderer* renderer_;
    Host host_;
    Painter painter_;
    std::unique_ptr<Panels> panels_;  // Made on first use: a child's game never pays for them.
    Chores chores_;
    bool shows_chore_ = false;
    UserFiles files_;
    ProgressKeeper progress_;
    std::unique_ptr<Speaker> speaker_ = make_speaker();
    bool is_audible_;
    Gamepads gamepads_;
    InputMethod input_method_;
    std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
    Game game_;
    float density_ = 1;
    PanelLayout layout_;

    std::deque<Posted> events_;
    Point pointer_{-1, -1};
    enum class Holder { Nobody, Game, Panel } holder_ = Holder::Nobody;  // Of the pressed button.
    std::optional<Dropped> dropped_;  // Set while a drop is arriving.

    std::optional<PrintJob> unprinted_;  // For want of a font.

    bool is_stale_ = true;
    bool wants_quit_ = false;
    bool wants_full_screen_ = false;
};

}  // namespace wallfit
