#include "game/menus/more_games.h"

#include <array>

#include "game/play/signs.h"
#include "game/player/language.h"
#include "game/ui/bricks.h"
#include "game/ui/scenery.h"
#include "game/ui/widgets.h"
#include "game/ui/worlds.h"

namespace wallfit {
namespace {

// Returns the room for the picture.
Rect draw_mode_card(Canvas& canvas, Rect rect, Control control, const std::string& name,
                    const palette::Paint& paint) {
    Rect face = canvas.slab(rect, {control}, paint).inset(10);
    canvas.add(Text{face.cut_bottom(46, 2), name, 26});
    canvas.add(Box{face, palette::kWhite, 16});
    return face.inset(10);
}

void draw_turns_picture(Canvas& canvas, Rect area) {
    constexpr std::array<Height, 9> kBars{1, 2, 3, 1, 1, 2, 3, 2, 1};
    draw_diagram(canvas, area, {kBars, Piece({1, 2, 3, 3, 1}), 2, 1.6F});
}

void draw_free_picture(Canvas& canvas, Rect area) {
    const Piece piece({2, 4, 3, 5, 1});
    const float cell = std::min(area.h / 5.2F, area.w / 6);
    const Point foot{area.centre().x - cell * 0.4F, area.bottom()};
    draw_piece(canvas, piece, Pose::standing(piece, foot, {cell, cell}));
    canvas.add(Picture{
        {foot.x + cell * 1.15F, area.bottom() - cell * 4.5F, cell * 2.3F, cell * 2.3F}, "hand"});
}

void draw_other_modes(Canvas& canvas, Rect row) {
    constexpr float kGap = 12;
    const float width = (row.w + kGap) / 5 - kGap;
    const auto card = [&](Control control, const std::string& name, const palette::Paint& paint) {
        return draw_mode_card(canvas, row.cut_left(width, kGap), control, name, paint);
    };
    const auto icon = [&](Rect picture, std::string_view name, Colour colour) {
        canvas.add(Picture{square_in(picture), name, colour});
    };
    icon(card(Control::Practice, tr("Practice"), palette::kNo), "icons/practice", palette::kGap);
    draw_turns_picture(canvas, card(Control::TurnByTurn, tr("Turn by turn"), palette::kMatch));
    draw_free_picture(canvas, card(Control::FreePlay, tr("Free play"), palette::kBuild));
    icon(card(Control::Maker, tr("Puzzle maker"), palette::kCraft), "icons/edit",
         palette::kInspect);
    icon(card(Control::MyGames, tr("My games"), palette::kOnward), "icons/games",
         palette::kOnward.lip);
}

void draw_islands(Canvas& canvas, Rect row) {
    const float width = (row.w + 12) / kSmallPuzzles.size() - 12;
    for (const Skill skill : kSmallPuzzles) {
        const WorldLook& world = look_of(kind_of(skill).world);
        const auto index = static_cast<std::size_t>(kind_of(skill).world);
        Rect face = canvas.slab(row.cut_left(width, 12), {Control::Island, index}, palette::kPlain)
                        .inset(7);
        canvas.add(Text{face.cut_bottom(40, 2), tr(world.name), 24});
        canvas.add(Box{face, palette::kSkyHigh.faded(0.4F), 16});
        canvas.add(Box{{face.x, face.bottom() - 44, face.w, 44}, palette::kOnward.face, 16});
        canvas.add(Picture{{face.x + 4, face.bottom() - 46, face.w - 8, 42}, "isle"});
        canvas.add(Picture{Rect::around(face.centre() - Point{0, 11}, {104, 104}), world.keepsake});
    }
}

}  // namespace

void MoreGames::handle(const Event& event, Reply& reply) {
    const auto* press = std::get_if<Press>(&event);
    if (!press) return;
    switch (press->id.control) {
        case Control::Island: reply.route = ToTrail{static_cast<World>(press->id.index)}; break;
        case Control::Practice: reply.route = ToPracticeMenu{}; break;
        case Control::TurnByTurn: reply.route = ToRoundSizes{}; break;
        case Control::FreePlay: reply.route = ToPlay{}; break;
        case Control::Maker: reply.route = ToMaker{}; break;
        case Control::Settings: reply.route = ToSettings{}; break;
        case Control::MyGames: reply.route = ToMyGames{}; break;
        case Control::Code: reply.route = ToCodeEntry{ToCodeEntry::From::More}; break;
        case Control::Open: reply.effects.emplace_back(ChooseFile{}); break;
        default: break;
    }
}

void MoreGames::draw(Canvas& canvas) const {
    const Point centre = canvas.bounds().centre();
    draw_scenery(canvas, centre.y + 240);
    draw_heading(canvas, tr("More to play"));
    Rect area = Rect::around(centre + Point{0, 44}, {std::min(canvas.size().w - 36, 1100.0F), 580});
    draw_other_modes(canvas, area.cut_top(244, 14));
    draw_islands(canvas, area.cut_top(216, 22));

    const std::array tools{Button{{Control::Code}, "icons/code", tr("Type the code")},
                           Button{{Control::Settings}, "icons/settings", tr("Settings")},
                           Button{{Control::Open}, "icons/open", tr("Open")},
                           Button{{Control::Help}, "icons/help", tr("Help"), palette::kHelp},
                           Button{{Control::FullScreen}, "icons/full-screen", tr("Full screen")}};
    for (std::size_t index = 0; index < tools.size(); ++index)
        canvas.button(grid_cell(area.inset(0, 10), tools.size(), 1, index, 12), tools.at(index));
}

}  // namespace wallfit
