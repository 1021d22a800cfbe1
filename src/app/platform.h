// What differs between operating systems. Each implements this in a source file of its own.
#pragma once

namespace wallfit {

// Where OpenGL is only emulated, SDL's software renderer is faster and far smaller.
[[nodiscard]] bool has_graphics_hardware();

// False when there is certainly no desktop to open a window on.
[[nodiscard]] bool may_have_display();

// So that a write past a limit on file size fails and is told of, rather than ending the program.
void survive_size_limits();

// So that a closed terminal or a logout ends the program as tidily as a request to stop does.
void treat_hang_up_as_stop();

}  // namespace wallfit
