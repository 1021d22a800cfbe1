#include "game/bag_games/duel_menu.h"

#include <algorithm>

#include "core/progress/trophies.h"
#include "game/play/signs.h"
#include "game/player/family.h"
#include "game/player/language.h"
#include "game/puzzles/bag/company.h"
#include "game/ui/widgets.h"

namespace wallfit {
namespace {

constexpr std::array<const char*, kAgainstFriend> kRivalNames{
    tr_later("Baby owl"), tr_later("Young owl"), tr_later("Clever owl"), tr_later("Wizard owl"),
    tr_later("Two players")};

}  // namespace

DuelMenu::DuelMenu(const Profile& child) : picture_(child.picture) {
    for (int strength = 1; strength <= kOwlStrengths; ++strength)
        is_beaten_.at(static_cast<std::size_t>(strength - 1)) = has_beaten_owl(child, strength);
}

void DuelMenu::handle(const Event& event, Reply& reply) {
    if (const auto* press = std::get_if<Press>(&event);
        press && press->id.control == Control::Level)
        reply.route = ToBagGame{Skill::Duel, static_cast<int>(press->id.index)};
    const auto* key = std::get_if<KeyPress>(&event);
    if (key && key->key == Key::Digit && key->digit >= 1 && key->digit <= kAgainstFriend)
        reply.route = ToBagGame{Skill::Duel, key->digit};
}

void DuelMenu::draw(Canvas& canvas) const {
    const float ground = canvas.size().h / 2 + 170;
    draw_scenery(canvas, ground - 30, kind_of(Skill::Duel).world);
    draw_heading(canvas, tr("Duel"));
    Rect row = Rect::around({canvas.size().w / 2, 0}, {std::min(canvas.size().w - 36, 1120.0F), 0});
    const float width = (row.w - 24) / kAgainstFriend - 10;
    // The stronger an owl, the taller its card.
    for (int difficulty = 1; difficulty <= kAgainstFriend; ++difficulty) {
        const bool is_friend = difficulty == kAgainstFriend;
        const float height = is_friend ? 290 : 190 + 50 * real(difficulty);
        if (is_friend) row.cut_left(34);
        draw_rival_card(canvas, {row.cut_left(width, 10).x, ground - height, width, height},
                        difficulty);
    }
    draw_guide(canvas, {canvas.size().w / 2 - 300, ground + 40, 600, 108},
               {tr("Who will you play against?")});
}

void DuelMenu::draw_rival_card(Canvas& canvas, Rect card, int difficulty) const {
    const auto index = static_cast<std::size_t>(difficulty - 1);
    const bool is_friend = difficulty == kAgainstFriend;
    Rect face =
        canvas
            .slab(card, {Control::Level, index + 1}, is_friend ? palette::kOnward : palette::kHelp)
            .inset(10);
    canvas.add(Text{face.cut_bottom(56, 2), tr(kRivalNames.at(index)), 26});
    canvas.add(Box{face, palette::kWhite, 16});
    const float side = is_friend ? face.w * 0.62F : face.w * (0.4F + 0.14F * real(difficulty));
    Rect rival{face.centre().x - side / 2, face.bottom() - side - 10, side, side};
    if (is_friend) {
        canvas.add(Picture{{face.x + 4, face.y + 6, side, side}, face_of(picture_)});
        rival.x = face.right() - side - 4;
    }
    draw_rival(canvas, rival, difficulty, picture_, Mood::Calm);
    if (is_beaten_.at(index))
        canvas.add(Picture{{face.right() - 46, face.y - 22, 60, 60}, "bag/cup"});
}

}  // namespace wallfit
