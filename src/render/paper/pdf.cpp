#include "render/paper/pdf.h"

#include <cairo-pdf.h>

#include <memory>
#include <utility>

#include "render/paper/paper_painter.h"

namespace wallfit {
namespace {

cairo_status_t append_bytes(void* file, const unsigned char* bytes, unsigned length) {
    static_cast<std::string*>(file)->append(reinterpret_cast<const char*>(bytes), length);
    return CAIRO_STATUS_SUCCESS;
}

}  // namespace

Result<std::string> write_pdf(std::span<const worksheet::Page> pages, const std::string& title) {
    auto typesetter = Typesetter::create();
    if (!typesetter) return tl::unexpected(typesetter.error());

    std::string file;
    const std::unique_ptr<cairo_surface_t, SdlDeleter<cairo_surface_destroy>> surface(
        cairo_pdf_surface_create_for_stream(append_bytes, &file, 1, 1));
    cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_TITLE, title.c_str());
    cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_CREATOR,
                                   "Wallfit " WALLFIT_VERSION);
    // With no date, the same pages give the same bytes.
    cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_CREATE_DATE, "");

    PaperPainter painter(std::move(*typesetter));
    for (const worksheet::Page& page : pages) {
        cairo_pdf_surface_set_size(surface.get(), page.size.w, page.size.h);
        if (const auto painted = painter.paint(page, surface.get()); !painted)
            return tl::unexpected(painted.error());
    }
    cairo_surface_finish(surface.get());
    if (const cairo_status_t status = cairo_surface_status(surface.get()))
        return fail(ErrorCode::Unavailable, cairo_status_to_string(status));
    return file;
}

}  // namespace wallfit
