#include "render/paper/shaping.h"

#include <cairo-ft.h>
#include <hb.h>

#include <cstddef>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace wallfit {
namespace {

struct Face {
    cairo_font_face_t* drawn = nullptr;
    hb_font_t* shaped = hb_font_get_empty();
};

// Cairo may use a face long after its last page, so each is kept until the program ends. SDL reads
// the file, since FreeType cannot open every path on Windows.
const Face& face_in(const FontFile& file) {
    static auto& faces = *new std::map<std::pair<std::string, int>, Face>;
    static FT_Library library = nullptr;
    const auto [entry, is_new] = faces.try_emplace({file.path, file.face});
    Face& face = entry->second;
    if (!is_new || (!library && FT_Init_FreeType(&library) != 0)) return face;
    std::size_t size = 0;
    void* bytes = SDL_LoadFile(file.path.c_str(), &size);
    hb_blob_t* blob = hb_blob_create(static_cast<char*>(bytes), static_cast<unsigned>(size),
                                     HB_MEMORY_MODE_READONLY, bytes, SDL_free);
    FT_Face outlines = nullptr;
    if (FT_New_Memory_Face(library, static_cast<FT_Byte*>(bytes), static_cast<FT_Long>(size),
                           file.face, &outlines) == 0)
        face.drawn = cairo_ft_font_face_create_for_ft_face(outlines, 0);
    face.shaped = hb_font_create(hb_face_create(blob, static_cast<unsigned>(file.face) & 0xFFFFU));
    return face;
}

// Which glyphs stand for which bytes, in reading order.
std::vector<cairo_text_cluster_t> clusters_of(std::span<const hb_glyph_info_t> glyphs,
                                              const SetText::Run& run) {
    std::map<unsigned, int> counts;
    for (const hb_glyph_info_t& glyph : glyphs) ++counts[glyph.cluster];
    std::vector<cairo_text_cluster_t> clusters;
    for (auto cluster = counts.begin(); cluster != counts.end(); ++cluster) {
        const auto next = std::next(cluster);
        const std::size_t end = next == counts.end() ? run.text.size() : next->first;
        clusters.push_back(
            {static_cast<int>(end - (clusters.empty() ? 0 : cluster->first)), cluster->second});
    }
    return clusters;
}

}  // namespace

void show_shaped(cairo_t* pen, const SetText::Run& run, double size) {
    const Face& face = face_in(run.font);
    const auto bytes = static_cast<int>(run.text.size());
    const std::unique_ptr<hb_buffer_t, SdlDeleter<hb_buffer_destroy>> buffer(hb_buffer_create());
    hb_buffer_add_utf8(buffer.get(), run.text.data(), bytes, 0, bytes);
    hb_buffer_set_direction(buffer.get(), run.runs_leftwards ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_guess_segment_properties(buffer.get());
    hb_shape(face.shaped, buffer.get(), nullptr, 0);
    unsigned count = 0;
    const hb_glyph_info_t* first = hb_buffer_get_glyph_infos(buffer.get(), &count);
    const std::span infos(first, count);
    const std::span places(hb_buffer_get_glyph_positions(buffer.get(), nullptr), count);
    if (count == 0) return;

    const double scale = size / hb_face_get_upem(hb_font_get_face(face.shaped));
    double x = 0;
    double y = 0;
    cairo_get_current_point(pen, &x, &y);
    std::vector<cairo_glyph_t> glyphs;
    for (std::size_t index = 0; index < count; ++index) {
        glyphs.push_back({infos[index].codepoint, x + scale * places[index].x_offset,
                          y - scale * places[index].y_offset});
        x += scale * places[index].x_advance;
    }
    const auto clusters = clusters_of(infos, run);
    cairo_set_font_face(pen, face.drawn);
    cairo_set_font_size(pen, size);
    // NOLINTNEXTLINE(bugprone-invalid-enum-default-initialization): cairo has no name for no flags.
    constexpr cairo_text_cluster_flags_t kForward{};
    cairo_show_text_glyphs(pen, run.text.data(), bytes, glyphs.data(), static_cast<int>(count),
                           clusters.data(), static_cast<int>(clusters.size()),
                           run.runs_leftwards ? CAIRO_TEXT_CLUSTER_FLAG_BACKWARD : kForward);
}

}  // namespace wallfit
