#include "game/worksheets/card.h"

#include <algorithm>
#include <string>

#include "game/worksheets/brickwork.h"

namespace wallfit::worksheet {
namespace {

// A homemade puzzle's code is too long for a line, and breaks after a dash.
std::vector<std::string> lines_of_code(std::string_view code) {
    constexpr std::size_t kLongestLine = 50;
    std::vector<std::string> lines;
    while (!code.empty()) {
        std::size_t length = code.size();
        if (length > kLongestLine)
            length = std::min(code.rfind('-', kLongestLine - 1), kLongestLine - 1) + 1;
        lines.emplace_back(code.substr(0, length));
        code.remove_prefix(length);
    }
    return lines;
}

}  // namespace

Card frame_card(Rect rect, std::size_t number, std::string_view code) {
    constexpr float kBadge = 19;
    Card card{.block = {rect, {Outline{rect, kFaint, 10, 0.9F}}}, .body = rect.inset(9, 7)};
    Marks& marks = card.block.marks;
    const std::vector<std::string> lines = lines_of_code(code);
    const float pitch = lines.size() > 1 ? 14 : kBadge;
    card.prompt = card.body.cut_top(std::max(kBadge, pitch * real(lines.size())), 4);

    const std::string numeral = std::to_string(number);
    Rect badge = card.prompt.cut_left(std::max(kBadge, 6 + 7 * real(numeral.size())), 6);
    badge.h = kBadge;
    marks.emplace_back(Box{badge, kBlack, kBadge / 2});
    marks.emplace_back(Text{badge, numeral, 11, palette::kWhite});

    const bool is_long = code.size() > 12;
    Rect column = card.prompt.cut_right(is_long ? 440 : 70, 2);
    for (const std::string& line : lines) {
        marks.emplace_back(
            Text{column.cut_top(pitch), line, is_long ? 11.0F : 9.0F, kBlack, Align::Right});
    }
    return card;
}

StepGrid::StepGrid(Rect body, std::size_t steps, Size cells, float footer)
    : body_(body), steps_(steps) {
    const auto cell_with = [&](std::size_t columns) {
        Rect room = place_in(columns, 0);
        room.cut_top(kStepCaption, 4);
        room.cut_bottom(footer);
        return Squares::fitting(room, cells, 26).cell;
    };
    columns_ = cell_with(2) > cell_with(1) ? 2 : 1;
    cell_ = cell_with(columns_);
}

Rect StepGrid::place_in(std::size_t columns, std::size_t step) const {
    const std::size_t rows = (std::max<std::size_t>(steps_, 3) + columns - 1) / columns;
    return grid_cell(body_.inset(0, 3), columns, rows, step, 10).inset(8, 0);
}

}  // namespace wallfit::worksheet
