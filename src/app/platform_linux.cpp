#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <system_error>
#include <tuple>

#include "app/platform.h"

namespace wallfit {

bool has_graphics_hardware() {
    std::error_code ignored;
    return std::filesystem::exists("/dev/dri/renderD128", ignored) ||
           std::filesystem::exists("/dev/nvidiactl", ignored);
}

bool may_have_display() {
    return std::getenv("DISPLAY") != nullptr || std::getenv("WAYLAND_DISPLAY") != nullptr;
}

void survive_size_limits() { std::ignore = std::signal(SIGXFSZ, SIG_IGN); }

void treat_hang_up_as_stop() {
    const auto before =
        std::signal(SIGHUP, [](int /*signal*/) { std::ignore = std::raise(SIGTERM); });
    if (before == SIG_IGN) std::ignore = std::signal(SIGHUP, SIG_IGN);  // As under nohup.
}

}  // namespace wallfit
