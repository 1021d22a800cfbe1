#include "game/ui/animal.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <numbers>
#include <string_view>

#include "game/ui/animation.h"
#include "game/ui/palette.h"
#include "game/ui/scene.h"

namespace wallfit {
namespace {

// The closed eyes are laid over the face, in the same rectangle.
struct PuppetHead {
    std::string_view face;
    std::string_view blink;
    std::string_view happy;
};

struct PuppetKit {
    PuppetHead head;
    std::string_view torso;
    std::string_view tail;
    Colour arm_colour;
    Colour leg_colour;
    std::string_view arm = "bodies/arm";
    std::string_view leg = "bodies/leg";
};

// In the order of kFaces. The whale comes last, and has no kit: its face is a whole whale.
constexpr std::array<PuppetKit, 11> kPuppetKits{{
    {{"faces/fox", "bodies/fox-blink", "bodies/fox-happy"},
     "bodies/fox",
     "bodies/fox-tail",
     {0xEE7A30},
     {0x6B3B2A}},
    {{"faces/cat", "bodies/cat-blink", "bodies/cat-happy"},
     "bodies/cat",
     "bodies/cat-tail",
     {0x9B94C4},
     {0x9B94C4}},
    {{"faces/dog", "bodies/dog-blink", "bodies/dog-happy"},
     "bodies/dog",
     "bodies/dog-tail",
     {0xD9A66C},
     {0xC48B55}},
    {{"faces/panda", "bodies/panda-blink", "bodies/panda-happy"},
     "bodies/panda",
     "bodies/round-tail",
     {0x454F6B},
     {0x343D56}},
    {{"faces/frog", "bodies/frog-blink", "bodies/frog-happy"},
     "bodies/frog",
     "",
     {0x5BB34B},
     {0x5BB34B},
     "bodies/arm",
     "bodies/webbed-foot"},
    {{"faces/rabbit", "bodies/rabbit-blink", "bodies/rabbit-happy"},
     "bodies/rabbit",
     "bodies/round-tail",
     {0xDCC5B5},
     {0xDCC5B5}},
    {{"faces/lion", "bodies/lion-blink", "bodies/lion-happy"},
     "bodies/lion",
     "bodies/lion-tail",
     {0xF2B23E},
     {0xF2B23E}},
    {{"faces/penguin", "bodies/penguin-blink", "bodies/penguin-happy"},
     "bodies/penguin",
     "",
     {0x2C3A5C},
     {0xFFAD33},
     "bodies/flipper",
     "bodies/webbed-foot"},
    {{"faces/pig", "bodies/pig-blink", "bodies/pig-happy"},
     "bodies/pig",
     "bodies/pig-tail",
     {0xF59DB6},
     {0xF28FAB}},
    {{"faces/koala", "bodies/koala-blink", "bodies/koala-happy"},
     "bodies/koala",
     "",
     {0x93A1B2},
     {0x93A1B2}},
    {{"faces/monkey", "bodies/monkey-blink", "bodies/monkey-happy"},
     "bodies/monkey",
     "bodies/monkey-tail",
     {0x7C4C2C},
     {0x7C4C2C}},
}};
constexpr PuppetHead kWhaleLeft{"faces/whale", "bodies/whale-blink", "bodies/whale-happy"};
constexpr PuppetHead kWhaleRight{"bodies/whale-right", "bodies/whale-right-blink",
                                 "bodies/whale-right-happy"};

constexpr float kPuppetStride = 0.35F;

// Of an animal 100 high that faces right. Limbs are in degrees, outwards from hanging down.
struct PuppetPose {
    float jump = 0;  // Downwards, like y.
    float sink = 0;  // Of all but the legs.
    float look = 1;  // How far ahead of the body the head is.
    float tilt = 0;
    float front_arm = 24;
    float back_arm = 24;
    float front_leg = 0;
    float back_leg = 0;
    float wag = 0;
    bool blinks = false;
    bool happy = false;
};

float puppet_swing(float seconds, float period) {
    return std::sin(2 * std::numbers::pi_v<float> * seconds / period);
}

PuppetPose travelling_pose(Act act, float seconds) {
    const float share = std::fmod(seconds, kPuppetStride) / kPuppetStride;
    if (act == Act::Climb) {
        const float reach = -hop(share, 1);
        return {.look = 3,
                .tilt = -7 * reach,
                .front_arm = 85 + 45 * reach,
                .back_arm = 60 + 60 * reach,
                .front_leg = 55 * reach,
                .back_leg = 30 * reach,
                .wag = -25 * reach};
    }
    const float step = puppet_swing(share, 1);
    return {.jump = -3.5F * std::abs(step),
            .look = 4,
            .tilt = 4 + 2 * step,
            .front_arm = 28 - 32 * step,
            .back_arm = 28 - 32 * step,
            .front_leg = 36 * step,
            .back_leg = 36 * step,
            .wag = 9 * step};
}

PuppetPose puppet_pose(const Stance& stance) {
    if (stance.act == Act::Walk || stance.act == Act::Climb) {
        return travelling_pose(stance.act, std::max(stance.seconds, 0.0F));
    }
    const float time = std::clamp(stance.seconds, 0.0F, kIdleSeconds);
    const float begun = ease_out(std::min(time / 0.3F, 1.0F));
    // Every swing dies away over the last second, so the still pose arrives without a jolt.
    const float lively = ease_in_out(std::min(kIdleSeconds - time, 1.0F));
    const auto swing = [&](float period) { return lively * puppet_swing(time, period); };
    const auto raised = [&](float degrees) {
        return std::lerp(PuppetPose{}.front_arm, degrees, begun);
    };

    PuppetPose pose{.sink = 1.1F * swing(2), .wag = 12 * swing(1.1F)};
    pose.blinks = (time > 1.3F && time < 1.44F) || (time > 3.1F && time < 3.24F);
    if (stance.act == Act::Puzzle) {
        pose.look += 3 * begun;
        pose.tilt = -13 * begun + 3 * swing(1.9F);
        pose.front_arm = raised(-118) + 9 * swing(0.45F);
        pose.back_arm = raised(-12);
    } else if (stance.act == Act::Cheer) {
        constexpr float kLeap = 0.55F;
        const float air = time < 5 * kLeap ? -hop(std::fmod(time, kLeap) / kLeap, 1) : 0;
        pose.jump = -air * (24 - 5 * time);
        pose.tilt = 7 * swing(2 * kLeap);
        pose.front_arm = pose.back_arm = raised(128) + 10 * air;
        pose.front_leg = pose.back_leg = 30 * air;
        pose.wag = 18 * swing(0.3F);
        pose.happy = true;
    } else if (stance.act == Act::Wave) {
        pose.look -= 3 * begun;
        pose.tilt = -8 * begun + 2 * swing(1);
        pose.front_arm = raised(124) + 20 * swing(0.5F);
    } else {
        pose.tilt = 2.5F * swing(3);
        pose.front_arm = pose.back_arm = 24 + 4 * swing(2);
    }
    return pose;
}

// Takes the units of a pose to the canvas, and mirrors them for an animal that faces left.
struct PuppetStage {
    Canvas& canvas;
    Point foot;
    float unit;
    float side;

    // The centre of the picture is `drop` below the joint, before it turns about the joint.
    void hang(std::string_view name, Point joint, Size size, float drop = 0, float degrees = 0,
              Colour tint = palette::kWhite) const {
        const float turn = std::round(degrees);
        const float radians = turn * std::numbers::pi_v<float> / 180;
        const Point centre{foot.x + side * unit * (joint.x - drop * std::sin(radians)),
                           foot.y + unit * (joint.y + drop * std::cos(radians))};
        canvas.add(
            Picture{Rect::around(centre, {size.w * unit, size.h * unit}), name, tint, side * turn});
    }

    void head(const PuppetHead& pictures, const PuppetPose& pose, Point neck, float width) const {
        const auto layer = [&](std::string_view name) {
            hang(name, neck, {width, width}, -0.36F * width, pose.tilt);
        };
        layer(pictures.face);
        if (pose.happy || pose.blinks) layer(pose.happy ? pictures.happy : pictures.blink);
    }
};

void draw_puppet(const PuppetStage& stage, const PuppetKit& kit, const PuppetPose& pose) {
    constexpr Size kLeg{18, 20};
    constexpr Size kArm{14, 28};
    const float body = pose.jump + pose.sink;
    if (!kit.tail.empty()) stage.hang(kit.tail, {-7, body - 15}, {22, 37}, -17, pose.wag - 66);
    stage.hang(kit.leg, {-9, pose.jump - 18}, kLeg, 8, pose.back_leg, kit.leg_colour);
    stage.hang(kit.leg, {9, pose.jump - 18}, kLeg, 8, -pose.front_leg, kit.leg_colour);
    stage.hang(kit.torso, {0, body - 29}, {44, 44});
    // Shoulders widen as the arms rise, so that the paws clear the head.
    const auto spread = [](float degrees) { return std::max(0.0F, degrees / 40); };
    // An arm that hangs is tucked under the chin; a raised one must show in front of the cheek.
    const auto arms = [&](bool raised) {
        if ((std::abs(pose.back_arm) > 70) == raised) {
            stage.hang(kit.arm, {-14 - spread(pose.back_arm), body - 37}, kArm, 9, pose.back_arm,
                       kit.arm_colour);
        }
        if ((std::abs(pose.front_arm) > 70) == raised) {
            // The elbow drops as the paw crosses to the chin.
            const float bend = std::max(0.0F, -pose.front_arm / 14);
            stage.hang(kit.arm, {14 + bend / 2 + spread(pose.front_arm), body - 37 + bend}, kArm, 9,
                       -pose.front_arm + 2 * bend, kit.arm_colour);
        }
    };
    arms(false);
    stage.head(kit.head, pose, {pose.look, body + pose.sink / 2 - 47}, 62);
    arms(true);
}

// It rides a wave of its own, and leaps out of it to cheer.
void draw_whale_puppet(const PuppetStage& stage, PuppetPose pose) {
    constexpr Size kFin{15, 27};
    constexpr Colour kFinColour{0x3B84D1};
    const float body = 1.3F * pose.jump + 2 * pose.sink;
    pose.tilt = 0.7F * pose.tilt + pose.front_leg / 9;
    stage.hang("bodies/flipper", {28, body - 30}, kFin, 10, -std::max(pose.front_arm, 20.0F) + 4,
               kFinColour);
    stage.head(stage.side < 0 ? kWhaleLeft : kWhaleRight, pose, {-2, body - 21}, 80);
    stage.hang("bodies/flipper", {-18, body - 28}, kFin, 10, 0.7F * pose.back_arm + 20, kFinColour);
    stage.hang("bodies/wave", {2, -12}, {74, 24});
}

}  // namespace

void draw_animal(Canvas& canvas, int picture, Point foot, float height, const Stance& stance) {
    constexpr int kAnimals = 12;
    const auto index = static_cast<std::size_t>((picture % kAnimals + kAnimals) % kAnimals);
    const PuppetStage stage{canvas, foot, height / 100, stance.faces_left ? -1.0F : 1.0F};
    if (index < kPuppetKits.size()) {
        draw_puppet(stage, kPuppetKits.at(index), puppet_pose(stance));
    } else {
        draw_whale_puppet(stage, puppet_pose(stance));
    }
}

}  // namespace wallfit
