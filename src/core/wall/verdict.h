// Why an answer to a match is right or wrong: a child's guess, or a line of a file.
#pragma once

#include "core/play/mistake_kind.h"
#include "core/wall/game_file.h"
#include "core/wall/wall.h"

namespace wallfit {

// The position that an answer names, if five bars of the wall stand there.
[[nodiscard]] std::optional<std::size_t> position_named(const Wall& wall, Answer answer);

// Nothing if it is right. It tells no near miss from other gaps.
[[nodiscard]] std::optional<MistakeKind> mistake_in(const Wall& wall, const Piece& piece,
                                                    Answer answer);

}  // namespace wallfit
