// Points and rectangles in logical units, y downwards, and the curves that move them.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>

namespace wallfit {

struct Point {
    float x = 0;
    float y = 0;

    constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    constexpr bool operator==(const Point&) const = default;
};

struct Size {
    float w = 0;
    float h = 0;

    constexpr bool operator==(const Size&) const = default;
};

struct Rect {
    float x = 0;
    float y = 0;
    float w = 0;
    float h = 0;

    [[nodiscard]] static constexpr Rect around(Point centre, Size size) {
        return {centre.x - size.w / 2, centre.y - size.h / 2, size.w, size.h};
    }

    [[nodiscard]] constexpr float right() const { return x + w; }
    [[nodiscard]] constexpr float bottom() const { return y + h; }
    [[nodiscard]] constexpr Point centre() const { return {x + w / 2, y + h / 2}; }
    [[nodiscard]] constexpr bool contains(Point point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }

    [[nodiscard]] constexpr Rect inset(float dx, float dy) const {
        return {x + dx, y + dy, w - 2 * dx, h - 2 * dy};
    }
    [[nodiscard]] constexpr Rect inset(float margin) const { return inset(margin, margin); }
    [[nodiscard]] constexpr Rect moved(float dx, float dy) const { return {x + dx, y + dy, w, h}; }

    // Each cuts a strip, and the gap beside it, off this rectangle and returns the strip.
    constexpr Rect cut_left(float width, float gap = 0) {
        const Rect strip{x, y, width, h};
        x += width + gap;
        w -= width + gap;
        return strip;
    }
    constexpr Rect cut_right(float width, float gap = 0) {
        w -= width + gap;
        return {right() + gap, y, width, h};
    }
    constexpr Rect cut_top(float height, float gap = 0) {
        const Rect strip{x, y, w, height};
        y += height + gap;
        h -= height + gap;
        return strip;
    }
    constexpr Rect cut_bottom(float height, float gap = 0) {
        h -= height + gap;
        return {x, bottom() + gap, w, height};
    }

    constexpr bool operator==(const Rect&) const = default;
};

// Layout multiplies counts by lengths everywhere; this keeps the casts short.
template <class Number>
constexpr float real(Number number) {
    return static_cast<float>(number);
}

// Cells are numbered row by row.
constexpr Rect grid_cell(Rect area, std::size_t columns, std::size_t rows, std::size_t index,
                         float gap) {
    const Size pitch{(area.w + gap) / real(columns), (area.h + gap) / real(rows)};
    const std::size_t row = index / columns;
    return {area.x + pitch.w * real(index % columns), area.y + pitch.h * real(row), pitch.w - gap,
            pitch.h - gap};
}

inline float distance(Point a, Point b) { return std::hypot(a.x - b.x, a.y - b.y); }

constexpr Point lerp(Point from, Point to, float t) {
    return {std::lerp(from.x, to.x, t), std::lerp(from.y, to.y, t)};
}

// Each maps 0..1 to 0..1.
constexpr float ease_in(float t) { return t * t; }
constexpr float ease_out(float t) { return 1 - (1 - t) * (1 - t); }
constexpr float ease_in_out(float t) { return t * t * (3 - 2 * t); }

// Closes in on the goal at any frame rate, and really arrives, so that the screen comes to rest.
inline double approach(double value, double goal, float seconds, double close_enough) {
    constexpr double kRate = 11;
    const double next = goal + (value - goal) * std::exp(-kRate * seconds);
    return std::abs(next - goal) < close_enough ? goal : next;
}

}  // namespace wallfit
