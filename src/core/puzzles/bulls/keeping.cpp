#include "core/puzzles/bulls/keeping.h"

#include <memory>

#include "core/puzzles/bulls/strategy.h"

namespace wallfit::bulls {

Result<StatePtr> Keeping::read(Words& words) {
    const auto start = std::make_shared<Keeping>();
    start->sheet_.shape = words.shape();
    start->is_shown_ = words.take("shown");
    if (start->is_shown_) start->written_ = words.code(start->sheet_.shape);
    start->guess_ = sharpest_guess(start->sheet_);
    return words.finish<StatePtr>(start);
}

Result<Played> Keeping::after(std::string_view move) const {
    if (standing() != Standing::Playing) return fail(ErrorCode::IllegalMove, "the game is over");
    Words words(move);
    const auto next = std::make_shared<Keeping>(*this);
    if (words.take("hide")) {
        if (written_ || !sheet_.clues.empty()) words.refuse("it is too late to choose a code");
        next->written_ = words.code(sheet_.shape);
        return words.finish(Played{Ruling::Note, next});
    }

    words.expect("reply");
    const auto score = words.finish(words.score(sheet_.shape));
    if (!score) return tl::unexpected(score.error());
    next->sheet_.add({guess_, *score});
    next->think();
    return Played{Ruling::Stands, next};
}

void Keeping::think() {
    const auto [known, is_new] = thoughts_->try_emplace(clue_words(sheet_));
    Thought& thought = known->second;
    if (is_new) thought.clash = smallest_clash(sheet_);
    clash_ = thought.clash;
    if (standing() != Standing::Playing) return;
    if (is_new) thought.guess = sharpest_guess(sheet_);
    guess_ = thought.guess;
}

Standing Keeping::standing() const {
    if (clash_.any()) return Standing::Lost;
    const bool is_found =
        !sheet_.clues.empty() && sheet_.clues.back().score.bulls == sheet_.shape.length;
    if (!is_found) return Standing::Playing;
    return written_.value_or(guess_) == guess_ ? Standing::Won : Standing::Lost;
}

std::size_t Keeping::replies_in_doubt() const {
    std::size_t row = 0;
    const auto is_trusted = [&] {
        return written_ ? sheet_.clues[row].admits(*written_) : !clash_[row];
    };
    while (row < sheet_.clues.size() && is_trusted()) ++row;
    return sheet_.clues.size() - row;
}

std::optional<std::string> Keeping::best_move() const {
    if (standing() != Standing::Playing) return std::nullopt;
    const Code secret = written_ && sheet_.admits(*written_) ? *written_ : sheet_.fitting().back();
    return reply_move(guess_.against(secret));
}

}  // namespace wallfit::bulls
