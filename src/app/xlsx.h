// A spreadsheet as a file that Excel, LibreOffice and Numbers open in any language.
#pragma once

#include "game/protocol/effect.h"

namespace wallfit {

[[nodiscard]] Result<SaveFile> xlsx_file(const SaveSpreadsheet& wanted);

}  // namespace wallfit
