#include "game/grown_ups/roll.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/progress/numbering.h"
#include "core/school/enrolment.h"
#include "game/grown_ups/parts.h"
#include "game/player/family.h"
#include "game/player/language.h"
#include "game/ui/scenery.h"
#include "game/ui/widgets.h"

namespace wallfit {

Roll::Roll(const Family& family, std::string unused_id)
    : family_(&family), unused_id_(std::move(unused_id)) {}

void Roll::handle(const Event& event, Reply& reply) {
    const auto* pressed = std::get_if<Press>(&event);
    const auto* typed = std::get_if<TypeText>(&event);
    if (is_deliberate(event)) problem_.clear();
    if (const auto* file = std::get_if<FileRead>(&event)) return take_list(file->bytes, file->name);
    if (preview_) {
        preview_->handle(event);
        const bool is_confirmed = is_press(event, Control::Done) || is_key(event, Key::Enter);
        if (is_confirmed) add(preview_->names(), reply);
        if (is_confirmed || is_press(event, Control::Decline)) preview_.reset();
    } else if (question_ != Question::None) {
        if (pressed) answer(pressed->id, reply);
    } else if (typed && typed->text.size() > 1 &&
               (typed->text.find_first_of("\r\n\t,;") != std::string::npos ||
                typed->text.size() > kLongestName)) {
        take_list(typed->text, tr("Pasted text"));
    } else if (is_key(event, Key::Enter)) {
        finish_typing(reply);
    } else if (chosen_.size() == 2 || !field_.handle(event)) {
        pager_.handle(event);
        if (pressed) press(pressed->id, reply);
    }
}

void Roll::take_list(std::string_view bytes, const std::string& source) {
    auto list = read_class_list(bytes);
    choose({});
    if (list) {
        preview_.emplace(std::move(*list), family_->profiles());
    } else {
        preview_.reset();
        problem_ = tr("Nobody was added. {}", worded(list.error(), source));
    }
}

void Roll::press(TargetId id, Reply& reply) {
    switch (id.control) {
        case Control::Paste: reply.effects.emplace_back(PasteText{}); break;
        case Control::Open: reply.effects.emplace_back(ReadFile{}); break;
        case Control::Done: finish_typing(reply); break;
        case Control::Delete: question_ = Question::Remove; break;
        case Control::Join: question_ = Question::Join; break;
        case Control::Decline: choose({}); break;
        case Control::Child: {
            std::vector<std::string> ids = chosen_;
            const std::string& child = family_->profiles().at(id.index).id;
            if (std::erase(ids, child) == 0) ids.push_back(child);
            if (ids.size() > 2) ids = {child};
            choose(std::move(ids));
            break;
        }
        default: break;
    }
}

void Roll::answer(TargetId id, Reply& reply) {
    if (id.control == Control::ConfirmDelete) {
        reply.changes.push_back({.id = chosen_.front(), .is_deleted = true});
    } else if (id.control == Control::Join) {
        reply.effects.emplace_back(JoinChildren{chosen_.at(id.index), chosen_.at(1 - id.index)});
    } else if (id.control != Control::Decline) {
        return;
    }
    choose({});
}

void Roll::choose(std::vector<std::string> ids) {
    chosen_ = std::move(ids);
    question_ = Question::None;
    field_ = TextField(chosen_.size() == 1 ? chosen(0).name : "", kLongestName);
}

// A typed name is always a new child, even if another has it.
void Roll::finish_typing(Reply& reply) {
    if (field_.text().empty()) return;
    const std::string name = kNameNumbering.first_from(field_.text(), [&](const std::string& free) {
        return std::ranges::none_of(family_->profiles(), [&](const Profile& other) {
            return other.name == free && std::ranges::count(chosen_, other.id) == 0;
        });
    });
    ProfileChange child = chosen_.empty() ? Profile{fmt::format("{}-{}", unused_id_, ++additions_),
                                                    least_used_picture(family_->profiles())}
                                          : chosen(0).change();
    child.name = name;
    ++child.renames;
    reply.changes.push_back(std::move(child));
    choose({});
}

void Roll::add(std::span<const std::string> names, Reply& reply) {
    reply.changes =
        enrol(names, family_->profiles(), fmt::format("{}-{}", unused_id_, ++additions_));
}

const Profile& Roll::chosen(std::size_t which) const { return *family_->find(chosen_.at(which)); }

void Roll::update(const TimeStep& time, Reply& /*reply*/) {
    family_ = time.family;
    // Another window may have removed one.
    if (std::ranges::any_of(chosen_, [&](const std::string& id) { return !family_->find(id); }))
        choose({});
    lay_out_name_cards(pager_, time.size, family_->profiles().size());
    if (preview_) preview_->lay_out(time.size);
}

void Roll::draw(Canvas& canvas) const {
    draw_corner_backdrop(canvas);
    if (preview_) return preview_->draw(canvas);
    const std::vector<Profile>& children = family_->profiles();
    draw_corner_heading(
        canvas, {{Control::Back}, "icons/back"}, tr("Class list"),
        children.empty() ? "" : tr("Choose a child to rename or remove, or two to join."));
    if (children.empty() && problem_.empty())
        draw_guide(canvas, Rect::around(canvas.bounds().centre(), {760, 150}),
                   {tr("Copy the names from your spreadsheet, and press Paste. Or open a list, or "
                       "type each name.")});
    for (const auto& [index, card] : pager_.cells()) {
        const Profile& child = children[index];
        const bool is_chosen = std::ranges::count(chosen_, child.id) > 0;
        draw_name_card(canvas,
                       draw_choice(canvas, card.inset(-3, -2), {Control::Child, index}, is_chosen,
                                   palette::kPlain),
                       face_of(child), name_or_none(child.name));
    }
    pager_.draw_buttons(canvas);
    if (!problem_.empty()) {
        const Rect card = Rect::around(canvas.bounds().centre(), {860, 190});
        canvas.cover(card);
        draw_guide(canvas, card.inset(10), {problem_, Mood::Thinking});
    }
    draw_tools(canvas);
    if (question_ != Question::None) draw_question(canvas);
}

void Roll::draw_tools(Canvas& canvas) const {
    Rect row = corner_tool_row(canvas.size());
    if (chosen_.empty()) {
        canvas.button(row.cut_left(190, 10),
                      {{Control::Paste}, "icons/paste", tr("Paste"), palette::kHelp});
        canvas.button(row.cut_left(190, 10), {{Control::Open}, "icons/open", tr("Open")});
    } else {
        canvas.button(row.cut_left(190, 10), {{Control::Decline}, "icons/close", tr("Cancel")});
    }
    if (chosen_.size() == 2)
        return canvas.button(
            row, {{Control::Join}, "icons/give", tr("These two are one child"), palette::kOnward});
    if (chosen_.size() == 1)
        canvas.button(row.cut_left(190, 10),
                      {{Control::Delete}, "icons/delete", tr("Delete"), palette::kNo});
    const Button done = chosen_.empty()
                            ? Button{{Control::Done}, "icons/plus", tr("Add"), palette::kMatch}
                            : Button{{Control::Done}, "icons/edit", tr("Rename"), palette::kMatch};
    canvas.button(row.cut_right(190, 10),
                  {done.id, done.icon, done.label, done.paint, !field_.text().empty()});
    field_.draw(canvas, row, tr("Type a name"));
}

void Roll::draw_question(Canvas& canvas) const {
    canvas.veil();
    const Rect card = Rect::around(canvas.bounds().centre(), {880, 340});
    canvas.card(card);
    Rect inside = card.inset(28, 22);
    Rect row = inside.cut_bottom(96, 12);
    if (question_ == Question::Remove) {
        canvas.add(Picture{Rect::around(inside.cut_left(150, 16).centre(), {140, 140}),
                           face_of(chosen(0))});
        canvas.add(Text{inside, delete_question_for(chosen(0)), 30, palette::kInk, Align::Left});
        canvas.button(row.cut_left(row.w / 2 - 8, 16),
                      {{Control::ConfirmDelete}, "icons/delete", tr("Delete"), palette::kNo});
        return canvas.button(row, {{Control::Decline}, "icons/back", tr("Keep"), palette::kMatch});
    }
    canvas.button(Rect(inside).cut_top(64).cut_right(64),
                  {{Control::Decline}, "icons/close", {}, palette::kOnward});
    canvas.add(Text{inside.inset(80, 0),
                    tr("Their work will be put together, for good. Which name and picture stay?"),
                    30});
    for (const std::size_t which : {0U, 1U}) {
        draw_name_card(
            canvas,
            canvas.slab(grid_cell(row, 2, 1, which, 16), {Control::Join, which}, palette::kQuiet),
            face_of(chosen(which)), name_or_none(chosen(which).name));
    }
}

}  // namespace wallfit
