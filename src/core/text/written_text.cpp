#include "core/text/written_text.h"

#include "core/text/characters.h"
#include "core/text/plain_text.h"

namespace wallfit {

Result<WrittenText> WrittenText::read(std::string_view bytes) {
    std::string buffer;
    const auto plain_size = plain_text(bytes, buffer).map(&std::string_view::size);
    if (!plain_size) return tl::unexpected(plain_size.error());

    WrittenText text;
    text.written_ = as_utf8(bytes, buffer).value_or("");
    for (std::string_view rest = text.written_; !rest.empty();) {
        const std::size_t source = text.written_.size() - rest.size();
        move_plain_character(rest, text.plain_);
        text.sources_.resize(text.plain_.size(), source);
    }
    text.sources_.push_back(text.written_.size());
    text.plain_.resize(*plain_size);  // Without a final Ctrl-Z.
    return text;
}

std::string_view WrittenText::written(std::size_t begin, std::size_t end) const {
    return std::string_view(written_).substr(sources_[begin], sources_[end] - sources_[begin]);
}

}  // namespace wallfit
