#include "game/worksheets/quest_scene.h"

#include <algorithm>
#include <utility>

namespace wallfit::worksheet {
namespace {

constexpr Colour kLedgeGrey{0x555555};

}  // namespace

Size QuestScene::cells() const {
    return {real(wall.size() + gap) + 2 * margin(),
            std::max(real(tallest_of(wall) + 1), real(ledge) + margin())};
}

void ink_scene(Marks& marks, const QuestScene& scene, Squares squares) {
    if (!scene.has_animals) return ink_wall(marks, scene.wall, squares);
    const float end = real(scene.wall.size() + scene.gap);
    const float ledge = real(scene.ledge);
    marks.emplace_back(
        Line{{squares.at(-kAnimalCells, 0), squares.at(end + kAnimalCells, 0)}, 1.2F});
    marks.emplace_back(Picture{squares.rect(-kAnimalCells, 0, kAnimalCells, kAnimalCells),
                               "paper/walker", kBlack});
    ink_wall(marks, scene.wall, squares);
    for (std::size_t bar = 0; bar < scene.wall.size(); ++bar) {
        if (!scene.cages[bar] && !scene.flowers[bar]) continue;
        marks.emplace_back(Picture{squares.rect(real(bar), scene.wall[bar], 1, 1),
                                   scene.cages[bar] ? "paper/cage" : "paper/flower", kBlack});
    }
    // The ledge is dark, to tell it from the wall, and its layers can be counted.
    if (scene.ledge > 0)
        marks.emplace_back(Box{squares.rect(end, 0, kAnimalCells, ledge), kLedgeGrey});
    for (int level = 1; level < scene.ledge; ++level) {
        marks.emplace_back(
            Line{{squares.at(end, real(level)), squares.at(end + kAnimalCells, real(level))},
                 0.8F,
                 palette::kWhite});
    }
    marks.emplace_back(
        Picture{squares.rect(end, ledge, kAnimalCells, kAnimalCells), "paper/friend", kBlack});
}

void ink_shape(Marks& marks, std::span<const Height> shape, Squares squares) {
    Line edge{{squares.at(0, 0)}, std::clamp(squares.cell / 10, 0.8F, 2.0F), kBlack, true};
    for (std::size_t bar = 0; bar < shape.size(); ++bar) {
        for (int level = 0; level < shape[bar]; ++level)
            marks.emplace_back(
                Outline{squares.rect(real(bar), real(level), 1, 1), kWallGrey, 0, 0.3F});
        edge.points.insert(edge.points.end(), {squares.at(real(bar), shape[bar]),
                                               squares.at(real(bar + 1), shape[bar])});
    }
    edge.points.insert(edge.points.end(), {squares.at(real(shape.size()), 0), squares.at(0, 0)});
    marks.emplace_back(std::move(edge));
    const auto tallest = std::ranges::max_element(shape);
    marks.emplace_back(
        Picture{squares.rect(real(tallest - shape.begin()), *tallest, 1, 1), "paper/flag", kBlack});
}

}  // namespace wallfit::worksheet
