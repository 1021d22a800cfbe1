#include "core/puzzles/bulls/cracking.h"

#include <memory>

#include "core/puzzles/bulls/strategy.h"

namespace wallfit::bulls {
namespace {

constexpr std::size_t kMostGivenClues = 2;
constexpr std::size_t kSpareGuessesForTwoStars = 2;

}  // namespace

Result<StatePtr> Cracking::read(Words& words) {
    const auto start = std::make_shared<Cracking>();
    const Shape shape = words.shape();
    words.expect("secret");
    start->secret_ = words.code(shape);
    start->is_shown_ = words.take("shown");
    words.expect("par");
    start->par_ = words.count("a par", 1, kMostClues);
    start->sheet_ = words.clues(shape, kMostGivenClues);
    if (!start->sheet_.admits(start->secret_)) words.refuse("a clue is untrue of the secret");
    return words.finish<StatePtr>(start);
}

Result<Played> Cracking::after(std::string_view move) const {
    if (standing() != Standing::Playing) return fail(ErrorCode::IllegalMove, "the code is cracked");
    Words words(move);
    const auto next = std::make_shared<Cracking>(*this);
    if (words.take_mark(next->sheet_)) return words.finish(Played{Ruling::Note, next});

    words.expect("guess");
    const auto guess = words.finish(words.code(sheet_.shape));
    if (!guess) return tl::unexpected(guess.error());
    if (sheet_.row_of(*guess)) return fail(ErrorCode::IllegalMove, "that guess is on show already");
    next->sheet_.add({*guess, guess->against(secret_)});
    ++next->guesses_;
    return Played{Ruling::Stands, next};
}

Standing Cracking::standing() const {
    return sheet_.row_of(secret_) ? Standing::Won : Standing::Playing;
}

std::optional<std::string> Cracking::best_move() const {
    if (standing() != Standing::Playing) return std::nullopt;
    return guess_move(fitting_guess(sheet_));
}

int Cracking::most_stars(std::size_t moves_made) const {
    if (moves_made <= par_) return 3;
    return moves_made <= par_ + kSpareGuessesForTwoStars ? 2 : 1;
}

std::optional<Code> Cracking::secret_on_show() const {
    return is_shown_ || standing() == Standing::Won ? std::optional(secret_) : std::nullopt;
}

}  // namespace wallfit::bulls
