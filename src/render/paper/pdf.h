// Pages as a vector PDF file, with the fonts that it needs inside it. It needs no display.
#pragma once

#include <span>
#include <string>

#include "core/result.h"
#include "game/worksheets/page.h"

namespace wallfit {

// The file's bytes. Fails when the system has no font at all.
[[nodiscard]] Result<std::string> write_pdf(std::span<const worksheet::Page> pages,
                                            const std::string& title);

}  // namespace wallfit
