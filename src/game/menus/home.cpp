#include "game/menus/home.h"

#include <array>
#include <vector>

#include "game/player/family.h"
#include "game/player/language.h"
#include "game/ui/bricks.h"
#include "game/ui/scenery.h"
#include "game/ui/viewport.h"
#include "game/ui/widgets.h"
#include "game/ui/worlds.h"

namespace wallfit {
namespace {

void draw_logo(Canvas& canvas, Point centre) {
    constexpr std::string_view kLetters = "Wallfit";
    constexpr std::array<int, 7> kColours{1, 2, 3, 4, 5, 6, 7};
    constexpr std::array<float, 7> kTilts{-5, 3, -2, 4, -3, 2, -4};
    constexpr float kSide = 66;
    for (std::size_t i = 0; i < kLetters.size(); ++i) {
        const Point at = centre + Point{(real(i) - 3) * (kSide + 2), kTilts.at(i)};
        const Rect brick = Rect::around(at, {kSide, kSide});
        draw_brick(canvas, brick, palette::of_height(kColours.at(i)));
        canvas.add(Text{brick.moved(0, -4), std::string(1, kLetters[i]), 50});
    }
}

// Returns the room for the picture.
Rect draw_mode_card(Canvas& canvas, Rect rect, Control control, const std::string& name,
                    const palette::Paint& paint) {
    Rect face = canvas.slab(rect, {control}, paint).inset(10);
    canvas.add(Text{face.cut_bottom(std::min(50.0F, rect.h / 5.2F), 2), name,
                    std::min(42.0F, rect.h / 6.2F)});
    canvas.add(Box{face, palette::kWhite, 16});
    return face.inset(10);
}

void draw_adventure_picture(Canvas& canvas, Rect area, std::string_view face) {
    canvas.add(Box{area.inset(-10), palette::kSkyHigh.faded(0.45F), 16});
    constexpr std::array<Point, 4> kStops{
        {{0.2F, 0.8F}, {0.5F, 0.66F}, {0.8F, 0.52F}, {0.56F, 0.22F}}};
    const auto at = [&](std::size_t stop) {
        return Point{area.x + area.w * kStops.at(stop).x, area.y + area.h * kStops.at(stop).y};
    };
    for (std::size_t stop = 0; stop + 1 < kStops.size(); ++stop) {
        for (const float along : {0.4F, 0.6F}) {
            canvas.add(Box{Rect::around(lerp(at(stop), at(stop + 1), along), {12, 12}),
                           palette::kWhite, 6});
        }
        const Rect stone = Rect::around(at(stop), {64, 64});
        draw_brick(canvas, stone, palette::of_height(static_cast<int>(stop) + 2));
        canvas.add(Text{stone.moved(0, -2), std::to_string(stop + 1), 36});
    }
    canvas.add(Picture{Rect::around(at(3), {104, 104}), "star", palette::kGold});
    canvas.add(Picture{Rect::around(at(0) - Point{0, 78}, {96, 96}), face});
}

void draw_turns_picture(Canvas& canvas, Rect area) {
    constexpr std::array<Height, 9> kBars{1, 2, 3, 1, 1, 2, 3, 2, 1};
    draw_diagram(canvas, area, {kBars, Piece({1, 2, 3, 3, 1}), 2, 1.6F});
}

void draw_free_picture(Canvas& canvas, Rect area) {
    const Piece piece({2, 4, 3, 5, 1});
    const float cell = area.h / 5.2F;
    const Point foot{area.centre().x - cell * 0.4F, area.bottom()};
    draw_piece(canvas, piece, Pose::standing(piece, foot, {cell, cell}));
    canvas.add(
        Picture{{foot.x + cell * 1.15F, area.y + cell * 0.7F, cell * 2.3F, cell * 2.3F}, "hand"});
}

void draw_other_modes(Canvas& canvas, Rect area) {
    constexpr float kGap = 12;
    const float width = (area.w + kGap) / 3 - kGap;
    Rect row = area.cut_top((area.h - kGap) / 2, kGap);
    const auto card = [&](Control control, const std::string& name, const palette::Paint& paint) {
        return draw_mode_card(canvas, row.cut_left(width, kGap), control, name, paint);
    };
    const auto icon = [&](Rect picture, std::string_view name, Colour colour) {
        canvas.add(Picture{Rect::around(picture.centre(), {picture.h, picture.h}), name, colour});
    };
    icon(card(Control::Practice, tr("Practice"), palette::kNo), "icons/practice", palette::kGap);
    draw_turns_picture(canvas, card(Control::TurnByTurn, tr("Turn by turn"), palette::kMatch));
    draw_free_picture(canvas, card(Control::FreePlay, tr("Free play"), palette::kBuild));
    row = area;
    icon(card(Control::Maker, tr("Puzzle maker"), palette::kCraft), "icons/edit",
         palette::kInspect);
    icon(card(Control::MyGames, tr("My games"), palette::kOnward), "icons/games",
         palette::kOnward.lip);
    icon(card(Control::Settings, tr("Settings"), palette::kQuiet), "icons/settings",
         palette::kSoftInk);
}

void draw_islands(Canvas& canvas, Rect row) {
    const float width = (row.w + 12) / kSmallPuzzles.size() - 12;
    for (const Skill skill : kSmallPuzzles) {
        const World& world = world_for(skill);
        const auto index = static_cast<std::size_t>(skill);
        Rect face = canvas.slab(row.cut_left(width, 12), {Control::Island, index}, palette::kPlain)
                        .inset(7);
        canvas.add(Text{face.cut_bottom(28, 2), tr(world.name), 22});
        canvas.add(Box{face, palette::kSkyHigh.faded(0.4F), 16});
        canvas.add(Box{{face.x, face.bottom() - 44, face.w, 44}, palette::kOnward.face, 16});
        canvas.add(Picture{{face.x + 4, face.bottom() - 46, face.w - 8, 42}, "isle"});
        canvas.add(Picture{Rect::around(face.centre() - Point{0, 11}, {80, 80}), world.keepsake});
    }
}

}  // namespace

void Home::handle(const Event& event, Reply& reply) {
    const auto* press = std::get_if<Press>(&event);
    if (!press) return;
    switch (press->id.control) {
        case Control::Adventure: reply.route = ToTrail{}; break;
        case Control::Island: reply.route = ToTrail{static_cast<Skill>(press->id.index)}; break;
        case Control::Practice: reply.route = ToPracticeMenu{}; break;
        case Control::Profiles: reply.route = ToProfiles{}; break;
        case Control::TurnByTurn: reply.route = ToRoundSizes{}; break;
        case Control::FreePlay: reply.route = ToPlay{}; break;
        case Control::Maker: reply.route = ToMaker{}; break;
        case Control::Settings: reply.route = ToSettings{}; break;
        case Control::Corner: reply.route = ToCorner{}; break;
        case Control::MyGames: reply.route = ToMyGames{}; break;
        case Control::Open: reply.effects.emplace_back(ChooseFile{}); break;
        default: break;
    }
}

void Home::update(const TimeStep& time, Reply& /*reply*/) {
    face_ = face_of(time.family->current());
    name_ = time.family->current().name;
}

void Home::draw(Canvas& canvas) const {
    const Size size = canvas.size();
    const float middle = size.w / 2;
    const float top = (size.h - kLeastScene.h) / 2;
    draw_scenery(canvas, top + 600);
    draw_logo(canvas, {middle - 24, top + 54});

    Rect cards{middle - 440, top + 108, 880, 342};
    if (cards.x > 120) draw_owl(canvas, {cards.x - 164, top + 460, 160, 160}, Mood::Calm);
    draw_adventure_picture(canvas,
                           draw_mode_card(canvas, cards.cut_left(304, 12), Control::Adventure,
                                          tr("Adventure"), palette::kHelp),
                           face_);
    draw_other_modes(canvas, cards);
    draw_islands(canvas, {middle - 440, top + 462, 880, 156});
    draw_buttons(canvas, top);
}

void Home::draw_buttons(Canvas& canvas, float top) const {
    std::vector<Button> row;
    if (offers_.game_in_progress)
        row.push_back({{Control::Continue}, "icons/play", tr("Go on"), palette::kOnward});
    if (offers_.replay) row.push_back({{Control::BackToReplay}, "icons/watch", tr("Replay")});
    row.push_back({{Control::Open}, "icons/open", tr("Open")});
    row.push_back({{Control::Corner}, "icons/grown-up", tr("Grown-ups")});
    const float pitch = std::min(250.0F, 940 / real(row.size()));
    Rect rect{(canvas.size().w - pitch * real(row.size())) / 2 + 6, top + 636, pitch - 12, 72};
    for (const Button& button : row) {
        canvas.button(rect, button);
        rect.x += pitch;
    }

    Rect child = canvas
                     .slab({kHomeButton.x, kHomeButton.y, name_.empty() ? 76.0F : 186.0F, 82},
                           {Control::Profiles}, palette::kPlain)
                     .inset(5);
    canvas.add(Picture{child.cut_left(child.h, 2), face_});
    if (!name_.empty()) canvas.add(Text{child, name_, 22});

    const Rect corner = kHomeButton.moved(canvas.size().w - kHomeButton.right() - kHomeButton.x, 0);
    canvas.button(corner.moved(-78, 0), {{Control::Help}, "icons/help", {}, palette::kHelp});
    canvas.sound_button(corner);
    canvas.button(corner.moved(-156, 0), {{Control::FullScreen}, "icons/full-screen"});
}

}  // namespace wallfit
