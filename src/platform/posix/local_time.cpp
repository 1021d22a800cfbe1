#include "platform/local_time.h"

namespace wallfit {

std::tm local_time(std::time_t time) {
    std::tm local{};
    return localtime_r(&time, &local) ? local : std::tm{.tm_mday = 1, .tm_year = 70};
}

}  // namespace wallfit
