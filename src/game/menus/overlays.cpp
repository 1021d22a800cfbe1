#include "game/menus/overlays.h"

#include <algorithm>
#include <cmath>
#include <string_view>

#include "core/text/characters.h"
#include "game/player/language.h"
#include "game/ui/scenery.h"
#include "game/ui/widgets.h"

namespace wallfit {
namespace {

constexpr float kNoticeSize = 21;

// Between the buttons at either end of the top bar, and as tall as the text is likely to need.
Rect room_for_notice(const Canvas& canvas, std::string_view text) {
    constexpr float kGap = 10;
    constexpr float kNarrowest = 460;
    constexpr float kWidest = 900;
    const float left = kHomeButton.right() + kGap;
    float right = canvas.size().w - left;
    for (const Target& target : canvas.targets()) {
        const bool is_tool = target.rect.y == kHomeButton.y && target.rect.x > left;
        if (is_tool) right = std::min(right, target.rect.x - kGap);
    }
    right = std::max(right, left + kNarrowest);
    std::optional<Rect> own_room = canvas.room_for_notice();
    const float width = own_room ? own_room->w : std::min(right - left, kWidest);

    float letters = 0;
    for (; !text.empty(); ++letters) {
        if (is_wide(take_character(text))) ++letters;
    }
    const float lines = std::ceil(letters * kNoticeSize * 0.58F / (width - 122));
    const float height = 16 + 30 * std::clamp(lines, 2.0F, 7.0F);
    return own_room ? own_room->cut_bottom(height)
                    : Rect{(left + right - width) / 2, 8, width, height};
}

}  // namespace

void draw_notice(Canvas& canvas, const Notice& notice) {
    const bool is_done = notice.kind == Notice::Kind::Done;
    Rect face = canvas
                    .slab(room_for_notice(canvas, notice.text), {Control::Dismiss},
                          is_done ? palette::kPlain : palette::kHelp)
                    .inset(14, 4);
    const Rect icon = Rect::around(face.cut_left(44, 12).centre(), {44, 44});
    canvas.add(is_done ? Picture{icon, "icons/done", palette::kFit}
                       : Picture{icon, "icons/warning"});
    canvas.add(Picture{Rect::around(face.cut_right(30, 8).centre(), {30, 30}), "icons/close"});
    canvas.add(Text{face, notice.text, kNoticeSize, palette::kInk, Align::Left});
    canvas.say(notice.text);
}

void draw_save_offer(Canvas& canvas, const SaveOffer& offer) {
    const bool is_page = std::holds_alternative<PrintWorksheet>(offer);
    canvas.veil();
    const Rect card = Rect::around(canvas.bounds().centre(), {780, 440});
    canvas.card(card);
    Rect inside = card.inset(28, 24);
    Rect heading = inside.cut_top(64, 10);
    Rect row = inside.cut_bottom(104, 22);
    // A browser has one place for files, but it can print.
    const bool downloads = canvas.is_in_browser();
    canvas.button(downloads && !is_page ? row.inset(190, 0) : row.cut_right(340, 16),
                  {{Control::SaveHere}, "icons/save", tr("Save"), palette::kMatch});
    if (!downloads)
        canvas.button(
            row.inset(0, 14),
            {{Control::SaveElsewhere}, "icons/open", tr("Another place"), palette::kQuiet});
    if (downloads && is_page)
        canvas.button(row,
                      {{Control::SendToPrinter}, "icons/printer", tr("Print"), palette::kCraft});
    canvas.button(heading.cut_right(64), {{Control::Dismiss}, "icons/close", {}, palette::kOnward});
    canvas.add(Text{heading, is_page ? tr("A page to print") : tr("Save a file"), 36, palette::kInk,
                    Align::Left});

    canvas.add(Box{inside, palette::kSkyHigh.faded(0.35F), 18});
    inside = inside.inset(16, 8);
    canvas.add(Picture{inside.cut_left(inside.h * 1.25F, 18), "folder"});
    const std::string where = downloads
                                  ? tr("It goes to your downloads.")
                                  : tr("It goes into the folder “Wallfit”, in your home folder.");
    canvas.add(Text{inside, where, 26, palette::kInk, Align::Left});
    canvas.say(where);
}

void draw_quit_question(Canvas& canvas, const QuitWouldLose& loss) {
    canvas.veil();
    const Rect card = Rect::around(canvas.bounds().centre(), {880, 400});
    canvas.card(card);
    Rect inside = card.inset(28, 24);
    const std::string heading = tr("Wait! Fetch a grown-up.");
    canvas.add(Text{inside.cut_top(64, 6), heading, 36});
    canvas.say(heading);
    Rect row = inside.cut_bottom(92, 18);
    draw_owl(canvas, inside.cut_left(inside.h, 16), Mood::Thinking);
    canvas.add(Text{inside,
                    tr("The latest progress is not saved: {}. Closing now may lose it. A file that "
                       "you save can be imported later.",
                       loss.cause),
                    24, palette::kInk, Align::Left});
    const float width = (row.w - 24) / 3;
    canvas.button(row.cut_left(width, 12),
                  {{Control::Dismiss}, "icons/back", tr("Stay"), palette::kMatch});
    canvas.button(row.cut_left(width, 12),
                  {{Control::SaveUnsaved}, "icons/save", tr("Save a file"), palette::kOnward});
    canvas.button(row, {{Control::CloseAnyway}, "icons/close", tr("Close anyway"), palette::kNo});
}

void draw_loading(Canvas& canvas, const Loading& loading) {
    canvas.veil();
    const Rect card = Rect::around(canvas.bounds().centre(), {560, 250});
    canvas.card(card);
    Rect inside = card.inset(28, 22);
    canvas.add(Text{inside.cut_top(60, 10),
                    loading.is_opening ? tr("Opening {}", loading.name) : loading.name, 26});
    Rect bar = inside.cut_top(28, 26);
    canvas.add(Box{bar, palette::kMist, 14});
    bar.w = std::lerp(bar.h, bar.w, std::clamp(loading.share, 0.0F, 1.0F));
    canvas.add(Box{bar, palette::kPiece, 14});
    canvas.button(
        Rect::around(inside.centre(), {200, 70}),
        {{Control::CancelLoad}, "icons/close", tr("Cancel"), palette::kQuiet, loading.can_cancel});
}

}  // namespace wallfit
