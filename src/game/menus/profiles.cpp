#include "game/menus/profiles.h"

#include "game/player/family.h"
#include "game/player/language.h"
#include "game/ui/scenery.h"
#include "game/ui/widgets.h"

namespace wallfit {

void Profiles::handle(const Event& event, Reply& reply) {
    pager_.handle(event);
    const auto* press = std::get_if<Press>(&event);
    if (!press) return;
    switch (press->id.control) {
        case Control::Child:
            reply.chosen_profile = profiles()[press->id.index].id;
            reply.route = ToHome{};
            break;
        case Control::Edit: reply.route = ToProfileEditor{profiles()[press->id.index].id}; break;
        case Control::Corner: reply.route = ToCorner{}; break;
        case Control::NewChild: reply.route = ToProfileEditor{}; break;
        default: break;
    }
}

void Profiles::update(const TimeStep& time, Reply& /*reply*/) {
    family_ = time.family;
    pager_.update(time.size, profiles().size() + 1);
}

// Before anything has been stored, the blank profile is playing.
std::span<const Profile> Profiles::profiles() const {
    if (family_->profiles().empty() && !family_->is_unknown()) return {&family_->current(), 1};
    return family_->profiles();
}

void Profiles::draw(Canvas& canvas) const {
    draw_scenery(canvas, canvas.size().h - 110);
    draw_heading(canvas, tr("Who is playing?"), family_->is_sure() ? WayOut::Home : WayOut::None);
    if (!family_->is_sure())
        canvas.button({canvas.size().w - kHomeButton.x - 216, kHomeButton.y, 216, kHomeButton.h},
                      {{Control::Corner}, "icons/grown-up", tr("Grown-ups")});
    for (const auto& [index, card] : pager_.cells()) {
        if (index < profiles().size()) {
            draw_child(canvas, card, index);
        } else {
            canvas.button(card, {{Control::NewChild}, "icons/plus", tr("New"), palette::kOnward});
        }
    }
    pager_.draw_buttons(canvas);
    if (const auto strip = pager_.spare_strip(130))
        draw_guide(canvas, Rect::around(strip->centre(), {700, strip->h}),
                   family_->is_unknown()
                       ? Speech{tr("I cannot find your picture just now. I will keep looking."),
                                Mood::Thinking}
                       : Speech{tr("Find your picture, or press the plus for a new one.")});
}

void Profiles::draw_child(Canvas& canvas, Rect card, std::size_t index) const {
    const Profile& profile = profiles()[index];
    const bool is_playing = family_->is_sure() && profile.id == family_->current().id;
    Rect face =
        draw_choice(canvas, card, {Control::Child, index}, is_playing, palette::kPlain).inset(12);
    const float pencil_side = least_pitch(canvas.size());
    const Rect pencil = Rect(face).cut_bottom(pencil_side).cut_right(pencil_side);
    if (!profile.name.empty()) canvas.add(Text{face.cut_top(50, 2), profile.name, 28});
    face.cut_bottom(kLeastTarget / 2);
    const float side = std::min(face.w, face.h);
    canvas.add(Picture{Rect::around(face.centre(), {side, side}), face_of(profile)});
    canvas.button(pencil, {{Control::Edit, index}, "icons/edit", {}, palette::kQuiet});
}

}  // namespace wallfit
