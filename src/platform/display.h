// What can be told about the screen before SDL starts.
#pragma once

namespace wallfit {

[[nodiscard]] bool has_graphics_hardware();

// False when there is certainly no desktop to open a window on.
[[nodiscard]] bool may_have_display();

}  // namespace wallfit
