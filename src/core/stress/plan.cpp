#include "core/stress/plan.h"

#include <algorithm>
#include <array>
#include <cassert>

#include "core/random.h"
#include "core/wall/fit.h"

namespace wallfit::stress {
namespace {

GameCase contest_case(const Moves& moves, Wall& wall) {
    GameCase game_case;
    std::size_t matches = 0;
    std::size_t hits = 0;
    wall.clear();
    for (const Move& move : moves) {
        if (game_case.commands.size() == kContestCalls) break;
        if (move.action == Action::Build) {
            wall.build(move.piece);
            game_case.commands.push_back({.move = move});
        } else if (matches < kContestMatches && (hits < kContestHits || !wall.find(move.piece))) {
            const Answer answer = answer_for(wall.match(move.piece));
            ++matches;
            if (answer != kNoFit) ++hits;
            game_case.commands.push_back({.move = move, .has_answer = true, .answer = answer});
        }
    }
    return game_case;
}

// Deals cases whose matches aim where solutions go wrong: at both ends, across seams, at repeated
// shapes, and at windows that no longer exist, those of the case before included.

// The heights that a case builds with.
struct Band {
    int low = kMinHeight;
    int high = kMaxHeight;
    bool ends_only = false;  // Only `low` and `high`, for the steepest steps.
};

struct CaseOrder {
    Band band;
    std::size_t calls = 0;
    std::size_t opening_builds = 0;  // How many of the calls build before anything else happens.
};

constexpr std::size_t kOverlap = kPieceBars - 1;  // How far off a window can start and share a bar.
constexpr std::size_t kWindowsLostToAHit = 2 * kOverlap + 1;

class TrickyDealer {
public:
    explicit TrickyDealer(Random& random) : random_(random) {}

    [[nodiscard]] Moves deal(const CaseOrder& order) {
        if (!wall_.empty()) remember_windows_near(random_.below(wall_.size() - kOverlap));
        wall_.clear();
        seam_ = 0;

        // Some cases keep emptying their wall, and others grow it.
        const int builds_in_ten = random_.between(2, 6);
        Moves moves;
        while (moves.size() < order.calls) {
            const bool builds = moves.size() < order.opening_builds ||
                                (order.opening_builds == 0 &&
                                 random_.between(1, 10) <= (wall_.empty() ? 8 : builds_in_ten));
            moves.push_back(builds ? Move{Action::Build, piece_to_build(order.band)}
                                   : Move{Action::Match, piece_to_match()});
            play(moves.back());
        }
        return moves;
    }

private:
    [[nodiscard]] Piece piece_to_build(const Band& band) {
        // A copy gives a shape a second place.
        if (!wall_.empty() && random_.below(5) == 0) return Piece(target());
        if (!band.ends_only) return random_piece(random_, band.low, band.high);
        Window bars{};
        for (Height& bar : bars)
            bar = static_cast<Height>(random_.below(2) == 0 ? band.low : band.high);
        return Piece(bars);
    }

    [[nodiscard]] Piece piece_to_match() {
        const std::size_t choice = random_.below(10);
        if (choice == 0) return random_piece(random_);
        if (choice <= 2 || wall_.empty()) return piece_completing(vanished_window(), random_);
        if (choice == 3) return near_miss(target(), random_, kMaxHeight);
        return piece_completing(target(), random_);
    }

    [[nodiscard]] Window target() {
        const std::size_t last = wall_.size() - kPieceBars;
        const std::size_t choice = random_.below(6);
        if (choice == 0) return wall_.window_at(0);
        if (choice == 1) return wall_.window_at(last);
        if (choice <= 3 && seam_ > 0) {
            const std::size_t left_of_seam = 1 + random_.below(std::min(seam_, kOverlap));
            return wall_.window_at(std::min(last, seam_ - left_of_seam));
        }
        return wall_.window_at(random_.below(last + 1));
    }

    // Usually one of the latest.
    [[nodiscard]] Window vanished_window() {
        if (vanished_.empty()) return random_piece(random_).bars();
        const std::size_t reach = random_.below(4) == 0 ? vanished_.size() : kWindowsLostToAHit;
        return vanished_[vanished_.size() - 1 - random_.below(std::min(reach, vanished_.size()))];
    }

    void play(const Move& move) {
        if (move.action == Action::Build) return wall_.build(move.piece);
        const auto position = wall_.find(move.piece);
        if (!position) return;
        remember_windows_near(*position);
        wall_.match(move.piece);
        seam_ = *position;
    }

    void remember_windows_near(std::size_t position) {
        const std::size_t last = std::min(position + kOverlap, wall_.size() - kPieceBars);
        for (std::size_t at = position - std::min(position, kOverlap); at <= last; ++at) {
            vanished_.push_back(wall_.window_at(at));
        }
    }

    Random& random_;
    Wall wall_;
    std::size_t seam_ = 0;          // The position just right of the latest removal.
    std::vector<Window> vanished_;  // Windows that a removal or a new case destroyed, oldest first.
};

// The longest case of each small game.
constexpr std::array<std::size_t, kSmallGames> kSmallCalls{4,   6,   8,   8,   9,   9,   12,  12,
                                                           16,  16,  24,  24,  32,  48,  64,  96,
                                                           128, 128, 200, 200, 400, 400, 800, 1600};

// Every range of heights once, and the widest ones several times, since they have the most shapes.
std::vector<Band> all_bands() {
    std::vector<Band> bands;
    for (int low = kMinHeight; low <= kMaxHeight; ++low) {
        for (int high = low; high <= kMaxHeight; ++high) bands.push_back({low, high});
    }
    bands.insert(bands.end(), 12, Band{});
    bands.insert(bands.end(), 8, Band{.ends_only = true});
    return bands;
}

Plan small_plan(std::size_t index, std::uint64_t seed, Random& random) {
    std::vector<Band> bands = all_bands();
    Random(seed).shuffle(bands);  // One order for the series, so that every band gets its turn.

    const std::size_t longest = kSmallCalls[index];
    TrickyDealer dealer(random);
    Plan plan;
    for (std::size_t i = 0; i < kContestCases; ++i) {
        const Band band = bands[(index * kContestCases + i) % bands.size()];
        // Short cases first: the first to fail is then the easiest to shrink.
        const std::size_t calls = longest / 2 + (longest / 2 + 1) * i / kContestCases;
        plan.push_back(dealer.deal({.band = band, .calls = calls}));
    }
    return plan;
}

// Walls of up to 100,000 bars, which the usual mix of builds and matches never reaches.
Plan longest_walls_plan(Random& random) {
    const auto after_builds = [](Band band, std::size_t matches) {
        return CaseOrder{
            .band = band, .calls = kContestCalls, .opening_builds = kContestCalls - matches};
    };
    TrickyDealer dealer(random);
    Plan plan{dealer.deal(after_builds({}, kContestHits)),
              dealer.deal(after_builds({5, 5}, kContestHits)), dealer.deal(after_builds({}, 0))};
    // The greatest answer there can be: the last piece built, taken off again.
    Moves highest = plan.back();
    highest.back() = {Action::Match,
                      piece_completing(highest[kContestCalls - 2].piece.bars(), random)};
    plan.push_back(std::move(highest));
    return plan;
}

// Full-size cases, with the kinds of `generate` taking turns.
Plan full_size_plan(std::size_t cases, Random& random) {
    Plan plan;
    for (std::size_t i = 0; i < cases; ++i) {
        const GameFile game = generate_game({.workload = kWorkloads[i % kWorkloads.size()].workload,
                                             .cases = 1,
                                             .calls = kContestCalls,
                                             .hits = kContestHits,
                                             .seed = random.next()});
        plan.push_back(moves_of(game.cases.front().commands));
    }
    return plan;
}

}  // namespace

std::size_t calls_in(const Plan& plan) {
    std::size_t calls = 0;
    for (const Moves& moves : plan) calls += moves.size();
    return calls;
}

std::size_t calls_in(const GameFile& game) {
    std::size_t calls = 0;
    for (const GameCase& game_case : game.cases) calls += game_case.commands.size();
    return calls;
}

GameFile contest_game(const Plan& plan) {
    assert(plan.size() <= kContestCases);
    GameFile game;
    Wall wall;
    for (const Moves& moves : plan) game.cases.push_back(contest_case(moves, wall));
    return game;
}

Plan plan_of(const GameFile& game) {
    Plan plan;
    for (const GameCase& game_case : game.cases) plan.push_back(moves_of(game_case.commands));
    return plan;
}

GameFile series_game(std::size_t index, std::uint64_t seed) {
    assert(index < kSeriesGames);
    Random random(Random(seed).next() + index);
    if (index < kSmallGames) return contest_game(small_plan(index, seed, random));
    if (index == kSmallGames) return contest_game(longest_walls_plan(random));
    const bool last = index + 1 == kSeriesGames;
    return contest_game(full_size_plan(last ? kContestCases : kWorkloads.size(), random));
}

}  // namespace wallfit::stress
