#include "platform/posix/strays.h"

#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <algorithm>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <limits>
#include <optional>
#include <sstream>
#include <string>

#include "core/text/decimal.h"

namespace wallfit {
namespace {

// The line reads "pid (name) state parent ...", and the name may hold anything.
std::optional<pid_t> parent_in(const std::filesystem::path& process_folder) {
    std::string line;
    if (!std::getline(std::ifstream(process_folder / "stat"), line, '\0')) return std::nullopt;
    std::istringstream fields(line.substr(line.rfind(')') + 1));
    char state = 0;
    pid_t parent = 0;
    return fields >> state >> parent ? std::optional(parent) : std::nullopt;
}

std::vector<pid_t> own_children() {
    std::vector<pid_t> children;
    siginfo_t info{};
    if (waitid(P_ALL, 0, &info, WEXITED | WNOHANG | WNOWAIT) != 0) return children;  // The usual.

    std::error_code error;
    for (std::filesystem::directory_iterator entry("/proc", error), end; entry != end;
         entry.increment(error)) {
        const auto number =
            read_decimal(entry->path().filename().string(), 1, std::numeric_limits<pid_t>::max());
        if (number && parent_in(entry->path()) == getpid()) {
            children.push_back(static_cast<pid_t>(*number));
        }
    }
    return children;
}

}  // namespace

Strays::Strays() : spared_(own_children()) {
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
}

void Strays::end_all() const {
    // Each one that ends hands over its own children.
    for (bool ended_one = true; ended_one;) {
        ended_one = false;
        for (const pid_t child : own_children()) {
            if (std::ranges::count(spared_, child) > 0 || kill(child, SIGKILL) != 0) continue;
            waitpid(child, nullptr, 0);
            ended_one = true;
        }
    }
}

}  // namespace wallfit
