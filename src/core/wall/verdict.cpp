#include "core/wall/verdict.h"

#include "core/wall/fit.h"

namespace wallfit {

std::optional<std::size_t> position_named(const Wall& wall, Answer answer) {
    if (answer < 1) return std::nullopt;
    const auto position = static_cast<std::size_t>(answer - 1);
    return position + kPieceBars <= wall.size() ? std::optional(position) : std::nullopt;
}

std::optional<MistakeKind> mistake_in(const Wall& wall, const Piece& piece, Answer answer) {
    const auto fit = wall.find(piece);
    if (answer == kNoFit) return fit ? std::optional(MistakeKind::MissedFit) : std::nullopt;
    const auto named = position_named(wall, answer);
    if (!named) return MistakeKind::OffWall;
    if (named == fit) return std::nullopt;
    return rest_on(wall.window_at(*named), piece).fits() ? MistakeKind::NotRightmost
                                                         : MistakeKind::Gaps;
}

}  // namespace wallfit
