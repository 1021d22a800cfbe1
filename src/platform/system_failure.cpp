#include <string>
#include <utility>

#include "core/text/scanner.h"
#include "platform/system_file.h"

namespace wallfit {

tl::unexpected<Error> system_failure(std::error_code code) {
    std::string cause = code.message();
    cause[0] = to_lower(cause[0]);
    return fail(ErrorCode::Unavailable, std::move(cause));
}

}  // namespace wallfit
