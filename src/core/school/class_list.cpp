#include "core/school/class_list.h"

#include <algorithm>
#include <array>
#include <optional>
#include <set>
#include <span>
#include <utility>

#include "core/progress/profile.h"
#include "core/school/names.h"
#include "core/text/alphabetical.h"
#include "core/text/characters.h"
#include "core/text/plain_text.h"
#include "core/text/table.h"
#include "core/text/tr.h"

namespace wallfit {
namespace {

using Rows = std::span<const TableRow>;

constexpr char kNoSeparator = '\0';  // No text has one.
constexpr std::size_t kMostTitleRows = 12;

struct Columns {
    std::size_t name = 0;  // The given name, if there is a column for the family's.
    std::optional<std::size_t> family;
    bool family_comes_first = false;
};

const std::string& cell_of(const TableRow& row, std::size_t column) {
    static const std::string none;
    return column < row.cells.size() ? row.cells[column] : none;
}

std::size_t filled_cells(const TableRow& row) {
    return row.cells.size() - static_cast<std::size_t>(std::ranges::count(row.cells, ""));
}

bool has_any_of(std::string_view text, std::string_view characters) {
    return text.find_first_of(characters) != std::string_view::npos;
}

// Without the empty ones.
Result<std::vector<TableRow>> tidy_rows(std::string_view text, char separator) {
    return read_table(text, separator).map([](std::vector<TableRow> rows) {
        for (TableRow& row : rows) {
            for (std::string& cell : row.cells) cell = tidied_cell(cell);
        }
        std::erase_if(rows, [](const TableRow& row) { return filled_cells(row) == 0; });
        return rows;
    });
}

std::optional<std::size_t> header_row_in(Rows rows) {
    for (std::size_t row = 0; row < std::min(rows.size(), kMostTitleRows); ++row) {
        if (std::ranges::any_of(rows[row].cells,
                                [](const auto& cell) { return name_header(cell).has_value(); }))
            return row;
    }
    return std::nullopt;
}

// Commas, where there is no header, are more often those of "Last, First".
bool has_only_turned_names(Rows rows, std::string_view text) {
    if (header_row_in(rows) || text.find(", ") == std::string_view::npos) return false;
    return std::ranges::all_of(rows, [](const TableRow& row) {
        const std::string& second = cell_of(row, 1);
        return row.cells.size() == 1 ||
               (row.cells.size() == 2 && count_letters(row.cells[0]) > 0 &&
                count_letters(second) > 0 && !has_any_of(second, "0123456789@"));
    });
}

// The first that divides at least half of the rows, or the header.
char separator_of(std::string_view text) {
    for (const char separator : {'\t', ';', '|', ','}) {
        const auto rows = tidy_rows(text, separator);
        if (!rows) continue;
        const auto is_divided = [](const TableRow& row) { return row.cells.size() > 1; };
        const auto header = header_row_in(*rows);
        const bool divides =
            header ? is_divided((*rows)[*header])
                   : 2 * std::ranges::count_if(*rows, is_divided) >= std::ssize(*rows);
        if (divides && (separator != ',' || !has_only_turned_names(*rows, text))) return separator;
    }
    return kNoSeparator;
}

bool holds_the_other(Rows rows, std::size_t column, std::size_t other) {
    return std::ranges::all_of(rows, [&](const TableRow& row) {
        return cell_of(row, column).find(cell_of(row, other)) != std::string::npos;
    });
}

Result<Columns> columns_under(const TableRow& header, Rows rows) {
    std::array<std::optional<std::size_t>, 5> found;
    for (std::size_t column = 0; column < header.cells.size(); ++column) {
        const auto kind = name_header(header.cells[column]);
        if (!kind) continue;
        // A column headed "Student" often holds numbers.
        const auto has_name = [&](const TableRow& row) {
            return count_letters(cell_of(row, column)) > 0;
        };
        if (!rows.empty() && std::ranges::none_of(rows, has_name)) continue;
        if (const auto before = std::exchange(found.at(static_cast<std::size_t>(*kind)), column))
            return fail(ErrorCode::Malformed,
                        tr("columns {} and {} are both headed as names; keep only the children's",
                           *before + 1, column + 1),
                        header.line);
    }
    const auto [whole, given, family, leading, plain] = found;
    const auto surname = family ? family : leading;
    if (given && surname) return Columns{*given, surname, leading.has_value()};
    if (whole) return Columns{*whole};
    if (const auto part = given ? given : surname; plain && part) {
        if (holds_the_other(rows, *plain, *part)) return Columns{*plain};
        return given ? Columns{*given, plain} : Columns{*plain, surname, leading.has_value()};
    }
    return Columns{plain.value_or(given.value_or(surname.value_or(0)))};
}

// Not a date or an address, nor a class or a sex, which repeat.
bool may_hold_names(Rows rows, std::size_t column) {
    std::set<std::string_view> names;
    for (const TableRow& row : rows) {
        const std::string_view cell = without_list_mark(cell_of(row, column));
        if (count_letters(cell) > 1 && !has_any_of(cell, "0123456789@")) names.insert(cell);
    }
    return 2 * names.size() > rows.size();
}

Result<Columns> only_column_of_names(Rows rows) {
    std::size_t width = 0;
    for (const TableRow& row : rows) width = std::max(width, row.cells.size());
    constexpr std::size_t kWidest = 200;
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < std::min(width, kWidest); ++column) {
        if (width == 1 || may_hold_names(rows, column)) columns.push_back(column);
    }
    if (columns.size() == 1) return Columns{columns.front()};
    return fail(ErrorCode::Malformed,
                columns.empty() ? tr("no column seems to hold names; add a first row that says "
                                     "Name, or First name and Last name")
                                : tr("columns {} and {} could both be names; add a first row that "
                                     "says Name, or First name and Last name",
                                     columns[0] + 1, columns[1] + 1),
                rows.front().line);
}

bool is_numbered(const TableRow& row) {
    const std::string& first = row.cells.front();
    return !first.empty() && without_list_mark(first).size() < first.size();
}

// In a list with no header: what stands above the first number or the first full row, or is set off
// by the only empty line, or reads as no name does.
std::size_t count_title_rows(Rows rows) {
    if (rows.size() < 2) return 0;
    const auto is_like_last = [&](const TableRow& row) {
        return (is_numbered(row) || !is_numbered(rows.back())) &&
               (filled_cells(row) > 1 || filled_cells(rows.back()) == 1);
    };
    auto titles = static_cast<std::size_t>(std::ranges::find_if(rows, is_like_last) - rows.begin());
    if (2 * titles > rows.size()) titles = 0;
    const auto is_gap = [](const TableRow& above, const TableRow& below) {
        return below.line > above.line + 1;
    };
    const Rows rest = rows.subspan(1);
    if (rest.size() > 1 && is_gap(rows[0], rows[1]) &&
        std::ranges::adjacent_find(rest, is_gap) == rest.end())
        titles = std::max<std::size_t>(titles, 1);
    while (titles + 1 < rows.size() && filled_cells(rows[titles]) == 1 &&
           !is_numbered(rows[titles]) && has_any_of(rows[titles].cells.front(), "0123456789:"))
        ++titles;
    return titles;
}

bool is_word_for_total(const std::string& name) {
    constexpr std::array kWords{"total", "totals", "average", "summe",   "gesamt",    "anzahl",
                                "итого", "всего",  "разом",   "усього",  "tổng cộng", "jumlah",
                                "합계",  "合计",   "合計",    "المجموع", "कुल"};
    return std::ranges::count(kWords, without_accents(name),
                              [](const char* word) { return without_accents(word); }) > 0;
}

// Empty for a row that names nobody, such as "Total: 26".
Result<std::string> name_in(const TableRow& row, const Columns& columns) {
    std::string given(without_list_mark(cell_of(row, columns.name)));
    std::string family(columns.family ? without_list_mark(cell_of(row, *columns.family)) : "");
    if (count_letters(given + family) == 0 || has_any_of(given + family, ":") ||
        is_word_for_total(given + family))
        return "";
    if (const std::size_t comma = given.find(','); comma != std::string::npos && family.empty()) {
        if (given.find(',', comma + 1) != std::string::npos)
            return fail(ErrorCode::Malformed,
                        tr("{} has two commas; give each name a line of its own", quote(given)),
                        row.line);
        family = tidied_cell(given.substr(0, comma));
        given = tidied_cell(given.substr(comma + 1));
    }
    std::string name = whole_name(given, family, columns.family_comes_first);
    std::size_t length = 0;
    for (std::string_view rest = name; !rest.empty(); ++length) {
        if (take_character(rest) == kReplacement)
            return fail(
                ErrorCode::Malformed,
                tr("this name is not UTF-8; save the list as \"CSV UTF-8\", or copy the names "
                   "and paste them"),
                row.line);
    }
    if (length > kLongestName)
        return fail(ErrorCode::TooLarge,
                    tr("{} has {} characters, and a name may have {}; shorten it", quote(name),
                       length, kLongestName),
                    row.line);
    return name;
}

// "Ana, Ben, Cai" becomes three rows.
void unfold_single_line(std::vector<TableRow>& rows) {
    if (rows.size() != 1 || rows[0].cells.size() < 3 || header_row_in(rows)) return;
    const TableRow only = rows.front();
    if (std::ranges::any_of(only.cells,
                            [](const auto& cell) { return has_any_of(cell, "0123456789@"); }))
        return;
    rows.clear();
    for (const std::string& cell : only.cells) {
        if (!cell.empty()) rows.push_back({only.line, {cell}});
    }
}

Result<ClassList> list_in(std::vector<TableRow> table) {
    const auto nobody = fail(ErrorCode::WrongKind, tr("there is no name in it"));
    if (table.empty()) return nobody;
    unfold_single_line(table);
    const auto header = header_row_in(table);
    const std::size_t titles = header ? *header : count_title_rows(table);
    const Rows rows = Rows(table).subspan(titles + (header ? 1 : 0));
    const auto columns = header ? columns_under(table[*header], rows) : only_column_of_names(rows);
    if (!columns) return tl::unexpected(columns.error());

    ClassList list;
    for (const TableRow& title : Rows(table).first(titles))
        list.lines_passed_over.push_back(title.line);
    for (const TableRow& row : rows) {
        if (header && row.cells == table[*header].cells) continue;  // As on each printed page.
        auto name = name_in(row, *columns);
        if (!name) return tl::unexpected(name.error());
        if (name->empty()) list.lines_passed_over.push_back(row.line);
        if (!name->empty()) list.names.push_back(std::move(*name));
        if (list.names.size() > kMostListedNames)
            return fail(ErrorCode::TooLarge, tr("a list may have {} names", kMostListedNames),
                        row.line);
    }
    if (list.names.empty()) return nobody;
    return list;
}

}  // namespace

Result<ClassList> read_class_list(std::string_view bytes) {
    if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xD0\xCF\x11\xE0") ||
        bytes.starts_with("%PDF") || bytes.starts_with("{\\rtf"))
        return fail(
            ErrorCode::WrongKind,
            tr("this is not plain text; open it, then copy the names and paste them, or save "
               "it as CSV"));
    if (bytes.size() > kMostListBytes)
        return fail(ErrorCode::TooLarge, tr("a class list may have 1 MiB"));
    if (bytes.starts_with("wallfit "))
        return fail(ErrorCode::WrongKind,
                    tr("this is a file of Wallfit's own, and not a class list"));
    std::string buffer;
    const auto decoded = as_utf8(bytes, buffer);
    if (!decoded) return tl::unexpected(decoded.error());
    if (has_any_of(*decoded, {"\0", 1}))
        return fail(ErrorCode::WrongKind, tr("this is not a text file"));

    // Excel's hint. Its line stays, so that the others keep their numbers.
    constexpr std::string_view kHint = "sep=";
    std::string_view text = *decoded;
    if (text.starts_with(kHint))
        text.remove_prefix(std::min(text.find_first_of("\r\n"), text.size()));
    return tidy_rows(text, separator_of(text)).and_then(list_in);
}

}  // namespace wallfit
