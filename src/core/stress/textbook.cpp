#include "core/stress/textbook.h"

#include <algorithm>
#include <array>
#include <cstddef>

namespace wallfit::stress {
namespace {

using Heights = std::array<int, kPieceBars>;

unsigned decimal_shape(const Heights& heights) {
    const int low = std::ranges::min(heights);
    int shape = 0;
    for (const int height : heights) shape = shape * 10 + height - low;
    return static_cast<unsigned>(shape);
}

}  // namespace

void Textbook::clear() {
    for (unsigned id = 1; id <= built_; ++id) {
        if (bars_[id].shape != kShapeless) windows_[bars_[id].shape].clear();
    }
    std::ranges::fill(removed_, 0);
    built_ = last_ = 0;
}

void Textbook::build(const Piece& piece) {
    for (const int height : piece.bars()) {
        bars_[++built_] = {height, last_};
        bars_[last_].right = built_;
        last_ = built_;
        reindex(last_);
    }
}

Answer Textbook::match(const Piece& piece) {
    const auto& ids =
        windows_[decimal_shape({-piece[4], -piece[3], -piece[2], -piece[1], -piece[0]})];
    if (ids.empty()) return kNoFit;
    unsigned left = *ids.rbegin();
    unsigned right = bars_[left].right;
    unsigned position = left - 4;
    for (unsigned i = left; i > 0; i &= i - 1) position -= removed_[i];
    for (int n = 0; n < 5; ++n, left = bars_[left].left) {
        forget(left);
        for (unsigned i = left; i <= kMostBars; i += i & -i) ++removed_[i];
    }
    bars_[left].right = right;
    (right != 0 ? bars_[right].left : last_) = left;
    for (int n = 0; n < 4 && right != 0; ++n, right = bars_[right].right) reindex(right);
    return static_cast<Answer>(position);
}

void Textbook::forget(unsigned id) {
    if (bars_[id].shape != kShapeless) windows_[bars_[id].shape].erase(id);
    bars_[id].shape = kShapeless;
}

void Textbook::reindex(unsigned id) {
    forget(id);
    Heights heights{};
    unsigned at = id;
    for (std::size_t i = heights.size(); i > 0; --i, at = bars_[at].left) {
        if (at == 0) return;
        heights[i - 1] = bars_[at].height;
    }
    bars_[id].shape = decimal_shape(heights);
    auto& ids = windows_[bars_[id].shape];
    ids.insert(ids.end(), id);
}

}  // namespace wallfit::stress
