#include "game/game.h"

#include <fmt/format.h>

#include <utility>

#include "core/overloaded.h"
#include "game/menus/overlays.h"
#include "game/player/language.h"
#include "game/ui/widgets.h"

namespace wallfit {
namespace {

constexpr std::size_t kTransitionsKept = 12;

// For the debug overlay's list of what changed the state.
std::string_view name_of(const Input& input) {
    using Name = std::string_view;
    return std::visit(Overloaded{[](const PointerDown&) -> Name { return "press"; },
                                 [](const PointerMove&) -> Name { return "pointer"; },
                                 [](const PointerUp&) -> Name { return "click"; },
                                 [](const KeyPress&) -> Name { return "key"; },
                                 [](const PressFocused&) -> Name { return "pad"; },
                                 [](const PressControl&) -> Name { return "pad"; },
                                 [](const Tick&) -> Name { return "tick"; },
                                 [](const ReplayOrder&) -> Name { return "panel"; },
                                 [](const FileOpened&) -> Name { return "opened"; },
                                 [](const auto&) -> Name { return "system"; }},
                      input);
}

std::string_view name_of(const AnyScreen& screen) {
    return std::visit([](const auto& shown) { return shown.kName; }, screen);
}

template <class... Kinds>
bool is_one_of(const AnyScreen& screen) {
    return (std::holds_alternative<Kinds>(screen) || ...);
}

std::optional<Point> direction_of(Key key) {
    switch (key) {
        case Key::Left: return Point{-1, 0};
        case Key::Right: return Point{1, 0};
        case Key::Up: return Point{0, -1};
        case Key::Down: return Point{0, 1};
        default: return std::nullopt;
    }
}

Route route_for(const FileOpened& opened) {
    if (!opened.as_turns) return ToReplay{opened.study, opened.case_index, opened.cursor};
    return ToPlay{{PlayMode::Turns, opened.study->cases.at(opened.case_index).moves()}};
}

Effect accepted(SaveOffer offer, SavePlace place) {
    return std::visit(
        [&](auto& saving) -> Effect {
            saving.place = place;
            return std::move(saving);
        },
        offer);
}

}  // namespace

Game::Game(GameSetup setup)
    : setup_(std::move(setup)),
      family_(setup_.run_name),
      first_route_(setup_.first_route),
      debug_(setup_.debug),
      overrules_language_(setup_.translations != nullptr) {
    conclude({}, 0, "start");
}

std::vector<Effect> Game::handle(const Input& input) {
    use_translations(translations());
    has_been_touched_ = has_been_touched_ || std::holds_alternative<PointerUp>(input) ||
                        std::holds_alternative<KeyPress>(input) ||
                        std::holds_alternative<PressFocused>(input);
    Reply reply;
    take(input, reply);
    if (reply.route && std::holds_alternative<PointerUp>(input)) reply.play({Sound::Tap});
    const auto* tick = std::get_if<Tick>(&input);
    return conclude(std::move(reply), tick ? tick->seconds : 0, name_of(input));
}

std::vector<Effect> Game::go(Route route) {
    family_.hand_to_grown_ups(false);
    return conclude({.route = std::move(route)}, 0, "start");
}

Scene Game::scene() const {
    use_translations(translations());
    Canvas canvas(size_, pointer_.attention(), preferences(), setup_.device, composition_);
    shown().draw(canvas);
    if (shows_player()) draw_player(canvas, kPlayerBadge, family_.current());
    if (notice_ && !is_veiled()) draw_notice(canvas, *notice_);
    if (offer_) draw_save_offer(canvas, *offer_);
    if (help_) draw_help(canvas, shown().help(), shown().skill());
    if (loading_) draw_loading(canvas, *loading_);
    if (quit_question_) draw_quit_question(canvas, *quit_question_);
    return std::move(canvas).finish();
}

bool Game::shows_player() const {
    // A child's game that a grown-up watches is not that of whoever is playing.
    if (family_.is_with_grown_ups() && is_one_of<LevelReplay>(screen_)) return false;
    return is_one_of<TaskBoard, MoreGames, FreePlay, Turns, RoundSizes, RoundResult, WorldMap,
                     PracticeMenu, LevelPlay, LevelResult, LevelReplay, CodeEntry, Maker,
                     PuzzleShelf, DuelMenu, BagResult, ShowMe, DailyCalendar>(screen_);
}

bool Game::shows_answers() const {
    const auto* level = std::get_if<LevelPlay>(&screen_);
    return !level || level->shows_answers();
}

Size Game::least_size() const {
    return std::holds_alternative<Replay>(screen_) ? Replay::kLeastSize : kLeastScene;
}

bool Game::can_go_back() const {
    if (is_veiled() || !is_one_of<Home, Welcome, Profiles>(screen_)) return true;
    const Scene first = scene();
    return first.find({Control::Home}) != nullptr || first.find({Control::Back}) != nullptr;
}

const WallBoard* Game::board() const {
    return puzzle_board() ? puzzle_board()->wall() : shown().shown_wall();
}

Screen& Game::shown() {
    return std::visit([](Screen& screen) -> Screen& { return screen; }, screen_);
}

const Screen& Game::shown() const {
    return std::visit([](const Screen& screen) -> const Screen& { return screen; }, screen_);
}

std::string Game::state() const {
    std::string_view detail;
    if (const WallBoard* wall = board()) {
        detail = wall->motion() ? name_of(wall->motion()->moment().phase.kind) : "waiting";
    }
    if (offer_) detail = "saving";
    if (help_) detail = "help";
    if (loading_) detail = "loading";
    if (quit_question_) detail = "closing";
    return fmt::format("{}{}{}", name_of(screen_), detail.empty() ? "" : " / ", detail);
}

void Game::take(const Input& input, Reply& reply) {
    std::visit(
        Overloaded{
            [&](const PointerDown& down) { deliver(pointer_.down(down, scene()), reply); },
            [&](const PointerMove& move) { deliver(pointer_.move(move.point, scene()), reply); },
            [&](const PointerUp& up) { deliver(pointer_.up(up.point, scene()), reply); },
            [&](const PointerLost&) { deliver(pointer_.cancel(), reply); },
            [&](const ComposeText& composed) { composition_ = composed.text; },
            [&](const KeyPress& key) { take_key(key, reply); },
            [&](const Tick&) {},
            [&](const Resize& resize) { size_ = resize.size; },
            [&](const ResizePanel& resize) { resize_panel(resize, reply); },
            [&](const Loading& loading) { loading_ = loading; },
            [&](const LoadEnded&) { loading_.reset(); },
            [&](const FileOpened& opened) { open(route_for(opened), reply); },
            [&](const RecordOpened& opened) {
                open(ToWatch{opened.game, opened.cursor}, reply);
            },
            [&](const Notice& notice) { notice_ = notice; },
            [&](const PuzzleOpened& opened) { open(route_to(opened.puzzle), reply); },
            [&](const ProfileFilesRead& files) { open_profile_files(files, reply); },
            [&](const Steer& steer) { take_steer(steer.direction, reply); },
            [&](const PressFocused&) { press_focused(reply); },
            [&](const PressControl& press) { press_if_offered(press.control, reply); },
            [&](const ProgressLoaded& loaded) { take_progress(loaded, reply); },
            [&](const ProgressUnreadable& unreadable) {
                family_.load_some(unreadable.waiting);
                if (family_.is_unknown() && std::holds_alternative<Home>(screen_))
                    reply.route = ToHome{};
            },
            [&](const ProgressLost&) {
                reply.changes = family_.profiles();
                if (family_.grown_ups() != Profile{}) reply.changes.push_back(family_.grown_ups());
            },
            [&](const QuitWouldLose& loss) { quit_question_ = loss; },
            [&](const auto& for_screen) { deliver(for_screen, reply); },
        },
        input);
}

void Game::take_key(const KeyPress& key, Reply& reply) {
    if (take_shortcut(key, reply) || key.ctrl) return;
    if (key.key == Key::Tab) return pointer_.move_focus(!key.shift, scene());
    if (const auto way = direction_of(key.key); way && (!takes_arrows() || is_veiled()))
        return pointer_.move_focus_towards(*way, scene());
    if (key.key == Key::Enter || (key.key == Key::Space && !takes_text())) {
        if (const auto press = pointer_.press_focused(scene())) return deliver(press, reply);
        if (offer_) return press_if_offered(Control::SaveHere, reply);
    }
    deliver(key, reply);
}

// A controller slides the piece in hand, as the arrows do.
void Game::take_steer(Point direction, Reply& reply) {
    for (const Key key : {Key::Left, Key::Right, Key::Down}) {
        if (direction_of(key) == direction && board() && board()->is_aiming() && !is_veiled())
            return deliver(KeyPress{key}, reply);
    }
    pointer_.move_focus_towards(direction, scene());
}

// With nothing in focus, the first press only shows where the focus is.
void Game::press_focused(Reply& reply) {
    const Scene current = scene();
    if (const auto press = pointer_.press_focused(current)) return deliver(press, reply);
    pointer_.move_focus_towards({0, 1}, current);
}

void Game::press_if_offered(Control control, Reply& reply) {
    if (scene().find({control})) deliver(Press{{control}}, reply);
}

bool Game::take_shortcut(const KeyPress& key, Reply& reply) {
    const auto press = [&](Control control) { deliver(Press{{control}}, reply); };
    switch (key.key) {
        case Key::F1: help_ = !help_; return true;
        case Key::F3: debug_ = !debug_; return true;
        case Key::F11: press(Control::FullScreen); return true;
        case Key::Escape: deliver(Press{way_out()}, reply); return true;
        default: break;
    }
    if (!key.ctrl) return false;
    switch (key.key) {
        case Key::Z: press(key.shift ? Control::Redo : Control::Undo); return true;
        case Key::Y: press(Control::Redo); return true;
        case Key::S:
            press(offer_ ? Control::SaveElsewhere : Control::Save);
            // Skip the question in pictures: a keyboard user goes straight to the file picker.
            if (auto offer = std::exchange(reply.offer, std::nullopt))
                reply.effects.push_back(accepted(std::move(*offer), SavePlace::Chosen));
            return true;
        case Key::Q: reply.effects.emplace_back(Quit{}); return true;
        case Key::O: reply.effects.emplace_back(ChooseFile{}); return true;
        case Key::V:
            reply.effects.push_back(takes_text() ? Effect(PasteText{}) : Effect(OpenClipboard{}));
            return true;
        default: return false;
    }
}

// One step at a time: a question on show is declined before its screen is left.
TargetId Game::way_out() const {
    if (quit_question_) return {Control::Dismiss};
    if (loading_) return {Control::CancelLoad};
    if (help_ || offer_ || notice_) return {Control::Dismiss};
    for (const Target& target : scene().targets) {
        if (target.id.control == Control::Decline) return target.id;
    }
    return {Control::Back};
}

void Game::deliver(const std::optional<Event>& event, Reply& reply) {
    if (!event) return;
    const auto* press = std::get_if<Press>(&*event);
    if (press && take_press(press->id.control, reply)) return;
    const bool is_answer = std::holds_alternative<GamesLoaded>(*event) ||
                           std::holds_alternative<ReportLoaded>(*event) ||
                           std::holds_alternative<FileRead>(*event) ||
                           std::holds_alternative<ImportAsked>(*event);
    if (is_veiled() && !is_answer) return;
    // A notice has been seen once the player does something else.
    if (is_deliberate(*event) || std::holds_alternative<ReplayOrder>(*event)) notice_.reset();
    shown().handle(*event, reply);
}

bool Game::take_press(Control control, Reply& reply) {
    switch (control) {
        case Control::Home: reply.route = ToHome{}; return true;
        case Control::Back: reply.route = shown().way_back(); return true;
        case Control::BackToReplay: reply.route = *last_replay_; return true;
        case Control::Sound:
            toggle_sound(reply);
            reply.play({Sound::Tap});
            return true;
        case Control::ReadAloud: narrator_.ask_again(); return true;
        case Control::Continue: reply.route = ToGameInProgress{}; return true;
        case Control::Help: help_ = true; return true;
        case Control::Lesson: help_ = false; return false;
        case Control::FullScreen: reply.effects.emplace_back(ToggleFullScreen{}); return true;
        case Control::CancelLoad: reply.effects.emplace_back(CancelLoad{}); return true;
        case Control::Dismiss: dismiss(); return true;
        case Control::SaveUnsaved: reply.effects.emplace_back(ExportUnsaved{}); return true;
        case Control::CloseAnyway:
            reply.effects.emplace_back(Quit{.gives_up_unsaved = true});
            return true;
        case Control::SaveHere: accept_offer(SavePlace::Usual, reply); return true;
        case Control::SaveElsewhere: accept_offer(SavePlace::Chosen, reply); return true;
        case Control::SendToPrinter: accept_offer(SavePlace::Printer, reply); return true;
        // A choice made in the game overrules the command line.
        case Control::Language: overrules_language_ = false; return false;
        default: return false;
    }
}

void Game::accept_offer(SavePlace place, Reply& reply) {
    reply.effects.push_back(accepted(*std::exchange(offer_, std::nullopt), place));
}

// Whatever lies on top.
void Game::dismiss() {
    if (std::exchange(quit_question_, std::nullopt) || std::exchange(help_, false) ||
        std::exchange(offer_, std::nullopt))
        return;
    notice_.reset();
}

std::vector<Effect> Game::conclude(Reply reply, float seconds, std::string_view cause) {
    if (reply.offer) offer_ = std::move(reply.offer);
    do {
        store(reply);
        use_translations(translations());
        if (auto route = std::exchange(reply.route, std::nullopt)) {
            // Another window may have added a child, stars or a PIN.
            const auto* corner = std::get_if<ToCorner>(&*route);
            if (std::holds_alternative<ToProfiles>(*route) || (corner && !corner->is_past_gate))
                reply.effects.emplace_back(LoadProgress{});
            enter(std::move(*route), reply);
        }
        shown().update(time_step_of(std::exchange(seconds, 0)), reply);
    } while (reply.route);
    store(reply);

    if (to_import_ && family_.is_with_grown_ups())
        reply.effects.emplace_back(ImportProfiles{std::exchange(to_import_, std::nullopt)->files});
    if (auto* home = std::get_if<Home>(&screen_)) {
        home->offer({family_.current().unfinished_game(kGoOnBookmark) != nullptr,
                     last_replay_.has_value()});
    }
    sound_out(reply);
    log(cause);
    return std::move(reply.effects);
}

bool Game::takes_arrows() const {
    return (board() && board()->takes_arrows()) || std::holds_alternative<LevelReplay>(screen_);
}

void Game::log(std::string_view cause) {
    std::string now = state();
    if (!transitions_.empty() && transitions_.front().state == now) return;
    transitions_.push_front({std::move(now), cause});
    if (transitions_.size() > kTransitionsKept) transitions_.pop_back();
}

}  // namespace wallfit
