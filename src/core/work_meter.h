// How long work reports itself, and how it is stopped.
#pragma once

#include <cstddef>
#include <functional>
#include <utility>

#include "core/result.h"

namespace wallfit {

// Hears the share done, 0 to 1, every megabyte or so. Returning false cancels the work.
using WorkListener = std::function<bool(double)>;

// Turns byte offsets into calls of a WorkListener. Work may take several passes, and learn of the
// next only when one fails, so each pass takes a part of the share that is left: it never runs
// backwards.
class WorkMeter {
public:
    explicit WorkMeter(WorkListener listener = {}) : listener_(std::move(listener)) {}

    void begin_pass(std::size_t bytes, double part_of_rest = 1.0);

    // False once cancelled. Cheap enough to call for every line.
    [[nodiscard]] bool reach(std::size_t offset) { return offset < next_report_ || report(offset); }

    [[nodiscard]] bool cancelled() const { return cancelled_; }

private:
    bool report(std::size_t offset);

    WorkListener listener_;
    double share_ = 0;
    double pass_start_ = 0;
    double share_per_byte_ = 0;
    std::size_t next_report_ = 0;
    bool cancelled_ = false;
};

[[nodiscard]] tl::unexpected<Error> cancellation();

}  // namespace wallfit
