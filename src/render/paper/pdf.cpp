#include "render/paper/pdf.h"

#include <cairo-pdf.h>

#include <array>
#include <cmath>
#include <numbers>

#include "assets/assets.h"
#include "render/paper/shaping.h"

namespace wallfit {
namespace {

constexpr double kQuarterTurn = std::numbers::pi / 2;

cairo_status_t append_bytes(void* file, const unsigned char* bytes, unsigned length) {
    static_cast<std::string*>(file)->append(reinterpret_cast<const char*>(bytes), length);
    return CAIRO_STATUS_SUCCESS;
}

}  // namespace

TextBox type_box_of(const Text& text) {
    const auto units = [](float points) {
        return static_cast<int>(std::lround(points * kTypeUnitsPerPoint));
    };
    return {text.text, units(text.rect.w), units(text.rect.h), units(text.size)};
}

Result<void> PaperPainter::paint(const worksheet::Page& page, cairo_surface_t* surface) {
    pen_.reset(cairo_create(surface));
    cairo_set_line_join(pen_.get(), CAIRO_LINE_JOIN_ROUND);
    for (const worksheet::Block& block : page.blocks) {
        for (const worksheet::Mark& mark : block.marks)
            std::visit([this](const auto& kind) { draw(kind); }, mark);
    }
    cairo_show_page(pen_.get());
    if (const cairo_status_t status = cairo_status(pen_.get()))
        return fail(ErrorCode::Unavailable, cairo_status_to_string(status));
    if (error_) return tl::unexpected(*error_);
    return {};
}

void PaperPainter::draw(const Box& box) {
    trace(box.rect, box.radius);
    use(box.colour);
    cairo_fill_preserve(pen_.get());
    cairo_new_path(pen_.get());
}

void PaperPainter::draw(const Outline& outline) {
    trace(outline.rect.inset(outline.thickness / 2), outline.radius - outline.thickness / 2);
    stroke(outline.colour, outline.thickness, outline.dashed);
}

void PaperPainter::draw(const worksheet::Line& line) {
    // With no current point, a line is a move.
    for (const Point point : line.points) cairo_line_to(pen_.get(), point.x, point.y);
    if (line.points.front() == line.points.back()) cairo_close_path(pen_.get());
    stroke(line.colour, line.thickness, line.dashed);
}

void PaperPainter::draw(const Picture& picture) {
    const auto svg = find_asset("art/" + std::string(picture.name) + ".svg");
    const auto paths = read_line_art(svg.value_or(""), picture.tint);
    if (!paths) {
        error_ = paths.error();
        return;
    }
    cairo_t* pen = pen_.get();
    cairo_save(pen);
    cairo_translate(pen, picture.rect.centre().x, picture.rect.centre().y);
    cairo_rotate(pen, picture.degrees / 90 * kQuarterTurn);
    cairo_scale(pen, picture.rect.w / kLineArtSide, picture.rect.h / kLineArtSide);
    cairo_translate(pen, -kLineArtSide / 2, -kLineArtSide / 2);
    cairo_set_line_cap(pen, CAIRO_LINE_CAP_ROUND);
    for (const ArtPath& path : *paths) {
        for (const PathStep& step : path.steps) trace(step);
        if (path.fill) {
            use(*path.fill);
            cairo_fill_preserve(pen);
        }
        if (path.stroke_width > 0) stroke(picture.tint, path.stroke_width, false);
        cairo_new_path(pen);
    }
    cairo_restore(pen);
}

void PaperPainter::draw(const Text& text) {
    const TextBox box = type_box_of(text);
    const auto [entry, is_new] = texts_.try_emplace({box, text.align});
    if (is_new) entry->second = typesetter_.set(box, text.align);
    cairo_t* pen = pen_.get();
    use(text.colour);
    for (const SetText::Run& run : entry->second.runs) {
        cairo_move_to(pen, text.rect.x + real(run.x) / kTypeUnitsPerPoint,
                      text.rect.y + real(run.baseline) / kTypeUnitsPerPoint);
        show_shaped(pen, run, real(entry->second.size) / kTypeUnitsPerPoint);
    }
    cairo_new_path(pen);
}

void PaperPainter::trace(Rect rect, float radius) {
    cairo_t* pen = pen_.get();
    if (radius <= 0) return cairo_rectangle(pen, rect.x, rect.y, rect.w, rect.h);
    const Rect hubs = rect.inset(radius);
    double angle = 0;
    cairo_new_sub_path(pen);
    for (const Point hub : {Point{hubs.right(), hubs.bottom()}, Point{hubs.x, hubs.bottom()},
                            Point{hubs.x, hubs.y}, Point{hubs.right(), hubs.y}}) {
        cairo_arc(pen, hub.x, hub.y, radius, angle, angle + kQuarterTurn);
        angle += kQuarterTurn;
    }
    cairo_close_path(pen);
}

void PaperPainter::trace(const PathStep& step) {
    const std::vector<Point>& to = step.points;
    switch (step.command) {
        case 'M': return cairo_move_to(pen_.get(), to[0].x, to[0].y);
        case 'L': return cairo_line_to(pen_.get(), to[0].x, to[0].y);
        case 'C':
            return cairo_curve_to(pen_.get(), to[0].x, to[0].y, to[1].x, to[1].y, to[2].x, to[2].y);
        default: return cairo_close_path(pen_.get());
    }
}

void PaperPainter::use(Colour colour) {
    cairo_set_source_rgb(pen_.get(), colour.red() / 255.0, colour.green() / 255.0,
                         colour.blue() / 255.0);
}

void PaperPainter::stroke(Colour colour, float thickness, bool dashed) {
    const std::array<double, 2> dashes{3.0 * thickness, 1.6 * thickness};
    use(colour);
    cairo_set_line_width(pen_.get(), thickness);
    cairo_set_dash(pen_.get(), dashes.data(), dashed ? 2 : 0, 0);
    cairo_stroke(pen_.get());
}

PdfWriter::PdfWriter(const std::string& title)
    : surface_(cairo_pdf_surface_create_for_stream(append_bytes, &file_, 1, 1)),
      painter_(
          Typesetter::create().map([](Typesetter made) { return PaperPainter(std::move(made)); })) {
    cairo_pdf_surface_set_metadata(surface_.get(), CAIRO_PDF_METADATA_TITLE, title.c_str());
    cairo_pdf_surface_set_metadata(surface_.get(), CAIRO_PDF_METADATA_CREATOR,
                                   "Wallfit " WALLFIT_VERSION);
    // With no date, the same pages give the same bytes.
    cairo_pdf_surface_set_metadata(surface_.get(), CAIRO_PDF_METADATA_CREATE_DATE, "");
}

void PdfWriter::add(const worksheet::Page& page) {
    if (!painter_) return;
    cairo_pdf_surface_set_size(surface_.get(), page.size.w, page.size.h);
    if (const auto painted = painter_->paint(page, surface_.get()); !painted)
        painter_ = tl::unexpected(painted.error());
}

Result<std::string> PdfWriter::finish() {
    if (!painter_) return tl::unexpected(painter_.error());
    cairo_surface_finish(surface_.get());
    if (const cairo_status_t status = cairo_surface_status(surface_.get()))
        return fail(ErrorCode::Unavailable, cairo_status_to_string(status));
    return std::move(file_);
}

Result<std::string> write_pdf(std::span<const worksheet::Page> pages, const std::string& title) {
    PdfWriter writer(title);
    for (const worksheet::Page& page : pages) writer.add(page);
    return writer.finish();
}

}  // namespace wallfit
