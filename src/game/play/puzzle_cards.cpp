#include "game/play/puzzle_cards.h"

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "game/play/level_supply.h"
#include "game/play/level_title.h"
#include "game/player/language.h"
#include "game/ui/widgets.h"
#include "game/ui/worlds.h"

namespace wallfit {

void PuzzleCards::show(const std::vector<TaskPuzzle>& puzzles) {
    const std::vector<Card> before = std::exchange(cards_, {});
    for (const TaskPuzzle& wanted : puzzles) {
        const auto known = std::ranges::find(before, wanted, &Card::puzzle);
        cards_.push_back(known == before.end() ? Card{wanted} : *known);
    }
}

void PuzzleCards::make_one_more(const Family& family) {
    const auto card = std::ranges::find(cards_, false, &Card::is_made);
    if (card == cards_.end()) return;
    card->is_made = true;
    if (const auto level = level_for(card->puzzle)) card->picture.emplace(*level, family);
}

bool PuzzleCards::is_complete() const { return std::ranges::all_of(cards_, &Card::is_made); }

bool PuzzleCards::can_be_won(std::size_t index) const {
    return !cards_.at(index).is_made || cards_.at(index).picture;
}

void PuzzleCards::draw(Canvas& canvas, Rect face, std::size_t index) const {
    const Card& card = cards_.at(index);
    face = face.inset(8, 6);
    const Rect label = face.cut_bottom(std::clamp(face.h * 0.22F, 24.0F, 38.0F), 2);
    canvas.add(Text{label, shortened(title_of(card.puzzle), static_cast<int>(label.w / 8.4F)), 22});
    canvas.add(Box{face, palette::kMist, 8});
    if (card.picture) {
        card.picture->draw(canvas, face);
    } else if (card.is_made) {
        canvas.add(Text{face.inset(6, 2), tr("It cannot be won yet."), 18, palette::kSoftInk});
    }
}

Skill skill_of(const TaskPuzzle& puzzle) {
    if (const auto* number = std::get_if<int>(&puzzle)) return skill_of(world_of(*number));
    const auto* practice = std::get_if<PracticePuzzle>(&puzzle);
    return practice ? practice->skill : Skill::Quest;
}

std::string title_of(const TaskPuzzle& puzzle) {
    if (const auto* number = std::get_if<int>(&puzzle)) return title_of(skill_of(puzzle), *number);
    const auto* homemade = std::get_if<Homemade>(&puzzle);
    if (!homemade) return label_of(skill_of(puzzle));
    const bool has_title = homemade->quest && !homemade->quest->title.empty();
    return has_title ? homemade->quest->title : tr("A homemade puzzle");
}

std::string_view emblem_of(const TaskPuzzle& puzzle) {
    if (const auto* number = std::get_if<int>(&puzzle)) return look_of(world_of(*number)).keepsake;
    return std::holds_alternative<Homemade>(puzzle) ? "maker/bricks" : emblem_of(skill_of(puzzle));
}

}  // namespace wallfit
