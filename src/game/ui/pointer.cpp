#include "game/ui/pointer.h"

#include <limits>
#include <utility>
#include <vector>

namespace wallfit {
namespace {

// Small hands wobble.
constexpr float kClickSlack = 10;

std::optional<TargetId> id_at(Point point, const Scene& scene, float fingertip) {
    const Target* target = scene.target_at(point, fingertip);
    return target ? std::optional(target->id) : std::nullopt;
}

// A second press would spend a hint, or drop or put back the piece that the first picked up.
bool takes_only_single_clicks(Control control) {
    return control == Control::Hint || control == Control::Stage || control == Control::Slot;
}

}  // namespace

std::optional<Event> Pointer::down(const PointerDown& down, const Scene& scene) {
    const Point point = down.point;
    let_go();
    fingertip_ = down.fingertip;
    const Target* target = scene.target_at(point, fingertip_);
    if (!target) return std::nullopt;
    // Children double-click everything. The second click is not meant for whatever the first
    // has just put under the pointer.
    const auto first = std::exchange(last_click_, Click{target->id, point});
    if (down.is_second && first && distance(first->point, point) < kClickSlack &&
        (first->id != target->id || takes_only_single_clicks(target->id.control)))
        return std::nullopt;
    attention_.hovered = attention_.pressed = target->id;
    if (target->grip == Grip::Button) return std::nullopt;
    drag_ = Drag{target->id, Drag::Phase::Begin, point, point, point};
    return drag_;
}

Event Pointer::move(Point point, const Scene& scene) {
    if (drag_) return continue_drag(Drag::Phase::Move, point);
    attention_.hovered = id_at(point, scene, attention_.pressed ? fingertip_ : 0);
    return PointerMove{point};
}

std::optional<Event> Pointer::up(Point point, const Scene& scene) {
    const auto pressed = std::exchange(attention_.pressed, std::nullopt);
    if (drag_) {
        const Drag ended = continue_drag(Drag::Phase::End, point);
        drag_.reset();
        return ended;
    }
    if (pressed && pressed == id_at(point, scene, fingertip_)) return Press{*pressed};
    return std::nullopt;
}

std::optional<Event> Pointer::cancel() {
    attention_.hovered = attention_.pressed = std::nullopt;
    const auto drag = std::exchange(drag_, std::nullopt);
    if (!drag) return std::nullopt;
    const Point start = drag->start;
    return Drag{drag->id, Drag::Phase::End, start, start, start, /*has_moved=*/true};
}

void Pointer::leave_screen() {
    let_go();
    if (last_click_) last_click_->id.reset();
}

void Pointer::let_go() {
    attention_ = {};
    focus_was_at_.reset();
    drag_.reset();
}

void Pointer::move_focus(bool forward, const Scene& scene) {
    std::vector<TargetId> buttons;
    for (const Target& target : scene.targets) {
        if (target.grip != Grip::Handle) buttons.push_back(target.id);
    }
    if (buttons.empty()) return;
    if (!forward) std::ranges::reverse(buttons);
    auto next = std::find(buttons.begin(), buttons.end(), attention_.focused);
    if (next != buttons.end()) ++next;
    attention_.focused = next == buttons.end() ? buttons.front() : *next;
    focus_was_at_ = scene.find(*attention_.focused)->rect.centre();
}

void Pointer::move_focus_towards(Point direction, const Scene& scene) {
    // Straying from the line counts this many times as much as going along it.
    constexpr float kStraying = 2.5F;
    const Target* from = attention_.focused ? scene.find(*attention_.focused) : nullptr;
    if (from) focus_was_at_ = from->rect.centre();
    if (!focus_was_at_) {
        move_focus(true, scene);
        // The button that leaves comes first, and is the least likely to be wanted.
        if (attention_.focused == TargetId{Control::Home} ||
            attention_.focused == TargetId{Control::Back})
            move_focus(true, scene);
        return;
    }
    // If its button has gone, the nearest takes the focus without a step.
    const Point start = *focus_was_at_;
    float least = std::numeric_limits<float>::max();
    for (const Target& target : scene.targets) {
        const Point way = target.rect.centre() - start;
        const float along = way.x * direction.x + way.y * direction.y;
        if (target.grip == Grip::Handle || (from && along < 1)) continue;
        const float cost =
            from ? along + kStraying * std::abs(way.x * direction.y - way.y * direction.x)
                 : distance(way, {});
        if (cost >= least) continue;
        least = cost;
        attention_.focused = target.id;
        focus_was_at_ = target.rect.centre();
    }
}

std::optional<Event> Pointer::press_focused(const Scene& scene) const {
    if (!attention_.focused || !scene.find(*attention_.focused)) return std::nullopt;
    return Press{*attention_.focused};
}

Drag Pointer::continue_drag(Drag::Phase phase, Point point) {
    drag_->phase = phase;
    // The slack is paid back on the first real move, so what is dragged stays under the finger.
    drag_->previous = drag_->has_moved ? drag_->point : drag_->start;
    drag_->point = point;
    drag_->has_moved = drag_->has_moved || distance(drag_->start, point) > kClickSlack;
    return *drag_;
}

}  // namespace wallfit
