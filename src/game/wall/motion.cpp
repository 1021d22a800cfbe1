#include "game/wall/motion.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/wall/fit.h"

namespace wallfit {
namespace {

constexpr float kSecondsPerBar = 0.13F;
constexpr float kLongestSweep = 2;
constexpr float kFall = 0.22F;
constexpr float kFlightToEnd = 0.5F;
constexpr float kLastStretch = 0.1F;  // For a held piece, which may lag behind the pointer.
constexpr float kSecondsOfSums = 1.5F;
constexpr double kMostSteppedBars = 20;  // Beyond this the eye sees a glide anyway.

// A failed search ends at the left, so the nearest miss is sought there.
constexpr std::size_t kNearMissBars = 60;

}  // namespace

std::string_view name_of(PhaseKind kind) {
    constexpr auto kNames =
        std::to_array<std::string_view>({"carry", "land", "lift", "sweep", "drop", "show", "rise",
                                         "burst", "close", "clap", "return"});
    return kNames.at(static_cast<std::size_t>(kind));
}

double Moment::place() const {
    const auto from = static_cast<double>(phase.from);
    const auto to = static_cast<double>(phase.position);
    const double bars = std::abs(to - from);
    if (bars > kMostSteppedBars) {
        // Slows so sharply that the last few bars can be followed however long the way was.
        return std::lerp(to, from, (std::pow(bars + 1, ease_out(1 - t)) - 1) / bars);
    }
    double whole = 0;
    const double part = std::modf(bars * t, &whole);
    return from + std::copysign(whole + ease_in_out(real(part)), to - from);
}

Motion Motion::of(const Move& move, const Wall& wall, std::optional<Attempt> attempt) {
    Motion motion(move.piece, wall);
    if (move.action == Action::Build) {
        motion.add(PhaseKind::Carry, 0.5F, wall.size());
        motion.add(PhaseKind::Land, 0.25F, wall.size());
        return motion;
    }
    if (!attempt) {
        motion.add(PhaseKind::Lift, 0.9F, wall.size());
    } else {
        motion.add(PhaseKind::Lift, attempt->drop ? kLastStretch : kFlightToEnd, attempt->held_at);
        if (attempt->drop) {
            motion.show_at(attempt->held_at, 2);
            motion.add(PhaseKind::Rise, 0.25F, attempt->held_at);
        }
        motion.sweep_to(wall.size(), 4);
    }
    motion.search(wall);
    return motion;
}

Motion Motion::placing(const Piece& piece, const Wall& wall, std::optional<std::size_t> held_at,
                       float seconds_shown) {
    Motion motion(piece, wall);
    const std::size_t fit = *wall.find(piece);
    motion.bring_to(fit, held_at);
    motion.add(PhaseKind::Drop, kFall, fit);
    motion.strike(wall, fit, seconds_shown);
    return motion;
}

Motion Motion::completing(const Piece& piece, const Wall& wall) {
    Motion motion(piece, wall);
    motion.strike(wall, *wall.find(piece), kSecondsOfSums);
    return motion;
}

Motion Motion::shedding(const Wall& wall) {
    Motion motion(Piece(), wall);
    motion.taken_ = Taken{0, wall.window_at(0)};
    motion.add(PhaseKind::Close, 0.8F, 0);
    return motion;
}

Motion Motion::trying(const Piece& piece, const Wall& wall, std::optional<std::size_t> held_at,
                      std::size_t position, std::optional<std::size_t> better) {
    Motion motion(piece, wall);
    motion.last_place_ = position;
    motion.bring_to(position, held_at);
    motion.show_at(position, better ? 1 : 1.6F);
    motion.add(PhaseKind::Rise, 0.25F, position);
    if (better) {
        motion.sweep_to(*better, 2);
        motion.show_at(*better, 2);
        motion.add(PhaseKind::Rise, 0.25F, *better);
    }
    motion.add(PhaseKind::Return, 0.45F, motion.at_);
    return motion;
}

void Motion::skip_travel() {
    // Rounding must not leave the clock in the phase before.
    constexpr float kJustInside = 0.001F;
    float start = 0;
    for (const Phase& phase : phases_) {
        if (!reversed_ && phase.kind == PhaseKind::Show && elapsed_ < start + phase.seconds) {
            elapsed_ = std::max(elapsed_, start + kJustInside);
            return;
        }
        start += phase.seconds;
    }
    elapsed_ = start;
}

float Motion::duration() const {
    float total = 0;
    for (const Phase& phase : phases_) total += phase.seconds;
    return total;
}

Moment Motion::moment() const {
    float time = std::max(0.0F, reversed_ ? duration() - elapsed_ : elapsed_);
    for (const Phase& phase : phases_) {
        if (time < phase.seconds) return {phase, time / phase.seconds};
        time -= phase.seconds;
    }
    return {phases_.back(), 1};
}

std::vector<Height> Motion::read(const Wall& wall, std::size_t first, std::size_t count) const {
    const std::size_t end = std::min(first + count, bars_before_);
    if (first >= end) return {};
    if (reversed_ || !taken_) return wall.read(first, end - first);

    std::vector<Height> bars;
    for (std::size_t at = first; at < end; ++at) {
        if (at < taken_->position) {
            bars.push_back(static_cast<Height>(wall.height_at(at)));
        } else if (at < taken_->position + kPieceBars) {
            bars.push_back(taken_->bars[at - taken_->position]);
        } else {
            bars.push_back(static_cast<Height>(wall.height_at(at - kPieceBars)));
        }
    }
    return bars;
}

void Motion::add(PhaseKind kind, float seconds, std::size_t position) {
    phases_.push_back({kind, seconds, kind == PhaseKind::Sweep ? at_ : position, position});
    at_ = position;
}

void Motion::sweep_to(std::size_t position, float haste) {
    if (position == at_) return;
    const std::size_t bars = std::max(position, at_) - std::min(position, at_);
    add(PhaseKind::Sweep, std::min(kLongestSweep, kSecondsPerBar * real(bars)) / haste, position);
}

void Motion::show_at(std::size_t position, float seconds) {
    add(PhaseKind::Drop, kFall, position);
    concludes_at_ = duration();
    add(PhaseKind::Show, seconds, position);
}

void Motion::bring_to(std::size_t position, std::optional<std::size_t> held_at) {
    add(PhaseKind::Lift, held_at ? kLastStretch : kFlightToEnd, held_at.value_or(bars_before_));
    sweep_to(position, held_at ? 4 : 1.5F);
}

void Motion::strike(const Wall& wall, std::size_t fit, float seconds_shown) {
    taken_ = Taken{fit, wall.window_at(fit)};
    last_place_ = fit;
    concludes_at_ = duration();
    add(PhaseKind::Show, seconds_shown, fit);
    add(PhaseKind::Burst, 0.45F, fit);
    add(PhaseKind::Close, 0.36F, fit);
    add(PhaseKind::Clap, 0.26F, fit);
}

void Motion::search(const Wall& wall) {
    if (const auto fit = wall.find(piece_)) {
        sweep_to(*fit);
        add(PhaseKind::Drop, kFall, *fit);
        return strike(wall, *fit, kSecondsOfSums);
    }
    for (const std::size_t closest : closest_fits(wall.read(0, kNearMissBars), piece_, 1)) {
        sweep_to(0);
        sweep_to(closest, 4);
        show_at(closest, 1.8F);
        add(PhaseKind::Rise, 0.25F, closest);
    }
    add(PhaseKind::Return, 0.6F, at_);
}

}  // namespace wallfit
