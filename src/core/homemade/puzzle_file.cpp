#include <fmt/format.h>

#include "core/homemade/sharing.h"
#include "core/levels/level_text.h"
#include "core/text/plain_text.h"
#include "core/wall/piece_text.h"

namespace wallfit {
namespace {

constexpr int kPuzzleFileVersion = 1;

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

}  // namespace

std::string write_puzzle_file(const Homemade& puzzle) {
    std::string text =
        fmt::format("wallfit puzzle {}\nwall {}\n", kPuzzleFileVersion, spelled(puzzle.wall()));
    for (const Piece& piece : puzzle.tray) text += fmt::format("tray {}\n", spelled(piece.bars()));
    return text + "end\n";
}

Result<Homemade> read_puzzle_file(std::string_view bytes) {
    std::string buffer;
    const auto text = plain_text(bytes, buffer);
    if (!text) return tl::unexpected(text.error());

    FieldReader reader{Scanner(*text)};
    reader.expect_format("puzzle", kPuzzleFileVersion);
    Homemade puzzle;
    puzzle.blocks = take_row(reader, "wall");
    puzzle.tray = take_row(reader, "tray");
    reader.expect_end();
    if (reader.fault()) return tl::unexpected(*reader.fault());
    return puzzle;
}

bool is_puzzle_file(std::string_view bytes) { return has_format(bytes, "puzzle"); }

}  // namespace wallfit
