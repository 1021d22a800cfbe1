// The parts of cairo that printing uses. Linking it would add 2 to 3 ms to every start of the game,
// so it is loaded when the first worksheet is made.
#pragma once

#include <cairo-ft.h>
#include <cairo-pdf.h>
#include <cairo.h>

#include "core/result.h"
#include "render/loaded_library.h"

namespace wallfit {

class Cairo {
    LoadedLibrary library_{
        "libcairo.so.2"};  // First, since the members below are found through it.

public:
    [[nodiscard]] static Result<const Cairo*> load();

// cairo_NAME becomes the member NAME, with the type that cairo's own header gives it.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define WALLFIT_CAIRO(name) \
    decltype(&cairo_##name) name = library_.find<decltype(cairo_##name)>("cairo_" #name)
    // NOLINTEND(bugprone-macro-parentheses)
    WALLFIT_CAIRO(arc);
    WALLFIT_CAIRO(close_path);
    WALLFIT_CAIRO(create);
    WALLFIT_CAIRO(curve_to);
    WALLFIT_CAIRO(destroy);
    WALLFIT_CAIRO(fill_preserve);
    WALLFIT_CAIRO(font_face_destroy);
    WALLFIT_CAIRO(ft_font_face_create_for_pattern);
    WALLFIT_CAIRO(line_to);
    WALLFIT_CAIRO(move_to);
    WALLFIT_CAIRO(new_path);
    WALLFIT_CAIRO(new_sub_path);
    WALLFIT_CAIRO(pdf_surface_create_for_stream);
    WALLFIT_CAIRO(pdf_surface_set_metadata);
    WALLFIT_CAIRO(pdf_surface_set_size);
    WALLFIT_CAIRO(rectangle);
    WALLFIT_CAIRO(restore);
    WALLFIT_CAIRO(rotate);
    WALLFIT_CAIRO(save);
    WALLFIT_CAIRO(scale);
    WALLFIT_CAIRO(set_dash);
    WALLFIT_CAIRO(set_font_face);
    WALLFIT_CAIRO(set_font_size);
    WALLFIT_CAIRO(set_line_cap);
    WALLFIT_CAIRO(set_line_join);
    WALLFIT_CAIRO(set_line_width);
    WALLFIT_CAIRO(set_source_rgb);
    WALLFIT_CAIRO(show_page);
    WALLFIT_CAIRO(show_text);
    WALLFIT_CAIRO(status);
    WALLFIT_CAIRO(status_to_string);
    WALLFIT_CAIRO(stroke);
    WALLFIT_CAIRO(surface_destroy);
    WALLFIT_CAIRO(surface_finish);
    WALLFIT_CAIRO(surface_status);
    WALLFIT_CAIRO(translate);
#undef WALLFIT_CAIRO
};

}  // namespace wallfit
