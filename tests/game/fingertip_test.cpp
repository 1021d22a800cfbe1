// Touch on small screens: every button is hit from a spot that is 44 pixels wide and high.
#include <gmock/gmock.h>

#include <cmath>
#include <map>

#include "tests/game/support/player.h"

namespace wallfit {
namespace {

constexpr float kFingertipPixels = 44;

TEST(Fingertip, ASmallButtonIsHitFromBesideItButTakesNothingFromAnother) {
    const Scene scene{.targets = {{{0, 0, 500, 500}, {Control::Stage}, Grip::Handle},
                                  {{100, 100, 60, 60}, {Control::Undo}},
                                  {{170, 100, 60, 60}, {Control::Redo}},
                                  {{100, 165, 200, 200}, {Control::Play}}}};
    const auto at = [&](float x, float y) { return scene.target_at({x, y}, 80)->id.control; };
    EXPECT_EQ(at(79, 130), Control::Stage);
    EXPECT_EQ(at(81, 130), Control::Undo);
    EXPECT_EQ(at(164, 130), Control::Undo);
    EXPECT_EQ(at(166, 130), Control::Redo);
    EXPECT_EQ(at(130, 166), Control::Play);
    EXPECT_EQ(at(99, 300), Control::Stage);
    EXPECT_EQ(scene.target_at({81, 130})->id.control, Control::Stage) << "a mouse is exact";
}

// The unbroken stretch through the middle of a target in which it is hit, up to a fingertip.
float span_of(const Scene& scene, const Target& target, Point way, const Viewport& view) {
    const float fingertip = kFingertipPixels / view.scale;
    const auto hits = [&](Point point) {
        const Target* hit = scene.target_at(point, fingertip);
        return view.pixels.contains(view.to_pixels(point)) && hit && hit->id == target.id;
    };
    float span = 1;
    for (const float side : {-1.0F, 1.0F}) {
        const Point step{way.x * side, way.y * side};
        for (Point at = target.rect.centre() + step; span < fingertip && hits(at); ++span)
            at = at + step;
    }
    return std::round(span * view.scale);
}

// The least side, in pixels, on each screen where one has too little.
std::map<std::string, float> cramped_on(Size pixels) {
    const Viewport view = Viewport::fitting({0, 0, pixels.w, pixels.h}, kLeastScene);
    std::map<std::string, float> cramped;
    tour_every_screen(view.size(), [&](const Player& player) {
        const Scene scene = player.game.scene();
        const std::string state = player.game.state();
        for (const Target& target : scene.targets) {
            if (target.grip == Grip::Handle || scene.target_at(target.rect.centre()) != &target)
                continue;
            const float side = std::min(span_of(scene, target, {1, 0}, view),
                                        span_of(scene, target, {0, 1}, view));
            if (side >= kFingertipPixels) continue;
            float& least =
                cramped.try_emplace(state.substr(0, state.find(" /")), side).first->second;
            least = std::min(least, side);
        }
    });
    return cramped;
}

TEST(Fingertip, HasRoomOnEveryButtonOfATabletEitherWayUp) {
    for (const Size pixels : {Size{1024, 690}, Size{810, 1000}})
        EXPECT_THAT(cramped_on(pixels), testing::IsEmpty());
}

// docs/reference/limits.md lists the exceptions.
TEST(Fingertip, HasRoomOnAPhoneOnItsSideButOnTheFullestScreens) {
    std::map<std::string, float> allowed{
        {"corner", 36},     {"level", 37},        {"maker", 40},     {"my games", 34},
        {"my puzzles", 42}, {"turn by turn", 43}, {"worksheets", 35}};
    for (const auto& [screen, side] : cramped_on({844, 390}))
        EXPECT_GE(side, allowed.try_emplace(screen, kFingertipPixels).first->second) << screen;
}

}  // namespace
}  // namespace wallfit
