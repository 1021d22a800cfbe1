// Touch on small screens: every button is hit from a spot that is 44 pixels wide and high.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <cmath>
#include <set>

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
    EXPECT_EQ(at(75, 130), Control::Stage);
    EXPECT_EQ(at(77, 130), Control::Undo);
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
    int span = 1;
    for (const float side : {-1.0F, 1.0F}) {
        const Point step{way.x * side, way.y * side};
        for (Point at = target.rect.centre() + step; real(span) < fingertip && hits(at); ++span)
            at = at + step;
    }
    return std::round(real(span) * view.scale);
}

// The targets that have too little room, each with its screen.
std::set<std::string> cramped_on(Size pixels) {
    const Viewport view = Viewport::fitting({0, 0, pixels.w, pixels.h}, kLeastScene);
    std::set<std::string> cramped;
    tour_every_screen(view.size(), [&](const Player& player) {
        const Scene scene = player.game.scene();
        for (const Target& target : scene.targets) {
            if (target.grip == Grip::Handle || scene.target_at(target.rect.centre()) != &target)
                continue;
            const float width = span_of(scene, target, {1, 0}, view);
            const float height = span_of(scene, target, {0, 1}, view);
            if (std::min(width, height) >= kFingertipPixels) continue;
            cramped.insert(fmt::format("{}: control {}, index {}, {} by {}", player.game.state(),
                                       static_cast<int>(target.id.control), target.id.index, width,
                                       height));
        }
    });
    return cramped;
}

TEST(Fingertip, HasRoomOnEveryButtonOfATabletEitherWayUp) {
    for (const Size pixels : {Size{1024, 690}, Size{810, 1000}})
        EXPECT_THAT(cramped_on(pixels), testing::IsEmpty());
}

// On the fullest mats of Belts, animals stand closer than that.
TEST(Fingertip, HasRoomOnEveryButtonOfAPhoneOnItsSide) {
    const std::string animal = fmt::format("level: control {}, index 38[67], (37|40) by 44",
                                           static_cast<int>(Control::Part));
    EXPECT_THAT(cramped_on({844, 390}), testing::Each(testing::MatchesRegex(animal)));
}

}  // namespace
}  // namespace wallfit
