#include "render/paper/line_art.h"

#include <algorithm>
#include <charconv>
#include <locale>
#include <sstream>
#include <string>

namespace wallfit {
namespace {

// Empty if the element has no such attribute.
std::string_view attribute_of(std::string_view element, const std::string& name) {
    const std::string opening = " " + name + "=\"";
    const std::size_t start = element.find(opening);
    if (start == std::string_view::npos) return {};
    element.remove_prefix(start + opening.size());
    return element.substr(0, element.find('"'));
}

void skip_spaces(std::string_view& text) {
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
}

std::optional<float> take_number(std::string_view& text) {
    skip_spaces(text);
    // Not every standard library has from_chars for floats, and strtof heeds the locale.
    const std::size_t length = std::min(text.find_first_not_of("0123456789.", 1), text.size());
    std::istringstream stream{std::string(text.substr(0, length))};
    stream.imbue(std::locale::classic());
    float number = 0;
    if (!(stream >> number)) return std::nullopt;
    text.remove_prefix(length);
    return number;
}

std::optional<PathStep> take_step(std::string_view& text) {
    PathStep step{text.front()};
    text.remove_prefix(1);
    if (step.command == 'Z') return step;
    if (step.command != 'M' && step.command != 'L' && step.command != 'C') return std::nullopt;
    while (step.points.size() < (step.command == 'C' ? 3U : 1U)) {
        const auto x = take_number(text);
        const auto y = take_number(text);
        if (!x || !y) return std::nullopt;
        step.points.push_back({*x, *y});
    }
    return step;
}

std::optional<Colour> fill_of(std::string_view paint, Colour tint) {
    if (paint == "currentColor") return tint;
    if (!paint.starts_with('#')) return std::nullopt;
    Colour colour;
    std::from_chars(paint.data() + 1, paint.data() + paint.size(), colour.rgb, 16);
    return colour;
}

}  // namespace

Result<std::vector<ArtPath>> read_line_art(std::string_view svg, Colour tint) {
    std::vector<ArtPath> paths;
    for (std::size_t start = svg.find("<path"); start != std::string_view::npos;
         start = svg.find("<path", start + 1)) {
        const std::string_view element = svg.substr(start, svg.find('>', start) - start);
        std::string_view width = attribute_of(element, "stroke-width");
        ArtPath& path = paths.emplace_back();
        path.fill = fill_of(attribute_of(element, "fill"), tint);
        path.stroke_width = take_number(width).value_or(0);
        for (std::string_view rest = attribute_of(element, "d"); !rest.empty(); skip_spaces(rest)) {
            const auto step = take_step(rest);
            if (!step)
                return fail(ErrorCode::Malformed, "a path has a step other than M, L, C or Z");
            path.steps.push_back(*step);
        }
    }
    if (paths.empty()) return fail(ErrorCode::Malformed, "a picture has no path");
    return paths;
}

}  // namespace wallfit
