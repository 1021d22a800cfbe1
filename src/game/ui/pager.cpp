#include "game/ui/pager.h"

#include <fmt/format.h>

#include <cmath>
#include <utility>

namespace wallfit {
namespace {

constexpr float kGridTop = 100;
constexpr float kPagerHeight = 84;

}  // namespace

void Pager::handle(const Event& event) {
    // A touchpad sends many small parts of a notch.
    if (const auto* wheel = std::get_if<Wheel>(&event)) notches_ += wheel->notches;
    if (std::abs(notches_) >= 1) turn(std::exchange(notches_, 0) > 0);
    if (is_press(event, Control::PreviousPage) || is_key(event, Key::PageUp)) turn(false);
    if (is_press(event, Control::NextPage) || is_key(event, Key::PageDown)) turn(true);
}

void Pager::update(Size screen, std::size_t cards) {
    screen_ = screen;
    cards_ = cards;
    pitch_.w = is_phone_shaped(screen) ? width_on_phone_ : usual_width_;
    columns_ = static_cast<std::size_t>(std::max(1.0F, (screen.w - 20) / pitch_.w));
    rows_ =
        static_cast<std::size_t>(std::max(1.0F, (screen.h - kGridTop - kPagerHeight) / pitch_.h));
    page_ = std::min(page_, pages() - 1);
}

void Pager::update_to_fit(Size screen, std::size_t cards, Size largest, Size least) {
    constexpr int kSteps = 40;
    const std::size_t page = page_;
    for (int step = 0; step <= kSteps; ++step) {
        const float share = real(step) / kSteps;
        pitch_.h = std::lerp(largest.h, least.h, share);
        usual_width_ = width_on_phone_ = std::lerp(largest.w, least.w, share);
        page_ = page;
        update(screen, cards);
        if (pages() == 1) return;
    }
}

std::vector<Pager::Cell> Pager::cells() const {
    const std::size_t first = page_ * columns_ * rows_;
    const float left = (screen_.w - pitch_.w * real(std::min(columns_, cards_))) / 2;
    std::vector<Cell> cells;
    for (std::size_t slot = 0; slot < columns_ * rows_ && first + slot < cards_; ++slot) {
        const std::size_t row = slot / columns_;
        const Rect cell{left + pitch_.w * real(slot % columns_), kGridTop + pitch_.h * real(row),
                        pitch_.w, pitch_.h};
        cells.push_back({first + slot, cell.inset(8, 6)});
    }
    return cells;
}

std::optional<Rect> Pager::spare_strip(float height) const {
    const std::size_t rows_used = (cards_ + columns_ - 1) / columns_;
    const Rect strip{20, screen_.h - height - 20, screen_.w - 40, height};
    if (pages() > 1 || kGridTop + pitch_.h * real(rows_used) > strip.y) return std::nullopt;
    return strip;
}

void Pager::draw_buttons(Canvas& canvas) const {
    if (pages() == 1) return;
    const Rect label = Rect::around({screen_.w / 2, screen_.h - kPagerHeight / 2}, {278, 64});
    canvas.add(Text{label, fmt::format("{} / {}", page_ + 1, pages()), 28});
    canvas.button({label.x - 96, label.y, 96, label.h},
                  {.id = {Control::PreviousPage}, .icon = "icons/left", .enabled = page_ > 0});
    canvas.button(
        {label.right(), label.y, 96, label.h},
        {.id = {Control::NextPage}, .icon = "icons/right", .enabled = page_ + 1 < pages()});
}

void Pager::turn(bool forward) {
    page_ = forward ? std::min(page_ + 1, pages() - 1) : std::max<std::size_t>(page_, 1) - 1;
}

std::size_t Pager::pages() const {
    return std::max<std::size_t>(1, (cards_ + columns_ * rows_ - 1) / (columns_ * rows_));
}

}  // namespace wallfit
