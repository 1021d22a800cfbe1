#include "game/grown_ups/class_page.h"

#include <array>

#include "core/progress/csv.h"
#include "game/grown_ups/list_preview.h"
#include "game/grown_ups/parts.h"
#include "game/player/family.h"
#include "game/player/language.h"
#include "game/ui/scenery.h"

namespace wallfit {
namespace {

// A family's cards have room for the suggestion; a class gets five columns of six.
constexpr std::size_t kMostRoomyCards = 6;
constexpr Size kRoomyPitch{468, 176};

// The games that have no owner come last, as if they were a child's.
std::size_t cards_in(const Report& report) {
    return report.children.size() + (report.has_games_of_no_owner ? 1 : 0);
}

bool is_roomy(const Report& report) { return cards_in(report) <= kMostRoomyCards; }

void draw_no_owner_card(Canvas& canvas, Rect card, bool has_room) {
    Rect face = canvas.slab(card, {Control::MyGames}, palette::kQuiet).inset(has_room ? 16 : 8, 6);
    const float side = has_room ? 72 : 42;
    canvas.add(
        Picture{Rect::around(face.cut_left(side, side / 6).centre(), {side, side}), "icons/games"});
    canvas.add(Text{face, tr("Games with no owner"), has_room ? 28.0F : 18.0F, palette::kInk,
                    Align::Left});
}

void draw_child_card(Canvas& canvas, Rect face, const ChildReport& child, bool with_sentence) {
    face = with_sentence ? face.inset(16, 10) : face.inset(8, 6);
    if (with_sentence)
        canvas.add(Text{face.cut_bottom(62, 6), sentence_of(suggest(child)), 20, palette::kInk,
                        Align::Left});
    const float side = with_sentence ? face.h : 42;
    canvas.add(Picture{Rect::around(face.cut_left(side, side / 6).centre(), {side, side}),
                       face_of(child.profile)});
    draw_share(canvas, face.cut_bottom(28), totals_of(child));
    canvas.add(Text{face, name_or_none(child.profile.name), with_sentence ? 28.0F : 20.0F,
                    palette::kInk, Align::Left});
}

void draw_class_tools(Canvas& canvas, bool has_children) {
    const std::array<Button, 5> tools{{
        {target_of(CornerPart::Roll), "icons/grown-up", tr("Class list"), palette::kMatch},
        {target_of(CornerPart::Worksheets), "icons/sheet", tr("Worksheets"), palette::kHelp},
        {target_of(CornerPart::Spreadsheet), "icons/table", tr("Spreadsheet"), palette::kPlain,
         has_children},
        {{Control::Export}, "icons/save", tr("Export all"), palette::kPlain, has_children},
        {target_of(CornerPart::Import), "icons/open", tr("Import")},
    }};
    const Rect row = corner_tool_row(canvas.size());
    for (std::size_t index = 0; index < tools.size(); ++index)
        canvas.button(grid_cell(row, tools.size(), 1, index, 8), tools.at(index));
}

}  // namespace

ClassPage::ClassPage(const ToCorner& place)
    : pager_(is_roomy(*place.report) ? kRoomyPitch : kNameCardPitch, place.page) {}

void ClassPage::handle(const Event& event, const ToCorner& place, Reply& reply) {
    pager_.handle(event);
    if (const auto* file = std::get_if<FileRead>(&event))
        reply.effects.emplace_back(ImportProfiles{*file});
    const auto* press = std::get_if<Press>(&event);
    if (!press) return;
    const Report& report = *place.report;
    if (press->id.control == Control::Child) {
        ToCorner next = place;
        next.child = report.children.at(press->id.index).profile.id;
        reply.route = std::move(next);
    } else if (press->id.control == Control::MyGames) {
        reply.route = ToMyGames{place};
    } else if (press->id == target_of(CornerPart::Worksheets)) {
        reply.route = ToWorksheets{place};
    } else if (press->id == target_of(CornerPart::Roll)) {
        reply.route = ToRoll{};
    } else if (press->id == target_of(CornerPart::Import)) {
        reply.effects.emplace_back(ReadFile{});
    } else if (report.children.empty()) {
        return;
    } else if (press->id == target_of(CornerPart::Spreadsheet) ||
               press->id.control == Control::Save) {
        reply.effects.emplace_back(
            SaveFile{.bytes = write_csv(report),
                     .name = "wallfit-report-" + iso_date(report.today) + ".csv",
                     .is_private = true});
    } else if (press->id.control == Control::Export) {
        reply.effects.emplace_back(ExportProfiles{});
    }
}

void ClassPage::lay_out(Size screen, ToCorner& place) {
    lay_out_name_cards(pager_, screen, cards_in(*place.report));
    place.page = pager_.page();
}

void ClassPage::draw(Canvas& canvas, const ToCorner& place) const {
    const Report& report = *place.report;
    const bool is_empty = report.children.empty();
    draw_corner_heading(
        canvas, {{Control::Home}, "icons/home"}, tr("Grown-ups"),
        is_empty ? "" : tr("The bars show how many attempts were solved without hints."));
    if (is_empty) {
        draw_guide(canvas, Rect::around(canvas.bounds().centre(), {700, 140}),
                   {tr("Once a child has played, you will see here how it went.")});
    }
    for (const auto& [index, card] : pager_.cells()) {
        if (index == report.children.size()) {
            draw_no_owner_card(canvas, card.inset(-3, -2), is_roomy(report));
            continue;
        }
        const Rect face = canvas.slab(card.inset(-3, -2), {Control::Child, index}, palette::kPlain);
        draw_child_card(canvas, face, report.children[index], is_roomy(report));
    }
    pager_.draw_buttons(canvas);
    draw_class_tools(canvas, !is_empty);
}

}  // namespace wallfit
