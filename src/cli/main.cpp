#include <cstdio>
#include <exception>
#include <new>

#include "cli/commands.h"
#include "platform/console.h"

int main(int argc, char** argv) {
    try {
        return static_cast<int>(wallfit::cli::run_command_line(wallfit::join_console(argc, argv)));
    } catch (const std::bad_alloc&) {
        std::fputs("wallfit-cli: out of memory\n", stderr);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "wallfit-cli: %s\n", error.what());
    }
    return static_cast<int>(wallfit::cli::ExitCode::Failed);
}
