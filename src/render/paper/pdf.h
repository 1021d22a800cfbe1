// Pages as a vector PDF file, with the fonts that it needs inside it. It needs no display.
#pragma once

#include <cairo.h>

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "core/result.h"
#include "game/worksheets/page.h"
#include "render/paper/line_art.h"
#include "render/typesetter.h"

namespace wallfit {

// Paints a page's marks with cairo. Text is wrapped and given its fonts by the screen's Typesetter.

// The box in which a mark's text is set. The typesetter counts in whole units, so they are small.
inline constexpr float kTypeUnitsPerPoint = 10;
[[nodiscard]] TextBox type_box_of(const Text& text);

class PaperPainter {
public:
    explicit PaperPainter(Typesetter typesetter) : typesetter_(std::move(typesetter)) {}

    // Adds a page to the surface, which has its size already.
    [[nodiscard]] Result<void> paint(const worksheet::Page& page, cairo_surface_t* surface);

private:
    void draw(const Box& box);
    void draw(const Outline& outline);
    void draw(const worksheet::Line& line);
    void draw(const Picture& picture);
    void draw(const Text& text);

    void trace(Rect rect, float radius);
    void trace(const PathStep& step);
    void use(Colour colour);
    void stroke(Colour colour, float thickness, bool dashed);

    Typesetter typesetter_;
    std::unique_ptr<cairo_t, SdlDeleter<cairo_destroy>> pen_;
    std::map<std::pair<TextBox, Align>, SetText> texts_;  // Numerals come by the thousand.
    std::optional<Error> error_;
};

class PdfWriter {
public:
    explicit PdfWriter(const std::string& title);
    PdfWriter(const PdfWriter&) = delete;
    PdfWriter& operator=(const PdfWriter&) = delete;

    void add(const worksheet::Page& page);

    // The file's bytes, or the first fault. It fails when the system has no font at all.
    [[nodiscard]] Result<std::string> finish();

private:
    std::string file_;
    std::unique_ptr<cairo_surface_t, SdlDeleter<cairo_surface_destroy>> surface_;
    Result<PaperPainter> painter_;
};

[[nodiscard]] Result<std::string> write_pdf(std::span<const worksheet::Page> pages,
                                            const std::string& title);

}  // namespace wallfit
