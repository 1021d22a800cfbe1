#include "platform/display.h"

#include <unistd.h>
#include <cstdlib>

namespace wallfit {

bool has_graphics_hardware() {
    return access("/dev/dri/renderD128", F_OK) == 0 || access("/dev/nvidiactl", F_OK) == 0;
}

bool may_have_display() {
    return std::getenv("DISPLAY") != nullptr || std::getenv("WAYLAND_DISPLAY") != nullptr;
}

}  // namespace wallfit
