#include "core/text/plain_text.h"

#include <algorithm>
#include <cstddef>

#include "core/text/characters.h"

namespace wallfit {
namespace {

constexpr double kShareOfWork = 0.5;
constexpr char kCtrlZ = '\x1a';

// Empty if cancelled.
std::string decode(std::string_view bytes, Encoding encoding, WorkMeter& meter) {
    std::string text;
    text.reserve(encoding == Encoding::Utf8 ? bytes.size() : bytes.size() / 2);
    meter.begin_pass(bytes.size(), kShareOfWork);
    for (std::string_view rest = bytes; !rest.empty();) {
        if (!meter.reach(bytes.size() - rest.size())) return {};
        const char32_t code = plain_form(take_character(rest, encoding));
        if (code != kInvisible) append_utf8(text, code);
    }
    return text;
}

// No early exit, so that the compiler can take many bytes at a time.
bool is_ascii(std::string_view bytes) {
    unsigned char all = 0;
    for (const char byte : bytes) all |= static_cast<unsigned char>(byte);
    return all < 0x80;
}

bool is_binary(std::string_view sample, Encoding encoding) {
    // White space, Ctrl-Z, and the shifts and escape of ISO 2022.
    constexpr std::string_view kTextControls = "\t\n\v\f\r\x1a\x0e\x0f\x1b";
    WorkMeter unheard;
    return std::ranges::any_of(decode(sample, encoding, unheard), [&](char c) {
        return static_cast<unsigned char>(c) < ' ' && kTextControls.find(c) == std::string::npos;
    });
}

std::string_view without_final_ctrl_z(std::string_view text) {
    const std::size_t last = text.find_last_not_of("\x1a\r\n");
    return text.substr(0, text.find(kCtrlZ, last == std::string_view::npos ? 0 : last));
}

}  // namespace

Result<std::string_view> plain_text(std::string_view bytes, std::string& buffer, WorkMeter& meter) {
    const Encoding encoding = encoding_of(bytes);
    if (is_binary(bytes.substr(0, kSampleBytes), encoding)) {
        return fail(ErrorCode::WrongKind, "this is a binary file, not text in UTF-8 or UTF-16");
    }
    if (encoding == Encoding::Utf8 && is_ascii(bytes)) return without_final_ctrl_z(bytes);
    buffer = decode(bytes, encoding, meter);
    if (meter.cancelled()) return cancellation();
    return without_final_ctrl_z(buffer);
}

Result<std::string_view> plain_text(std::string_view bytes, std::string& buffer) {
    WorkMeter unheard;
    return plain_text(bytes, buffer, unheard);
}

std::string quote(std::string_view word) {
    constexpr std::size_t kLongest = 24;
    std::string shown = "'";
    for (std::size_t count = 0; count < kLongest && !word.empty(); ++count) {
        const char32_t code = take_character(word);
        const bool is_control = code < ' ' || (code >= 0x7F && code < 0xA0);
        append_utf8(shown, is_control ? U'?' : code);
    }
    return shown + (word.empty() ? "'" : "...'");
}

}  // namespace wallfit
