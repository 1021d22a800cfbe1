#include "core/bag/bag_game.h"

#include <fmt/format.h>

#include <memory>
#include <utility>

#include "core/play/word_reader.h"
#include "core/wall/fit.h"
#include "core/wall/small_wall.h"

namespace wallfit {
namespace {

constexpr int kMovesTheHandLooksAhead = 3;

// In Endless, about what matching whenever one can scores, and what looking ahead does.
constexpr int kScoreForTwoStars = 40;
constexpr int kScoreForThreeStars = 90;

template <Skill Kind>
Result<StatePtr> open_bag_game(std::string_view setup) {
    WordReader reader(setup);
    DealOrder order{.practice = Kind};
    reader.expect("seed");
    order.seed = static_cast<std::uint32_t>(reader.number("a seed", 0, kDealSeeds - 1));
    if (Kind == Skill::Duel && reader.take("friend")) {
        order.difficulty = kAgainstFriend;
    } else if (Kind == Skill::Duel) {
        reader.expect("owl");
        order.difficulty = reader.number("a strength", 1, kOwlStrengths);
    }
    return reader.finish(order).map(
        [](const DealOrder& read) -> StatePtr { return std::make_shared<BagGame>(read); });
}

// A piece that was aimed at a fit further left is taken by the rightmost.
WallMove as_played(const Table& table, std::string_view words) {
    WallMove move = read_wall_move(words).value();
    if (move.kind == WallMove::Kind::Match) move.position = table.fit_of(move.slot).value();
    return move;
}

const Table& table_before(const PuzzleRun& run, std::size_t move) {
    return as_bag_game(*run.history().outcomes()[move]).table();
}

}  // namespace

std::string setup_of(const DealOrder& order) {
    if (order.practice == Skill::Endless) return fmt::format("seed {}", order.seed);
    if (order.difficulty == kAgainstFriend) return fmt::format("seed {} friend", order.seed);
    return fmt::format("seed {} owl {}", order.seed, order.difficulty);
}

bool is_bag_order(const DealOrder& order) {
    return (order.practice == Skill::Endless && order.difficulty == kEasiest) ||
           (order.practice == Skill::Duel && order.difficulty <= kAgainstFriend);
}

BagGame::BagGame(const DealOrder& order)
    : order_(order),
      bag_(order.seed, order.practice == Skill::Duel),
      table_{.is_duel = order.practice == Skill::Duel} {
    for (std::size_t built = 0; built < kFirstPieces; ++built) table_.build(bag_.deal());
    for (auto& piece : table_.hand) piece = bag_.deal();
    for (auto& piece : table_.coming) piece = bag_.deal();
}

PuzzleRules BagGame::rules(Skill skill) {
    return {
        .skill = skill,
        .open = skill == Skill::Duel ? open_bag_game<Skill::Duel> : open_bag_game<Skill::Endless>};
}

Result<Played> BagGame::after(std::string_view move) const {
    const auto tried = read_wall_move(move);
    if (!tried) return tl::unexpected(tried.error());
    if (tried->kind == WallMove::Kind::NoFit || tried->shaped || tried->slot >= kHandPieces)
        return fail(ErrorCode::IllegalMove, "there is no such piece");
    if (tried->kind == WallMove::Kind::Build && !table_.can_build())
        return fail(ErrorCode::IllegalMove, "there is no room to build");
    if (tried->kind == WallMove::Kind::Match) {
        if (tried->position >= window_count(table_.wall()))
            return fail(ErrorCode::IllegalMove, "that place is off the wall");
        if (const auto mistake =
                mistake_on(window_in(table_.wall(), tried->position), *table_.hand.at(tried->slot)))
            return Played{.ruling = Ruling::Miss, .mistake = *mistake};
    }
    auto next = std::make_shared<BagGame>(*this);
    next->table_ = table_.after(as_played(table_, move), next->bag_.deal());
    ++next->moves_made_;
    return Played{Ruling::Stands, std::move(next)};
}

std::optional<std::string> BagGame::best_move() const {
    if (standing() != Standing::Playing) return std::nullopt;
    // It is what the hand shows a beginner, who expects a piece that fits to be matched.
    const WallMove first = table_.moves().front();
    if (first.kind == WallMove::Kind::Match) return words_of(first);
    Random random(moves_made_);
    return words_of(thoughtful_move(table_, kMovesTheHandLooksAhead, random));
}

// A duel that the owl won has none. One with a friend is not marked by who won.
int BagGame::stars(const Tally& /*tally*/, std::size_t /*moves_made*/) const {
    const int score = table_.scores.front();
    if (table_.is_duel) return is_against_owl() && score < kRectanglesToWin ? 0 : 3;
    return 1 + (score >= kScoreForTwoStars ? 1 : 0) + (score >= kScoreForThreeStars ? 1 : 0);
}

// Its dice are not the bag's, or they could tell it something.
std::optional<WallMove> BagGame::owls_move() const {
    if (!is_against_owl() || table_.mover == 0 || standing() != Standing::Playing)
        return std::nullopt;
    Random random(((std::uint64_t{moves_made_} + 1) << 32U) + order_.seed);
    return owl_move(table_, order_.difficulty, random);
}

const BagGame& as_bag_game(const PuzzleState& state) { return dynamic_cast<const BagGame&>(state); }

std::vector<Move> wall_moves_of(const PuzzleRun& run) {
    std::vector<Move> moves = builds_of(BagGame(as_bag_game(*run.state()).order()).table().wall());
    for (std::size_t index = 0; index < run.history().cursor(); ++index) {
        const WallMove move = read_wall_move(run.history().played()[index].words).value();
        moves.push_back({move.kind == WallMove::Kind::Build ? Action::Build : Action::Match,
                         *table_before(run, index).hand.at(move.slot)});
    }
    return moves;
}

std::optional<Slip> worst_slip(const PuzzleRun& run) {
    const BagGame& game = as_bag_game(*run.state());
    const std::size_t player = game.is_against_owl() ? 0 : 1 - game.table().mover;
    std::optional<Slip> worst;
    int most_lost = 0;
    std::size_t moves = 0;
    for (std::size_t deed = 0; deed < run.story().size(); ++deed) {
        if (run.story()[deed].mark != DeedMark::Move) continue;
        const Table& table = table_before(run, moves++);
        if (table.mover != player) continue;
        Slip slip{deed, exchange_after(table, as_played(table, run.log().deeds[deed])),
                  best_exchange(table)};
        if (slip.better.loses || slip.better.gain - slip.played.gain <= most_lost) continue;
        most_lost = slip.better.gain - slip.played.gain;
        worst = std::move(slip);
    }
    return worst;
}

}  // namespace wallfit
