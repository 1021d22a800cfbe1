#include "game/wall_games/round_sizes.h"

#include <array>
#include <vector>

#include "game/player/language.h"
#include "game/ui/bricks.h"
#include "game/ui/scenery.h"
#include "game/ui/widgets.h"

namespace wallfit {

void RoundSizes::handle(const Event& event, Reply& reply) {
    if (const auto* press = std::get_if<Press>(&event)) {
        if (press->id.control != Control::RoundSize) return;
        reply.route = ToNewRound{static_cast<RoundSize>(press->id.index)};
    }
    const auto* key = std::get_if<KeyPress>(&event);
    if (key && key->key == Key::Digit && key->digit >= 1 && key->digit <= 3) {
        reply.route = ToNewRound{static_cast<RoundSize>(key->digit - 1)};
    }
}

void RoundSizes::draw(Canvas& canvas) const {
    struct Choice {
        const char* name;
        palette::Paint paint;
        float height;
        std::vector<Height> bars;
    };
    const std::array<Choice, 3> choices{{
        {tr_later("Small"), palette::kHelp, 260, {1, 2, 3, 1, 2}},
        {tr_later("Medium"), palette::kBuild, 340, {2, 4, 3, 5, 1, 4, 2}},
        {tr_later("Large"), palette::kOnward, 420, {4, 8, 6, 10, 3, 7, 9, 2, 5}},
    }};
    const float ground = canvas.size().h / 2 + 200;
    draw_scenery(canvas, ground - 30);
    for (std::size_t i = 0; i < choices.size(); ++i) {
        const Choice& choice = choices.at(i);
        const float x = canvas.size().w / 2 + (real(i) - 1) * 304 - 142;
        const Rect card{x, ground - choice.height, 284, choice.height};
        Rect face = canvas.slab(card, {Control::RoundSize, i}, choice.paint).inset(14);
        canvas.add(Text{face.cut_bottom(50, 6), tr(choice.name), 36});
        canvas.add(Box{face, palette::kWhite, 16});
        draw_diagram(canvas, face.inset(14), {.bars = choice.bars});
    }
    draw_heading(canvas, tr("Turn by turn"));
    draw_guide(canvas, {canvas.size().w / 2 - 260, ground + 28, 520, 108}, {tr("How big a wall?")});
}

}  // namespace wallfit
