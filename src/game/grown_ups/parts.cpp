#include "game/grown_ups/parts.h"

#include <fmt/format.h>

#include "game/player/language.h"
#include "game/ui/scenery.h"
#include "game/ui/widgets.h"
#include "game/ui/worlds.h"

namespace wallfit {

std::string label_of(MistakeKind kind) {
    switch (kind) {
        case MistakeKind::MirrorImage: return tr("Mirror image");
        case MistakeKind::OffByOne: return tr("Off by one");
        case MistakeKind::NotRightmost: return tr("Not the rightmost");
        default: break;
    }
    return tr("Other wrong tries");
}

std::string label_of(Footing footing) {
    switch (footing) {
        case Footing::Secure: return tr("Going well");
        case Footing::Shaky: return tr("With effort");
        case Footing::Stuck: return tr("Struggling");
        case Footing::Untried: break;
    }
    return "";
}

// Pale, middling and dark, so that they differ without colour too.
Colour colour_of(Footing footing) {
    constexpr std::array<Colour, 4> kColours{palette::kMist, Colour{0xD5F5EA}, Colour{0xFFD263},
                                             Colour{0xC22743}};
    return kColours.at(static_cast<std::size_t>(footing));
}

std::string sentence_of(const Suggestion& suggestion) {
    const std::string skill = label_of(suggestion.skill);
    switch (suggestion.why) {
        using enum Suggestion::Why;
        case MirrorImages:
            return tr("Practise “{}”: pieces are often mixed up with their mirror images.", skill);
        case OffByOnes:
            return tr("Practise “{}”: a bar is often one too tall or too short.", skill);
        case NotRightmosts:
            return tr("Practise “{}”: a fit further to the right is often missed.", skill);
        case Struggles: return tr("Practise “{}”: it still takes hints or several tries.", skill);
        case Harder: return tr("“{}” is going well, so go on to harder ones.", skill);
        case MoveOn: return tr("All is going well, so try “{}” next.", skill);
        case Start: break;
    }
    return tr("Start with “{}”.", skill);
}

Rect corner_tool_row(Size screen) {
    return Rect::around({screen.w / 2, screen.h - 42}, {std::min(screen.w - 28, 1180.0F), 64});
}

void draw_corner_backdrop(Canvas& canvas) {
    canvas.add_backdrop(Gradient{canvas.bounds(), {0xCDEBFC}, palette::kSkyLow});
}

void draw_corner_heading(Canvas& canvas, const Button& way_out, const std::string& title,
                         const std::string& note) {
    canvas.button(kHomeButton, way_out);
    Rect heading{110, 8, canvas.size().w - 220, 88};
    canvas.add(Text{heading.cut_top(56), title, 38});
    canvas.add(Text{heading, note, 19, palette::kInk});
    canvas.say(title);
}

void draw_share(Canvas& canvas, Rect rect, const Totals& totals) {
    if (totals.attempts == 0)
        return canvas.add(Text{rect, "–", 18, palette::kSoftInk, Align::Left});
    const Rect bar = rect.cut_bottom(7, 1);
    canvas.add(Text{rect, fmt::format("{} / {}", totals.easily, totals.attempts), 18, palette::kInk,
                    Align::Left});
    canvas.add(Box{bar, palette::kPlain.lip, 3});
    const std::int64_t managed = totals.easily + totals.with_effort;
    for (const auto& [count, colour] :
         {std::pair(managed + totals.struggled, colour_of(Footing::Stuck)),
          {managed, colour_of(Footing::Shaky)},
          {totals.easily, palette::kFit}})
        canvas.add(
            Box{{bar.x, bar.y, bar.w * real(count) / real(totals.attempts), bar.h}, colour, 3});
}

}  // namespace wallfit
