// What the user's session says: its display, time zone, language and folders.
#include "platform/environment.h"

#include <knownfolders.h>
#include <shlobj.h>
#include <windows.h>

#include <array>

#include "platform/local_time.h"
#include "platform/shipped_fonts.h"
#include "platform/user_folders.h"
#include "platform/windows/handles.h"
#include "platform/windows/text.h"

namespace wallfit {
namespace {

namespace fs = std::filesystem;

fs::path known_folder(const KNOWNFOLDERID& id) {
    wchar_t* path = nullptr;
    const HRESULT found = SHGetKnownFolderPath(id, KF_FLAG_DONT_VERIFY, nullptr, &path);
    const ComText owner(path);
    return SUCCEEDED(found) ? path : L".";
}

}  // namespace

bool has_graphics_hardware() { return true; }
bool may_have_display() { return true; }

std::tm local_time(std::time_t time) {
    std::tm local{};
    return localtime_s(&local, &time) == 0 ? local : std::tm{.tm_mday = 1, .tm_year = 70};
}

std::vector<std::string> language_locales() { return {}; }

std::string paper_locale() {
    std::array<wchar_t, LOCALE_NAME_MAX_LENGTH> name{};
    GetUserDefaultLocaleName(name.data(), LOCALE_NAME_MAX_LENGTH);
    return from_wide(name.data());
}

fs::path home_folder() { return known_folder(FOLDERID_Profile); }

// The roaming one, so that progress follows a child round a school's computers.
fs::path default_data_folder() { return known_folder(FOLDERID_RoamingAppData) / "Wallfit"; }

fs::path state_folder() { return known_folder(FOLDERID_LocalAppData) / "Wallfit"; }

// Only the game's own file picker lists them.
std::vector<fs::path> user_folders() { return {}; }

std::optional<std::string> shipped_font(std::string_view name) {
    constexpr DWORD kLongestPath = 32'768;
    std::wstring program(kLongestPath, L'\0');
    program.resize(GetModuleFileNameW(nullptr, program.data(), kLongestPath));
    return (fs::path(program).parent_path() / "fonts" / name).string();
}

}  // namespace wallfit
