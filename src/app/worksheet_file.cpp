#include "app/worksheet_file.h"

#include <SDL.h>

#include <string>
#include <utility>

#include "game/worksheets/layout.h"
#include "game/worksheets/paper.h"
#include "platform/environment.h"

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

PrintJob print_job_for(const PrintWorksheet& sheets) {
    const auto booklet = std::make_shared<worksheet::Booklet>(sheets.order);
    return {booklet->size(),
            [booklet](std::size_t index) { return booklet->page(index); },
            {.name = file_name_for(sheets.order), .place = sheets.place}};
}

// They may name children.
PrintJob print_job_for(const PrintPages& pages, SavePlace place) {
    const std::vector<worksheet::Page> all = pages.lay_out(system_paper());
    return {all.size(),
            [all](std::size_t index) { return all.at(index); },
            {.name = pages.name, .place = place, .is_private = true}};
}

}  // namespace wallfit
