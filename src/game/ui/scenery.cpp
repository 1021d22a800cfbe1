#include "game/ui/scenery.h"

#include <array>

#include "game/ui/worlds.h"

namespace wallfit {
namespace {

// Across and down are shares of the sky.
struct Prop {
    float across;
    float down;
    float width;
};

constexpr std::array<Prop, 4> kClouds{
    {{0.13F, 0.33F, 190}, {0.41F, 0.25F, 120}, {0.66F, 0.38F, 160}, {0.93F, 0.24F, 130}}};

std::string_view owl_picture(Mood mood) {
    switch (mood) {
        case Mood::Happy: return "owl-happy";
        case Mood::Thinking: return "owl-thinking";
        case Mood::Calm: break;
    }
    return "owl";
}

}  // namespace

void draw_scenery(Canvas& canvas, float horizon, World world) {
    const WorldLook& look = look_of(world);
    const Size size = canvas.size();
    if (canvas.preferences().high_contrast) {
        canvas.add_backdrop(Box{canvas.bounds(), palette::kWhite});
        canvas.add_backdrop(Box{{0, horizon, size.w, size.h - horizon + 1}, palette::kMist});
        return;
    }
    canvas.add_backdrop(Gradient{{0, 0, size.w, horizon + 1}, look.sky_high, look.sky_low});
    for (const Prop& cloud : kClouds) {
        const Point centre{cloud.across * size.w, cloud.down * horizon};
        canvas.add_backdrop(
            Picture{Rect::around(centre, {cloud.width, cloud.width / 2}), look.sky_prop});
    }
    // The hills repeat rather than stretch, so that the trees stay round.
    constexpr Size kHills{1400, 240};
    for (int tile = 0; real(tile) * (kHills.w - 1) < size.w; ++tile) {
        const Rect rect{real(tile) * (kHills.w - 1), horizon - kHills.h + 1, kHills.w, kHills.h};
        canvas.add_backdrop(Picture{rect, look.land});
    }
    canvas.add_backdrop(Box{{0, horizon, size.w, size.h - horizon + 1}, look.ground});
    canvas.add_backdrop(Box{{0, horizon, size.w, 7}, palette::kWhite.faded(0.3F)});
}

void draw_owl(Canvas& canvas, Rect rect, Mood mood) {
    canvas.add(Picture{rect, owl_picture(mood)});
}

void offer_reading(Canvas& canvas, Rect owl) {
    if (!canvas.has_voice()) return;
    const float side = owl.h * 0.38F;
    const Rect badge{owl.x - 6, owl.bottom() - side, side, side};
    canvas.add(Box{badge, palette::kOnward.face, side / 2});
    canvas.add(Picture{badge.inset(side / 6), "icons/speak"});
    canvas.add_target(owl, {Control::ReadAloud}, Grip::Button);
}

void draw_guide(Canvas& canvas, Rect area, const Speech& speech) {
    const Rect owl = area.cut_left(area.h, 12);
    draw_owl(canvas, owl, speech.mood);
    canvas.say(speech.text);
    offer_reading(canvas, owl);
    Rect bubble = area.inset(0, 8);
    bubble.w = std::min(bubble.w, 620.0F);
    canvas.add(Box{bubble.inset(-2), palette::kCreamEdge, 24});
    canvas.add(Box{bubble, palette::kWhite, 22});
    canvas.add(Picture{
        {bubble.x - 21, bubble.centre().y - 16, 24, 32}, "bubble-tail", palette::kCreamEdge});
    canvas.add(Text{bubble.inset(16, 6), speech.text, 26});
}

}  // namespace wallfit
