#include "core/levels/wall_move.h"

#include <fmt/format.h>

#include "core/levels/level_text.h"
#include "core/wall/piece_text.h"

namespace wallfit {

std::string words_of(const WallMove& move) {
    if (move.kind == WallMove::Kind::NoFit) return "no-fit";
    if (move.kind == WallMove::Kind::Build) return fmt::format("build {}", move.slot + 1);
    return fmt::format("try {} at {}{}", move.slot + 1, move.position + 1,
                       move.shaped ? " as " + spelled(move.shaped->bars()) : "");
}

std::optional<WallMove> take_wall_move(FieldReader& reader) {
    if (reader.take_line("no-fit")) return WallMove{WallMove::Kind::NoFit};
    if (reader.take_line("build"))
        return WallMove{WallMove::Kind::Build, take_place(reader, "a piece")};
    if (!reader.take_line("try")) return std::nullopt;

    WallMove move{WallMove::Kind::Match, take_place(reader, "a piece")};
    reader.expect("at");
    move.position = take_place(reader, "a position");
    if (reader.take("as")) move.shaped = take_piece(reader);
    return move;
}

Result<WallMove> read_wall_move(std::string_view words) {
    FieldReader reader{Scanner(words)};
    const auto move = take_wall_move(reader);
    if (!move || reader.fault() || reader.has_word())
        return fail(ErrorCode::Malformed, "that is no move on the wall");
    return *move;
}

}  // namespace wallfit
