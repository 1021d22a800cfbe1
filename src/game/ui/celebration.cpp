#include "game/ui/celebration.h"

#include <cmath>

#include "core/random.h"
#include "game/ui/bricks.h"
#include "game/ui/scenery.h"

namespace wallfit {
namespace {

constexpr float kCelebration = 1.9F;

Rect result_card(const Canvas& canvas) {
    return Rect::around(canvas.bounds().centre() + Point{0, -30}, {680, 330});
}

}  // namespace

void draw_star_icon(Canvas& canvas, Rect star, std::string_view icon, bool is_earned) {
    canvas.add(Picture{star.inset(star.w * 0.29F).moved(0, star.h * 0.04F), icon,
                       is_earned ? palette::kInk : palette::kSlate});
}

void Celebration::update(float seconds, Reply& reply) {
    if (!std::exchange(has_begun_, true)) reply.play(fanfare_);
    const float before = std::exchange(seconds_, std::min(kCelebration, seconds_ + seconds));
    for (std::size_t star = 0; star < earned_.size(); ++star) {
        if (earned_[star] && before < due(star) && due(star) <= seconds_) reply.play({Sound::Star});
    }
}

bool Celebration::is_moving() const { return seconds_ < kCelebration; }

float Celebration::due(std::size_t star) const { return 0.4F + real(star) / real(earned_.size()); }

void Celebration::draw_stars(Canvas& canvas, Rect area,
                             std::span<const std::string_view> icons) const {
    const std::size_t stars = earned_.size();
    const float pitch = std::min({140.0F, area.h, area.w / real(std::max<std::size_t>(stars, 1))});
    for (std::size_t i = 0; i < stars; ++i) {
        const Point centre = area.centre() + Point{pitch * (real(i) - real(stars - 1) / 2), 0};
        const Rect place = Rect::around(centre, {pitch * 0.9F, pitch * 0.9F});
        canvas.add(Picture{place, "star", palette::kMist});
        const float t = earned_[i] ? std::clamp((seconds_ - due(i)) / 0.4F, 0.0F, 1.0F) : 0;
        const float side = pitch * 0.94F * (ease_out(t) + 1.2F * t * (1 - t));
        if (earned_[i])
            canvas.add(Picture{Rect::around(centre, {side, side}), "star", palette::kGold});
        if (i < icons.size()) draw_star_icon(canvas, place, icons[i], t > 0);
    }
}

void Celebration::draw_confetti(Canvas& canvas) const {
    if (!is_moving() || canvas.preferences().reduced_motion) return;
    constexpr int kScraps = 46;
    const float fallen = seconds_ / kCelebration * (canvas.size().h + 440);
    Random scatter(1);
    for (int scrap = 0; scrap < kScraps; ++scrap) {
        const float x = canvas.size().w * real(scatter.below(1000)) / 1000;
        const float y = fallen - real(scatter.between(20, 420));
        const Point centre{x + 18 * std::sin(y / 60), y};
        draw_brick(canvas, Rect::around(centre, {22, 22}), palette::of_height(scrap % 7 + 1), y);
    }
}

Rect draw_result_card(Canvas& canvas, World world) {
    const Rect card = result_card(canvas);
    draw_scenery(canvas, card.bottom() - 35, world);
    draw_owl(canvas, Rect::around({card.centre().x, card.y - 66}, {170, 170}), Mood::Happy);
    canvas.card(card);
    return card.inset(30, 24);
}

Rect result_button(const Canvas& canvas, int index) {
    const Rect card = result_card(canvas);
    return {card.centre().x - 400 + 260 * real(index), card.bottom() + 14,
            index == 2 ? 280.0F : 240.0F, 92};
}

}  // namespace wallfit
