#include "platform/signals.h"

#include <csignal>
#include <tuple>

namespace wallfit {

void survive_size_limits() { std::ignore = std::signal(SIGXFSZ, SIG_IGN); }

void treat_hang_up_as_stop() {
    const auto before =
        std::signal(SIGHUP, [](int /*signal*/) { std::ignore = std::raise(SIGTERM); });
    if (before == SIG_IGN) std::ignore = std::signal(SIGHUP, SIG_IGN);  // As under nohup.
}

}  // namespace wallfit
