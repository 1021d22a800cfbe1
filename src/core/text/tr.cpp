#include "core/text/tr.h"

#include <atomic>
#include <string>
#include <string_view>

namespace wallfit {
namespace {

std::atomic<const Translations*>& chosen_translations() {
    static const Translations english;
    static std::atomic<const Translations*> chosen = &english;
    return chosen;
}

}  // namespace

void use_translations(const Translations& translations) { chosen_translations() = &translations; }

const Translations& translations_in_use() { return *chosen_translations(); }

std::string worded(const Error& error, std::string_view name) {
    // Translators: the name of a file, and what is wrong with it.
    if (error.line == 0) return tr("{0}: {1}.", name, error.cause);
    return tr("{0}, line {1}: {2}.", name, error.line, error.cause);
}

}  // namespace wallfit
