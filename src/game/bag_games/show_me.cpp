#include "game/bag_games/show_me.h"

#include <utility>

#include "game/play/signs.h"
#include "game/player/language.h"
#include "game/ui/widgets.h"

namespace wallfit {
namespace {

// Seconds to take in a position, and between the moves played from it.
constexpr float kLookAtPosition = 2;
constexpr float kBetweenMoves = 0.6F;

}  // namespace

ShowMe::ShowMe(ToLevelResult result)
    : result_(std::move(result)), slip_(worst_slip(run_of(result_.level)).value()) {
    begin(false);
}

void ShowMe::begin(bool is_better) {
    is_better_ = is_better;
    moves_shown_ = 0;
    seconds_waited_ = 0;
    board_.emplace(result_.level.cut_to(slip_.deeds_before), Audience::Watcher);
}

void ShowMe::handle(const Event& event, Reply& /*reply*/) {
    if (const auto* press = std::get_if<Press>(&event); press && press->id.control == Control::Part)
        begin(press->id.index == 1);
}

void ShowMe::update(const TimeStep& time, Reply& reply) {
    board_->update(time, reply);
    if (!board_->is_busy()) seconds_waited_ += time.seconds;
    const bool is_shown = moves_shown_ == exchange().moves.size();
    if (!has_more() ||
        seconds_waited_ < (moves_shown_ == 0 || is_shown ? kLookAtPosition : kBetweenMoves))
        return;
    seconds_waited_ = 0;
    is_shown ? begin(true) : board_->enact(words_of(exchange().moves[moves_shown_++]), reply);
    board_->update({.size = time.size, .family = time.family, .large_text = time.large_text},
                   reply);
}

void ShowMe::draw(Canvas& canvas) const {
    const BoardLayout& layout = board_->layout();
    draw_board_backdrop(canvas, layout, result_.level.world());
    board_->draw(canvas);
    canvas.drop_targets();
    draw_heading(canvas,
                 is_better_ ? tr("This was better.") : tr("This move helped the other player."),
                 WayOut::Back);
    Rect buttons = layout.tray.inset(0, 20);
    buttons = buttons.cut_right(buttons.w * 0.5F);
    for (const bool is_better : {false, true}) {
        const std::size_t index = is_better ? 1 : 0;
        Rect face = draw_choice(canvas, grid_cell(buttons, 2, 1, index, 12), {Control::Part, index},
                                is_better == is_better_, palette::kPlain)
                        .inset(10);
        canvas.add(Text{face.cut_bottom(40), is_better ? tr("Better") : tr("As played"), 26});
        draw_ruling(canvas, square_in(face, 0.9F), is_better);
    }
}

}  // namespace wallfit
