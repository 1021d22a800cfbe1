#include "game/menus/settings.h"

#include <array>

#include "game/player/family.h"
#include "game/player/language.h"
#include "game/player/pin.h"
#include "game/ui/scenery.h"
#include "game/ui/widgets.h"

namespace wallfit {
namespace {

struct SwitchRow {
    bool Preferences::*field;
    std::string_view icon;
    const char* label;
};

constexpr auto kSwitchRows = std::to_array<SwitchRow>({
    {&Preferences::large_text, "icons/large-text", tr_later("Larger text")},
    {&Preferences::high_contrast, "icons/contrast", tr_later("High contrast")},
    {&Preferences::numerals, "icons/numerals", tr_later("Numbers on bricks")},
    {&Preferences::reduced_motion, "icons/still", tr_later("Less motion")},
    {&Preferences::read_aloud, "icons/speak", tr_later("Read aloud")},
    {&Preferences::music, "icons/music", tr_later("Music")},
});

constexpr std::array<std::string_view, kAnimationSpeeds.size()> kSpeedPictures{"snail", "faces/cat",
                                                                               "faces/rabbit"};

constexpr float kSettingGap = 10;

void draw_switch(Canvas& canvas, Rect rect, std::size_t index) {
    const SwitchRow& row = kSwitchRows.at(index);
    const bool is_possible = row.field != &Preferences::read_aloud || canvas.has_voice();
    const bool is_set = is_possible && canvas.preferences().*row.field;
    Rect face =
        canvas.slab(rect, {Control::Switch, index}, palette::kQuiet, is_possible).inset(14, 6);
    canvas.add(Picture{Rect::around(face.cut_left(48, 12).centre(), {48, 48}), row.icon});
    if (!is_possible)
        return canvas.add(Text{face,
                               tr("There is no voice on this device. On Linux, install espeak-ng."),
                               20, palette::kSoftInk, Align::Left});
    Rect track = Rect::around(face.cut_right(84, 8).centre(), {84, 46});
    canvas.add(Box{track, is_set ? palette::kFit : palette::kSlate, 23});
    const Rect knob = (is_set ? track.cut_right(46) : track.cut_left(46)).inset(4);
    canvas.add(Box{knob, palette::kWhite, 19});
    if (is_set) canvas.add(Picture{knob.inset(6), "icons/done", palette::kFit});
    canvas.add(Text{face, tr(row.label), 25, palette::kInk, Align::Left});
}

void draw_speeds(Canvas& canvas, Rect area) {
    canvas.add(Text{area.cut_top(40, 4), tr("Speed"), 25, palette::kInk, Align::Left});
    const float width = (area.w + kSettingGap) / real(kSpeedPictures.size()) - kSettingGap;
    for (std::size_t speed = 0; speed < kSpeedPictures.size(); ++speed) {
        const Rect face =
            draw_choice(canvas, area.cut_left(width, kSettingGap), {Control::Speed, speed},
                        canvas.preferences().speed == static_cast<int>(speed));
        canvas.add(Picture{Rect::around(face.centre(), {face.h - 16, face.h - 16}),
                           kSpeedPictures.at(speed)});
    }
}

void draw_volumes(Canvas& canvas, Rect area) {
    canvas.add(Text{area.cut_top(40, 4), tr("Volume"), 25, palette::kInk, Align::Left});
    const float width = (area.w + kSettingGap) / kLoudest - kSettingGap;
    for (int volume = 1; volume <= kLoudest; ++volume) {
        const Rect face = draw_choice(canvas, area.cut_left(width, kSettingGap),
                                      {Control::Volume, static_cast<std::size_t>(volume)},
                                      canvas.preferences().volume == volume);
        const float side = 18 + 8 * real(volume);
        canvas.add(Picture{Rect::around(face.centre(), {side, side}), "icons/sound-on"});
    }
}

}  // namespace

void Settings::handle(const Event& event, Reply& reply) {
    const auto* press = std::get_if<Press>(&event);
    if (!press) return;
    const std::size_t index = press->id.index;
    Preferences wanted = preferences_of(family_->current());
    switch (press->id.control) {
        case Control::Switch: wanted.*kSwitchRows.at(index).field ^= true; break;
        case Control::Speed: wanted.speed = static_cast<int>(index); break;
        case Control::Volume: wanted.volume = static_cast<int>(index); break;
        case Control::Language: wanted.language = kLanguages.at(index).code; break;
        case Control::Pin: reply.route = ToPinEditor{}; return;
        default: return;
    }
    reply.changes = {change_towards(wanted, family_->current())};
    reply.play({press->id.control == Control::Volume ? Sound::Fit : Sound::Tap});
}

void Settings::update(const TimeStep& time, Reply& /*reply*/) { family_ = time.family; }

void Settings::draw(Canvas& canvas) const {
    const Point centre = canvas.bounds().centre();
    draw_scenery(canvas, centre.y + 200);
    if (family_->is_with_grown_ups()) {
        draw_heading(canvas, tr("Grown-ups’ settings"), WayOut::Back, 260);
        canvas.button(
            {canvas.size().w - kHomeButton.x - 230, kHomeButton.y, 230, kHomeButton.h},
            {{Control::Pin},
             "icons/lock",
             Pin(family_->grown_ups()).is_set() ? tr("Change the PIN") : tr("Set a PIN")});
    } else {
        draw_heading(canvas, tr("Settings"));
        canvas.add(
            Picture{{canvas.size().w - 92, kHomeButton.y, 72, 72}, face_of(family_->current())});
    }
    const bool is_wide = is_phone_shaped(canvas.size());
    const Rect card = Rect::around(centre + Point{0, 42}, {is_wide ? 1360.0F : 920.0F, 604});
    canvas.card(card);
    Rect inside = card.inset(22, 20).moved(0, -3);
    const Rect languages = is_wide ? inside.cut_right(410, 30) : inside.cut_bottom(126, 10);
    const float pitch = (inside.h + 8) / real(kSwitchRows.size());
    Rect left = inside.cut_left(inside.w / 2, 24);
    for (std::size_t index = 0; index < kSwitchRows.size(); ++index)
        draw_switch(canvas, left.cut_top(pitch - 8, 8), index);
    draw_speeds(canvas, inside.cut_top(160, 30));
    draw_volumes(canvas, inside.cut_top(140));
    draw_languages(canvas, languages, Control::Language, translations_in_use().language);
}

}  // namespace wallfit
