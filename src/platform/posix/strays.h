// Processes that a program started and that left its process group, as `setsid` and `timeout` do.
// Linux can hand such orphans to this process; other systems cannot, and there this does nothing.
#pragma once

#include <sys/types.h>

#include <vector>

namespace wallfit {

class Strays {
public:
    // Made before the program starts.
    Strays();

    // Called once the program is reaped: kills what it left behind, and waits for that to end.
    void end_all() const;

private:
    std::vector<pid_t> spared_;  // Children that came with this process, such as a shell's >(tee).
};

}  // namespace wallfit
