#include "core/text/written_text.h"

#include "core/text/characters.h"
#include "core/text/plain_text.h"

namespace wallfit {

Result<WrittenText> WrittenText::read(std::string_view bytes) {
    std::string buffer;

    const auto plain = plain_text(bytes, buffer);
    if (!plain) return tl::unexpected(plain.error());

    WrittenText text;
    for (const Encoding encoding = encoding_of(bytes); !bytes.empty();) {
        const char32_t code = take_character(bytes, encoding);
        if (plain_form(code) != kInvisible) append_utf8(text.plain_, plain_form(code));
        text.sources_.resize(text.plain_.size(), text.written_.size());
        append_utf8(text.written_, code);
    }
    text.sources_.push_back(text.written_.size());
    text.plain_.resize(plain->size());  // Without a final Ctrl-Z.
    return text;
}

std::string_view WrittenText::written(std::size_t begin, std::size_t end) const {
    return std::string_view(written_).substr(sources_[begin], sources_[end] - sources_[begin]);
}

}  // namespace wallfit
