#include "game/menus/profile_editor.h"

#include <utility>

#include "core/school/enrolment.h"
#include "game/play/signs.h"
#include "game/player/family.h"
#include "game/player/language.h"
#include "game/ui/scenery.h"
#include "game/ui/widgets.h"

namespace wallfit {

ProfileEditor::ProfileEditor(const std::string& id, const Family& family, std::uint64_t seed)
    : child_(family.find(id) ? family.find(id)->change()
                             : Profile{family.unused_id(), least_used_picture(family.profiles())}),
      is_stored_(family.find(id) != nullptr),
      may_change_(!is_stored_ || (family.is_sure() && family.current().id == id)),
      picture_(child_.picture),
      name_(child_.name, kLongestName),
      random_(seed),
      pin_(family.grown_ups()) {
    if (!may_change_) gate_.emplace(random_.next(), Control::Done, pin_);
}

void ProfileEditor::handle(const Event& event, Reply& reply) {
    if (gate_) return handle_gate(event, reply);
    if (name_.handle(event)) return;
    if (const auto* press = std::get_if<Press>(&event);
        press && press->id.control == Control::Face) {
        picture_ = static_cast<int>(press->id.index);
    }
    if (is_press(event, Control::Delete))
        gate_.emplace(random_.next(), Control::ConfirmDelete, pin_);
    if (!is_press(event, Control::Done) && !is_key(event, Key::Enter)) return;
    if (!is_stored_ || picture_ != child_.picture || name_.text() != child_.name)
        reply.changes.push_back({.id = child_.id,
                                 .picture = picture_,
                                 .name = name_.text(),
                                 .renames = child_.renames + 1});
    reply.route = is_stored_ ? Route(ToProfiles{}) : Route(ToHome{});
    if (!is_stored_) reply.chosen_profile = child_.id;
}

void ProfileEditor::handle_gate(const Event& event, Reply& reply) {
    if (is_press(event, Control::Decline)) return gate_.reset();
    if (!gate_->handle(event, reply)) return;
    if (!std::exchange(may_change_, true)) return gate_.reset();
    reply.changes.push_back({.id = child_.id, .is_deleted = true});
    reply.route = ToProfiles{};
}

void ProfileEditor::update(const TimeStep& time, Reply& /*reply*/) {
    pin_ = Pin(time.family->grown_ups());
    if (gate_) gate_->update(time.clock, pin_);
}

void ProfileEditor::draw(Canvas& canvas) const {
    const Point centre = canvas.bounds().centre();
    draw_scenery(canvas, centre.y + 200);
    if (gate_) return draw_gate(canvas);
    draw_heading(canvas, tr("Choose your picture"), WayOut::Back);
    const Rect card =
        Rect::around(centre + Point{0, 42}, {std::min(canvas.size().w - 24, 1220.0F), 600});
    canvas.card(card);
    Rect inside = card.inset(18);
    Rect row = inside.cut_bottom(96, 10);
    const std::size_t columns = card.w > 1100 ? 12 : 10;
    for (std::size_t face = 0; face < kPictureCount; ++face) {
        const auto picture = static_cast<int>(face);
        const Rect rect =
            grid_cell(inside, columns, (kPictureCount + columns - 1) / columns, face, 5);
        const Rect slab = draw_choice(canvas, rect, {Control::Face, face}, picture == picture_);
        canvas.add(Picture{square_in(slab.inset(6)), face_of(picture)});
    }
    canvas.button(row.cut_right(200, 16),
                  {{Control::Done}, "icons/done", tr("Done"), palette::kMatch});
    if (is_stored_)
        canvas.button(row.cut_left(84, 16).inset(0, 6),
                      {{Control::Delete}, "icons/delete", {}, palette::kQuiet});
    name_.draw(canvas, row.inset(0, 4), tr("Type a name, if you like"));
}

// A child with no name is known by the face alone.
void ProfileEditor::draw_gate(Canvas& canvas) const {
    const bool has_name = !child_.name.empty();
    if (may_change_) {
        gate_->draw(canvas, delete_question_for(child_),
                    {{Control::ConfirmDelete}, "icons/delete", tr("Delete"), palette::kNo},
                    {{Control::Decline}, "icons/back", tr("Keep"), palette::kMatch});
    } else {
        gate_->draw(canvas,
                    has_name ? tr("Answer the sum to change or delete {}.", child_.name)
                             : tr("Answer the sum to change or delete this child."),
                    {{Control::Done}, "icons/done", tr("Done"), palette::kMatch},
                    {{Control::Back}, "icons/back", tr("Back"), palette::kQuiet});
    }
    canvas.add(Picture{Rect::around(canvas.bounds().centre() - Point{0, 280}, {128, 128}),
                       face_of(child_)});
}

}  // namespace wallfit
