#include "game/grown_ups/task_list.h"

#include <algorithm>
#include <cstddef>
#include <variant>

#include "game/grown_ups/class_table.h"
#include "game/grown_ups/parts.h"
#include "game/play/puzzle_cards.h"
#include "game/play/signs.h"
#include "game/player/language.h"
#include "game/ui/scenery.h"
#include "game/ui/widgets.h"

namespace wallfit {
namespace {

bool has_finished(const Profile& child, const GivenTask& given) {
    for (std::size_t index = 0; index < given.task.puzzles.size(); ++index) {
        if (stars_in(child, given.place_of(index)) == 0) return false;
    }
    return true;
}

}  // namespace

TaskList::TaskList(const Family& family)
    : tasks_(tasks_of(family.grown_ups(), family.profiles())), children_(family.profiles().size()) {
    for (const GivenTask& given : tasks_)
        finishers_.push_back(static_cast<std::size_t>(std::ranges::count_if(
            family.profiles(), [&](const Profile& child) { return has_finished(child, given); })));
}

void TaskList::handle(const Event& event, Reply& reply) {
    pager_.handle(event);
    const auto* press = std::get_if<Press>(&event);
    if (!press) return;
    doomed_.reset();
    const auto [control, index] = press->id;
    switch (control) {
        case Control::Edit: reply.route = ToChooser{ToChooser::Purpose::Task}; break;
        case Control::Task:
            reply.route = ToCorner{.is_past_gate = true, .task = tasks_.at(index).code};
            break;
        case Control::Share: reply.route = ToNewTask{tasks_.at(index).task}; break;
        case Control::Delete: doomed_ = index; break;
        case Control::ConfirmDelete:
            tasks_.at(index).is_put_away = true;
            keep_task(reply.changes.emplace_back(Profile{kNoOwner}), tasks_.at(index));
            reply.route = ToTasks{};
            break;
        default: break;
    }
}

void TaskList::update(const TimeStep& time, Reply& /*reply*/) {
    pager_.update(time.size, 1 + tasks_.size());
}

void TaskList::draw(Canvas& canvas) const {
    draw_corner_backdrop(canvas);
    draw_corner_heading(canvas, {{Control::Back}, "icons/back"}, tr("Tasks"), "");
    for (const auto& [index, card] : pager_.cells()) {
        if (index == 0) {
            canvas.button(card, {{Control::Edit}, "icons/plus", tr("New task"), palette::kHelp});
        } else {
            draw_task(canvas, card, index - 1);
        }
    }
    pager_.draw_buttons(canvas);
    if (const auto strip = pager_.spare_strip(130))
        draw_guide(canvas, Rect::around(strip->centre(), {760, strip->h}),
                   {tr("A task is up to twelve puzzles, which you hand out as one code.")});
}

void TaskList::draw_task(Canvas& canvas, Rect card, std::size_t index) const {
    const GivenTask& given = tasks_[index];
    canvas.card(card);
    Rect inside = card.inset(12, 14).moved(0, -2);
    if (doomed_ == index)
        return draw_delete_question(canvas, inside, tr("Delete this task?"), index);

    Rect row = inside.cut_bottom(58, 6);
    canvas.add(Text{inside.cut_top(34), title_of(given), 24});
    canvas.add(Text{inside.cut_bottom(28), tr("Finished: {0} of {1}", finishers_[index], children_),
                    19, palette::kSoftInk});
    for (std::size_t puzzle = 0; puzzle < given.task.puzzles.size(); ++puzzle)
        canvas.add(Picture{square_in(grid_cell(inside.inset(4), 6, 2, puzzle, 4)),
                           emblem_of(given.task.puzzles[puzzle])});
    const float width = least_pitch(canvas.size(), 60) - 6;
    const Rect bin = row.cut_right(width, 6);
    const Rect share = row.cut_right(width, 6);
    canvas.button(row, {{Control::Task, index}, "icons/table", tr("Results"), palette::kMatch});
    canvas.button(share, {{Control::Share, index}, "icons/share", {}, palette::kHelp});
    canvas.button(bin, {{Control::Delete, index}, "icons/delete", {}, palette::kQuiet});
}

}  // namespace wallfit
