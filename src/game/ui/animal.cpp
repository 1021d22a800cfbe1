#include "game/ui/animal.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numbers>
#include <string_view>

#include "game/player/family.h"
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
    Colour lids = palette::kWhite;  // For pictures that several animals share.
};

struct PuppetKit {
    PuppetHead head;
    std::string_view torso;
    std::string_view tail;
    Colour arm_colour;
    Colour leg_colour;
    std::string_view arm = "bodies/arm";
    std::string_view leg = "bodies/leg";
    Colour torso_colour = palette::kWhite;
};

// In the order of the pictures. The whale comes twelfth, and has no kit: its face is a whole whale.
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

// The animals after the whale share a body and eyelids, each in its own colours.
struct PlainKit {
    std::uint32_t lids = 0;
    std::uint32_t torso = 0;
    std::uint32_t limbs = 0;
    bool has_flippers = false;
};

constexpr std::array<PlainKit, kPictureCount - kAdventureAnimals> kPlainKits{{
    {0xA3D3F2, 0xA3D3F2, 0x7DB8E3},        // The elephant.
    {0xFFE2CF, 0xE02A3C, 0x343048},        // The ladybird.
    {0xFFD966, 0xFFD966, 0xD98C3A},        // The giraffe.
    {0xA970D9, 0xA970D9, 0x8C54C0},        // The hippo.
    {0x6F9E3C, 0x6F9E3C, 0x54802C},        // The crocodile.
    {0xFFFAFD, 0xF7E3F5, 0xC49AEC},        // The unicorn.
    {0xFF6F52, 0xFF6F52, 0xE04E36, true},  // The crab.
    {0xFFFFFF, 0xE6EAF2, 0x343D56},        // The zebra.
    {0x4FD1C0, 0x4FD1C0, 0x2AAB9F},        // The dinosaur.
    {0xE666C4, 0xE666C4, 0xCC49A9, true},  // The octopus.
    {0xFFD91F, 0xFFD91F, 0x3D3648},        // The bee.
    {0xF7DCB4, 0x6B4F42, 0xD9B285},        // The hedgehog.
    {0x3FD0F0, 0x3FD0F0, 0xFFB52E, true},  // The fish.
    {0xFFFAF2, 0xF3EBE0, 0x8A5636},        // The cow.
    {0x8A7AE0, 0x6A58C4, 0x42358A, true},  // The bat.
    {0xFFF6E8, 0xEE3B3B, 0x2F8FE8, true},  // The parrot.
    {0xB9A39B, 0xF5EBD3, 0x8C7770},        // The sheep.
    {0xBFE38A, 0x2F8A5A, 0xA5D16C, true},  // The turtle.
    {0xFFA51F, 0xFFA51F, 0xF08C12},        // The tiger.
    {0x7398BD, 0x7398BD, 0x557AA1, true},  // The shark.
    {0xFF8F9F, 0xFF8F9F, 0xF0607F, true},  // The flamingo.
    {0xB07A45, 0xB07A45, 0x8A5A30},        // The bear.
    {0xE6F6FF, 0x2F6BE0, 0x12A080, true},  // The peacock.
    {0xFFF1D6, 0xF5DFB4, 0xF0A530, true},  // The hen.
    {0xC3CAD6, 0x7F8794, 0x3D4254},        // The raccoon.
    {0xB5D916, 0xB5D916, 0x8AB510, true},  // The snake.
    {0xE85A7A, 0xE85A7A, 0xB52F58},        // The dragon.
    {0xE8E2D0, 0xE8E2D0, 0x9C8F78},        // The goat.
    {0x1FAE78, 0xB58A63, 0xFF9D26, true},  // The duck.
    {0xD9C4C9, 0xD9C4C9, 0xF59DB6},        // The mouse.
    {0xCF7A45, 0xCF7A45, 0x6B3A26},        // The horse.
    {0x94B0A8, 0x94B0A8, 0x708F87},        // The rhino.
    {0xE3A05C, 0xE3A05C, 0x8A5A36},        // The deer.
    {0xFFE6A8, 0xFF7FB0, 0x5A4A9C},        // The butterfly.
    {0xB8837F, 0xB8837F, 0x96625F, true},  // The walrus.
    {0xFFB48A, 0xFFB48A, 0xF5935F, true},  // The starfish.
}};

PuppetKit kit_of(std::size_t picture) {
    if (picture < kPuppetKits.size()) return kPuppetKits.at(picture);
    const PlainKit& plain = kPlainKits.at(picture - kAdventureAnimals);
    return {.head = {face_of(static_cast<int>(picture)),
                     "bodies/plain-blink",
                     "bodies/plain-happy",
                     {plain.lids}},
            .torso = "bodies/plain",
            .arm_colour = {plain.limbs},
            .leg_colour = {plain.limbs},
            .arm = plain.has_flippers ? "bodies/flipper" : "bodies/arm",
            .leg = plain.has_flippers ? "bodies/webbed-foot" : "bodies/leg",
            .torso_colour = {plain.torso}};
}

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
            hang(name, neck, {width, width}, -0.36F * width, pose.tilt, pictures.lids);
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
    stage.hang(kit.torso, {0, body - 29}, {44, 44}, 0, 0, kit.torso_colour);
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
    const std::size_t index = static_cast<std::size_t>(picture) % kPictureCount;
    const PuppetStage stage{canvas, foot, height / 100, stance.faces_left ? -1.0F : 1.0F};
    if (index != kPuppetKits.size()) {
        draw_puppet(stage, kit_of(index), puppet_pose(stance));
    } else {
        draw_whale_puppet(stage, puppet_pose(stance));
    }
}

}  // namespace wallfit
