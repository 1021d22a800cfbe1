#include "game/grown_ups/class_page.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "game/grown_ups/class_files.h"
#include "game/grown_ups/parts.h"
#include "game/player/family.h"
#include "game/player/language.h"
#include "game/ui/scenery.h"
#include "game/ui/widgets.h"

namespace wallfit {
namespace {

constexpr float kStuckCardPitch = 94;
constexpr float kKeyHeight = 42;

std::optional<TargetId> target_clicked(const Event& event) {
    if (const auto* press = std::get_if<Press>(&event)) return press->id;
    const auto* drag = std::get_if<Drag>(&event);
    return drag && drag->is_click() ? std::optional(drag->id) : std::nullopt;
}

ToCorner page_of_child(ToCorner place, const ChildReport& child, std::optional<Skill> skill = {}) {
    place.child = child.profile.id;
    place.skill = skill;
    return place;
}

void draw_stuck_card(Canvas& canvas, Rect card, const ChildNeeds& needs, std::size_t index) {
    Rect face = canvas.slab(card, {Control::Watch, index}, palette::kNo).inset(10, 4);
    Rect top = face.cut_top(32);
    canvas.add(Picture{top.cut_left(32, 6), face_of(needs.child->profile)});
    canvas.add(Text{top, shortened(name_or_none(needs.child->profile.name), 24), 22, palette::kInk,
                    Align::Left});
    canvas.add(Picture{Rect::around(face.cut_right(36, 4).centre(), {36, 36}), "icons/watch"});
    canvas.add(Text{face.cut_top(face.h / 2), label_of(needs.trouble->skill), 17, palette::kInk,
                    Align::Left});
    canvas.add(Text{face, commonest_mistake_in(*needs.trouble), 17, palette::kInk, Align::Left});
}

}  // namespace

ClassPage::ClassPage(const ToCorner& place, std::vector<GivenTask> tasks)
    : tasks_(std::move(tasks)), page_(place.page) {
    const auto shown = std::ranges::find(tasks_, place.task, &GivenTask::code);
    if (shown != tasks_.end()) task_ = *shown;
    table_ = task_ ? table_of_task(*place.report, *task_) : table_of_skills(*place.report);
}

void ClassPage::handle(const Event& event, const ToCorner& place, Reply& reply) {
    if (const auto* file = std::get_if<FileRead>(&event))
        reply.effects.emplace_back(
            ImportProfiles{std::make_shared<const std::vector<FileRead>>(1, *file)});
    if (const auto* loaded = std::get_if<GamesLoaded>(&event); loaded && wanted_)
        reply.route = route_to_watch(*loaded, place);
    if (is_key(event, Key::PageUp)) press({Control::PreviousPage}, place, reply);
    if (is_key(event, Key::PageDown)) press({Control::NextPage}, place, reply);
    if (const auto id = target_clicked(event)) press(*id, place, reply);
}

void ClassPage::press(TargetId id, const ToCorner& place, Reply& reply) {
    if (id == target_of(CornerPart::EachChild)) id = {Control::Child, 0};
    if (id == target_of(CornerPart::MoreStuck)) first_stuck_ += stuck_cards_;
    switch (id.control) {
        case Control::Child:
            reply.route = page_of_child(place, place.report->children.at(id.index));
            break;
        case Control::Slot: return open_cell(id.index, place, reply);
        case Control::Watch: {
            const ChildNeeds& needs = table_.rows.at(id.index).needs;
            return ask_to_watch({needs.child, needs.trouble->entries, needs.trouble->commonest},
                                reply);
        }
        case Control::PreviousPage: page_ = std::max<std::size_t>(page_, 1) - 1; break;
        case Control::NextPage: ++page_; break;
        default: use_tool(id, place, reply);
    }
}

void ClassPage::use_tool(TargetId id, const ToCorner& place, Reply& reply) const {
    if (id.control == Control::MyGames) reply.route = ToMyGames{place};
    if (id.control == Control::Settings) reply.route = ToSettings{};
    if (id == target_of(CornerPart::Worksheets)) reply.route = ToWorksheets{place};
    if (id == target_of(CornerPart::Roll)) reply.route = ToRoll{};
    if (id == target_of(CornerPart::Tasks)) reply.route = ToTasks{};
    if (id == target_of(CornerPart::Projector)) reply.route = ToChooser{};
    if (id == target_of(CornerPart::HandOut)) reply.route = ToNewTask{task_->task};
    if (id == target_of(CornerPart::Import)) reply.effects.emplace_back(ReadFile{});

    const Report& report = *place.report;
    if (report.children.empty()) return;
    const std::string name = "wallfit-report-" + iso_date(report.today);
    if (id == target_of(CornerPart::Spreadsheet) || id.control == Control::Save)
        reply.effects.emplace_back(SaveSpreadsheet{spreadsheet_of(report, tasks_), name + ".xlsx"});
    if (id.control == Control::Print)
        reply.effects.emplace_back(PrintPages{[table = table_, report = place.report](Paper paper) {
                                                  return pages_of(table, report->today, paper);
                                              },
                                              name + ".pdf"});
    if (id.control == Control::Export) reply.effects.emplace_back(ExportProfiles{});
}

void ClassPage::open_cell(std::size_t index, const ToCorner& place, Reply& reply) {
    const std::size_t column = index % TableView::kCellsInRow;
    const ClassTable::Row& row = table_.rows.at(index / TableView::kCellsInRow);
    const ClassTable::Cell& cell = row.cells.at(column);
    const ChildReport& child = *row.needs.child;
    const Skill skill = table_.columns.at(column).skill;
    if (cell.footing == Footing::Stuck) {
        const Trouble trouble =
            trouble_in(cell.entry ? std::vector{cell.entry} : footing_in(child, skill).entries);
        return ask_to_watch({&child, trouble.entries, trouble.commonest}, reply);
    }
    if (cell.entry) return ask_to_watch({&child, {cell.entry}}, reply);
    reply.route = page_of_child(place, child, skill);
}

void ClassPage::ask_to_watch(Wanted wanted, Reply& reply) {
    reply.effects.emplace_back(LoadGames{wanted.child->profile.id});
    wanted_ = std::move(wanted);
}

Route ClassPage::route_to_watch(const GamesLoaded& loaded, const ToCorner& place) const {
    for (const ReportEntry* entry : wanted_->entries) {
        const auto listed = std::ranges::find(loaded.games, entry->game_id, &ListedGame::id);
        if (listed == loaded.games.end()) continue;
        if (const auto game = read_saved_game(listed->work.text); game && game->level)
            return ToWatch{*game, moment_of(*game->level, wanted_->mistake, 0).value_or(0), place};
    }
    return page_of_child(place, *wanted_->child, wanted_->entries.front()->attempt.skill);
}

void ClassPage::lay_out(Size screen, ToCorner& place) {
    Rect area{14, 92, screen.w - 28, (task_ ? screen.h - 8 : corner_tool_row(screen).y - 4) - 92};
    stuck_area_ = area.cut_left(std::clamp(area.w * 0.25F, 270.0F, 340.0F), 10);
    table_card_ = area;
    area = area.inset(12, 4);
    area.cut_bottom(kKeyHeight + 8);
    view_ = TableView(table_, area, screen);
    if (view_.pages() > 1) {
        area.cut_bottom(24);
        view_ = TableView(table_, area, screen);
    }
    place.page = page_ = std::min(page_, view_.pages() - 1);
    const float buttons = place.report->has_games_of_no_owner ? 2 : 1;
    stuck_cards_ = static_cast<std::size_t>((stuck_area_.h - buttons * least_pitch(screen, 62)) /
                                            kStuckCardPitch);
    if (first_stuck_ >= table_.stuck()) first_stuck_ = 0;
}

void ClassPage::draw(Canvas& canvas, const ToCorner& place) const {
    draw_tools(canvas);
    canvas.leave_for_notice(table_card_);
    if (table_.rows.empty() && !place.report->has_games_of_no_owner)
        return draw_guide(canvas, Rect::around(canvas.bounds().centre(), {760, 150}),
                          {tr("Begin with your class list, below. Once a child has played, you "
                              "will see here how it went.")});
    draw_stuck(canvas, *place.report);
    canvas.card(table_card_);
    view_.draw(canvas, table_, *place.report, page_);
    Rect foot = table_card_.inset(14, 10).cut_bottom(view_.pages() > 1 ? 62 : kKeyHeight);
    if (view_.pages() > 1) {
        const float width = least_pitch(canvas.size(), 66) - 4;
        canvas.button(
            foot.cut_right(width, 4),
            {{Control::NextPage}, "icons/right", {}, palette::kQuiet, page_ + 1 < view_.pages()});
        canvas.button(foot.cut_right(width, 4),
                      {{Control::PreviousPage}, "icons/left", {}, palette::kQuiet, page_ > 0});
    }
    if (!table_.columns.empty()) draw_table_key(canvas, foot.cut_bottom(kKeyHeight), table_);
}

void ClassPage::draw_stuck(Canvas& canvas, const Report& report) const {
    Rect area = stuck_area_;
    const float height = least_pitch(canvas.size(), 62) - 4;
    if (is_phone_shaped(canvas.size())) area.cut_bottom(10);
    if (report.has_games_of_no_owner)
        canvas.button(area.cut_bottom(height, 4),
                      {{Control::MyGames}, "icons/games", tr("Games with no owner")});
    Rect row = area.cut_bottom(height, 4);
    const std::size_t stuck = table_.stuck();
    if (stuck > stuck_cards_)
        canvas.button(view_.has_buttons() ? row : row.cut_right(116, 6),
                      {target_of(CornerPart::MoreStuck), "icons/right",
                       fmt::format("+{}", stuck - stuck_cards_), palette::kNo});
    if (!view_.has_buttons() && !table_.rows.empty())
        canvas.button(row, {target_of(CornerPart::EachChild), "icons/study", tr("Each child")});

    for (std::size_t index = first_stuck_; index < std::min(stuck, first_stuck_ + stuck_cards_);
         ++index)
        draw_stuck_card(canvas, area.cut_top(kStuckCardPitch - 6, 6), table_.rows[index].needs,
                        index);
    if (stuck > 0) return;
    const bool has_work = std::ranges::any_of(table_.rows, [](const ClassTable::Row& child) {
        return std::ranges::any_of(child.cells,
                                   [](const auto& cell) { return cell.totals.attempts > 0; });
    });
    draw_owl(canvas, Rect::around(area.cut_top(170).centre(), {130, 130}),
             has_work ? Mood::Happy : Mood::Calm);
    canvas.add(Text{
        area.cut_top(190).inset(12, 0),
        has_work
            ? tr("Nobody is stuck.")
            : tr("No work is here yet. Drop the files that the children hand in on this window."),
        24});
}

void ClassPage::draw_tools(Canvas& canvas) const {
    const bool has_children = !table_.rows.empty();
    Rect top{kHomeButton.x, kHomeButton.y, canvas.size().w - 2 * kHomeButton.x, kHomeButton.h};
    canvas.button(top.cut_left(kHomeButton.w, 14), task_ ? Button{{Control::Back}, "icons/back"}
                                                         : Button{{Control::Home}, "icons/home"});
    const std::array<Button, 4> files{{
        {target_of(CornerPart::Import), "icons/open", tr("Import")},
        task_ ? Button{target_of(CornerPart::HandOut), "icons/share", tr("Hand out")}
              : Button{{Control::Export},
                       "icons/save",
                       tr("Export all"),
                       palette::kPlain,
                       has_children},
        {target_of(CornerPart::Spreadsheet), "icons/table", tr("Spreadsheet"), palette::kPlain,
         has_children},
        {{Control::Print}, "icons/printer", tr("Print"), palette::kPlain, has_children},
    }};
    const Rect row = top.cut_right(std::min(top.w - 176, 780.0F), 8).inset(0, 5);
    for (std::size_t index = 0; index < files.size(); ++index)
        canvas.button(grid_cell(row, files.size(), 1, index, 6), files.at(index));
    const std::string title = has_children ? table_.title : tr("Grown-ups");
    canvas.add(Text{top, title, 36, palette::kInk, Align::Left});
    canvas.say(title);
    if (task_) return;

    const std::array<Button, 5> places{{
        {target_of(CornerPart::Roll), "icons/grown-up", tr("Class list"), palette::kMatch},
        {target_of(CornerPart::Tasks), "icons/task", tr("Tasks"), palette::kHelp},
        {target_of(CornerPart::Projector), "icons/projector", tr("Projector"), palette::kOnward},
        {target_of(CornerPart::Worksheets), "icons/sheet", tr("Worksheets"), palette::kCraft},
        {{Control::Settings}, "icons/language", tr("Settings")},
    }};
    for (std::size_t index = 0; index < places.size(); ++index)
        canvas.button(grid_cell(corner_tool_row(canvas.size()), places.size(), 1, index, 8),
                      places.at(index));
}

}  // namespace wallfit
