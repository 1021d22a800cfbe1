#include "render/paper/cairo_library.h"

namespace wallfit {

Result<const Cairo*> Cairo::load() {
    static const Cairo cairo;
    if (cairo.library_.is_whole()) return &cairo;
    return fail(ErrorCode::Unavailable,
                "worksheets need cairo 1.16 or later (on Debian, the package libcairo2)");
}

}  // namespace wallfit
