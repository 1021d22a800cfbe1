#include "core/text/plain_text.h"

#include <algorithm>
#include <cstddef>

#include "core/text/characters.h"
#include "core/text/scanner.h"
#include "core/text/tr.h"

namespace wallfit {
namespace {

constexpr double kShareOfWork = 0.5;
constexpr char kCtrlZ = '\x1a';

constexpr bool is_beyond_ascii(char byte) { return static_cast<unsigned char>(byte) >= 0x80; }

// Empty if cancelled.
std::string in_plain_form(std::string_view written, WorkMeter& meter) {
    std::string text;
    text.reserve(written.size());
    meter.begin_pass(written.size(), kShareOfWork);
    for (std::string_view rest = written; !rest.empty();) {
        if (!meter.reach(written.size() - rest.size())) return {};
        if (is_beyond_ascii(rest.front())) {
            move_plain_character(rest, text);
        } else {
            text += rest.front();
            rest.remove_prefix(1);
        }
    }
    return text;
}

// No early exit, so that the compiler can take many bytes at a time.
bool is_ascii(std::string_view bytes) {
    unsigned char all = 0;
    for (const char byte : bytes) all |= static_cast<unsigned char>(byte);
    return all < 0x80;
}

bool is_binary(std::string_view sample) {
    // White space, Ctrl-Z, and the shifts and escape of ISO 2022.
    constexpr std::string_view kTextControls = "\t\n\v\f\r\x1a\x0e\x0f\x1b";
    return std::ranges::any_of(sample, [&](char c) {
        return static_cast<unsigned char>(c) < ' ' && kTextControls.find(c) == std::string::npos;
    });
}

std::string_view without_final_ctrl_z(std::string_view text) {
    const std::size_t last = text.find_last_not_of("\x1a\r\n");
    return text.substr(0, text.find(kCtrlZ, last == std::string_view::npos ? 0 : last));
}

}  // namespace

Result<std::string_view> plain_text(std::string_view bytes, std::string& buffer, WorkMeter& meter) {
    const auto written = as_utf8(bytes, buffer);
    if (!written) return tl::unexpected(written.error());
    if (is_binary(written->substr(0, kSampleBytes))) {
        return fail(
            ErrorCode::WrongKind,
            tr("this is a binary file, not text in UTF-8 or in UTF-16 with a byte order mark"));
    }
    if (is_ascii(*written)) return without_final_ctrl_z(*written);
    buffer = in_plain_form(*written, meter);
    if (meter.cancelled()) return cancellation();
    return without_final_ctrl_z(buffer);
}

Result<std::string_view> plain_text(std::string_view bytes, std::string& buffer) {
    WorkMeter unheard;
    return plain_text(bytes, buffer, unheard);
}

std::string quote(std::string_view word) {
    constexpr std::size_t kLongest = 24;
    const char* const remark = is_utf8(word) ? "" : " (not UTF-8 text)";
    std::string shown = "'";
    for (std::size_t count = 0; count < kLongest && !word.empty(); ++count) {
        const char32_t code = take_character(word);
        const bool is_control = code < ' ' || (code >= 0x7F && code < 0xA0);
        append_utf8(shown, is_control ? U'?' : code);
    }
    return shown + (word.empty() ? "'" : "...'") + remark;
}

bool is_meant_as_number(std::string_view word) {
    if (std::ranges::none_of(word, is_beyond_ascii)) return is_whole_number(word);
    const auto are_letters = [](char a, char b) {
        return is_beyond_ascii(a) && is_beyond_ascii(b);
    };
    return std::ranges::adjacent_find(word, are_letters) == word.end() &&
           std::ranges::all_of(
               word, [](char c) { return is_digit(c) || c == '-' || is_beyond_ascii(c); });
}

}  // namespace wallfit
