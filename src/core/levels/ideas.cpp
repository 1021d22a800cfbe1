#include "core/levels/ideas.h"

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include "core/levels/quest.h"
#include "core/wall/small_wall.h"

namespace wallfit {
namespace {

using Ideas = decltype(WinningLines::shared);

// A bar, followed through a line of play.
struct TracedBar {
    std::size_t id = 0;
    std::optional<std::size_t> built_at;  // The step.
    int seam = 0;  // To its left: 1 if a match left one, 2 if that match crossed a seam, and so on.
};

struct TracedStep {
    TrayPosition position;
    std::vector<TracedBar> bars;
    WallMove move;

    [[nodiscard]] bool is_match() const { return move.kind == WallMove::Kind::Match; }
    [[nodiscard]] std::span<const TracedBar> window(std::size_t at) const {
        return std::span(bars).subspan(at, kPieceBars);
    }
    [[nodiscard]] std::span<const TracedBar> taken() const { return window(move.position); }
    [[nodiscard]] int deepest_seam_crossed() const {
        return std::ranges::max(taken().subspan(1), {}, &TracedBar::seam).seam;
    }
};

bool are_same_bars(std::span<const TracedBar> one, std::span<const TracedBar> other) {
    return std::ranges::equal(one, other, {}, &TracedBar::id, &TracedBar::id);
}

std::size_t count_built_at(std::span<const TracedBar> bars, std::size_t step) {
    return static_cast<std::size_t>(std::ranges::count(bars, step, &TracedBar::built_at));
}

class LineReader {
public:
    LineReader(const Level& level, Solver& solver) : level_(level), solver_(solver) {}

    // The last step of `line_` is where play stands, and has no move yet.
    void follow(TrayPosition position, std::vector<TracedBar> bars, WinningLines& found) {
        line_.push_back({position, std::move(bars), {WallMove::Kind::NoFit}});
        if (solver_.is_won(position)) {
            found.shared = found.count++ == 0 ? read_line() : found.shared & read_line();
        }
        for (const WallMove& move : solver_.moves_from(position)) {
            const TrayPosition next = solver_.after(position, move);
            if (found.count == WinningLines::kMostCounted || !solver_.can_win(next)) continue;
            line_.back().move = move;
            follow(next, bars_after_last_step(), found);
        }
        line_.pop_back();
    }

private:
    [[nodiscard]] std::vector<TracedBar> bars_after_last_step() const {
        const TracedStep& step = line_.back();
        std::vector<TracedBar> bars = step.bars;
        if (!step.is_match()) {
            for (std::size_t bar = 0; bar < kPieceBars; ++bar)
                bars.push_back({kMaxTrayBars * line_.size() + bar, line_.size() - 1});
            return bars;
        }
        const auto first = bars.begin() + static_cast<std::ptrdiff_t>(step.move.position);
        const auto seam = bars.erase(first, first + kPieceBars);
        if (seam != bars.end()) seam->seam = 1 + step.deepest_seam_crossed();
        return bars;
    }

    void note(Idea idea, bool holds) {
        if (holds) ideas_.set(static_cast<std::size_t>(idea));
    }

    [[nodiscard]] std::vector<std::size_t> cliffs(const TrayPosition& position) const {
        if (level_.quest.goal != Goal::Walk) return {};
        return cliffs_in(position.wall(), level_.quest.ledge);
    }

    [[nodiscard]] bool removes_a_cliff(const TrayPosition& position, const WallMove& match) const {
        return std::ranges::any_of(cliffs(position), [&](std::size_t cliff) {
            return cliff >= match.position && cliff <= match.position + kPieceBars;
        });
    }

    [[nodiscard]] std::optional<std::size_t> fit_at(std::size_t step, std::size_t slot) const {
        return rightmost_fit(line_[step].position.wall(), level_.tray[slot]);
    }

    Ideas read_line() {
        ideas_.reset();
        std::size_t standing = 0;
        for (std::size_t step = 0; step + 1 < line_.size(); ++step) {
            read_offers(step);
            if (line_[step].is_match()) {
                read_match(step);
                for (std::size_t earlier = 0; earlier < step; ++earlier) read_pair(earlier, step);
                continue;
            }
            note(Idea::Swap, fit_at(step, line_[step].move.slot).has_value());
            if (count_built_at(line_.back().bars, step) == kPieceBars) ++standing;
        }
        note(Idea::Bridge, standing > 0);
        note(Idea::Stairs, standing > 1);
        return ideas_;
    }

    // The matches that are on offer at this step, and would lose.
    void read_offers(std::size_t step) {
        const TrayPosition& position = line_[step].position;
        for (const WallMove& offer : solver_.moves_from(position)) {
            const TrayPosition next = solver_.after(position, offer);
            if (offer.kind != WallMove::Kind::Match || solver_.can_win(next)) continue;
            note(Idea::Spare, next.has_lost_a_flower);
            note(Idea::Decoy, !line_.back().position.used[offer.slot]);
            note(Idea::NewCliff, removes_a_cliff(position, offer) &&
                                     std::ranges::count(cliffs(next), offer.position) > 0);
            note(Idea::Wait, std::ranges::any_of(line_, [&](const TracedStep& other) {
                     return other.is_match() && other.move.slot == offer.slot;
                 }));
        }
    }

    void read_match(std::size_t index) {
        const TracedStep& step = line_[index];
        const Piece& piece = level_.tray[step.move.slot];
        const Piece mirror(piece.turned());
        note(Idea::Cliff, removes_a_cliff(step.position, step.move));
        note(Idea::Turn, mirror != piece && std::ranges::count(level_.tray, mirror) > 0);
        note(Idea::Twins, step.taken().front().built_at.has_value());
        note(Idea::Zip, step.deepest_seam_crossed() > 0);
        note(Idea::Chain, step.deepest_seam_crossed() > 1);

        const auto freed = places_in(step.position.cages & window_set(step.move.position));
        note(Idea::Detour,
             level_.quest.goal == Goal::Free
                 ? freed.empty()
                 : cliffs(line_[index + 1].position).size() > cliffs(step.position).size());
        for (std::size_t cage = 1; cage < freed.size(); ++cage) {
            const auto between =
                std::span(step.bars).subspan(freed[cage - 1], freed[cage] - freed[cage - 1]);
            note(Idea::Gather, std::ranges::max(between, {}, &TracedBar::seam).seam > 0);
        }
    }

    // What an earlier step did for a later match.
    void read_pair(std::size_t earlier, std::size_t later) {
        const TracedStep& first = line_[earlier];
        const auto taken = line_[later].taken();
        const std::size_t slot = line_[later].move.slot;
        const auto old_fit = fit_at(earlier, slot);
        if (!first.is_match()) {
            const std::size_t built = count_built_at(taken, earlier);
            note(Idea::Scaffold, built > 0 && built < kPieceBars);
            note(Idea::Bait, built > 0 && old_fit);
            return;
        }
        if (!old_fit || (window_set(*old_fit) & window_set(first.move.position)).none()) return;
        for (std::size_t at = 0; at < *old_fit; ++at)
            note(Idea::Thief, are_same_bars(first.window(at), taken));
    }

    const Level& level_;
    Solver& solver_;
    std::vector<TracedStep> line_;
    Ideas ideas_;
};

}  // namespace

std::optional<Idea> idea_named(std::string_view name) {
    const auto found = std::ranges::find(kIdeaNames, name);
    if (found == kIdeaNames.end()) return std::nullopt;
    return static_cast<Idea>(found - kIdeaNames.begin());
}

std::optional<Idea> WinningLines::leading(std::optional<Idea> chosen_for) const {
    if (chosen_for && need(*chosen_for)) return chosen_for;
    for (std::size_t idea = shared.size(); idea-- > 0;) {
        if (shared[idea]) return static_cast<Idea>(idea);
    }
    return std::nullopt;
}

WinningLines winning_lines(const Level& level, Solver& solver, const TrayPosition& from) {
    std::vector<TracedBar> bars(from.size);
    for (std::size_t bar = 0; bar < from.size; ++bar) bars[bar] = {bar};
    WinningLines found;
    LineReader(level, solver).follow(from, std::move(bars), found);
    return found;
}

}  // namespace wallfit
