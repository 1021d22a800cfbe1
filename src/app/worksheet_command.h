// Worksheets as PDF files, for the game's menu and for `wallfit --worksheet`.
#pragma once

#include "app/options.h"
#include "game/protocol/effect.h"

namespace wallfit {

// What PAPERSIZE names, or else the paper of the locale's country, installed or not.
[[nodiscard]] Paper system_paper();

[[nodiscard]] Result<SaveFile> worksheet_file(const WorksheetOrder& order,
                                              SavePlace place = SavePlace::Chosen);

// Returns the exit code.
[[nodiscard]] int write_worksheet(const Options& options);

}  // namespace wallfit
