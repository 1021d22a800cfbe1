#include "core/puzzles/bulls/positions.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/text/plain_text.h"

namespace wallfit::bulls {
namespace {

constexpr std::array<std::string_view, 3> kMarkWords{"none", "out", "in"};

constexpr std::size_t kMostGivenClues = 2;
constexpr std::size_t kSpareGuessesForTwoStars = 2;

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

std::size_t Words::count(std::string_view what, std::size_t low, std::size_t high) {
    return static_cast<std::size_t>(number(what, static_cast<int>(low), static_cast<int>(high)));
}

Shape Words::shape() {
    const std::size_t length = count("a length", 2, kLongestCode);
    expect("from");
    const Digit lowest = count("the lowest digit", 0, 1);
    expect("to");
    return {length, lowest, count("the highest digit", lowest + length - 1, kDigits - 1)};
}

Code Words::code(const Shape& shape) {
    const std::string_view digits = word();
    if (const auto read = Code::read(digits); read && shape.allows(*read)) return *read;
    refuse(fmt::format("expected {} different digits from {} to {}, found {}", shape.length,
                       shape.lowest, shape.highest, quote(digits)));
    return {};
}

Score Words::score(const Shape& shape) {
    const std::size_t bulls = count("bulls", 0, shape.length);
    return {bulls, count("cows", 0, shape.length - bulls)};
}

Sheet Words::clues(const Shape& shape, std::size_t most) {
    Sheet sheet{shape};
    while (take("clue")) {
        const Clue clue{code(shape), score(shape)};
        if (sheet.clues.size() == most) refuse("there are too many clues");
        if (sheet.row_of(clue.guess)) refuse("a clue is repeated");
        if (clue.score.bulls == shape.length) refuse("a clue gives the code away");
        sheet.clues.push_back(clue);
    }
    return sheet;
}

bool Words::take_mark(Sheet& sheet) {
    if (!take("mark")) return false;
    const Digit digit = count("a digit", sheet.shape.lowest, sheet.shape.highest);
    sheet.marks.at(digit) = choice<Mark>("`out`, `in` or `none`", kMarkWords);
    return true;
}

std::string shape_words(const Shape& shape) {
    return fmt::format("{} from {} to {}", shape.length, shape.lowest, shape.highest);
}

std::string clue_words(const Sheet& sheet) {
    std::string words;
    for (const auto& [guess, score] : sheet.clues)
        words += fmt::format(" clue {} {} {}", guess.text(), score.bulls, score.cows);
    return words;
}

std::string guess_move(const Code& code) { return "guess " + code.text(); }
std::string answer_move(const Code& code) { return "answer " + code.text(); }
std::string hide_move(const Code& code) { return "hide " + code.text(); }
std::string reply_move(Score score) { return fmt::format("reply {} {}", score.bulls, score.cows); }

std::string mark_move(Digit digit, Mark mark) {
    return fmt::format("mark {} {}", digit, kMarkWords.at(static_cast<std::size_t>(mark)));
}

std::optional<Code> code_in(std::string_view move) {
    const std::size_t space = move.find(' ');
    return space == std::string_view::npos ? std::nullopt : Code::read(move.substr(space + 1));
}

std::optional<Score> score_in(std::string_view move) {
    Words words(move);
    words.expect("reply");
    const auto score = words.finish(words.score({}));
    return score ? std::optional(*score) : std::nullopt;
}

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
    const auto shares_a_digit = [&](const Clue& clue) {
        return (clue.guess.digits() & guess->digits()).any();
    };
    if (sheet_.admits(*guess) || std::ranges::none_of(sheet_.clues, shares_a_digit))
        ++next->sound_guesses_;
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
    if (moves_made <= par_ || wasted(moves_made) == 0) return 3;
    return moves_made <= par_ + kSpareGuessesForTwoStars || wasted(moves_made) == 1 ? 2 : 1;
}

std::optional<Code> Cracking::secret_on_show() const {
    return is_shown_ || standing() == Standing::Won ? std::optional(secret_) : std::nullopt;
}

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
