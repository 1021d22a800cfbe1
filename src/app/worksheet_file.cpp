#include "app/worksheet_file.h"

#include <SDL.h>

#include <string>
#include <utility>

#include "game/worksheets/layout.h"
#include "game/worksheets/paper.h"
#include "platform/environment.h"
#include "render/paper/pdf.h"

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

}  // namespace wallfit
