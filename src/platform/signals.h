// Signals that would end the game before it has saved.
#pragma once

namespace wallfit {

// So that a write past a limit on file size fails and is reported, rather than ending the program.
void survive_size_limits();

// So that a closed terminal or a logout ends the program as tidily as a request to stop does.
void treat_hang_up_as_stop();

}  // namespace wallfit
