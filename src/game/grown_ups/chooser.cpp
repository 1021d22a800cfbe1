#include "game/grown_ups/chooser.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "core/random.h"
#include "game/grown_ups/parts.h"
#include "game/maker/kept_puzzles.h"
#include "game/play/level_supply.h"
#include "game/play/signs.h"
#include "game/player/language.h"
#include "game/ui/widgets.h"
#include "game/ui/worlds.h"

namespace wallfit {
namespace {

// A task that is half chosen outlasts a visit to the maker, and the end of the program.
constexpr const char* kDraftSetting = "draft";
constexpr std::size_t kCardsOnShelf = kLevelsPerWorld;
constexpr std::size_t kHomemadeOnPage = kCardsOnShelf - 1;  // The last card leads to the maker.

std::string name_of_shelf(std::size_t shelf) {
    if (shelf == Chooser::kPractice) return tr("Practice");
    if (shelf == Chooser::kHomemade) return tr("Puzzle maker");
    return tr(look_of(static_cast<World>(shelf)).name);
}

std::string_view emblem_of_shelf(std::size_t shelf) {
    if (shelf == Chooser::kPractice) return "icons/practice";
    return shelf == Chooser::kHomemade ? "icons/edit" : look_of(static_cast<World>(shelf)).keepsake;
}

}  // namespace

Chooser::Chooser(const ToChooser& place, const Family& family, std::uint64_t seed) : place_(place) {
    const auto gather = [&](const Profile& owner) {
        for (KeptPuzzle& kept : puzzles_of(owner)) {
            if (std::ranges::count(homemade_, kept.puzzle) == 0)
                homemade_.push_back(std::move(kept.puzzle));
        }
    };
    gather(family.grown_ups());
    std::ranges::for_each(family.profiles(), gather);
    Random random(seed);
    for (std::uint64_t& own : seeds_) own = random.next();
    const auto& settings = family.grown_ups().settings;
    if (settings.contains(kDraftSetting))
        draft_ = read_task_code(settings.at(kDraftSetting)).value_or(Task{});
    cards_.show(puzzles_on_shelf());
}

Route Chooser::way_back() const {
    return is_for_task() ? Route(ToTasks{}) : Route(ToCorner{.is_past_gate = true});
}

std::size_t Chooser::homemade_pages() const {
    return std::max<std::size_t>(1, (homemade_.size() + kHomemadeOnPage - 1) / kHomemadeOnPage);
}

std::vector<TaskPuzzle> Chooser::puzzles_on_shelf() const {
    std::vector<TaskPuzzle> puzzles;
    for (std::size_t card = 0; card < kCardsOnShelf; ++card) {
        const std::size_t made = homemade_page_ * kHomemadeOnPage + card;
        if (place_.shelf < kPractice) {
            puzzles.emplace_back(first_level_of(static_cast<World>(place_.shelf)) +
                                 static_cast<int>(card));
        } else if (place_.shelf == kPractice) {
            const std::size_t skill = card == 0 ? static_cast<std::size_t>(Skill::Quest) : card - 1;
            puzzles.emplace_back(
                PracticePuzzle{static_cast<Skill>(skill), place_.difficulty,
                               static_cast<std::uint32_t>(seeds_.at(skill) % kTaskSeeds)});
        } else if (card < kHomemadeOnPage && made < homemade_.size()) {
            puzzles.emplace_back(homemade_[made]);
        }
    }
    return puzzles;
}

void Chooser::handle(const Event& event, Reply& reply) {
    const auto* press = std::get_if<Press>(&event);
    if (!press) return;
    const auto [control, index] = press->id;
    switch (control) {
        case Control::World: place_.shelf = index; break;
        case Control::Level: choose(cards_.puzzle(index), reply); break;
        case Control::Maker: reply.route = ToMaker{.is_new = true}; break;
        case Control::Shorter: --place_.difficulty; break;
        case Control::Taller: ++place_.difficulty; break;
        case Control::PreviousPage: --homemade_page_; break;
        case Control::NextPage: ++homemade_page_; break;
        case Control::Slot:
            draft_.puzzles.erase(draft_.puzzles.begin() + static_cast<std::ptrdiff_t>(index));
            keep_draft(reply);
            break;
        case Control::Done:
            reply.route = ToNewTask{std::exchange(draft_, {})};
            keep_draft(reply);
            break;
        default: return;
    }
    cards_.show(puzzles_on_shelf());
}

void Chooser::choose(TaskPuzzle puzzle, Reply& reply) {
    const auto level = level_for(puzzle);
    if (!level) return;
    if (!is_for_task()) {
        reply.route = ToPlay{saved_game_of(*level)};
        return;
    }
    if (std::erase(draft_.puzzles, puzzle) == 0 && draft_.puzzles.size() < kMostTaskPuzzles) {
        if (std::holds_alternative<PracticePuzzle>(puzzle))
            ++seeds_.at(static_cast<std::size_t>(level->skill));
        draft_.puzzles.push_back(std::move(puzzle));
    }
    keep_draft(reply);
    reply.play({Sound::Tap});
}

void Chooser::keep_draft(Reply& reply) const {
    reply.changes.push_back(
        {.id = kNoOwner,
         .settings = {{kDraftSetting, draft_.puzzles.empty() ? "" : write_task_code(draft_)}}});
}

void Chooser::update(const TimeStep& time, Reply& /*reply*/) { cards_.make_one_more(*time.family); }

void Chooser::draw(Canvas& canvas) const {
    const Size size = canvas.size();
    draw_corner_backdrop(canvas);
    canvas.button(kHomeButton, {{Control::Back}, "icons/back"});
    Rect heading{104, 8, size.w - 440, 84};
    const std::string title =
        (is_for_task() ? tr("New task") : tr("Projector")) + " · " + name_of_shelf(place_.shelf);
    canvas.add(Text{heading.cut_top(52), title, 34, palette::kInk, Align::Left});
    canvas.add(Text{heading,
                    is_for_task() ? tr("Choose up to twelve puzzles.")
                                  : tr("Every level is open, and nothing is recorded."),
                    19, palette::kInk, Align::Left});
    canvas.say(title);
    draw_steps(canvas);

    Rect area = Rect::around({size.w / 2, (size.h + 88) / 2},
                             {std::min(size.w - 28, 1240.0F), std::min(size.h - 112, 700.0F)});
    if (is_for_task())
        area.cut_bottom(area.bottom() - std::min(area.bottom(), corner_tool_row(size).y - 12));
    draw_shelves(canvas, area.cut_top(66, 12));
    for (std::size_t index = 0; index < cards_.size(); ++index) {
        const Rect card = grid_cell(area, 4, 3, index, 10);
        const auto place = std::ranges::find(draft_.puzzles, cards_.puzzle(index));
        const bool is_chosen = is_for_task() && place != draft_.puzzles.end();
        const bool has_room = !is_for_task() || draft_.puzzles.size() < kMostTaskPuzzles;
        const TargetId id{Control::Level, index};
        cards_.draw(canvas,
                    is_chosen ? draw_choice(canvas, card, id, true)
                              : canvas.slab(card, id, palette::kPlain,
                                            has_room && cards_.can_be_won(index)),
                    index);
        if (is_chosen)
            draw_number_badge(canvas, {card.x - 4, card.y - 4, 40, 40},
                              static_cast<std::size_t>(place - draft_.puzzles.begin()) + 1);
    }
    if (place_.shelf == kHomemade)
        canvas.button(grid_cell(area, 4, 3, cards_.size(), 10),
                      {{Control::Maker}, "icons/plus", tr("New puzzle"), palette::kCraft});
    if (is_for_task()) draw_draft(canvas);
}

void Chooser::draw_shelves(Canvas& canvas, Rect row) const {
    for (std::size_t shelf = 0; shelf <= kHomemade; ++shelf) {
        const Rect face =
            draw_choice(canvas, grid_cell(row, kHomemade + 1, 1, shelf, 6), {Control::World, shelf},
                        shelf == place_.shelf, palette::kPlain);
        canvas.add(Picture{square_in(face, 0.8F), emblem_of_shelf(shelf)});
    }
}

void Chooser::draw_steps(Canvas& canvas) const {
    const Rect row{canvas.size().w - kHomeButton.x - 310, kHomeButton.y + 2, 310, 62};
    if (place_.shelf == kPractice)
        draw_stepper(canvas, row,
                     {tr("Difficulty {}", place_.difficulty),
                      {Control::Shorter},
                      {Control::Taller},
                      place_.difficulty,
                      kHardest});
    if (place_.shelf == kHomemade && homemade_pages() > 1)
        draw_stepper(canvas, row,
                     {fmt::format("{} / {}", homemade_page_ + 1, homemade_pages()),
                      {Control::PreviousPage},
                      {Control::NextPage},
                      static_cast<int>(homemade_page_) + 1,
                      static_cast<int>(homemade_pages())});
}

// Pressing a puzzle takes it out again.
void Chooser::draw_draft(Canvas& canvas) const {
    Rect row = Rect::around(corner_tool_row(canvas.size()).centre(),
                            {std::min(canvas.size().w - 28, 1240.0F), 64});
    canvas.button(
        row.cut_right(200, 12),
        {{Control::Done}, "icons/share", tr("Hand out"), palette::kMatch, !draft_.puzzles.empty()});
    for (std::size_t index = 0; index < kMostTaskPuzzles; ++index) {
        const Rect slot = grid_cell(row, kMostTaskPuzzles, 1, index, 4);
        if (index >= draft_.puzzles.size()) {
            canvas.add(Outline{slot, palette::kSlate, 14, 2, true});
            continue;
        }
        const Rect face = canvas.slab(slot, {Control::Slot, index}, palette::kHelp);
        const bool is_eyed = canvas.is_considering({Control::Slot, index});
        canvas.add(Picture{square_in(face, 0.76F),
                           is_eyed ? "icons/close" : emblem_of(draft_.puzzles[index])});
        draw_number_badge(canvas, {slot.x - 2, slot.y - 6, 26, 26}, index + 1);
    }
}

}  // namespace wallfit
