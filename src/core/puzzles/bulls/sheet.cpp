#include "core/puzzles/bulls/sheet.h"

#include <algorithm>

namespace wallfit::bulls {
namespace {

// The first of the rows with the least cost.
template <class Cost>
std::size_t cheapest_row(std::size_t rows, Cost cost) {
    std::vector<std::size_t> costs(rows);
    for (std::size_t row = 0; row < rows; ++row) costs[row] = cost(row);
    return static_cast<std::size_t>(std::ranges::min_element(costs) - costs.begin());
}

// For each row, how many codes it alone rules out.
std::vector<std::size_t> sole_objections(const Sheet& sheet) {
    std::vector<std::size_t> counts(sheet.clues.size());
    const auto end = sheet.clues.end();
    for (const Code& code : sheet.shape.codes()) {
        const auto admits = [&](const Clue& clue) { return clue.admits(code); };
        const auto first = std::find_if_not(sheet.clues.begin(), end, admits);
        if (first != end && std::all_of(first + 1, end, admits))
            ++counts[static_cast<std::size_t>(first - sheet.clues.begin())];
    }
    return counts;
}

ClueSet clues_admitting(const Sheet& sheet, const Code& code) {
    ClueSet rows;
    for (std::size_t row = 0; row < sheet.clues.size(); ++row)
        rows[row] = sheet.clues[row].admits(code);
    return rows;
}

}  // namespace

bool Sheet::admits(const Code& code) const {
    return std::ranges::all_of(clues, [&](const Clue& clue) { return clue.admits(code); });
}

std::vector<Code> Sheet::fitting() const {
    std::vector<Code> codes = shape.codes();
    std::erase_if(codes, [&](const Code& code) { return !admits(code); });
    return codes;
}

std::optional<std::size_t> Sheet::row_of(const Code& guess) const {
    const auto found = std::ranges::find(clues, guess, &Clue::guess);
    if (found == clues.end()) return std::nullopt;
    return static_cast<std::size_t>(found - clues.begin());
}

void Sheet::add(const Clue& clue) {
    clues.push_back(clue);
    if (clues.size() <= kMostClues) return;
    const std::vector<std::size_t> lost = sole_objections(*this);
    const std::size_t spare = cheapest_row(kMostClues, [&](std::size_t row) { return lost[row]; });
    clues.erase(clues.begin() + static_cast<std::ptrdiff_t>(spare));
}

Verdict verdict_for(std::size_t fitting_codes) {
    if (fitting_codes == 0) return Verdict::Slipped;
    return fitting_codes == 1 ? Verdict::OneCode : Verdict::NeedMore;
}

ClueSet smallest_clash(const Sheet& sheet) {
    const std::size_t sets = std::size_t{1} << sheet.clues.size();
    std::vector<bool> agrees(sets);
    for (const Code& code : sheet.shape.codes())
        agrees[clues_admitting(sheet, code).to_ulong()] = true;

    // Larger sets come first, and a set that agrees passes that on to its subsets.
    ClueSet smallest;
    for (std::size_t set = sets - 1; set > 0; --set) {
        const ClueSet rows(set);
        if (agrees[set]) {
            for (std::size_t row = 0; row < sheet.clues.size(); ++row)
                agrees[ClueSet(rows).reset(row).to_ulong()] = true;
        } else if (smallest.none() || rows.count() <= smallest.count()) {
            smallest = rows;
        }
    }
    return smallest;
}

ClueSet most_telling_clue(const Sheet& sheet) {
    if (sheet.clues.empty()) return {};
    return ClueSet().set(cheapest_row(sheet.clues.size(), [&](std::size_t row) {
        return Sheet{sheet.shape, {sheet.clues[row]}}.fitting().size();
    }));
}

DigitSet ruled_out_digits(const Sheet& sheet) {
    DigitSet possible;
    for (const Code& code : sheet.fitting()) possible |= code.digits();
    DigitSet out;
    for (Digit digit = sheet.shape.lowest; digit <= sheet.shape.highest; ++digit)
        out[digit] = possible.any() && !possible[digit];
    return out;
}

}  // namespace wallfit::bulls
