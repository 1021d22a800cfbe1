#include "game/puzzles/sweets/frame.h"

#include "core/puzzles/sweets/strategy.h"
#include "game/player/language.h"
#include "game/puzzles/sweets/pictures.h"

namespace wallfit::sweets {
namespace {

constexpr float kGhostOpacity = 0.4F;
constexpr float kFaintOpacity = 0.55F;

class FramePainter {
public:
    FramePainter(Canvas& canvas, const Frame& frame, const Situation& now)
        : canvas_(canvas),
          shown_(frame),
          position_(frame.position),
          hint_step_(frame.hinted == 0 ? 0 : now.hint_step),
          layout_(now.stage),
          box_(canvas, layout_, position_.setup()) {
        if (hint_step_ > 1 && reason_for(position_.box(), shown_.hinted) == Reason::Table)
            example_ = example_in(position_.box() ^ shown_.hinted);
    }

    void draw() {
        draw_goal(canvas_, layout_, position_.setup());
        draw_players(canvas_, layout_, position_, shown_.animation, hopeful());
        box_.draw_box();
        draw_hint_bands();
        draw_bands();
        draw_crumbs();
        draw_sweets();
        if (shown_.losing_bite) draw_losing_bite(*shown_.losing_bite);
        draw_hint();
        box_.draw_twins(in_cups(), shown_.animation.twins_opacity());
        for (const Flight& flight : shown_.animation.flights()) box_.draw_flight(flight);
    }

private:
    [[nodiscard]] Cells in_cups() const { return position_.box() | shown_.animation.uneaten(); }

    [[nodiscard]] float told_since(float time) const {
        return shown_.losing_bite->watch.share(time, 0.25F);
    }

    [[nodiscard]] std::optional<Seat> hopeful() const {
        if (shown_.losing_bite && told_since(LosingBite::kVerdictTime) > 0) return Seat::Second;
        return hint_step_ > 1 ? std::optional(Seat::First) : std::nullopt;
    }

    [[nodiscard]] float opacity_of(Cell cell) const {
        if (!shown_.losing_bite) return 1;
        if (holds(shown_.losing_bite->bite, only(cell))) return kGhostOpacity;
        if (!holds(shown_.losing_bite->answer, only(cell))) return 1;
        return 1 - (1 - kGhostOpacity) * told_since(LosingBite::kAnswerTime);
    }

    void draw_hint_bands() {
        if (example_) {
            box_.draw_band(example_->bite, colour_of(Seat::Second).faded(kFaintOpacity));
            box_.draw_band(example_->answer, colour_of(Seat::First).faded(kFaintOpacity));
        }
        if (hint_step_ > 1) box_.draw_band(shown_.hinted, palette::kGold);
        if (hint_step_ == 1 && !is_echo(position_, shown_.hinted)) {
            box_.draw_band(line_through(position_.box(), shown_.hinted),
                           palette::kGold.faded(kFaintOpacity));
        }
    }

    void draw_bands() {
        if (const auto& miss = shown_.losing_bite) {
            box_.draw_band(miss->bite, colour_of(Seat::First));
            box_.draw_band(miss->answer,
                           colour_of(Seat::Second).faded(told_since(LosingBite::kAnswerTime)));
        }
        box_.draw_band(shown_.animation.answer_on_show(), colour_of(Seat::Second));
        const Colour own = colour_of(position_.turn());
        box_.draw_band(shown_.pick.bite(), own);
        box_.draw_in_cups(shown_.pick.within_reach(position_.box()), "sweets/reach", own, 1);
        box_.draw_in_cups(shown_.pick.gap(), "icons/close", palette::kGap, 0.6F);
    }

    // They keep the last bite on show, for a child who looked away.
    void draw_crumbs() {
        if (position_.bites().empty()) return;
        const Cells crumbs = position_.bites().back() & ~in_cups() & ~shown_.pick.gap();
        box_.draw_in_cups(crumbs, "sweets/crumbs", palette::kInk, 0.7F);
    }

    void draw_sweets() {
        for (const Cell cell : each_of(in_cups())) {
            const bool is_raised = holds(shown_.pick.bite(), only(cell)) ||
                                   canvas_.is_considering(part_target(Part::Sweet, cell));
            box_.draw_sweet(cell, shown_.animation.size_of(cell) * (is_raised ? 1.1F : 1),
                            opacity_of(cell));
        }
        for (const Cell cell : each_of(position_.box()))
            canvas_.add_target(layout_.target_of(cell), part_target(Part::Sweet, cell), Grip::Both);
    }

    void draw_losing_bite(const LosingBite& miss) {
        const Rival rival = position_.setup().rival;
        box_.draw_twins(position_.box() ^ miss.bite ^ miss.answer,
                        told_since(LosingBite::kVerdictTime));
        box_.draw_in_cups(miss.bite, "icons/close", palette::kGap, 0.4F);
        box_.draw_badge(miss.bite, face_of(Seat::First, rival));
        if (told_since(LosingBite::kAnswerTime) > 0)
            box_.draw_badge(miss.answer, face_of(Seat::Second, rival));
    }

    void draw_hint() {
        if (hint_step_ == 1 && is_echo(position_, shown_.hinted))
            box_.draw_rays_through_middle(position_.bites().back());
        if (hint_step_ < 2) return;
        Cells left = position_.box() ^ shown_.hinted;
        if (example_) {
            left ^= example_->bite | example_->answer;
            box_.draw_badge(example_->bite, face_of(Seat::Second, position_.setup().rival));
            box_.draw_badge(example_->answer, face_of(Seat::First, position_.setup().rival));
        }
        box_.draw_twins(left, 1);
        box_.draw_badge(shown_.hinted, "icons/hint");
    }

    Canvas& canvas_;
    const Frame& shown_;
    const Position& position_;
    int hint_step_;
    Layout layout_;
    BoxPicture box_;
    std::optional<Exchange> example_;  // Stands in for a reason that no picture could show whole.
};

}  // namespace

bool is_echo(const Position& position, Cells bite) {
    return !position.bites().empty() && bite == mirrored(position.bites().back());
}

void draw_frame(Canvas& canvas, const Frame& frame, const Situation& now) {
    FramePainter(canvas, frame, now).draw();
    if (frame.position.standing() != Standing::Playing) return;
    const bool has_pick = frame.pick.bite() != 0;
    canvas.button(now.main_button,
                  {kEatButton, "sweets/eat", tr("Eat"), palette::kMatch, has_pick});
    if (!has_pick && frame.position.can_refill()) {
        canvas.button(now.other_button,
                      {kRefillButton, "keepsakes/sweets", tr("New box"), palette::kBuild});
    } else {
        canvas.button(now.other_button,
                      {kPutBackButton, "icons/close", tr("Put back"), palette::kPlain, has_pick});
    }
}

}  // namespace wallfit::sweets
