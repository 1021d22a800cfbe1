#include "game/wall/owl.h"

#include <algorithm>
#include <cmath>

namespace wallfit {
namespace {

constexpr float kPerchedSide = 72;
constexpr float kFlyingSide = 116;
constexpr float kRopeHeight = 24;
constexpr float kSwoopSeconds = 0.2F;
constexpr float kWayBackSeconds = 0.55F;
constexpr float kWingBeat = 0.3F;

// Then it glides, so that the screen can sleep with a piece in the air.
constexpr float kFlappingSeconds = 1.5F;

}  // namespace

void draw_caption(Canvas& canvas, Rect caption, const std::string& text) {
    const Rect strip = caption.inset(std::max(kPerchedSide + 26, (caption.w - 900) / 2), 0);
    canvas.add(Box{strip, palette::kWhite.faded(0.82F), strip.h / 2});
    canvas.add(Text{strip.inset(16, 1), text, 24});
}

void Owl::update(const TimeStep& time, const BoardLayout& layout, std::optional<Load> load) {
    caption_ = layout.caption;
    const float seconds = time.motion_seconds;
    const bool has_moved = load && (!has_load_ || load->pose != load_.pose);
    seconds_still_ = has_moved && !time.skips_motion() ? 0 : seconds_still_ + seconds;
    has_load_ = load.has_value();
    load_ = load.value_or(load_);
    away_ =
        std::clamp(away_ + seconds / (has_load_ ? kSwoopSeconds : -kWayBackSeconds), 0.0F, 1.0F);
    seconds_aloft_ = is_moving() ? seconds_aloft_ + seconds : 0;
}

bool Owl::is_moving() const {
    return has_load_ ? away_ < 1 || seconds_still_ < kFlappingSeconds : away_ > 0;
}

Rect Owl::perch() const {
    return {caption_.right() - kPerchedSide - 10, caption_.bottom() - kPerchedSide + 8,
            kPerchedSide, kPerchedSide};
}

void Owl::draw_speech(Canvas& canvas, const Speech& speech, bool has_room) const {
    canvas.say(speech.text);
    if (has_room && !speech.text.empty()) draw_caption(canvas, caption_, speech.text);
}

void Owl::draw(Canvas& canvas, Mood mood, std::string_view hat) const {
    if (!hat.empty()) draw_owl(canvas, perch(), mood);
    if (away_ == 0) {
        draw_owl(canvas, perch(), mood);
        return offer_reading(canvas, perch());
    }
    const Pose& pose = load_.pose;
    const Point back = pose.centre - Point{0, pose.cell.h * real(load_.piece.tallest()) / 2};
    const Point above{back.x, std::max(back.y - kRopeHeight - kFlyingSide * 0.4F, 46.0F)};
    const bool is_level = std::abs(std::remainder(pose.degrees, 180.0F)) < 12;
    if (away_ == 1 && is_level && !load_.is_let_go) {
        // An upright piece is held by its tallest bars, more or less.
        const float width = std::round(pose.cell.w) * (pose.degrees > 90 ? 4 : 1);
        canvas.add(
            Picture{{back.x - width / 2, back.y - kRopeHeight + 2, width, kRopeHeight}, "ropes"});
    }
    const bool wings_are_up = std::fmod(seconds_aloft_, kWingBeat) < kWingBeat / 2;
    const Rect flier =
        Rect::around(lerp(perch().centre(), above, ease_in_out(away_)), {kFlyingSide, kFlyingSide});
    canvas.add(Picture{flier, wings_are_up ? "owl-flying-1" : "owl-flying-2"});
    if (!hat.empty()) canvas.add(Picture{{flier.x + 13, flier.y + 8, 90, 112}, hat});
}

}  // namespace wallfit
