#include "game/levels/task_board.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "game/player/language.h"
#include "game/ui/scenery.h"
#include "game/ui/widgets.h"

namespace wallfit {
namespace {

// As few rows as leave each card wider than high.
Rect place_of_card(Rect area, std::size_t cards, std::size_t index) {
    const std::size_t rows = 1U + (cards > 3 ? 1U : 0U) + (cards > 8 ? 1U : 0U);
    const std::size_t columns = (cards + rows - 1) / rows;
    const float width = std::min(area.w / real(columns), 390.0F);
    const float height = std::min(area.h / real(rows), width * 0.62F);
    return grid_cell(Rect::around(area.centre(), {width * real(columns), height * real(rows)}),
                     columns, rows, index, 14);
}

}  // namespace

TaskBoard::TaskBoard(std::vector<GivenTask> tasks, const std::string& id)
    : tasks_(std::move(tasks)) {
    const auto wanted = std::ranges::find(tasks_, id, &GivenTask::id);
    if (wanted != tasks_.end()) shown_ = static_cast<std::size_t>(wanted - tasks_.begin());
    cards_.show(given().task.puzzles);
}

void TaskBoard::handle(const Event& event, Reply& reply) {
    if (name_) return handle_naming(event, reply);
    const auto* press = std::get_if<Press>(&event);
    if (!press) return;
    switch (press->id.control) {
        case Control::Level: reply.route = ToTaskPuzzle{given().place_of(press->id.index)}; break;
        case Control::Task:
            reply.route = ToTask{tasks_.at((shown_ + 1) % tasks_.size()).id()};
            break;
        case Control::HandIn:
            is_handing_in_ = !family_->child().name.empty();
            if (!is_handing_in_) name_.emplace("", kLongestName);
            break;
        default: break;
    }
}

void TaskBoard::handle_naming(const Event& event, Reply& reply) {
    if (name_->handle(event)) return;
    if (is_press(event, Control::Decline)) return name_.reset();
    if (name_->text().empty() || (!is_press(event, Control::Done) && !is_key(event, Key::Enter)))
        return;
    ProfileChange child = family_->child().change();
    child.name = std::exchange(name_, std::nullopt)->text();
    ++child.renames;
    reply.changes.push_back(std::move(child));
    is_handing_in_ = true;
}

void TaskBoard::update(const TimeStep& time, Reply& reply) {
    family_ = time.family;
    cards_.make_one_more(*family_);
    // Only now has a new name been saved.
    if (std::exchange(is_handing_in_, false))
        reply.effects.emplace_back(HandIn{family_->child().id});
}

void TaskBoard::draw(Canvas& canvas) const {
    draw_scenery(canvas, canvas.size().h - 150);
    draw_heading(canvas, tr("My task"));
    if (tasks_.size() > 1)
        canvas.button(top_right_button(canvas.size(), 0), {{Control::Task}, "icons/games"});
    Rect area = Rect::around(canvas.bounds().centre() + Point{0, 44},
                             {std::min(canvas.size().w - 36, 1240.0F), 604});
    Rect row = area.cut_bottom(112, 12);
    bool is_all_won = true;
    for (std::size_t index = 0; index < cards_.size(); ++index) {
        const bool is_won = stars_in(family_->child(), given().place_of(index)) > 0;
        draw_puzzle(canvas, place_of_card(area, cards_.size(), index), index,
                    is_all_won && !is_won);
        is_all_won = is_all_won && is_won;
    }
    canvas.button(row.cut_right(280, 16).inset(0, 8),
                  {{Control::HandIn},
                   "icons/hand-in",
                   tr("Hand in"),
                   is_all_won ? palette::kMatch : palette::kPlain});
    draw_guide(canvas, row,
               is_all_won ? Speech{tr("All done! Now hand in your work."), Mood::Happy}
                          : Speech{tr("Choose a puzzle. If it is hard, try another.")});
    if (name_) draw_naming(canvas);
}

void TaskBoard::draw_puzzle(Canvas& canvas, Rect card, std::size_t index, bool is_next) const {
    const Rect face =
        canvas.slab(card, {Control::Level, index}, is_next ? palette::kMatch : palette::kPlain,
                    cards_.can_be_won(index));
    cards_.draw(canvas, face, index);
    draw_number_badge(canvas, {face.x - 4, face.y - 4, 44, 44}, index + 1);
    const int stars = stars_in(family_->child(), given().place_of(index));
    if (stars == 0) return;
    Rect plate{face.right() - 116, face.y - 4, 120, 44};
    canvas.add(Box{plate, palette::kFit, 22});
    plate = plate.inset(9, 5);
    for (int star = 0; star < 3; ++star)
        canvas.add(
            Picture{plate.cut_left(34), "star", star < stars ? palette::kGold : palette::kMist});
}

void TaskBoard::draw_naming(Canvas& canvas) const {
    canvas.veil();
    const Rect card = Rect::around(canvas.bounds().centre(), {820, 300});
    canvas.card(card);
    Rect inside = card.inset(28, 24);
    Rect row = inside.cut_bottom(96, 16);
    canvas.button(inside.cut_right(64, 8).cut_top(64),
                  {{Control::Decline}, "icons/close", {}, palette::kOnward});
    draw_guide(canvas, inside,
               {tr("Type your name, so that your teacher knows whose work it is.")});
    canvas.button(
        row.cut_right(240, 14),
        {{Control::Done}, "icons/hand-in", tr("Hand in"), palette::kMatch, !name_->text().empty()});
    name_->draw(canvas, row.inset(0, 4), tr("Type a name"));
}

}  // namespace wallfit
