#include "core/puzzles/sweets/contest.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "core/play/contest_reader.h"
#include "core/puzzles/sweets/box.h"
#include "core/puzzles/sweets/table.h"

namespace wallfit::sweets {
namespace {

// A row with a slip in it is still mostly marks, or the zeros that pass for them.
bool is_title_above_drawing(std::span<const std::string_view> words) {
    std::string line;
    for (const std::string_view word : words) line += word;
    const auto is_mark = [](char c) { return to_lower(c) == 'o' || c == '0' || c == '.'; };
    return 2 * std::ranges::count_if(line, is_mark) <= std::ssize(line);
}

// Copies of the contest's tests differ in their spacing, so only the order of the marks counts.
Cells take_drawing(ContestReader& reader) {
    std::string marks;
    while (reader.has_word()) {
        const std::string_view word = reader.word();
        if (word.find_first_not_of("Oo.") != std::string_view::npos)
            reader.refuse_word("the letter O or a dot", word);
        marks += word;
        if (marks.size() > kCells) reader.refuse("there are more than the box's 19 cells");
    }
    if (marks.size() < kCells)
        reader.refuse(fmt::format("the box ends after {} of its 19 cells", marks.size()));
    Cells box = 0;
    for (Cell cell = 0; cell < kCells && cell < marks.size(); ++cell) {
        if (marks[cell] != '.') box |= only(cell);
    }
    if (box == 0) reader.refuse("the box must hold a sweet");
    return box;
}

}  // namespace

Result<std::string> solve(std::string_view input) {
    ContestReader reader(input, is_title_above_drawing);
    return reader.finish(take_drawing(reader)).map([](Cells box) {
        return std::string(can_win(box) ? "Karlsson\n" : "Lillebror\n");
    });
}

}  // namespace wallfit::sweets
