#include <fmt/format.h>

#include <cstddef>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "core/homemade/sharing.h"
#include "core/levels/level_text.h"
#include "core/text/field_reader.h"
#include "core/text/plain_text.h"
#include "core/wall/piece_text.h"

namespace wallfit {
namespace {

constexpr int kDrillFileVersion = 1;
constexpr int kQuestFileVersion = 2;

// A row may be spread over lines in any way, so long as each holds whole fives.
std::vector<Piece> take_row(FieldReader& reader, std::string_view keyword) {
    std::vector<Piece> row;
    reader.expect_line(keyword);
    do {
        do {
            row.push_back(take_piece(reader));
            if (row.size() > kMaxTrayPieces)
                reader.refuse(
                    {ErrorCode::TooLarge, fmt::format("the {} has more than {} bars", keyword,
                                                      kMaxTrayPieces * kPieceBars)});
        } while (reader.has_word());
    } while (reader.take_line(keyword));
    return row;
}

int version_of_puzzle(std::string_view text) {
    FieldReader reader{Scanner(text)};
    const bool is_puzzle = reader.take_line("wallfit") && reader.take("puzzle");
    return is_puzzle ? reader.number("a version", kDrillFileVersion, kQuestFileVersion) : 0;
}

// `lines` stands on the goal's line. A fault is blamed on the line that holds it.
void check_quest_lines(const Homemade& puzzle, FieldReader lines, FieldReader& reader) {
    const auto refuse = [&](std::string cause) {
        reader.refuse({.cause = std::move(cause), .line = lines.line()});
    };
    const auto has_line = [&](std::string_view keyword) {
        std::ignore = lines.rest_of_line();
        return lines.take_line(keyword);
    };
    const Quest& quest = *puzzle.quest;
    const std::size_t bars = puzzle.blocks.size() * kPieceBars;
    if (quest.goal == Goal::Reshape &&
        (quest.shape.empty() || quest.shape.size() % kPieceBars != 0))
        refuse(
            fmt::format("a shape needs whole fives of bars, and this has {}", quest.shape.size()));
    if ((quest.cages >> bars).any())
        refuse(fmt::format("a cage is off the wall, which has {} bars", bars));
    if (has_line("builds") && quest.builds > puzzle.most_builds())
        refuse(quest.builds > puzzle.tray.size()
                   ? "there are more builds than pieces"
                   : "the wall and its builds have more than 50 bars");
    if (has_line("flowers") && (quest.flowers >> bars).any())
        refuse(fmt::format("a flower is off the wall, which has {} bars", bars));
}

}  // namespace

std::string write_puzzle_file(const Homemade& puzzle) {
    std::string text =
        fmt::format("wallfit puzzle {}\nwall {}\n",
                    puzzle.quest ? kQuestFileVersion : kDrillFileVersion, spelled(puzzle.wall()));
    for (const Piece& piece : puzzle.tray) text += fmt::format("tray {}\n", spelled(piece.bars()));
    if (puzzle.quest) text += write_quest(*puzzle.quest);
    return text + "end\n";
}

Result<Homemade> read_puzzle_file(std::string_view bytes) {
    std::string buffer;
    const auto text = plain_text(bytes, buffer);
    if (!text) return tl::unexpected(text.error());

    FieldReader reader{Scanner(*text)};
    reader.expect_format("puzzle", kQuestFileVersion);
    Homemade puzzle;
    puzzle.blocks = take_row(reader, "wall");
    puzzle.tray = take_row(reader, "tray");
    if (version_of_puzzle(*text) == kQuestFileVersion) {
        reader.expect_line("goal");
        const FieldReader at_goal = reader;
        puzzle.quest = take_quest(reader);
        puzzle.quest->idea.reset();  // It would not outlast the first change.
        if (!reader.fault()) check_quest_lines(puzzle, at_goal, reader);
    } else if (reader.take_line("goal")) {
        reader.refuse({.cause = "a file with a goal must start with `wallfit puzzle 2`"});
    }
    reader.expect_end();
    if (reader.fault()) return tl::unexpected(*reader.fault());
    return puzzle;
}

bool is_puzzle_file(std::string_view bytes) { return has_format(bytes, "puzzle"); }

}  // namespace wallfit
