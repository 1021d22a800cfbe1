#include "core/result.h"

#include <fmt/format.h>

#include <utility>

namespace wallfit {

tl::unexpected<Error> fail(ErrorCode code, std::string cause, std::size_t line) {
    return tl::unexpected<Error>(Error{code, std::move(cause), line});
}

std::string describe(const Error& error, std::string_view source) {
    if (error.line == 0) return fmt::format("{}: {}", source, error.cause);
    return fmt::format("{}:{}: {}", source, error.line, error.cause);
}

}  // namespace wallfit
