#include "game/wall/inspector.h"

#include <functional>

namespace wallfit {
namespace {

std::optional<BarFacts> facts_about(const WallHistory& history, std::size_t position) {
    const Wall& wall = history.puzzle().wall();
    if (position >= wall.size()) return std::nullopt;
    const BarOrigin origin = wall.origin_of(position);
    BarFacts facts{position, wall.height_at(position), 0, origin.after_seam};
    if (position + kPieceBars <= wall.size()) facts.window = wall.window_at(position);
    for (std::size_t builds = 0;; ++facts.built_by) {
        const bool is_build = history.moves()[facts.built_by].action == Action::Build;
        if (is_build && builds++ == origin.build) return facts;
    }
}

}  // namespace

void Inspector::update(const WallHistory& history, std::size_t revision,
                       std::optional<Piece> in_hand) {
    const bool wall_changed = revision_ != revision;
    revision_ = revision;
    const auto piece = probe_ ? probe_ : in_hand;
    if (wall_changed || piece != piece_) {
        piece_ = piece;
        fits_.clear();
        if (piece) fits_ = history.puzzle().wall().positions_of(shape_sought_by(*piece));
    }
    if (pointed_ && (wall_changed || !bar_ || bar_->position != *pointed_)) {
        bar_ = facts_about(history, *pointed_);
    }
}

void Inspector::draw(Canvas& canvas, const WallView& view) const {
    // A moving wall is the one before the move, which these positions do not describe.
    if (view.motion) return;
    const float cell = view.camera.cell();
    const std::size_t end = std::min(view.size(), view.first_visible() + view.visible_count());
    for (std::size_t position = view.first_visible(); position < end; ++position) {
        if (!view.wall.origin_of(position).after_seam) continue;
        const float rows =
            real(std::max(view.wall.height_at(position - 1), view.wall.height_at(position)));
        const Point top = view.foot_of(position) - Point{0, cell * rows + 8};
        canvas.add(Box{{top.x - 1.5F, top.y, 3, cell * rows + 14}, palette::kInk});
        canvas.add(Picture{{top.x - 8, top.y - 12, 16, 16}, "seam"});
    }
    draw_fits(canvas, view);
    if (!bar_) return;
    const float height = cell * real(bar_->height);
    const Point corner = view.foot_of(bar_->position);
    canvas.add(
        Outline{Rect{corner.x, corner.y - height, cell, height}.inset(-2), palette::kInk, 7});
}

void Inspector::draw_fits(Canvas& canvas, const WallView& view) const {
    const std::size_t end = view.first_visible() + view.visible_count();
    for (auto fit = std::ranges::upper_bound(fits_, end, std::greater{});
         fit != fits_.end() && *fit + kPieceBars > view.first_visible(); ++fit) {
        const bool chosen = fit == fits_.begin();
        const float rows = real(view.wall.height_at(*fit) + piece_->turned().front());
        const Rect rectangle = view.columns(static_cast<double>(*fit), rows);
        canvas.add(Outline{rectangle.inset(chosen ? -3 : -1), palette::kInspect, 8,
                           chosen ? 5.0F : 2.5F, !chosen});
    }
}

}  // namespace wallfit
