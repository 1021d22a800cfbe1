// Which language the user's system or command line asks for.
#pragma once

#include <memory>
#include <string>

#include "core/text/translations.h"

namespace wallfit {

// The first of the user's languages that is shipped, or else English.
[[nodiscard]] std::string system_language();

[[nodiscard]] bool names_po_file(const std::string& name);

// A shipped language's code, or the path of a .po file. The error's cause is the whole message.
[[nodiscard]] Result<std::shared_ptr<const Translations>> translations_named(
    const std::string& name);

}  // namespace wallfit
