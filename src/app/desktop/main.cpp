#include <exception>
#include <string>
#include <variant>

#include "app/console.h"
#include "app/desktop/offscreen.h"
#include "app/desktop/window.h"
#include "app/desktop/worksheet_command.h"
#include "platform/console.h"
#include "platform/signals.h"

int main(int argc, char** argv) {
    using namespace wallfit;
    survive_size_limits();
    treat_hang_up_as_stop();
    try {
        const auto parsed = parse_options(join_console(argc, argv));
        if (const auto* farewell = std::get_if<Farewell>(&parsed)) {
            const std::string& cause = farewell->cause;
            if (!cause.empty())
                complain(farewell->is_misuse ? "wallfit: " + cause + "; try `wallfit --help`"
                                             : cause);
            return farewell->exit_code;
        }
        const auto& options = std::get<Options>(parsed);
        if (options.worksheet.file) return write_worksheet(options);
        return options.screenshot ? take_screenshot(options) : run_window(options);
    } catch (const std::exception& error) {
        complain(std::string("wallfit: ") + error.what());
        return kExitFailed;
    }
}
