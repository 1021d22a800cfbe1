#include "platform/locale.h"

#include <cstdlib>
#include <sstream>

namespace wallfit {
namespace {

std::string locale_for(const char* category) {
    for (const char* name : {"LC_ALL", category, "LANG"}) {
        const char* locale = std::getenv(name);
        if (locale && *locale != '\0') return locale;
    }
    return "";
}

}  // namespace

// In gettext's order. SDL would put LANG before LANGUAGE, and ignore LC_ALL and LC_MESSAGES.
std::vector<std::string> language_locales() {
    const char* list = std::getenv("LANGUAGE");
    std::istringstream names(std::string(list ? list : "") + ":" + locale_for("LC_MESSAGES"));
    std::vector<std::string> locales;
    for (std::string name; std::getline(names, name, ':');) {
        if (!name.empty()) locales.push_back(name);
    }
    return locales;
}

std::string paper_locale() { return locale_for("LC_PAPER"); }

}  // namespace wallfit
