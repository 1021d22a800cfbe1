#include "core/puzzles/bulls/detecting.h"

#include <algorithm>
#include <memory>

namespace wallfit::bulls {
namespace {

constexpr std::size_t kMostCases = 5;
constexpr std::size_t kMostCluesInACase = 6;

// The answer in its usual spelling.
std::string take_answer(Words& words, const Shape& shape) {
    for (const std::string_view verdict : {kNeedMoreMove, kSlippedMove}) {
        if (words.take(verdict)) return std::string(verdict);
    }
    words.expect("answer");
    return answer_move(words.code(shape));
}

}  // namespace

Result<StatePtr> Detecting::read(Words& words) {
    const auto start = std::make_shared<Detecting>();
    const Shape shape = words.shape();
    words.expect("case");
    do {
        start->cases_.push_back(words.clues(shape, kMostCluesInACase));
        if (start->cases_.back().clues.empty()) words.refuse("a case has no clue");
        if (start->cases_.size() > kMostCases) words.refuse("there are too many cases");
    } while (words.take("case"));
    return words.finish<StatePtr>(start);
}

Result<Played> Detecting::after(std::string_view move) const {
    if (standing() != Standing::Playing) return fail(ErrorCode::IllegalMove, "no case is open");
    Words words(move);
    const auto next = std::make_shared<Detecting>(*this);
    if (words.take_mark(next->cases_[solved_])) return words.finish(Played{Ruling::Note, next});

    const bool is_right = take_answer(words, sheet().shape) == best_move();
    ++next->solved_;
    return words.finish(is_right ? Played{Ruling::Stands, next} : Played{Ruling::Miss});
}

Standing Detecting::standing() const {
    return solved_ == cases_.size() ? Standing::Won : Standing::Playing;
}

std::optional<std::string> Detecting::best_move() const {
    if (standing() != Standing::Playing) return std::nullopt;
    const std::vector<Code> fitting = sheet().fitting();
    switch (verdict_for(fitting.size())) {
        case Verdict::NeedMore: return std::string(kNeedMoreMove);
        case Verdict::Slipped: return std::string(kSlippedMove);
        case Verdict::OneCode: break;
    }
    return answer_move(fitting.front());
}

const Sheet& Detecting::sheet() const { return cases_[std::min(solved_, cases_.size() - 1)]; }

}  // namespace wallfit::bulls
