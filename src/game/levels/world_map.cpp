#include "game/levels/world_map.h"

#include <fmt/format.h>

#include <cmath>
#include <numbers>

#include "game/play/level_supply.h"
#include "game/play/puzzle_view.h"
#include "game/player/family.h"
#include "game/player/language.h"
#include "game/ui/animal.h"
#include "game/ui/guiding_hand.h"
#include "game/ui/scenery.h"
#include "game/ui/widgets.h"
#include "game/ui/worlds.h"

namespace wallfit {
namespace {

constexpr float kShelfHeight = 128;
constexpr float kStone = 92;

// The path snakes down in three rows of four; `along` counts levels from 0, and may lie between.
Point on_path(Size size, float along) {
    const float row = std::floor(along / 4);
    const float within = along - 4 * row;
    const Size pitch{std::min(220.0F, size.w / 5),
                     std::min(200.0F, (size.h - kShelfHeight - 130) / 3)};
    Point offset{(within - 1.5F) * pitch.w, 0};
    if (within > 3) {
        const float turned = (within - 3) * std::numbers::pi_v<float>;
        offset = {1.5F * pitch.w + std::sin(turned) * pitch.h * 0.66F,
                  (1 - std::cos(turned)) * pitch.h / 2};
    }
    if (row == 1) offset.x = -offset.x;
    return offset + Point{size.w / 2, (size.h - kShelfHeight + 104) / 2 + (row - 1) * pitch.h};
}

Rect shelf_place(Size size, std::size_t index, std::size_t places, float width) {
    const float from_middle = real(index) - real(places - 1) / 2;
    return Rect::around({size.w / 2 + from_middle * (width + 12), size.h - kShelfHeight / 2},
                        {width, 104});
}

void draw_path(Canvas& canvas) {
    constexpr int kDotsPerLevel = 8;
    for (int dot = 0; dot < kDotsPerLevel * (kLevelsPerWorld - 1); ++dot) {
        const Rect rect = Rect::around(on_path(canvas.size(), real(dot) / kDotsPerLevel), {16, 16});
        canvas.add_backdrop(Box{rect.inset(-2), palette::kInk.faded(0.15F), 10});
        canvas.add_backdrop(Box{rect, palette::kWhite, 8});
    }
}

}  // namespace

WorldMap::WorldMap(World world, const Profile& profile)
    : won_(profile.stars),
      stars_(opening_stars(profile)),
      picture_(profile.picture),
      world_(world) {}

void WorldMap::handle(const Event& event, Reply& reply) {
    if (is_key(event, Key::Enter)) reply.route = ToLevel{next_level(stars_, world_)};
    if (const auto* drag = std::get_if<Drag>(&event); drag && drag->phase == Drag::Phase::Begin) {
        refused_ = static_cast<int>(drag->id.index);
        refusal_.start(1.6F);
        reply.play({Sound::Refuse});
    }
    const auto* press = std::get_if<Press>(&event);
    if (!press) return;
    if (press->id.control == Control::Level)
        reply.route = ToLevel{static_cast<int>(press->id.index)};
    if (press->id.control == Control::World) world_ = static_cast<World>(press->id.index);
    if (press->id.control == Control::Practice) reply.route = ToPractice{skill()};
    if (press->id.control == Control::SideGame) {
        const SideGame& game = look_of(skill()).side_games.at(press->id.index);
        reply.route = ToPlay{saved_game_of({skill(), {game.setup}})};
    }
}

void WorldMap::draw(Canvas& canvas) const {
    const std::string name = tr(look_of(world_).name);
    draw_scenery(canvas, canvas.size().h * 0.46F, world_);
    draw_path(canvas);
    draw_heading(
        canvas, is_of_adventure(world_) ? name : fmt::format("{}: {}", name, tr(task_of(skill()))));
    for (int level = 0; level < kLevelsPerWorld; ++level) {
        draw_level(canvas, first_level_of(world_) + level, on_path(canvas.size(), real(level)));
    }
    // A locked level shakes its head, and the hand shows the one to play.
    if (const int next = next_level(stars_, world_);
        refusal_.is_running() && world_of(next) == world_)
        draw_hand(canvas,
                  on_path(canvas.size(), real(next - first_level_of(world_))) + Point{16, 12});
    const Size size = canvas.size();
    canvas.add_backdrop(
        Box{{0, size.h - kShelfHeight, size.w, kShelfHeight + 40}, palette::kCream, 28});
    if (is_of_adventure(world_)) return draw_keepsakes(canvas);
    draw_other_games(canvas);
}

void WorldMap::draw_other_games(Canvas& canvas) const {
    std::vector<Button> row{{{Control::Practice}, "icons/practice", tr("Practice"), palette::kNo}};
    for (const SideGame& game : look_of(skill()).side_games)
        row.push_back({{Control::SideGame, row.size() - 1}, game.icon, tr(game.label)});
    for (std::size_t index = 0; index < row.size(); ++index)
        canvas.button(shelf_place(canvas.size(), index, row.size(), 170), row[index]);
}

void WorldMap::draw_level(Canvas& canvas, int number, Point centre) const {
    const bool open = is_open(stars_, number);
    const auto won = won_.find(number);
    const Rect stone = Rect::around(centre, {kStone, kStone});
    const bool is_last = number == last_level_of(world_);
    const palette::Paint& unwon = is_last ? palette::kBuild : palette::kMatch;
    const Rect face = canvas.slab(stone, {Control::Level, static_cast<std::size_t>(number)},
                                  won != won_.end() ? palette::kPlain : unwon, open);
    if (open) {
        canvas.add(Text{face, std::to_string(number - first_level_of(world_) + 1), 46});
    } else {
        const bool shakes = number == refused_ && !canvas.preferences().reduced_motion;
        canvas.add(Picture{face.inset(24, 21).moved(shakes ? sway(refusal_.share(0, 0.6F)) : 0, 0),
                           "icons/lock", palette::kSlate});
        canvas.add_target(stone, {Control::Poke, static_cast<std::size_t>(number)}, Grip::Handle);
    }
    if (is_last)
        canvas.add(Picture{{stone.right() + 2, stone.y + 12, 64, 64}, look_of(world_).keepsake});
    if (number == next_level(stars_, world_))
        draw_animal(canvas, picture_, {stone.x - 26, stone.bottom() - 8}, 96,
                    {Act::Wave, kIdleSeconds});
    if (open && is_of_adventure(world_)) {
        const Rect label = Rect::around({centre.x, stone.y - 15},
                                        {std::min(200.0F, canvas.size().w / 5 - 12), 26});
        canvas.add(Text{
            label, std::string(translations_in_use().of(adventure_level(number).quest.title)), 20});
    }
    for (int star = 0; won != won_.end() && star < 3; ++star) {
        const Rect rect = Rect::around(
            {centre.x + 32 * real(star - 1), stone.bottom() + (star == 1 ? 8.0F : 2.0F)}, {36, 36});
        canvas.add(Picture{rect, "star", star < won->second ? palette::kGold : palette::kMist});
    }
}

void WorldMap::draw_keepsakes(Canvas& canvas) const {
    for (std::size_t index = 0; index < kAdventureWorlds; ++index) {
        const auto other = static_cast<World>(index);
        const WorldLook& world = look_of(other);
        const Rect rect = shelf_place(canvas.size(), index, kAdventureWorlds, 136);
        Rect face =
            draw_choice(canvas, rect, {Control::World, index}, other == world_, palette::kPlain);
        canvas.add(Text{face.cut_bottom(32).inset(4, 0), tr(world.name), 21});
        const Rect picture = Rect::around(face.centre() + Point{0, 3}, {62, 62});
        canvas.add(Picture{picture, world.keepsake,
                           palette::kInk.faded(is_finished(stars_, other) ? 1 : 0.45F)});
        if (!is_open(stars_, first_level_of(other)))
            canvas.add(Picture{picture.inset(15), "icons/lock", palette::kSoftInk});
    }
}

}  // namespace wallfit
