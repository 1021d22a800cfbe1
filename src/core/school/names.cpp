#include "core/school/names.h"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "core/text/alphabetical.h"
#include "core/text/characters.h"

namespace wallfit {
namespace {

constexpr auto kNameHeaders = std::to_array<std::pair<NameHeader, std::string_view>>({
    {NameHeader::Whole,
     "full name|student name|students name|name of student|pupil name|pupils name|child name|"
     "childs name|learner name|display name|student|students|pupil|pupils|child|children|learner|"
     "names|last first|last name first name|surname first name|schüler|schülerin|schüler in|"
     "schülerinnen|kind|name vorname|nachname vorname|vor und nachname|élève|élèves|eleve|nom "
     "complet|"
     "nom prénom|nom et prénom|nom de lélève|alumno|alumna|alumno a|alumnos|estudiante|"
     "nombre completo|nombre y apellidos|apellidos y nombre|apellidos nombre|nombre del alumno|"
     "aluno|aluna|aluno a|alunos|estudante|nome completo|nome do aluno|фио|ф и о|ученик|"
     "фио ученика|фамилия имя|фамилия и имя|họ và tên|họ tên|học sinh|tên học sinh|성명|학생|"
     "학생명|학생 이름|الاسم الكامل|اسم الطالب|اسم الطالبة|اسم التلميذ|الطالب|पूरा नाम|छात्र का नाम|"
     "विद्यार्थी का नाम|छात्र|विद्यार्थी|姓名|学生姓名|学生|氏名|児童名|生徒名|児童氏名|nama lengkap|"
     "nama siswa|nama peserta didik|nama murid|siswa|піб|учень|піб учня|прізвище та імя|прізвище "
     "імя"},
    {NameHeader::Given,
     "first name|first|given name|forename|student first name|vorname|rufname|prénom|prenom|"
     "primer nombre|primeiro nome|الاسم الأول|पहला नाम|प्रथम नाम|名|nama depan"},
    {NameHeader::Family,
     "last name|last|surname|family name|student last name|nachname|familienname|nom de famille|"
     "apellido|apellidos|sobrenome|apelido|фамилия|성|اسم العائلة|اللقب|उपनाम|अंतिम नाम|姓|苗字|"
     "nama belakang|прізвище"},
    {NameHeader::FamilyThatLeads, "họ|họ đệm|họ và tên đệm|họ và đệm|họ lót"},
    {NameHeader::Plain,
     "name|nom|nombre|nombres|nome|имя|tên|이름|الاسم|नाम|名字|名前|なまえ|nama|імя"},
});

bool is_letter(char32_t character) {
    const utf8proc_category_t kind = utf8proc_category(static_cast<utf8proc_int32_t>(character));
    // A vowel of Hindi is a mark, and a Ukrainian apostrophe may be a modifier letter.
    return kind >= UTF8PROC_CATEGORY_LU && kind <= UTF8PROC_CATEGORY_MC && character != U'ʼ';
}

// Its letters alone, in any case: FIRST_NAME and "First name:" are one header. Accents count, since
// Họ is a header and Ho a name.
std::string header_key(std::string_view text) {
    const std::string folded = case_folded(text);
    std::string letters;
    for (std::string_view rest = folded; !rest.empty();) {
        if (const char32_t character = take_character(rest); is_letter(character))
            append_utf8(letters, character);
    }
    return letters;
}

std::map<std::string, NameHeader> headers_by_key() {
    std::map<std::string, NameHeader> known;
    for (auto [kind, headers] : kNameHeaders) {
        while (!headers.empty()) {
            const std::string_view header = headers.substr(0, headers.find('|'));
            known.emplace(header_key(header), kind);
            headers.remove_prefix(std::min(header.size() + 1, headers.size()));
        }
    }
    return known;
}

bool is_east_asian(std::string_view text) { return is_wide(take_character(text)); }

}  // namespace

std::string tidied_cell(std::string_view cell) {
    std::string text;
    while (!cell.empty()) {
        const char32_t character = take_character(cell);
        const char32_t plain = plain_form(character);
        // Persian and Indian names need their joiners.
        if (plain == kInvisible && character != 0x200C && character != 0x200D) continue;
        if (plain > ' ' && (character < 0x7F || character > 0xA0)) {
            append_utf8(text, character);
        } else if (!text.empty() && text.back() != ' ') {
            text += ' ';
        }
    }
    if (text.ends_with(' ')) text.pop_back();
    return with_accents_joined(text);
}

std::size_t count_letters(std::string_view text) {
    std::size_t letters = 0;
    while (!text.empty()) letters += is_letter(take_character(text)) ? 1U : 0U;
    return letters;
}

std::string_view without_list_mark(std::string_view cell) {
    constexpr std::u32string_view kMarks = U"0123456789.)(#:-*•· ";
    std::string_view rest = cell;
    for (std::string_view next = rest;
         !next.empty() && kMarks.find(plain_form(take_character(next))) != std::string_view::npos;)
        rest = next;
    // The 3 of a title such as "3B" numbers nothing.
    const bool is_joined =
        rest.size() < cell.size() && !rest.empty() &&
        cell.find_last_of("0123456789", cell.size() - rest.size()) + 1 == cell.size() - rest.size();
    return is_joined ? cell : rest;
}

std::string whole_name(const std::string& given, const std::string& family,
                       bool family_comes_first) {
    if (given.empty() || family.empty()) return given + family;
    if (is_east_asian(given) && is_east_asian(family)) return family + given;
    return family_comes_first ? family + " " + given : given + " " + family;
}

std::optional<NameHeader> name_header(std::string_view cell) {
    static const std::map<std::string, NameHeader> known = headers_by_key();
    const auto found = known.find(header_key(cell));
    if (found == known.end() || cell.find_first_of("0123456789") != std::string_view::npos)
        return std::nullopt;
    return found->second;
}

}  // namespace wallfit
