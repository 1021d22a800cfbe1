#include "game/puzzles/sweets/sweets_animation.h"

#include <algorithm>
#include <cstddef>

#include "core/puzzles/sweets/strategy.h"
#include "game/protocol/geometry.h"
#include "game/protocol/sound.h"

namespace wallfit::sweets {
namespace {

// In seconds.
constexpr float kFlightTime = 0.5F;
constexpr float kStagger = 0.11F;
constexpr float kThinkingTime = 0.3F;
constexpr float kTwinsTime = 1.4F;
constexpr float kTwinsFade = 0.25F;
constexpr float kPointingTime = 0.65F;
constexpr float kGrowingTime = 0.3F;
constexpr float kFinaleTime = 0.5F;

float share_of(float elapsed, float length) { return std::clamp(elapsed / length, 0.0F, 1.0F); }

}  // namespace

SweetsAnimation::SweetsAnimation(const Position& before, const Position& after) {
    const std::size_t first = before.bites().size();
    if (after.bites().size() <= first) {
        growing_ = after.box() & ~before.box();
        end_ = kGrowingTime;
        return;
    }
    serve(after.bites()[first], Position::seat_of(first));
    if (after.bites().size() > first + 1) {
        answer_ = after.bites().back();
        shows_twins_ = after.setup().kind == Kind::Find && !twins_in(after.box() | answer_).empty();
        answer_time_ = end_ + (shows_twins_ ? kTwinsTime : kThinkingTime);
        end_ = answer_time_ + kPointingTime;
        serve(answer_, Seat::Second);
    }
    if (after.winner()) end_ += kFinaleTime;
    ends_happily_ = after.standing() == Standing::Won;
}

void SweetsAnimation::advance(float seconds, Reply& reply) {
    const float earlier = time_;
    time_ = std::min(time_ + seconds, end_);
    for (const Morsel& morsel : morsels_) {
        const float gulp = morsel.start + kFlightTime;
        if (earlier < gulp && gulp <= time_) reply.play({Sound::Note, morsel.note});
    }
    if (ends_happily_ && earlier < end_ && !is_moving()) reply.play({Sound::Star});
}

Cells SweetsAnimation::uneaten() const {
    Cells cells = 0;
    for (const Morsel& morsel : morsels_) {
        if (time_ <= morsel.start) cells |= only(morsel.cell);
    }
    return cells;
}

std::vector<Flight> SweetsAnimation::flights() const {
    std::vector<Flight> flights;
    for (const Morsel& morsel : morsels_) {
        if (time_ > morsel.start && time_ < morsel.start + kFlightTime)
            flights.push_back({morsel.cell, morsel.seat, (time_ - morsel.start) / kFlightTime});
    }
    return flights;
}

std::optional<Seat> SweetsAnimation::eater() const {
    for (const Morsel& morsel : morsels_) {
        if (time_ < morsel.start + kFlightTime) return morsel.seat;
    }
    return std::nullopt;
}

Cells SweetsAnimation::answer_on_show() const {
    return time_ >= answer_time_ && (uneaten() & answer_) != 0 ? answer_ : 0;
}

float SweetsAnimation::twins_opacity() const {
    if (!shows_twins_) return 0;
    const float left = answer_time_ - time_;
    return share_of(std::min(left, kTwinsTime - left), kTwinsFade);
}

float SweetsAnimation::size_of(Cell cell) const {
    return holds(growing_, only(cell)) ? ease_out(share_of(time_, kGrowingTime)) : 1;
}

float SweetsAnimation::finale() const { return 1 - share_of(end_ - time_, kFinaleTime); }

// The first seat's notes climb, and the second's fall.
void SweetsAnimation::serve(Cells bite, Seat seat) {
    float start = end_;
    int note = seat == Seat::First ? 6 : 5;
    for (const Cell cell : each_of(bite)) {
        morsels_.push_back({cell, seat, start, note});
        end_ = start + kFlightTime;
        start += kStagger;
        note += seat == Seat::First ? 1 : -1;
    }
}

}  // namespace wallfit::sweets
