#include "game/screens/profiles.h"

#include "game/family.h"
#include "game/scenery.h"
#include "game/widgets.h"
#include "game/words.h"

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
        case Control::NewChild: reply.route = ToProfileEditor{}; break;
        default: break;
    }
}

void Profiles::update(const Beat& beat, Reply& /*reply*/) {
    family_ = beat.family;
    pager_.update(beat.size, profiles().size() + 1);
}

// Before anything has been stored, the blank profile is playing.
std::span<const Profile> Profiles::profiles() const {
    if (family_->profiles().empty()) return {&family_->current(), 1};
    return family_->profiles();
}

void Profiles::draw(Canvas& canvas) const {
    draw_scenery(canvas, canvas.size().h - 110);
    draw_heading(canvas, tr("Who is playing?"));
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
                   {tr("Find your picture, or press the plus for a new one.")});
}

void Profiles::draw_child(Canvas& canvas, Rect card, std::size_t index) const {
    const Profile& profile = profiles()[index];
    Rect face = draw_choice(canvas, card, {Control::Child, index},
                            profile.id == family_->current().id, palette::kPlain)
                    .inset(12);
    Rect row = face.cut_bottom(56);
    if (!profile.name.empty()) canvas.add(Text{face.cut_bottom(40), profile.name, 26});
    canvas.add(Picture{Rect::around(face.centre(), {face.h, face.h}), face_of(profile)});
    canvas.button(row.cut_right(56), {{Control::Edit, index}, "icons/edit", {}, palette::kQuiet});
    int stars = 0;
    for (const auto& [level, earned] : profile.stars) stars += earned;
    canvas.add(
        Picture{Rect::around(row.cut_left(44, 4).centre(), {40, 40}), "star", palette::kGold});
    canvas.add(Text{row, std::to_string(stars), 28, palette::kInk, Align::Left});
}

}  // namespace wallfit
