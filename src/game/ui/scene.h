// One frame as plain values: figures to paint, back to front, and targets to hit.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "game/protocol/controls.h"
#include "game/protocol/geometry.h"
#include "game/ui/palette.h"

namespace wallfit {

struct Box {
    Rect rect;
    Colour colour;
    float radius = 0;

    bool operator==(const Box&) const = default;
};

// Drawn inside its rectangle.
struct Outline {
    Rect rect;
    Colour colour;
    float radius = 0;
    float thickness = 3;
    bool dashed = false;

    bool operator==(const Outline&) const = default;
};

struct Gradient {
    Rect rect;
    Colour top;
    Colour bottom;

    bool operator==(const Gradient&) const = default;
};

// resources/art/NAME.svg, stretched to the rectangle.
struct Picture {
    Rect rect;
    std::string_view name;
    Colour tint = palette::kInk;  // Stands for currentColor; its alpha fades the whole picture.
    float degrees = 0;            // Clockwise.

    bool operator==(const Picture&) const = default;
};

enum class Align { Left, Centre, Right };

// Centred from top to bottom. The renderer wraps and shrinks it until it fits.
struct Text {
    Rect rect;
    std::string text;
    float size = 24;
    Colour colour = palette::kInk;
    Align align = Align::Centre;

    bool operator==(const Text&) const = default;
};

// Limits the figures after it, until the next Clip.
struct Clip {
    std::optional<Rect> rect;

    bool operator==(const Clip&) const = default;
};

using Figure = std::variant<Box, Outline, Gradient, Picture, Text, Clip>;

enum class Grip {
    Button,  // Acts on release, and takes the keyboard focus.
    Handle,  // Reports drags.
    Both,    // A handle to the pointer, and a button to the keyboard.
};

struct Target {
    Rect rect;
    TargetId id;
    Grip grip = Grip::Button;
};

struct Scene {
    std::vector<Figure> backdrop;  // Covers everything and seldom changes, so it can be cached.
    std::vector<Figure> figures;
    std::vector<Target> targets;
    std::string spoken;
    std::optional<Rect> field;  // Where typing goes, if anywhere.

    // The topmost there. But a handle, or nothing, gives way to a small target that is in reach.
    [[nodiscard]] const Target* target_at(Point point, float fingertip = 0) const;

    [[nodiscard]] const Target* find(TargetId id) const {
        const auto found = std::ranges::find(targets, id, &Target::id);
        return found == targets.end() ? nullptr : &*found;
    }
};

}  // namespace wallfit
