#include "core/text/alphabetical.h"

#include <utf8proc.h>

#include <array>
#include <cstdlib>
#include <memory>
#include <utility>

#include "core/text/characters.h"

namespace wallfit {
namespace {

// Unicode's own order puts є and і after я. It also takes й for и with an accent, though й is a
// letter of its own. ё is absent, since dictionaries file it under е.
constexpr std::u32string_view kCyrillicAlphabet = U"абвгґдђеєжзѕиіїйјклљмнњопрстћуўфхцчџшщъыьэюя";
constexpr char32_t kCyrillicCapitals = 0x0400;  // Free for those ranks once case is folded.

// What Unicode does not take apart into plain letters and accents.
constexpr auto kFiledUnder = std::to_array<std::pair<char32_t, std::string_view>>({
    {U'æ', "ae"},
    {U'ð', "d"},
    {U'đ', "d"},
    {U'ħ', "h"},
    {U'ı', "i"},
    {U'ł', "l"},
    {U'ø', "o"},
    {U'œ', "oe"},
    {U'þ', "th"},
    {U'ŧ', "t"},
    {U'ə', "e"},
    {U'\'', ""},
    {U'"', ""},
    {U'ʼ', ""},
    {U'-', " "},
});

std::string normalised(std::string_view name, decltype(&utf8proc_NFC) form) {
    std::string valid;
    while (!name.empty()) append_utf8(valid, take_character(name));
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> made(
        form(reinterpret_cast<const utf8proc_uint8_t*>(valid.c_str())), &std::free);
    return made ? reinterpret_cast<const char*>(made.get()) : valid;
}

void append_bare_letter(std::string& key, char32_t code) {
    for (const auto& [letter, filed_under] : kFiledUnder) {
        if (code != letter) continue;
        key += filed_under;
        return;
    }
    const std::size_t rank = kCyrillicAlphabet.find(code);
    const bool is_cyrillic = rank != std::u32string_view::npos;
    append_utf8(key, is_cyrillic ? kCyrillicCapitals + static_cast<char32_t>(rank) : code);
}

// A Hangul syllable comes apart too, into letters whose codes are in dictionary order.
void append_without_accents(std::string& key, char32_t code) {
    if (kCyrillicAlphabet.find(code) != std::u32string_view::npos) {
        return append_bare_letter(key, code);
    }
    std::array<utf8proc_int32_t, 4> parts{};  // No character has more.
    utf8proc_decompose_char(static_cast<utf8proc_int32_t>(code), parts.data(), std::ssize(parts),
                            UTF8PROC_DECOMPOSE, nullptr);
    for (const utf8proc_int32_t part : parts) {
        const bool is_accent = utf8proc_get_property(part)->combining_class != 0;
        if (part != 0 && !is_accent) append_bare_letter(key, static_cast<char32_t>(part));
    }
}

}  // namespace

std::string case_folded(std::string_view name) { return normalised(name, utf8proc_NFKC_Casefold); }

std::string with_accents_joined(std::string_view name) { return normalised(name, utf8proc_NFC); }

std::string without_accents(std::string_view name) {
    const std::string folded = case_folded(name);
    std::string bare;
    for (std::string_view rest = folded; !rest.empty();)
        append_without_accents(bare, plain_form(take_character(rest)));
    return bare;
}

// The lowest of bytes puts a name before any that it begins.
std::string alphabetical_key(std::string_view name) {
    return without_accents(name) + '\x01' + case_folded(name);
}

}  // namespace wallfit
