// Puzzles as cards with a picture of each. Dealing one may take a moment, so they come one a frame.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/codes/task.h"
#include "game/play/thumbnail.h"

namespace wallfit {

class PuzzleCards {
public:
    // Those that were here before keep their pictures.
    void show(const std::vector<TaskPuzzle>& puzzles);
    void make_one_more(const Family& family);

    [[nodiscard]] bool is_complete() const;
    [[nodiscard]] std::size_t size() const { return cards_.size(); }
    [[nodiscard]] const TaskPuzzle& puzzle(std::size_t index) const {
        return cards_.at(index).puzzle;
    }
    [[nodiscard]] bool can_be_won(std::size_t index) const;  // True until it is known.

    void draw(Canvas& canvas, Rect face, std::size_t index) const;

private:
    struct Card {
        TaskPuzzle puzzle;
        bool is_made = false;
        std::optional<Thumbnail> picture;
    };

    std::vector<Card> cards_;
};

[[nodiscard]] Skill skill_of(const TaskPuzzle& puzzle);
[[nodiscard]] std::string title_of(const TaskPuzzle& puzzle);
[[nodiscard]] std::string_view emblem_of(const TaskPuzzle& puzzle);

}  // namespace wallfit
