// How expected failures travel: as values. Wallfit throws nothing.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <tl/expected.hpp>

namespace wallfit {

enum class ErrorCode {
    Malformed,    // The text breaks its format.
    WrongKind,    // Empty, binary, a folder, or some other kind of file.
    TooLarge,     // Over a stated limit.
    TooNew,       // Written by a later release.
    Unavailable,  // The system refused: a missing file, a full disk, no display.
    Cancelled,
    IllegalMove,
};

struct Error {
    ErrorCode code = ErrorCode::Malformed;
    std::string cause;     // A lower-case clause without file, line or full stop.
    std::size_t line = 0;  // From 1; 0 when no line is to blame.

    bool operator==(const Error&) const = default;
};

template <class T>
using Result = tl::expected<T, Error>;

[[nodiscard]] tl::unexpected<Error> fail(ErrorCode code, std::string cause, std::size_t line = 0);

// "game.txt:12: cause", the form that editors can jump to.
[[nodiscard]] std::string describe(const Error& error, std::string_view source);

}  // namespace wallfit
