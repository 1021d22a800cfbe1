// The programs under test, as words for the shell. The environment may name a port's instead.
#pragma once

#include <cstdlib>
#include <string>

#include "tests/support/shell.h"

namespace wallfit {

inline std::string program_named_by(const char* variable, const char* otherwise) {
    const char* named = std::getenv(variable);
    return shell_word(named ? named : otherwise);
}

inline const std::string kCli = program_named_by("WALLFIT_TEST_CLI", WALLFIT_CLI);
inline const std::string kSolution = program_named_by("WALLFIT_TEST_SOLUTION", WALLFIT_SOLUTION);
inline const std::string kOwnSolution = shell_word(WALLFIT_SOLUTION);  // For the shell to run.

}  // namespace wallfit
