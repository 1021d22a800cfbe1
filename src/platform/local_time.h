// Dates and times in the user's time zone.
#pragma once

#include <ctime>

namespace wallfit {

// A time that the calendar cannot hold gives the start of 1970.
[[nodiscard]] std::tm local_time(std::time_t time);

}  // namespace wallfit
