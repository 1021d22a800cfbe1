#include "game/menus/profiles.h"

#include "game/play/signs.h"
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
    // With room for the buttons that turn pages only if there are any.
    constexpr std::size_t kMostOnOnePage = 50;
    const std::size_t cards = profiles().size() + 1;
    const float spare = cards > 8 && cards <= kMostOnOnePage ? 76 : 0;
    pager_.update_to_fit({time.size.w, time.size.h + spare}, cards, kLargestCard, {94, 122});
}

// Before anything has been stored, the blank profile is playing.
std::span<const Profile> Profiles::profiles() const {
    if (family_->profiles().empty() && !family_->is_unknown()) return {&family_->current(), 1};
    return family_->profiles();
}

void Profiles::draw(Canvas& canvas) const {
    draw_scenery(canvas, canvas.size().h - 110);
    draw_heading(canvas, tr("Who is playing?"), family_->is_sure() ? WayOut::Home : WayOut::None,
                 244);
    if (!family_->is_sure())
        canvas.button({canvas.size().w - kHomeButton.x - 216, kHomeButton.y, 216, kHomeButton.h},
                      {{Control::Corner}, "icons/grown-up", tr("Grown-ups")});
    for (const auto& [index, card] : pager_.cells()) {
        if (index < profiles().size()) {
            draw_child(canvas, card, index);
        } else {
            canvas.button(is_class() ? card.inset(-5, -3) : card,
                          {{Control::NewChild}, "icons/plus", tr("New"), palette::kOnward});
        }
    }
    pager_.draw_buttons(canvas);
    if (const auto strip = pager_.spare_strip(130); strip && profiles().size() < 8)
        draw_guide(canvas, Rect::around(strip->centre(), {700, strip->h}),
                   family_->is_unknown()
                       ? Speech{tr("I cannot find your picture just now. I will keep looking."),
                                Mood::Thinking}
                       : Speech{tr("Find your picture, or press the plus for a new one.")});
}

void Profiles::draw_child(Canvas& canvas, Rect card, std::size_t index) const {
    const Profile& profile = profiles()[index];
    const bool is_playing = family_->is_sure() && profile.id == family_->current().id;
    Rect face = draw_choice(canvas, is_class() ? card.inset(-5, -3) : card, {Control::Child, index},
                            is_playing, palette::kPlain);
    if (is_class()) {
        face = face.inset(4);
        const Rect label = face.cut_bottom(std::max(36.0F, face.h * 0.3F), 2);
        canvas.add(
            Text{label, name_on_two_lines(profile.name, label.w), std::min(24.0F, label.h * 0.5F)});
        canvas.add(Picture{square_in(face), face_of(profile)});
        if (is_playing)
            canvas.button(top_right_button(canvas.size(), 0),
                          {{Control::Edit, index}, "icons/edit"});
        return;
    }
    face = face.inset(12);
    const float pencil_side = least_pitch(canvas.size());
    const Rect pencil = Rect(face).cut_bottom(pencil_side).cut_right(pencil_side);
    if (!profile.name.empty()) canvas.add(Text{face.cut_top(50, 2), profile.name, 28});
    face.cut_bottom(kLeastTarget / 2);
    const float side = std::min(face.w, face.h);
    canvas.add(Picture{Rect::around(face.centre(), {side, side}), face_of(profile)});
    canvas.button(pencil, {{Control::Edit, index}, "icons/edit", {}, palette::kQuiet});
}

}  // namespace wallfit
