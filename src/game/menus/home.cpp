#include "game/menus/home.h"

#include <algorithm>
#include <array>

#include "core/progress/trophies.h"
#include "core/school/tasks.h"
#include "game/play/signs.h"
#include "game/player/family.h"
#include "game/player/language.h"
#include "game/ui/animal.h"
#include "game/ui/scenery.h"
#include "game/ui/widgets.h"
#include "game/ui/worlds.h"

namespace wallfit {
namespace {

constexpr float kRowOfButtons = 150;
constexpr float kOwnHeight = 220;
constexpr float kFriendHeight = 124;

// What can be poked, after the animals.
constexpr std::size_t kHouse = kAdventureAnimals;
constexpr std::size_t kTree = kHouse + 1;
constexpr float kAnswerSeconds = 1.6F;

// From the middle of the horizon, in the order that friends come. Across is in steps that shrink
// with the window.
constexpr std::array<Point, kAdventureAnimals> kGardenSpots{{{0, 96},
                                                             {1.55F, 92},
                                                             {-1.55F, 92},
                                                             {2.65F, 104},
                                                             {-2.65F, 104},
                                                             {3.75F, 92},
                                                             {-3.75F, 92},
                                                             {2.1F, 14},
                                                             {-2.1F, 14},
                                                             {3.2F, 18},
                                                             {-3.2F, 18},
                                                             {4.3F, 12}}};

std::vector<int> pictures_at_home(const Profile& child) {
    std::vector<int> pictures{child.picture};
    for (const auto& [number, stars] : child.stars) {
        if (number > kAdventureLevels) break;
        const int met = friend_in_level(number, child.picture);
        if (met != pictures.back()) pictures.push_back(met);
    }
    return pictures;
}

}  // namespace

Home::Home(const Family& family, Day today) {
    const std::vector<GivenTask> tasks = tasks_for(family.grown_ups(), family.child());
    if (tasks.empty() || !tasks.front().is_current(today)) return;
    for (std::size_t index = 0; index < tasks.front().task.puzzles.size(); ++index)
        task_.push_back(stars_in(family.child(), tasks.front().place_of(index)) > 0);
}

void Home::handle(const Event& event, Reply& reply) {
    if (is_key(event, Key::Enter)) reply.route = ToNextLevel{};
    if (const auto* drag = std::get_if<Drag>(&event); drag && drag->phase == Drag::Phase::Begin)
        poke(drag->id.index, reply);
    const auto* press = std::get_if<Press>(&event);
    if (!press) return;
    switch (press->id.control) {
        case Control::Adventure: reply.route = ToNextLevel{}; break;
        case Control::Task: reply.route = ToTask{}; break;
        case Control::Map: reply.route = ToMap{world_of(next_level_)}; break;
        case Control::Endless: reply.route = ToBagGame{}; break;
        case Control::Duel: reply.route = ToDuelMenu{}; break;
        case Control::Daily: reply.route = ToCalendar{}; break;
        case Control::MoreGames: reply.route = ToMoreGames{}; break;
        case Control::Profiles: reply.route = ToProfiles{}; break;
        case Control::Corner: reply.route = ToCorner{}; break;
        default: break;
    }
}

void Home::poke(std::size_t index, Reply& reply) {
    if (index == kHouse) {
        knock_.start(kAnswerSeconds);
        reply.play({Sound::Creature, static_cast<int>(world_of(next_level_)) + 1});
    } else if (index == kTree) {
        rustle_.start(kAnswerSeconds);
        reply.play({Sound::Chirp});
    } else if (index < dwellers_.size()) {
        dwellers_[index] = {dwellers_[index].picture, 0, true};
        reply.play({Sound::Voice, dwellers_[index].picture + 1});
    }
}

void Home::update(const TimeStep& time, Reply& /*reply*/) {
    const Profile& child = time.family->current();
    knock_.advance(time.seconds);
    rustle_.advance(time.seconds);
    name_ = child.name;
    today_ = time.today;
    is_today_solved_ = has_solved(child, {today_}) || has_solved(child, {today_, 2}) ||
                       has_solved(child, {today_, 3});
    stars_ = opening_stars(child);
    next_level_ = next_level(stars_);
    const std::vector<int> pictures = pictures_at_home(child);
    dwellers_.resize(pictures.size());
    for (std::size_t index = 0; index < pictures.size(); ++index) {
        Dweller& dweller = dwellers_[index];
        dweller.picture = pictures[index];
        dweller.seconds = std::min(kIdleSeconds, dweller.seconds + time.motion_seconds);
    }
}

bool Home::is_moving() const {
    return knock_.is_running() || rustle_.is_running() ||
           std::ranges::any_of(dwellers_,
                               [](const Dweller& one) { return one.seconds < kIdleSeconds; });
}

void Home::draw(Canvas& canvas) const {
    const float ground = canvas.size().h - kRowOfButtons - 108;
    draw_scenery(canvas, ground, world_of(next_level_));
    draw_logo(canvas, {std::min(canvas.size().w / 2, canvas.size().w - 500), 58});
    draw_garden(canvas, ground);
    draw_games(canvas);
    draw_tools(canvas);
}

void Home::draw_garden(Canvas& canvas, float ground) const {
    const float middle = canvas.size().w / 2;
    const float step = std::min(128.0F, canvas.size().w / 9.6F);
    const Rect house{middle - 3.1F * step - 160, ground - 280, 320, 288};
    const Rect tree{middle + 2.9F * step - 130, ground - 338, 260, 346};
    for (const float left : {-300.0F, -100.0F, 100.0F})
        canvas.add_backdrop(Picture{{middle + left, ground - 62, 200, 67}, "home/fence"});
    canvas.add_backdrop(Picture{house, "home/house"});
    canvas.add_backdrop(Picture{tree, "home/tree"});
    canvas.add_backdrop(Picture{{middle + 96, ground - 66, 114, 76}, "home/bush"});
    const auto answer = [&](const Stopwatch& watch, Rect rect, std::string_view picture) {
        const float jump = canvas.preferences().reduced_motion ? 0 : hop(watch.share(0, 0.45F), 34);
        if (watch.is_running()) canvas.add(Picture{rect.moved(0, jump), picture});
    };
    answer(knock_, {house.centre().x - 44, house.bottom() - 90, 88, 88},
           look_of(world_of(next_level_)).creature[1]);
    answer(rustle_, {tree.centre().x - 34, tree.y + 50, 68, 68}, "quest/chick-happy");
    canvas.add_target(house, {Control::Poke, kHouse}, Grip::Handle);
    canvas.add_target(tree, {Control::Poke, kTree}, Grip::Handle);
    draw_owl(canvas, {tree.x + tree.w * 0.76F - 40, tree.y + tree.h * 0.72F - 78, 80, 80},
             Mood::Calm);

    // A keepsake of each finished world hangs in the sky, in an arch.
    for (std::size_t index = 0; index < kAdventureWorlds; ++index) {
        const auto world = static_cast<World>(index);
        const float along = real(index) - 2.5F;
        const Rect rect =
            Rect::around({middle + 62 * along, ground - 268 + 7 * along * along}, {58, 58});
        if (is_finished(stars_, world)) canvas.add(Picture{rect, look_of(world).keepsake});
    }
    for (std::size_t index = dwellers_.size(); index-- > 0;) {
        const Dweller& dweller = dwellers_[index];
        const Point spot = kGardenSpots.at(index);
        const Point foot{middle + spot.x * step, ground + spot.y};
        const float height = index == 0 ? kOwnHeight : kFriendHeight;
        const Act at_ease = index == 0 || index % 3 == 1 ? Act::Wave : Act::Idle;
        draw_animal(canvas, dweller.picture, foot, height,
                    {dweller.is_poked ? Act::Cheer : at_ease, dweller.seconds, spot.x > 0});
        canvas.add_target({foot.x - height * 0.36F, foot.y - height, height * 0.72F, height},
                          {Control::Poke, index}, Grip::Handle);
    }
}

void Home::draw_games(Canvas& canvas) const {
    const Size size = canvas.size();
    const Rect play = Rect::around({size.w / 2, size.h - kRowOfButtons / 2 - 4}, {340, 132});
    Rect face = canvas.slab(play, {Control::Adventure}, palette::kMatch).inset(22, 10);
    canvas.add(Picture{square_in(face.cut_left(96, 6)), "icons/play"});
    canvas.add(Text{face, tr("Play"), 60});
    canvas.say(tr("Play"));

    const auto beside = [&](float place) {
        const float way = place < 0 ? -1 : 1;
        return Rect::around(play.centre() + Point{way * 106 + place * 144, 8}, {132, 116});
    };
    const auto draw_game = [&](Rect rect, Control control, Skill skill, const std::string& name) {
        Rect card = canvas.slab(rect, {control}, palette::kPlain).inset(6);
        canvas.add(Text{card.cut_bottom(30), name, 22});
        canvas.add(Picture{square_in(card), emblem_of(skill)});
        return square_in(card);
    };
    draw_game(beside(-2), Control::Endless, Skill::Endless, tr("Endless"));
    draw_game(beside(-1), Control::Duel, Skill::Duel, tr("Duel"));
    Rect page = draw_game(beside(1), Control::Daily, Skill::Daily, tr("Today"));
    page.cut_top(page.h * 0.3F);
    const auto day = static_cast<unsigned>(std::chrono::year_month_day(today_).day());
    canvas.add(Text{page, std::to_string(day), 32});
    if (is_today_solved_) canvas.add(Picture{{page.right() - 12, page.y, 34, 34}, "quest/heart"});
    canvas.button(beside(2), {{Control::MoreGames}, "icons/more", tr("More"), palette::kCraft});
}

void Home::draw_task(Canvas& canvas, Rect rect) const {
    Rect face = canvas.slab(rect, {Control::Task}, palette::kHelp).inset(12, 8);
    const Rect beads = face.cut_bottom(24, 2);
    canvas.add(Picture{face.cut_left(face.h, 6), "icons/task"});
    canvas.add(Text{face, tr("My task"), 32});
    const float pitch = std::min(28.0F, beads.w / real(task_.size()));
    for (std::size_t index = 0; index < task_.size(); ++index) {
        const float along = real(index) - real(task_.size() - 1) / 2;
        const Rect bead =
            Rect::around(beads.centre() + Point{pitch * along, 0}, {pitch - 4, pitch - 4});
        canvas.add(Box{bead, task_[index] ? palette::kFit : palette::kWhite, pitch / 2});
        if (task_[index]) canvas.add(Picture{bead.inset(2), "icons/done", palette::kWhite});
    }
}

void Home::draw_tools(Canvas& canvas) const {
    const Size size = canvas.size();
    const Rect offer{kHomeButton.x, 106, 186, 72};
    if (!task_.empty()) draw_task(canvas, {offer.x, offer.y, 250, 114});
    if (offers_.game_in_progress)
        canvas.button(offer.moved(0, task_.empty() ? 0 : 126),
                      {{Control::Continue}, "icons/step", tr("Go on"), palette::kOnward});
    if (offers_.replay)
        canvas.button(offer.moved(size.w - offer.right() - offer.x, 0),
                      {{Control::BackToReplay}, "icons/watch", tr("Replay")});

    Rect child = canvas
                     .slab({kHomeButton.x, kHomeButton.y, name_.empty() ? 76.0F : 186.0F, 82},
                           {Control::Profiles}, palette::kPlain)
                     .inset(5);
    canvas.add(Picture{child.cut_left(child.h, 2), face_of(dwellers_.front().picture)});
    if (!name_.empty()) canvas.add(Text{child, name_, 22});
    canvas.button(top_right_button(size, 2), {{Control::Map}, "icons/map", {}, palette::kHelp});
    canvas.button(top_right_button(size, 1), {{Control::Corner}, "icons/grown-up"});
    canvas.sound_button(top_right_button(size, 0));
}

}  // namespace wallfit
