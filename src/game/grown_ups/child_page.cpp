#include "game/grown_ups/child_page.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "core/progress/trophies.h"
#include "game/grown_ups/parts.h"
#include "game/grown_ups/week_plot.h"
#include "game/player/family.h"
#include "game/player/language.h"
#include "game/ui/scenery.h"
#include "game/ui/widgets.h"
#include "game/ui/worlds.h"

namespace wallfit {
namespace {

constexpr int kWeeksPlotted = 12;

// The first tile is for all the skills together.
std::optional<Skill> skill_on_tile(std::size_t tile) {
    return tile == 0 ? std::nullopt : std::optional(static_cast<Skill>(tile - 1));
}

// Only the wall's skills can be printed.
ToWorksheets worksheets_for(const ChildReport& child, const ToCorner& place) {
    const Skill skill = place.skill && is_of_wall(*place.skill)
                            ? *place.skill
                            : suggest(child, Among::WallSkills).skill;
    return {place, skill, difficulty_to_set(child, skill)};
}

std::string time_in_words(std::int64_t seconds) {
    if (seconds < 60) return tr("{} s", seconds);
    const std::int64_t minutes = (seconds + 30) / 60;
    return minutes < 60 ? tr("{} min", minutes) : tr("{0} h {1} min", minutes / 60, minutes % 60);
}

void draw_suggestion(Canvas& canvas, Rect row, const ChildReport& child) {
    canvas.button(row.cut_right(236, 10), {target_of(CornerPart::Worksheets), "icons/sheet",
                                           tr("Worksheets"), palette::kHelp});
    canvas.card(row);
    row = row.inset(12, 6).moved(0, -3);
    draw_owl(canvas, row.cut_left(row.h, 10), Mood::Calm);
    const std::string sentence = sentence_of(suggest(child));
    canvas.add(Text{row, sentence, 22, palette::kInk, Align::Left});
    canvas.say(sentence);
}

void draw_skill_tiles(Canvas& canvas, Rect area, const ChildReport& child,
                      std::optional<Skill> chosen) {
    const std::size_t columns = is_phone_shaped(canvas.size()) ? 3 : 2;
    const std::size_t rows = (kSkillCount + columns) / columns;
    for (std::size_t tile = 0; tile <= kSkillCount; ++tile) {
        const std::optional<Skill> skill = skill_on_tile(tile);
        const Rect rect = grid_cell(area, columns, rows, tile % rows * columns + tile / rows, 4);
        Rect face =
            draw_choice(canvas, rect, {Control::Skill, tile}, skill == chosen, palette::kPlain)
                .inset(10, 3);
        canvas.add(
            Text{face.cut_top(face.h - 26), label_of(skill), 20, palette::kInk, Align::Left});
        const Rect emblem = Rect::around(face.cut_right(30, 8).centre(), {28, 28});
        canvas.add(skill ? Picture{emblem, emblem_of(*skill)}
                         : Picture{emblem, "star", palette::kGold});
        draw_share(canvas, face, totals_of(child, skill));
    }
}

void draw_figures(Canvas& canvas, Rect row, const ChildReport& child, std::optional<Skill> skill) {
    const Totals totals = totals_of(child, skill);
    std::array<std::pair<std::string, std::string>, 4> figures{{
        {std::to_string(totals.attempts), tr("Attempts")},
        {totals.attempts == 0 ? "–" : tr("{}%", totals.percent(totals.easily)),
         tr("Solved easily")},
        {fmt::format("{} + {}", totals.wrong_tries, totals.hints), tr("Wrong tries + hints")},
        {time_in_words(totals.seconds), tr("Time played")},
    }};
    if (skill == Skill::Endless)
        figures[1] = {std::to_string(best_score(child.profile)), tr("Best score")};
    if (skill == Skill::Duel)
        figures[1] = {std::to_string(totals.solved), tr("Won, or played with a friend")};
    const float width = (row.w - 24) / 4;
    for (const auto& [value, caption] : figures) {
        Rect cell = row.cut_left(width, 8);
        canvas.add(Box{cell, palette::kMist, 14});
        cell = cell.inset(6, 3);
        canvas.add(Text{cell.cut_top(42), value, 30});
        canvas.add(Text{cell, caption, 17, palette::kSoftInk});
    }
}

void draw_mistake_buttons(Canvas& canvas, Rect area, const Totals& totals, bool has_kinds) {
    canvas.add(Text{area.cut_top(30, 2), tr("Mistakes: choose a kind to watch them"), 19,
                    palette::kSoftInk, Align::Left});

    std::size_t slot = 0;
    for (const MistakeKind kind : kReportedMistakes) {
        if (!has_kinds && kind != MistakeKind::Other) continue;
        const Rect rect = grid_cell(area, 2, 2, slot++, 6);
        const std::int64_t count = totals.mistakes_of(kind);
        Rect face = canvas.slab(rect, target_of(kind), palette::kOnward, count > 0).inset(10, 2);
        canvas.add(Text{face.cut_left(52, 6), std::to_string(count), 26});
        if (count > 0)
            canvas.add(
                Picture{Rect::around(face.cut_right(28, 4).centre(), {28, 28}), "icons/watch"});
        canvas.add(Text{face, has_kinds ? label_of(kind) : tr("Wrong tries"), 19, palette::kInk,
                        Align::Left});
    }
}

}  // namespace

void ChildPage::handle(const Event& event, ToCorner& place, Reply& reply) {
    const ChildReport& child = place.report->children.at(index_);
    if (is_key(event, Key::PageUp) || is_key(event, Key::PageDown))
        return turn_to_child(is_key(event, Key::PageDown), place);
    const auto* press = std::get_if<Press>(&event);
    if (!press) return;
    const TargetId id = press->id;
    if (id.control == Control::Skill) place.skill = skill_on_tile(id.index);
    if (id.control == Control::ScrollLeft) ++plots_back_;
    if (id.control == Control::ScrollRight) --plots_back_;
    if (id.control == Control::Export || id.control == Control::Save)
        reply.effects.emplace_back(ExportProfiles{child.profile.id});
    if (id.control == Control::MyGames) reply.route = ToMyGames{place};
    if (id == target_of(CornerPart::PreviousChild)) turn_to_child(false, place);
    if (id == target_of(CornerPart::NextChild)) turn_to_child(true, place);
    if (id == target_of(CornerPart::Worksheets)) reply.route = worksheets_for(child, place);
    for (const MistakeKind kind : kReportedMistakes) {
        if (id != target_of(kind)) continue;
        ToCorner next = place;
        next.mistake = kind;
        reply.route = std::move(next);
    }
}

// The skill stays chosen, so that a class can be compared at one thing.
void ChildPage::turn_to_child(bool forward, ToCorner& place) {
    const auto& children = place.report->children;
    index_ = (index_ + (forward ? 1 : children.size() - 1)) % children.size();
    place.child = children[index_].profile.id;
    plots_back_ = 0;
}

void ChildPage::draw(Canvas& canvas, const ToCorner& place) const {
    const ChildReport& child = place.report->children.at(index_);
    draw_top(canvas, *place.report);
    Rect area = canvas.bounds().inset(kHomeButton.x, 12);
    area.cut_top(kHomeButton.h, 12);
    draw_suggestion(canvas, area.cut_top(76, 10), child);
    draw_skill_tiles(canvas, area.cut_left(area.w * 0.39F, 12), child, place.skill);
    draw_details(canvas, area, place);
}

void ChildPage::draw_top(Canvas& canvas, const Report& report) const {
    const Profile& profile = report.children.at(index_).profile;
    Rect row{kHomeButton.x, kHomeButton.y, canvas.size().w - 2 * kHomeButton.x, kHomeButton.h};
    canvas.button(row.cut_left(kHomeButton.w, 16), {{Control::Back}, "icons/back"});
    const Rect export_button = row.cut_right(190, 8);
    const Rect games_button = row.cut_right(170, 8);
    if (report.children.size() > 1) {
        const float width = least_pitch(canvas.size(), kHomeButton.w + 8) - 8;
        Rect arrows = row.cut_right(2 * width + 8, 10);
        canvas.button(arrows.cut_left(width, 8),
                      {target_of(CornerPart::PreviousChild), "icons/left"});
        canvas.button(arrows, {target_of(CornerPart::NextChild), "icons/right"});
    }
    canvas.button(games_button, {{Control::MyGames}, "icons/games", tr("Games")});
    canvas.button(export_button, {{Control::Export}, "icons/save", tr("Export")});
    canvas.add(Picture{row.cut_left(row.h, 12), face_of(profile)});
    canvas.add(Text{row, name_or_none(profile.name), 38, palette::kInk, Align::Left});
}

void ChildPage::draw_details(Canvas& canvas, Rect card, const ToCorner& place) const {
    const ChildReport& child = place.report->children.at(index_);
    const Totals totals = totals_of(child, place.skill);
    canvas.card(card);
    Rect inside = card.inset(16, 16).moved(0, -3);
    draw_figures(canvas, inside.cut_top(104, 8), child, place.skill);
    const Rect mistakes = inside.cut_bottom(154, 4);

    const Day last_day = place.report->today - std::chrono::weeks(kWeeksPlotted * plots_back_);
    const std::vector<Week> weeks = weeks_of(child, place.skill, last_day, kWeeksPlotted);
    const bool has_earlier =
        !child.entries.empty() && child.entries.front().day < weeks.front().monday;
    Rect heading = inside.cut_top(kLeastTarget, 2);
    if (has_earlier || plots_back_ > 0) {
        Rect arrows = heading.cut_right(2 * 60 + 6, 6);
        canvas.button(arrows.cut_left(60, 6),
                      {{Control::ScrollLeft}, "icons/left", {}, palette::kQuiet, has_earlier});
        canvas.button(
            arrows, {{Control::ScrollRight}, "icons/right", {}, palette::kQuiet, plots_back_ > 0});
    }
    draw_week_legend(canvas, heading);
    draw_week_plot(canvas, inside, weeks);
    draw_mistake_buttons(canvas, mistakes, totals, !place.skill || !is_small_puzzle(*place.skill));
}

}  // namespace wallfit
