#include "core/stress/output.h"

#include <algorithm>
#include <utility>

#include "core/text/scanner.h"
#include "core/wall/generator.h"

namespace wallfit::stress {
namespace {

constexpr std::size_t kKeptStart = 4096;
constexpr std::size_t kKeptLineEnd = 32;
constexpr std::string_view kBlanks = " \t\r";

}  // namespace

void Output::take(std::string_view bytes) {
    size_ += bytes.size();
    start_ += bytes.substr(0, kKeptStart - start_.size());
    while (!bytes.empty()) {
        const std::string_view line = bytes.substr(0, bytes.find('\n'));
        line_end_ += line.substr(line.size() - std::min(line.size(), kKeptLineEnd));
        line_end_.erase(0, line_end_.size() - std::min(line_end_.size(), kKeptLineEnd));
        if (line.size() == bytes.size()) return;
        end_line();
        bytes.remove_prefix(line.size() + 1);
    }
}

void Output::end_line() {
    const std::string line = std::exchange(line_end_, {});
    const std::size_t hash = line.rfind('#');
    has_other_text_ = has_other_text_ || hash != line.find_first_not_of(kBlanks);
    if (hash == std::string::npos) return;

    Scanner scanner(std::string_view(line).substr(hash + 1));
    const int number = scanner.next_number().value_or(0);
    const int mark = scanner.next_number().value_or(-1);
    const Score score{static_cast<std::size_t>(number), mark};
    if (number < 1 || score.case_number > kContestCases ||
        (mark != 0 && mark != kOddMark && mark != GameFile{}.mark) || scanner.find_word() ||
        (!scores_.empty() && scores_.back() == score)) {
        has_other_text_ = true;
    } else {
        scores_.push_back(score);
    }
}

Scores Output::scores(std::size_t cases, int full_mark) const {
    Output whole = *this;
    whole.end_line();
    const auto end = whole.scores_.end();
    Scores scores;
    for (auto from = whole.scores_.begin(); scores.passes.size() < cases; ++from) {
        const std::size_t number = scores.passes.size() + 1;
        const auto full = std::find(from, end, Score{number, full_mark});
        from = full != end ? full : std::find(from, end, Score{number, 0});
        if (from == end) break;
        scores.passes.push_back(from == full);
    }
    scores.has_other_text = whole.has_other_text_ || whole.scores_.size() > scores.passes.size();
    return scores;
}

}  // namespace wallfit::stress
