#include "game/puzzles/sweets/sweets_look.h"

#include <string>
#include <string_view>

#include "core/puzzles/sweets/notation.h"
#include "game/player/language.h"
#include "game/puzzles/sweets/players_picture.h"
#include "game/puzzles/sweets/sweets_view.h"

namespace wallfit::sweets {
namespace {

// Each takes two bites, and shows that one bite can take several sweets.
std::string lesson_setup(std::string_view words) {
    const auto setup = read_setup(words);
    if (setup && setup->kind == Kind::Find) return "find .o. .... .ooo. .... ...";
    if (setup && setup->kind == Kind::Mirror) return "mirror .oo .... ..o.. .... oo.";
    return "match gentle o.. .... .ooo. .... ...";
}

SideGame game_against(Rival rival, const char* label) {
    return {label, face_of(Seat::Second, rival), write_setup(Setup{Kind::Free, rival, kFullBox})};
}

}  // namespace

PuzzleLook look() {
    return {
        .skill = Skill::Sweets,
        .make_view = make_plain<SweetsView>,
        .lesson_for = lesson_setup,
        .side_games = {game_against(Rival::Gentle, tr_later("Gentle")),
                       game_against(Rival::Clever, tr_later("Clever")),
                       game_against(Rival::Perfect, tr_later("Perfect")),
                       game_against(Rival::Friend, tr_later("A friend"))},
        .keys = {{"1–5", tr_later("Stretch, turn the bite")},
                 {"B", tr_later("Eat")},
                 {"Backspace", tr_later("Put back")},
                 {"N", tr_later("New box")}},
    };
}

}  // namespace wallfit::sweets
