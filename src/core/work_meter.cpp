#include "core/work_meter.h"

#include <algorithm>

namespace wallfit {
namespace {

constexpr std::size_t kBytesPerReport = std::size_t{1} << 20U;

}  // namespace

void WorkMeter::begin_pass(std::size_t bytes, double part_of_rest) {
    pass_start_ = share_;
    share_per_byte_ =
        (1 - share_) * part_of_rest / static_cast<double>(std::max<std::size_t>(bytes, 1));
    next_report_ = 0;
}

bool WorkMeter::report(std::size_t offset) {
    if (cancelled_) return false;
    share_ = std::min(1.0, pass_start_ + share_per_byte_ * static_cast<double>(offset));
    cancelled_ = listener_ && !listener_(share_);
    next_report_ = cancelled_ ? 0 : offset + kBytesPerReport;
    return !cancelled_;
}

tl::unexpected<Error> cancellation() { return fail(ErrorCode::Cancelled, "reading was cancelled"); }

}  // namespace wallfit
