// What the user's session says: its display, language and folders.
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <iomanip>
#include <sstream>
#include <string>
#include <utility>

#include "platform/environment.h"
#include "platform/file_dialogs.h"
#include "platform/shipped_fonts.h"
#include "platform/user_folders.h"

namespace wallfit {
namespace {

std::string locale_for(const char* category) {
    for (const char* name : {"LC_ALL", category, "LANG"}) {
        const char* locale = std::getenv(name);
        if (locale && *locale != '\0') return locale;
    }
    return "";
}

namespace fs = std::filesystem;

// The XDG specification has a relative or empty value ignored.
fs::path folder_from(const char* variable, const fs::path& otherwise) {
    const char* value = std::getenv(variable);
    return value && fs::path(value).is_absolute() ? value : otherwise;
}

// A setting is a line such as XDG_DESKTOP_DIR="$HOME/Bureau". As in a shell, the last one counts.
fs::path folder_set_in(const std::string& settings, std::string_view variable, fs::path folder) {
    std::istringstream lines(settings);
    for (std::string line; std::getline(lines, line);) {
        std::istringstream fields(line);
        std::string name;
        std::string value;
        std::getline(fields >> std::ws, name, '=') >> std::quoted(value);
        if (name != variable) continue;
        constexpr std::string_view kHome = "$HOME";
        if (value.starts_with(kHome)) value.replace(0, kHome.size(), home_folder().string());
        if (fs::path(value).is_absolute()) folder = value;
    }
    return folder.has_filename() ? folder : folder.parent_path();
}

std::string start_of_file(const fs::path& path) {
    std::string text(std::size_t{64} << 10U, '\0');
    const auto count = std::ifstream(path).read(text.data(), std::ssize(text)).gcount();
    return text.substr(0, static_cast<std::size_t>(count));
}

}  // namespace

bool has_graphics_hardware() {
    return access("/dev/dri/renderD128", F_OK) == 0 || access("/dev/nvidiactl", F_OK) == 0;
}

bool may_have_display() {
    return std::getenv("DISPLAY") != nullptr || std::getenv("WAYLAND_DISPLAY") != nullptr;
}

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

fs::path home_folder() { return folder_from("HOME", "/"); }

fs::path default_data_folder() {
    return folder_from("XDG_DATA_HOME", home_folder() / ".local" / "share") / "wallfit";
}

fs::path state_folder() {
    return folder_from("XDG_STATE_HOME", home_folder() / ".local" / "state") / "wallfit";
}

std::vector<fs::path> user_folders() {
    const fs::path home = home_folder();
    const fs::path file = folder_from("XDG_CONFIG_HOME", home / ".config") / "user-dirs.dirs";
    const std::string settings = start_of_file(file);
    std::vector<fs::path> folders;
    for (const auto& [variable, english] :
         {std::pair("XDG_DESKTOP_DIR", "Desktop"), std::pair("XDG_DOCUMENTS_DIR", "Documents"),
          std::pair("XDG_DOWNLOAD_DIR", "Downloads")}) {
        const fs::path folder = folder_set_in(settings, variable, home / english);
        std::error_code absent;
        const bool is_turned_off = fs::equivalent(folder, home, absent);
        if (!is_turned_off && fs::is_directory(folder, absent) &&
            std::ranges::count(folders, folder) == 0)
            folders.push_back(folder);
    }
    return folders;
}

FileDialogs system_file_dialogs() { return {}; }

std::optional<std::string> shipped_font(std::string_view name) {
    std::error_code ignored;
    return (fs::read_symlink("/proc/self/exe", ignored).parent_path() / "fonts" / name).string();
}

}  // namespace wallfit
