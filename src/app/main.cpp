#include <SDL_main.h>

#include <exception>
#include <string>
#include <variant>

#include "app/console.h"
#include "app/offscreen.h"
#include "app/window.h"
#include "app/worksheet_command.h"
#include "platform/signals.h"

int main(int argc, char** argv) {
    using namespace wallfit;
    survive_size_limits();
    treat_hang_up_as_stop();
    try {
        const auto parsed = parse_options(argc, argv);
        if (const int* exit_code = std::get_if<int>(&parsed)) return *exit_code;
        const auto& options = std::get<Options>(parsed);
        if (options.worksheet.file) return write_worksheet(options);
        return options.screenshot ? take_screenshot(options) : run_window(options);
    } catch (const std::exception& error) {
        complain(std::string("wallfit: ") + error.what());
        return kExitFailed;
    }
}
