#include "game/wall/camera.h"

#include <algorithm>
#include <cmath>

namespace wallfit {
namespace {

constexpr double kSmallestCell = 8;

// A longer wall scrolls rather than shrinks below the least.
constexpr double kLeastFittedCell = 24;
constexpr double kLargestFittedCell = 56;
constexpr double kLargestCell = 76;
constexpr double kFewestScrolled = 17;  // A window, and those that overlap it, and the margins.

// 40 units each in a window of 1280.
constexpr double kMostHandsOnColumns = 32;
constexpr double kLeastHandsOnCell = 40;
constexpr double kLargestHandsOnCell = 92;

constexpr double kUnnoticedBars = 0.61;  // Of the room at either end, which may be out of view.

constexpr double kFollowMargin = 80;  // In units: clear of the scroll buttons.

}  // namespace

void Camera::update(const Subject& subject, float seconds) {
    const bool resized = subject.stage != subject_.stage;
    subject_ = subject;
    goal_cell_ = std::min(chosen_cell_.value_or(fitting_cell()), largest_cell());
    if (followed_)
        goal_left_ = showing(*followed_, goal_left_, goal_cell_, kFollowMargin / goal_cell_);
    goal_left_ = clamped(goal_left_, goal_cell_);
    if (resized) {
        cell_ = goal_cell_;
        left_ = goal_left_;
    }
    // From far away, cut to within a screen and glide the rest.
    left_ = std::clamp(left_, goal_left_ - span(), goal_left_ + span());
    cell_ = approach(cell_, goal_cell_, seconds, 0.05);
    left_ = approach(left_, goal_left_, seconds, 0.01);
    if (followed_ && tracking_) left_ = showing(*followed_, left_, cell_, 0);
}

void Camera::follow(double first, double last) {
    followed_ = Range{first, last};
    tracking_ = false;
}

void Camera::track(double first, double last) {
    followed_ = Range{first, last};
    tracking_ = true;
}

void Camera::scroll_by(double bars) {
    followed_.reset();
    goal_left_ = clamped(goal_left_ + bars, goal_cell_);
}

void Camera::drag_by(float units) {
    followed_.reset();
    left_ = goal_left_ = clamped(left_ - units / cell_, cell_);
}

void Camera::centre_on(double bar) {
    followed_.reset();
    goal_left_ = clamped(bar - subject_.stage.w / goal_cell_ / 2, goal_cell_);
}

void Camera::zoom_by(float factor, float about_x) {
    const double offset = about_x - subject_.stage.x;
    const double anchor = goal_left_ + offset / goal_cell_;
    goal_cell_ = std::max(kSmallestCell, std::min(goal_cell_ * factor, largest_cell()));
    goal_left_ = clamped(anchor - offset / goal_cell_, goal_cell_);
    followed_.reset();
    // Coming back near the fitted size hands the zoom back to the camera.
    const bool near_fitted = std::abs(goal_cell_ / fitting_cell() - 1) < 0.01;
    chosen_cell_ = near_fitted ? std::nullopt : std::optional(goal_cell_);
}

bool Camera::can_zoom_in() const { return goal_cell_ < largest_cell(); }
bool Camera::can_zoom_out() const { return goal_cell_ > kSmallestCell; }

bool Camera::hides_left() const {
    return goal_left_ > kUnnoticedBars - subject_.framing.room_before;
}

bool Camera::hides_right() const {
    const double last =
        subject_.framing.is_hands_on ? end() - kUnnoticedBars : static_cast<double>(subject_.bars);
    return goal_left_ + subject_.stage.w / goal_cell_ < last;
}

Point Camera::point_at(double bar, float rows) const {
    // Far-off places stop short, where floats and pixel coordinates are still exact.
    constexpr double kFarOff = 20'000;
    const double x = std::clamp((bar - left_) * cell_, -kFarOff, kFarOff);
    return {subject_.stage.x + real(x), subject_.stage.bottom() - rows * cell()};
}

double Camera::end() const {
    const Framing& framing = subject_.framing;
    return static_cast<double>(std::clamp(subject_.bars, framing.least_bars, framing.most_bars)) +
           framing.room_after;
}

double Camera::fitting_cell() const {
    const double across = subject_.stage.w / (subject_.framing.room_before + end());
    const double up = std::max(1.0F, subject_.stage.h / subject_.rows);
    if (!subject_.framing.is_hands_on && subject_.framing.rows > 0)
        return std::min(across >= kLeastFittedCell ? across : subject_.stage.w / kFewestScrolled,
                        up);
    if (!subject_.framing.is_hands_on)
        return std::min(std::clamp(across, kLeastFittedCell, kLargestFittedCell), up);
    const double least = std::min(kLeastHandsOnCell, subject_.stage.w / kMostHandsOnColumns);
    return std::floor(std::min(std::clamp(across, least, kLargestHandsOnCell), up));
}

// Nothing may leave by the top, since the stage scrolls only sideways.
double Camera::largest_cell() const {
    return std::clamp<double>(subject_.stage.h / subject_.needed_rows, 1,
                              subject_.framing.is_hands_on ? kLargestHandsOnCell : kLargestCell);
}

double Camera::clamped(double left, double cell) const {
    const double start = -subject_.framing.room_before;
    const double spare = subject_.stage.w / cell - (end() - start);
    if (subject_.framing.is_hands_on && spare > 0) return start - spare / 2;
    return std::max(start, std::min(left, end() - subject_.stage.w / cell));
}

// The nearest left edge that shows the range.
double Camera::showing(Range range, double left, double cell, double margin) const {
    const double span = subject_.stage.w / cell;
    margin = std::min(margin, (span - (range.last - range.first)) / 2);
    return std::min(std::max(left, range.last + margin - span), range.first - margin);
}

}  // namespace wallfit
