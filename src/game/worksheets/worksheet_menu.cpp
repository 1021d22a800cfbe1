#include "game/worksheets/worksheet_menu.h"

#include <algorithm>
#include <string>

#include "core/random.h"
#include "game/player/language.h"
#include "game/ui/scenery.h"

#include "game/ui/widgets.h"
#include "game/ui/worlds.h"
#include "game/worksheets/layout.h"
#include "game/worksheets/preview.h"
#include "game/worksheets/sheet.h"

namespace wallfit {
namespace {

constexpr float kMenuRow = 58;
constexpr float kMenuGap = 6;

void draw_option(Canvas& canvas, Rect rect, TargetId id, const std::string& label, bool is_chosen) {
    canvas.add(Text{draw_choice(canvas, rect, id, is_chosen).inset(10, 3), label, 22});
}

}  // namespace

WorksheetMenu::WorksheetMenu(const ToWorksheets& route, std::uint64_t seed, Paper paper)
    : from_(route.from),
      order_{.difficulty = std::clamp(route.difficulty, kEasiest, kHardest),
             .seed = seed,
             .paper = paper} {
    choose_kind(route.skill ? static_cast<std::size_t>(*route.skill) : kSkillCount);
    booklet_ = worksheet::Booklet(order_);
}

void WorksheetMenu::handle(const Event& event, Reply& reply) {
    const auto* press = std::get_if<Press>(&event);
    if (!press) return;
    is_choosing_language_ = press->id == TargetId{Control::Part, Languages};
    switch (press->id.control) {
        case Control::Save: reply.effects.emplace_back(PrintWorksheet{order_}); return;
        case Control::Print:
            reply.effects.emplace_back(PrintWorksheet{order_, SavePlace::Printer});
            return;
        case Control::Skill: choose_kind(press->id.index); break;
        case Control::Part: adjust(static_cast<Part>(press->id.index)); break;
        case Control::PaperLanguage: order_.language = kLanguages.at(press->id.index).code; break;
        case Control::Again: order_.seed = Random(~order_.seed).next(); break;
        case Control::PreviousPage: shown_ = (shown_ + page_count() - 1) % page_count(); break;
        case Control::NextPage: shown_ = (shown_ + 1) % page_count(); break;
        default: return;
    }
    const bool only_turns =
        press->id.control == Control::PreviousPage || press->id.control == Control::NextPage;
    if (!only_turns) booklet_ = worksheet::Booklet(order_);
    is_preview_stale_ = true;
    reply.play({Sound::Tap});
}

void WorksheetMenu::update(const TimeStep& /*time*/, Reply& /*reply*/) {
    if (!is_preview_stale_ || !booklet_.deal_towards(shown_)) return;
    preview_ = booklet_.page(shown_);
    is_preview_stale_ = false;
}

std::string_view WorksheetMenu::language() const {
    return order_.language.empty() ? translations_in_use().language : order_.language;
}

// The small puzzles have no worksheets, so they give the mixture.
void WorksheetMenu::choose_kind(std::size_t index) {
    const auto skill = static_cast<Skill>(index);
    order_.kind = index < kSkillCount && is_of_wall(skill) ? std::optional(skill) : std::nullopt;
    if (!has_chosen_pages_) order_.pages = worksheet::usual_pages(order_.kind);
    shown_ = 0;
}

void WorksheetMenu::adjust(Part part) {
    switch (part) {
        case Easier:
        case Harder:
            order_.difficulty =
                std::clamp(order_.difficulty + (part == Harder ? 1 : -1), kEasiest, kHardest);
            break;
        case FewerPages:
        case MorePages:
            order_.pages =
                std::clamp(order_.pages + (part == MorePages ? 1 : -1), 1, worksheet::kMostPages);
            has_chosen_pages_ = true;
            shown_ = 0;
            break;
        case A4: order_.paper = Paper::A4; break;
        case Letter: order_.paper = Paper::Letter; break;
        case Languages: break;
    }
}

void WorksheetMenu::draw(Canvas& canvas) const {
    const Rect bounds = canvas.bounds();
    draw_scenery(canvas, bounds.centre().y + 200);
    draw_heading(canvas, tr("Worksheets"), WayOut::Back, 260);
    const auto shipped = std::ranges::find(kLanguages, language(), &Language::code);
    canvas.button({bounds.w - kHomeButton.x - 230, kHomeButton.y, 230, kHomeButton.h},
                  {{Control::Part, Languages},
                   "icons/language",
                   std::string(shipped == kLanguages.end() ? language() : shipped->name)});
    const bool is_wide = is_phone_shaped(canvas.size());
    Rect area = Rect::around(bounds.centre() + Point{0, 42},
                             {std::min(bounds.w - 40, is_wide ? 1400.0F : 1160.0F), 604});
    const Rect card = area.cut_left(is_wide ? 760 : 420, 24);
    canvas.card(card);
    draw_choices(canvas, card.inset(18, 19).moved(0, -3));
    draw_page_turner(canvas, Rect::around(area.cut_bottom(kMenuRow, 16).centre(), {476, kMenuRow}));
    worksheet::draw_preview(canvas, area, preview_);
    if (is_choosing_language_) draw_language_card(canvas);
}

void WorksheetMenu::draw_language_card(Canvas& canvas) const {
    canvas.veil();
    const Rect card = Rect::around(canvas.bounds().centre(), {720, 590});
    canvas.card(card);
    Rect inside = card.inset(26, 24);
    Rect heading = inside.cut_top(64, 22);
    canvas.button(heading.cut_right(64), {{Control::Decline}, "icons/close", {}, palette::kOnward});
    canvas.add(Text{heading, tr("The language of the sheets"), 32, palette::kInk, Align::Left});
    draw_languages(canvas, inside, Control::PaperLanguage, language());
}

void WorksheetMenu::draw_choices(Canvas& canvas, Rect area) const {
    const std::size_t columns = is_phone_shaped(canvas.size()) ? 4 : 2;
    const std::size_t rows = (kWallSkills.size() + columns) / columns;
    const float height = least_pitch(canvas.size(), kMenuRow + kMenuGap) - kMenuGap;
    const Rect kinds = area.cut_top(real(rows) * (height + kMenuGap) - kMenuGap, 20);
    draw_option(canvas, grid_cell(kinds, columns, rows, 0, kMenuGap), {Control::Skill, kSkillCount},
                tr("A mixture"), !order_.kind);
    for (std::size_t index = 0; index < kWallSkills.size(); ++index) {
        const Skill kind = kWallSkills.at(index);
        draw_option(canvas, grid_cell(kinds, columns, rows, index + 1, kMenuGap),
                    {Control::Skill, static_cast<std::size_t>(kind)}, tr(task_of(kind)),
                    order_.kind == kind);
    }
    draw_stepper(canvas, area.cut_top(height, kMenuGap),
                 {tr("Difficulty {}", order_.difficulty),
                  {Control::Part, Easier},
                  {Control::Part, Harder},
                  order_.difficulty,
                  kHardest});
    draw_stepper(canvas, area.cut_top(height, kMenuGap),
                 {trn("{} page", "{} pages", order_.pages),
                  {Control::Part, FewerPages},
                  {Control::Part, MorePages},
                  order_.pages,
                  worksheet::kMostPages});
    const Rect papers = area.cut_top(height, 20);
    draw_option(canvas, grid_cell(papers, 2, 1, 0, kMenuGap), {Control::Part, A4}, "A4",
                order_.paper == Paper::A4);
    draw_option(canvas, grid_cell(papers, 2, 1, 1, kMenuGap), {Control::Part, Letter},
                tr("US Letter"), order_.paper == Paper::Letter);
    if (canvas.is_in_browser())
        canvas.button(area.cut_left(area.w * 0.42F, kMenuGap),
                      {{Control::Print}, "icons/printer", tr("Print"), palette::kCraft});
    canvas.button(area, {{Control::Save}, "icons/save", tr("Save as PDF"), palette::kMatch});
}

void WorksheetMenu::draw_page_turner(Canvas& canvas, Rect row) const {
    canvas.button(row.cut_right(232, 14), {{Control::Again}, "icons/again", tr("New puzzles")});
    canvas.button(row.cut_left(least_pitch(canvas.size(), 66) - 4, 4),
                  {{Control::PreviousPage}, "icons/left"});
    canvas.button(row.cut_right(least_pitch(canvas.size(), 66) - 4, 4),
                  {{Control::NextPage}, "icons/right"});
    row.h -= 6;
    canvas.add(Box{row, palette::kWhite, 14});
    canvas.add(
        Text{row.inset(4), std::to_string(shown_ + 1) + " / " + std::to_string(page_count()), 22});
}

}  // namespace wallfit
