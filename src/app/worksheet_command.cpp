#include "app/worksheet_command.h"

#include <SDL.h>

#include <random>
#include <string>
#include <utility>

#include "app/console.h"
#include "app/language.h"
#include "game/player/language.h"
#include "game/worksheets/layout.h"
#include "game/worksheets/paper.h"
#include "game/worksheets/sheet.h"
#include "platform/environment.h"
#include "render/paper/pdf.h"
#include "storage/files.h"
#include "storage/outputs.h"

namespace wallfit {
namespace {

std::string file_name_for(const WorksheetOrder& order) {
    if (order.homemade) return "wallfit-my-puzzle.pdf";
    return "wallfit-" + std::string(order.kind ? name_of(*order.kind) : "worksheet") + "-" +
           std::to_string(order.difficulty) + ".pdf";
}

}  // namespace

Paper system_paper() {
    if (const char* named = SDL_getenv("PAPERSIZE")) {
        if (SDL_strcasecmp(named, "letter") == 0) return Paper::Letter;
        if (SDL_strcasecmp(named, "a4") == 0) return Paper::A4;
    }
    return worksheet::paper_of_locale(paper_locale());
}

Result<SaveFile> worksheet_file(const WorksheetOrder& order, SavePlace place) {
    return write_pdf(worksheet::lay_out_pages(order), "Wallfit").map([&](std::string bytes) {
        return SaveFile{std::move(bytes), file_name_for(order), place};
    });
}

int write_worksheet(const Options& options) {
    const WorksheetOptions& asked = options.worksheet;
    use_translations(options.translations ? *options.translations
                                          : *shipped_translations(system_language()));
    const auto file =
        worksheet_file({.kind = asked.kind,
                        .difficulty = asked.difficulty,
                        .pages = asked.pages.value_or(worksheet::usual_pages(asked.kind)),
                        .seed = options.seed.value_or(std::random_device()()),
                        .paper = asked.paper.value_or(system_paper())});
    if (!file) {
        complain("wallfit: " + file.error().cause);
        return kExitFailed;
    }
    const auto written = *asked.file == "-"
                             ? write_standard_output(file->bytes)
                             : write_output(*asked.file, OutputKind::Worksheet, file->bytes);
    if (!written) complain(describe(written.error(), asked.file->string()));
    return written ? kExitDone : kExitFailed;
}

}  // namespace wallfit
