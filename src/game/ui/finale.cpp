#include "game/ui/finale.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <string_view>

#include "game/protocol/geometry.h"
#include "game/ui/animation.h"
#include "game/ui/palette.h"
#include "game/ui/scene.h"

namespace wallfit {
namespace {

constexpr float kFinaleTurn = 2 * std::numbers::pi_v<float>;

struct FinaleSky {
    Canvas& canvas;
    float width;
    float ground;
    float time;
    bool is_unseen = false;

    [[nodiscard]] Point at(float across, float down) const {
        return {across * width, down * ground};
    }
    [[nodiscard]] float share(float from, float length) const {
        return std::clamp((time - from) / length, 0.0F, 1.0F);
    }

    // From -1 to 1, and dying away towards the end.
    [[nodiscard]] float drift(float period, int index) const {
        const float lively = ease_in_out(std::min(kFinaleSeconds - time, 1.0F));
        return lively * std::sin(kFinaleTurn * time / period + 2.4F * real(index));
    }

    // Spread evenly, though in no order that the eye can see.
    [[nodiscard]] Point scattered(int index, float top, float bottom) const {
        return at(0.04F + 0.92F * std::fmod(0.3F + 0.7549F * real(index), 1.0F),
                  std::lerp(top, bottom, std::fmod(0.5F + 0.5698F * real(index), 1.0F)));
    }

    void put(std::string_view name, Point centre, Size size, Colour tint = palette::kWhite,
             float degrees = 0) const {
        canvas.add(
            Picture{Rect::around(centre, size), name, tint.faded(is_unseen ? 0 : 1), degrees});
    }

    // Hides what is below this line, so that things can rise from behind it.
    void clip_at(float y) const { canvas.add(Clip{Rect{0, 0, width, y}}); }
};

Colour finale_colour(int index) { return palette::of_height(1 + index % 5); }
Colour finale_fade(float opacity) { return palette::kWhite.faded(opacity); }

// Blending the whole sky is too slow for one frame, so night falls on the cached backdrop, a band
// at a time.
void finale_dusk(const FinaleSky& sky) {
    if (sky.canvas.preferences().high_contrast || sky.is_unseen) return;
    constexpr int kBands = 60;
    // Whole numbers, or rounding would let two bands overlap in a dark line.
    const auto edge = [&](int band) { return std::round(sky.ground * real(band) / kBands); };
    for (int band = 0; real(band) < kBands * sky.share(0, 0.7F); ++band) {
        const float down = real(band) / kBands;
        sky.canvas.add_backdrop(Box{{0, edge(band), sky.width, edge(band + 1) - edge(band)},
                                    Colour{0x262064}.faded(0.92F - 0.8F * down * down)});
    }
}

void finale_of_butterflies(const FinaleSky& sky) {
    const Rect bow = Rect::around(sky.at(0.5F, 0.42F), {600, 300});
    sky.canvas.add(Clip{Rect{bow.x, bow.y, 1 + bow.w * ease_in_out(sky.share(0, 1.8F)), bow.h}});
    sky.put("finales/rainbow", bow.centre(), {bow.w, bow.h});
    sky.canvas.add(Clip{});
    for (int i = 0; i < 20; ++i) {
        const float flown = sky.share(0.07F * real(i), 2.8F);
        const Point start = sky.at(0.3F + 0.02F * real(i), 1);
        const Point place = lerp(start, sky.scattered(i, 0.14F, 0.8F), ease_out(flown));
        const float side = 42 + 10 * real(i % 3);
        sky.put(sky.drift(0.26F, i) > 0.2F ? "finales/butterfly-2" : "finales/butterfly-1",
                place + Point{26 * sky.drift(1.5F, i), 14 * sky.drift(0.8F, i)}, {side, side},
                finale_colour(i).faded(8 * flown), 14 * real(i % 5 - 2));
    }
}

void finale_of_dolphins(const FinaleSky& sky) {
    const float risen = ease_out(sky.share(0, 0.7F));
    sky.put("finales/sun", sky.at(0.5F, 0.4F - 0.25F * ease_out(sky.share(0, 2))), {150, 150},
            finale_fade(risen));
    sky.clip_at(sky.ground);
    // Each leaps once, and then again, to hang in its place in an arch.
    constexpr std::array<float, 5> kStops{0.3F, 0.4F, 0.5F, 0.6F, 0.7F};
    constexpr std::array<float, 5> kHeights{0.56F, 0.62F, 0.63F, 0.62F, 0.56F};
    for (std::size_t i = 0; i < kStops.size(); ++i) {
        const float delay = 0.4F + 0.18F * real(i);
        const float first = sky.share(delay, 1.6F);
        const float leap =
            first < 1 ? first : kStops.at(i) * ease_out(sky.share(delay + 1.7F, 1.5F));
        const float middle = sky.width * (0.2F + 0.15F * real(i));
        if (leap > 0) {
            const Point place{middle + 320 * (leap - 0.5F),
                              sky.ground + 70 + hop(leap, sky.ground * kHeights.at(i) + 50)};
            sky.put("finales/dolphin", place, {168, 112}, palette::kWhite, 140 * (leap - 0.5F));
        }
        const auto splash = [&](float x, float from) {
            const float thrown = sky.share(from, 0.7F);
            sky.put("finales/splash", {x, sky.ground - 20 + hop(thrown, 70)}, {100, 100},
                    finale_fade(-hop(thrown, 2)));
        };
        splash(middle - 130, delay);
        splash(middle + 130, delay + 1.35F);
        splash(middle - 130, delay + 1.7F);
    }
    for (int tile = -1; real(tile - 1) * 179 < sky.width; ++tile) {
        sky.put("finales/surf",
                {real(tile) * 179 + 30 * sky.drift(2, 0), sky.ground + 30 - 60 * risen}, {181, 60});
    }
    sky.canvas.add(Clip{});
}

void finale_of_fireflies(const FinaleSky& sky) {
    finale_dusk(sky);
    sky.put("finales/moon", sky.at(0.87F, 0.7F - 0.1F * ease_out(sky.share(0.3F, 2.5F))),
            {130, 130}, finale_fade(sky.share(0.3F, 1)));
    // They gather into a heart.
    constexpr std::array<Point, 11> kHalfHeart{{{0, -62},
                                                {34, -98},
                                                {80, -118},
                                                {129, -110},
                                                {166, -76},
                                                {176, -28},
                                                {160, 18},
                                                {128, 56},
                                                {88, 90},
                                                {45, 122},
                                                {0, 156}}};
    for (int i = 0; i < 20; ++i) {
        Point heart = kHalfHeart.at(static_cast<std::size_t>(std::min(i, 20 - i)));
        if (i > 10) heart.x = -heart.x;
        const Point place = lerp(sky.scattered(i, 0.3F, 0.95F), sky.at(0.5F, 0.46F) + heart,
                                 ease_in_out(sky.share(1.8F, 2.2F)));
        sky.put("finales/firefly", place + Point{20 * sky.drift(1.7F, i), 14 * sky.drift(1.1F, i)},
                {52, 52},
                finale_fade(sky.share(0.06F * real(i), 0.5F) * (1 + 0.5F * sky.drift(0.7F, i))));
    }
    for (int i = 0; i < 6; ++i) {
        const float across = 0.1F + 0.1F * real(i) + (i < 3 ? 0 : 0.3F);
        const float y = std::lerp(-40.0F, i % 2 == 0 ? 130.0F : 185.0F,
                                  ease_out(sky.share(0.4F + 0.15F * real(i), 1)));
        if (y > 30 && !sky.is_unseen)
            sky.canvas.add(Box{{across * sky.width - 1, 0, 2, y - 30}, {0xC9A86A}});
        sky.put("finales/lantern", {across * sky.width, y}, {72, 72}, finale_colour(i));
    }
}

void finale_of_balloons(const FinaleSky& sky) {
    struct Flight {
        float across;
        float down;
        float width;
        Colour colour;
    };
    constexpr std::array<Flight, 7> kFlights{{{0.24F, 0.2F, 66, {0xB993F0}},
                                              {0.63F, 0.6F, 60, {0xA9D955}},
                                              {0.91F, 0.52F, 78, {0xFF9F52}},
                                              {0.33F, 0.56F, 90, {0x3FD0B4}},
                                              {0.11F, 0.46F, 120, {0x62B2F2}},
                                              {0.76F, 0.3F, 132, {0x9D78DB}},
                                              {0.49F, 0.29F, 168, {0xF2607D}}}};
    sky.clip_at(sky.ground);
    int index = 0;
    for (const Flight& flight : kFlights) {
        const Point end = sky.at(flight.across, flight.down);
        const Point place = lerp({end.x - 90, sky.ground + flight.width}, end,
                                 ease_out(sky.share(0.16F * real(index), 3.3F)));
        sky.put("finales/balloon", place + Point{10 * sky.drift(2.6F, index), 0},
                {flight.width, flight.width * 4 / 3}, flight.colour);
        ++index;
    }
    sky.canvas.add(Clip{});
}

void finale_of_aurora(const FinaleSky& sky) {
    finale_dusk(sky);
    constexpr std::array<Colour, 3> kLights{{{0x4FF0B0}, {0xF58AE0}, {0x3FE0D8}}};
    int index = 0;
    for (const Colour light : kLights) {
        const Point place{sky.width * (0.23F + 0.27F * real(index)) + 36 * sky.drift(3, index),
                          index == 1 ? 110.0F : 160.0F};
        sky.put("finales/aurora", place, {420, 180},
                light.faded(sky.share(0.3F + 0.5F * real(index), 1.2F)));
        ++index;
    }
    for (int i = 0; i < 26; ++i) {
        const Point end = sky.scattered(i, 0.25F, 0.92F);
        const Point place =
            lerp({end.x + 70, -30}, end, ease_out(sky.share(0.05F * real(i), 3.2F)));
        const float side = 22 + 12 * real(i % 3);
        sky.put("finales/snowflake", place + Point{22 * sky.drift(2, i), 0}, {side, side},
                palette::kWhite, 40 * sky.drift(2.8F, i));
    }
}

void finale_of_rocket(const FinaleSky& sky) {
    finale_dusk(sky);
    constexpr std::array<Point, 5> kBursts{
        {{0.16F, 0.36F}, {0.84F, 0.32F}, {0.33F, 0.22F}, {0.68F, 0.55F}, {0.32F, 0.64F}}};
    int index = 0;
    for (const Point burst : kBursts) {
        const Point centre = sky.at(burst.x, burst.y);
        const float from = 1 + 0.4F * real(index);
        const float climbed = sky.share(from, 0.6F);
        const float opened = ease_out(sky.share(from + 0.6F, 0.9F));
        const Colour colour = finale_colour(index++);
        sky.put("finales/sparkle", lerp({centre.x, sky.ground}, centre, ease_out(climbed)),
                {30, 30}, colour.faded(8 * climbed));
        for (int ray = 0; opened > 0 && ray < 24; ++ray) {
            const float angle = kFinaleTurn * real(ray) / 24;
            const float reach = opened * (ray % 2 == 0 ? 82.0F : 50.0F);
            const float side = ray % 2 == 0 ? 28 : 18;
            sky.put("finales/sparkle",
                    centre + Point{reach * std::cos(angle), reach * std::sin(angle)}, {side, side},
                    colour);
        }
    }
    sky.clip_at(sky.ground);
    const float lit = sky.share(0.5F, 0.2F);
    const Point pad{sky.width / 2, sky.ground + 84 - 168 * ease_out(sky.share(0, 0.4F))};
    const Point rocket = lerp(pad, sky.at(0.5F, 0.24F), ease_in_out(sky.share(0.9F, 2.6F))) +
                         Point{2 * sky.drift(0.12F, 0), 0};
    for (int i = 0; i < 6; ++i) {
        const float spread = 44 * (real(i) - 2.5F) * ease_out(sky.share(0.5F, 1.6F));
        sky.put("quest/puff", {pad.x + spread, sky.ground - 12 - 14 * real(i % 2)}, {96, 96},
                finale_fade(lit));
    }
    sky.put("finales/flame", rocket + Point{0, 108 + 6 * sky.drift(0.15F, 0)}, {54, 90},
            finale_fade(lit));
    sky.put("finales/rocket", rocket, {96, 168});
    sky.canvas.add(Clip{});
}

constexpr std::array kFinales{finale_of_butterflies, finale_of_dolphins, finale_of_fireflies,
                              finale_of_balloons,    finale_of_aurora,   finale_of_rocket};

}  // namespace

void draw_finale(Canvas& canvas, std::size_t world, float ground, float seconds) {
    kFinales.at(world)(
        {canvas, canvas.size().w, ground, std::clamp(seconds, 0.0F, kFinaleSeconds)});
}

void prepare_finale(Canvas& canvas, std::size_t world, float ground) {
    kFinales.at(world)({canvas, canvas.size().w, ground, kFinaleSeconds, true});
}

}  // namespace wallfit
