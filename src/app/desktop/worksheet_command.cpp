#include "app/desktop/worksheet_command.h"

#include <random>
#include <string>

#include "app/console.h"
#include "app/language.h"
#include "app/worksheet_file.h"
#include "game/player/language.h"
#include "game/worksheets/layout.h"
#include "render/paper/pdf.h"
#include "storage/files.h"
#include "storage/outputs.h"

namespace wallfit {

int write_worksheet(const Options& options) {
    const WorksheetOptions& asked = options.worksheet;
    use_translations(options.translations ? *options.translations
                                          : *shipped_translations(system_language()));
    const auto file = write_pdf(
        worksheet::lay_out_pages({.kind = asked.kind,
                                  .difficulty = asked.difficulty,
                                  .pages = asked.pages.value_or(worksheet::usual_pages(asked.kind)),
                                  .seed = options.seed.value_or(std::random_device()()),
                                  .paper = asked.paper.value_or(system_paper())}),
        "Wallfit");
    if (!file) {
        complain("wallfit: " + file.error().cause);
        return kExitFailed;
    }
    const auto written = *asked.file == "-"
                             ? write_standard_output(*file)
                             : write_output(*asked.file, OutputKind::Worksheet, *file);
    if (!written) complain(describe(written.error(), asked.file->string()));
    return written ? kExitDone : kExitFailed;
}

}  // namespace wallfit
