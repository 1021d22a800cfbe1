// A worksheet as a file to save.
#pragma once

#include "core/result.h"
#include "game/protocol/effect.h"

namespace wallfit {

// That of the user's country.
[[nodiscard]] Paper system_paper();

[[nodiscard]] Result<SaveFile> worksheet_file(const WorksheetOrder& order,
                                              SavePlace place = SavePlace::Chosen);

}  // namespace wallfit
