#include "game/ui/canvas.h"

namespace wallfit {
namespace {

constexpr float kLip = 6;
constexpr float kLargeText = 1.3F;
constexpr float kCardRadius = 24;

// Coloured ink carries meaning and is already dark, so only the greys deepen.
Colour deepened(Colour ink) {
    const bool is_grey = ink.rgb == palette::kInk.rgb || ink.rgb == palette::kSoftInk.rgb;
    return is_grey ? Colour{0, ink.alpha} : ink;
}

}  // namespace

float corner_radius_of(Rect rect) {
    return std::min(kCardRadius, std::min(rect.w, rect.h) * 0.27F);
}

void Canvas::add(Figure figure) {
    if (auto* text = std::get_if<Text>(&figure)) {
        // The renderer shrinks what would no longer fit its box.
        if (preferences_.large_text) text->size *= kLargeText;
        if (preferences_.high_contrast) text->colour = deepened(text->colour);
    }
    scene_.figures.push_back(std::move(figure));
}

void Canvas::drop_targets(std::span<const Control> spared) {
    std::erase_if(scene_.targets, [&](const Target& target) {
        return std::ranges::count(spared, target.id.control) == 0;
    });
}

void Canvas::add_target(Rect rect, TargetId id, Grip grip) {
    scene_.targets.push_back({rect, id, grip});
    if (attention_.focused == id) focus_ = rect;
}

Rect Canvas::slab(Rect rect, TargetId id, const palette::Paint& paint, bool enabled) {
    const palette::Paint& shown = enabled ? paint : palette::kDisabled;
    const bool hovered = enabled && attention_.hovered == id;
    const float sunk = hovered && attention_.pressed == id ? kLip - 2 : 0;
    // Narrow neighbours keep a seam between their faces, though their targets touch.
    const Rect body = rect.w <= kLeastTarget ? rect.inset(2, 0) : rect;
    const Rect face{body.x, body.y + sunk, body.w, body.h - kLip};
    add(Box{{body.x, body.y + kLip, body.w, body.h - kLip}, shown.lip, corner_radius_of(body)});
    add(Box{face, hovered ? shown.hovered : shown.face, corner_radius_of(body)});
    if (enabled && preferences_.high_contrast)
        add(Outline{body, palette::kInk, corner_radius_of(body), 3});
    if (enabled) add_target(rect, id, Grip::Button);
    return face;
}

void Canvas::button(Rect rect, const Button& button) {
    Rect face = slab(rect, button.id, button.paint, button.enabled);
    const Colour ink = palette::kInk.faded(button.enabled ? 1 : 0.3F);
    if (button.label.empty()) {
        const float side = std::min(face.w, face.h) * 0.7F;
        add(Picture{Rect::around(face.centre(), {side, side}), button.icon, ink});
        return;
    }
    if (face.w < 1.8F * face.h) {
        const float size = std::clamp(face.h * 0.17F, 22.0F, 34.0F);
        add(Text{face.cut_bottom(face.h * 0.36F).inset(6, 0).moved(0, -4), button.label, size,
                 ink});
        const float side = face.h * 0.86F;
        add(Picture{Rect::around(face.centre(), {side, side}).moved(0, 4), button.icon, ink});
        return;
    }
    const float side = face.h * 0.62F;
    face = face.inset(face.h * 0.17F, 4);
    add(Picture{Rect::around(face.cut_left(side, 6).centre(), {side, side}), button.icon, ink});
    add(Text{face, button.label, std::min(34.0F, face.h * 0.46F), ink});
}

void Canvas::sound_button(Rect rect) {
    button(rect, {{Control::Sound}, preferences_.muted ? "icons/sound-off" : "icons/sound-on"});
}

void Canvas::card(Rect rect) {
    add(Box{{rect.x, rect.y + kLip, rect.w, rect.h - kLip}, palette::kPlain.lip, kCardRadius});
    add(Box{{rect.x, rect.y, rect.w, rect.h - kLip}, palette::kWhite, kCardRadius});
    if (preferences_.high_contrast) add(Outline{rect, palette::kInk, kCardRadius, 3});
}

void Canvas::cover(Rect rect) {
    add(Box{rect.inset(-8), palette::kCream, kCardRadius});
    std::erase_if(scene_.targets,
                  [&](const Target& target) { return rect.contains(target.rect.centre()); });
}

// The focus is drawn last, so that nothing hides it, and in two colours, so that it shows on any.
Scene Canvas::finish() && {
    if (focus_ && scene_.find(*attention_.focused)) {
        add(Outline{focus_->inset(-8), palette::kWhite, corner_radius_of(*focus_) + 8, 9});
        add(Outline{focus_->inset(-6), palette::kInk, corner_radius_of(*focus_) + 6, 5});
    }
    return std::move(scene_);
}

void Canvas::veil() {
    add(Box{bounds(), palette::kInk.faded(0.55F)});
    drop_targets();
    scene_.field.reset();
}

}  // namespace wallfit
