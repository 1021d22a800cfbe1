#include "tests/game/support/player.h"

#include <gtest/gtest.h>

#include "core/progress/merge.h"
#include "core/wall/piece_text.h"
#include "game/play/level_supply.h"

namespace wallfit {
namespace {

constexpr float kFrame = 1.0F / 30;
constexpr float kGlance = 0.2F;
constexpr int kMostGlances = 1000;

}  // namespace

Player::Player(Size size, std::uint64_t seed) : game({seed, "test"}) { send(Resize{size}); }

void Player::send(const Input& input) {
    for (Effect& effect : game.handle(input)) effects.push_back(std::move(effect));
}

void Player::go(Route route) {
    for (Effect& effect : game.go(std::move(route))) effects.push_back(std::move(effect));
}

void Player::click(Control control, std::size_t index) {
    ASSERT_TRUE(offers(control, index))
        << "control " << static_cast<int>(control) << " in " << game.state();
    const Point middle = rect_of(control, index).centre();
    ASSERT_TRUE(game.scene().target_at(middle)->id == (TargetId{control, index}));
    click_at(middle);
}

void Player::click_under_more(Control control, std::size_t index) {
    click(Control::MoreGames);
    click(control, index);
}

void Player::click_at(Point point) {
    send(PointerDown{point});
    send(PointerUp{point});
}

void Player::drag(Point from, Point to) {
    send(PointerDown{from});
    send(PointerMove{lerp(from, to, 0.5F)});
    send(PointerMove{to});
    send(PointerUp{to});
}

void Player::type(std::string_view keys) {
    for (const char key : keys) {
        if (key == 'b' || key == 'm') press(key == 'b' ? Key::B : Key::M);
        if (key >= '0' && key <= '9') send(KeyPress{Key::Digit, key - '0'});
    }
}

void Player::wait(float seconds) {
    for (long frames = std::lround(seconds / kFrame); frames > 0; --frames) send(Tick{kFrame});
}

void Player::settle() {
    for (int frames = 0; game.is_moving(); ++frames) {
        ASSERT_LT(frames, 10'000) << "it never comes to rest: " << game.state();
        const bool only_idles =
            game.board() && game.puzzle_board() && !game.puzzle_board()->is_busy();
        send(Tick{only_idles ? kGlance : kFrame});
    }
}

std::string Player::text_until_rest() {
    std::string all = text();
    for (int looks = 0; game.is_moving() && looks < kMostGlances; ++looks) {
        send(Tick{kGlance});
        all += text();
    }
    return all;
}

std::size_t Player::most_until_rest(std::string_view picture) {
    std::size_t most = 0;
    for (int looks = 0; game.is_moving() && looks < kMostGlances; ++looks) {
        send(Tick{kGlance});
        most = std::max(most, count(picture));
    }
    return most;
}

void Player::press_by_keys(TargetId id) {
    for (int tabs = 0; game.focus() != id; ++tabs) {
        ASSERT_LT(tabs, 200) << "Tab does not reach part " << id.index << " in " << game.state();
        press(Key::Tab);
    }
    press(Key::Enter);
}

void Player::press_by_pad(TargetId id) {
    const Scene scene = game.scene();
    if (!game.focus() || !scene.find(*game.focus())) send(Steer{{0, 1}});
    const std::vector<Way> ways = ways_from(game.focus(), scene);
    const auto way = std::ranges::find(ways, id, &Way::to);
    ASSERT_TRUE(way != ways.end()) << "control " << static_cast<int>(id.control);
    for (const Point step : way->steps) send(Steer{step});
    send(PressFocused{});
}

void Player::prefer(const Preferences& preferences) {
    const std::vector<Profile>& known = game.family().profiles();
    send(ProgressLoaded{{change_towards(preferences, {known.empty() ? "child" : known[0].id})},
                        change_towards(preferences, {kNoOwner})});
}

std::vector<Profile> Player::saved() const {
    std::vector<Profile> profiles;
    for (const SaveProgress& save : asked<SaveProgress>()) {
        for (const ProfileChange& change : save.changes) apply_change(profiles, change);
    }
    std::erase_if(profiles, [](const Profile& child) { return child.is_deleted; });
    return profiles;
}

Player Player::next_day() const {
    Player later;
    later.game = Game({1, "test-" + std::to_string(effects.size())});
    later.effects.emplace_back(SaveProgress{saved()});
    std::vector<Profile> children = saved();
    std::erase_if(children, [](const Profile& owner) { return owner.id == kNoOwner; });
    later.send(ProgressLoaded{children, game.family().grown_ups()});
    return later;
}

void Player::open_my_games(ToMyGames route) {
    go(std::move(route));
    GamesLoaded loaded;
    for (const Profile& owner : saved()) {
        for (const auto& [id, work] : owner.games) {
            if (owner.id == asked<LoadGames>().back().child && !work.is_deleted())
                loaded.games.insert(loaded.games.begin(), {id, work});
        }
    }
    send(loaded);
}

void Player::answer_sum() {
    const std::string shown = text();
    const std::size_t times = shown.find(" × ");
    ASSERT_NE(times, std::string::npos) << shown;
    send(TypeText{
        std::to_string(std::stoi(shown.substr(times - 2)) * std::stoi(shown.substr(times + 4)))});
    press(Key::Enter);
}

void Player::open(std::string_view file_text, bool as_turns) {
    auto study = study_game("game.txt", read_game(file_text));
    ASSERT_TRUE(study.has_value());
    send(FileOpened{.study = std::make_shared<const Study>(std::move(*study)),
                    .as_turns = as_turns});
}

void Player::play(const Level& level) {
    go(ToPlay{saved_game_of(saved_level_of(level))});
    settle();
}

void Player::play_puzzle(Skill skill, std::string setup) {
    go(ToPlay{saved_game_of({skill, {std::move(setup)}})});
    skip_lesson();
}

void Player::play_puzzle_level(Skill skill, int level) {
    const SavedLevel saved = nth_level_of(skill, level);
    go(is_drill(skill) ? Route(ToPlay{saved_game_of(saved)}) : ToLevel{saved.number});
    skip_lesson();
}

void Player::skip_lesson() {
    if (offers(Control::Next)) click(Control::Next);
    settle();
}

void Player::make_best_move() {
    if (game.board()) return make_winning_move();  // It may have to scroll.
    const std::size_t deeds = puzzle().log().deeds.size();
    for (int clicks = 0; puzzle().log().deeds.size() == deeds; ++clicks) {
        ASSERT_LT(clicks, 100) << "no move comes of the clicks: " << puzzle().log().setup;
        settle();
        const auto gesture = game.puzzle_board()->next_gesture();
        ASSERT_TRUE(gesture.has_value()) << puzzle().log().setup;
        click_at(gesture->at);
    }
}

bool Player::offers(Control control, std::size_t index) const {
    return game.scene().find({control, index}) != nullptr;
}

Rect Player::rect_of(Control control, std::size_t index) const {
    const Scene scene = game.scene();
    const Target* target = scene.find({control, index});
    return target ? target->rect : Rect{};
}

std::string Player::text() const {
    std::string all = "|";
    for (const Figure& figure : game.scene().figures) {
        if (const auto* written = std::get_if<Text>(&figure)) all += written->text + "|";
    }
    return all;
}

std::vector<Picture> Player::pictures(std::string_view name) const {
    std::vector<Picture> found;
    for (const Figure& figure : game.scene().figures) {
        const auto* drawn = std::get_if<Picture>(&figure);
        if (drawn && drawn->name == name) found.push_back(*drawn);
    }
    return found;
}

std::string Player::wall() const {
    return spelled(game.board()->wall().read(0, game.board()->wall().size()));
}

Point Player::middle_of_window(std::size_t position) const {
    return game.board()->view().camera.point_at(static_cast<double>(position) + 2.5, 1.5F);
}

SavedLevel nth_level_of(Skill skill, int level) {
    if (!is_drill(skill)) return numbered_level(first_level_of(kind_of(skill).world) + level - 1);
    return practice_level(skill,
                          kEasiest + (level - 1) * (kHardest - kEasiest) / (kLevelsPerWorld - 1),
                          static_cast<std::uint64_t>(level));
}

std::vector<Way> ways_from(std::optional<TargetId> focus, const Scene& scene) {
    std::vector<Pointer> pointers(1);
    do {
        pointers[0].move_focus(true, scene);
    } while (focus && pointers[0].attention().focused != focus);
    std::vector<Way> ways{{pointers[0].attention().focused.value()}};
    for (std::size_t from = 0; from < ways.size(); ++from) {
        for (const Point step : {Point{1, 0}, Point{-1, 0}, Point{0, 1}, Point{0, -1}}) {
            Pointer moved = pointers[from];
            moved.move_focus_towards(step, scene);
            Way way{*moved.attention().focused, ways[from].steps};
            if (std::ranges::count(ways, way.to, &Way::to) > 0) continue;
            way.steps.push_back(step);
            ways.push_back(std::move(way));
            pointers.push_back(moved);
        }
    }
    return ways;
}

}  // namespace wallfit
