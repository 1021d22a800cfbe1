#include "app/xlsx.h"

#include <fmt/format.h>
#include <xlsxwriter.h>

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <random>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

#include "core/overloaded.h"
#include "core/text/characters.h"
#include "core/wall/game_file.h"
#include "storage/files.h"

namespace wallfit {
namespace {

namespace fs = std::filesystem;

// In widths of a digit.
double width_of(std::string_view text) {
    double width = 2;
    while (!text.empty()) width += is_wide(take_character(text)) ? 2 : 1.1;
    return width;
}

class XlsxWriter {
public:
    explicit XlsxWriter(lxw_workbook* book)
        : book_(book), heading_(workbook_add_format(book)), date_(workbook_add_format(book)) {
        format_set_bold(heading_);
        format_set_text_wrap(heading_);
        format_set_align(heading_, LXW_ALIGN_VERTICAL_CENTER);
        format_set_bottom(heading_, LXW_BORDER_THIN);
        constexpr std::uint8_t kReadersOwnDate = 14;
        format_set_num_format_index(date_, kReadersOwnDate);
    }

    void add(const Spreadsheet::Tab& tab) {
        // A translation may give a name that Excel does not allow.
        const bool is_allowed =
            workbook_validate_sheet_name(book_, tab.name.c_str()) == LXW_NO_ERROR;
        lxw_worksheet* sheet =
            workbook_add_worksheet(book_, is_allowed ? tab.name.c_str() : nullptr);
        const auto rows = static_cast<lxw_row_t>(tab.rows.size());
        const auto columns = static_cast<lxw_col_t>(tab.headings.size());
        for (lxw_col_t column = 0; column < columns; ++column) {
            worksheet_write_string(sheet, 0, column, tab.headings[column].c_str(), heading_);
            double width = std::clamp(width_of(tab.headings[column]) + 2, 13.0, 20.0);
            for (lxw_row_t row = 0; row < rows; ++row) {
                const Spreadsheet::Cell& cell = tab.rows[row].at(column);
                write(sheet, row + 1, column, cell);
                if (const auto* text = std::get_if<std::string>(&cell.value))
                    width = std::max(width, width_of(*text));
            }
            worksheet_set_column(sheet, column, column, width, nullptr);
        }
        worksheet_set_row(sheet, 0, 46, nullptr);
        worksheet_freeze_panes(sheet, 1, 1);
        worksheet_autofilter(sheet, 0, 0, rows, static_cast<lxw_col_t>(columns - 1));
        worksheet_set_landscape(sheet);
        worksheet_fit_to_pages(sheet, 1, 0);
        if (has_right_to_left_letter(tab.headings.front())) worksheet_right_to_left(sheet);
    }

private:
    void write(lxw_worksheet* sheet, lxw_row_t row, lxw_col_t column,
               const Spreadsheet::Cell& cell) {
        constexpr Day kExcelsDayZero{std::chrono::year(1899) / 12 / 30};
        std::visit(Overloaded{[&](const std::string& text) {
                                  worksheet_write_string(sheet, row, column, text.c_str(),
                                                         text_format(cell.fill));
                              },
                              [&](std::int64_t number) {
                                  worksheet_write_number(sheet, row, column,
                                                         static_cast<double>(number), nullptr);
                              },
                              [&](Day day) {
                                  worksheet_write_number(
                                      sheet, row, column,
                                      static_cast<double>((day - kExcelsDayZero).count()), date_);
                              }},
                   cell.value);
    }

    // With this format, a name such as =1+1 stays text even when its cell is edited.
    lxw_format* text_format(std::optional<std::uint32_t> fill) {
        lxw_format*& format = text_formats_[fill];
        if (format) return format;
        format = workbook_add_format(book_);
        format_set_num_format(format, "@");
        format_set_align(format, LXW_ALIGN_LEFT);
        if (fill) format_set_bg_color(format, *fill);
        return format;
    }

    lxw_workbook* book_;
    lxw_format* heading_;
    lxw_format* date_;
    std::map<std::optional<std::uint32_t>, lxw_format*> text_formats_;
};

Result<std::string> bytes_by_way_of(const fs::path& folder, const Spreadsheet& spreadsheet) {
    const fs::path path = folder / "report.xlsx";
    std::string scratch = folder.string();
    lxw_workbook_options options{};
    options.tmpdir = scratch.data();
    lxw_workbook* book = workbook_new_opt(path.string().c_str(), &options);
    if (!book) return fail(ErrorCode::Unavailable, lxw_strerror(LXW_ERROR_MEMORY_MALLOC_FAILED));
    XlsxWriter writer(book);
    for (const Spreadsheet::Tab& tab : spreadsheet.tabs) writer.add(tab);
    if (const lxw_error error = workbook_close(book))
        return fail(ErrorCode::Unavailable, lxw_strerror(error));
    return read_file(path, kMaxFileBytes);
}

}  // namespace

// The library writes only to files, so it gets a folder that nobody else can look into.
Result<SaveFile> xlsx_file(const SaveSpreadsheet& wanted) {
    std::error_code error;
    std::random_device entropy;
    const fs::path folder =
        fs::temp_directory_path(error) / fmt::format("wallfit-{:08x}{:08x}", entropy(), entropy());
    if (error) return system_failure(error);
    auto bytes = make_private_folder(folder).and_then(
        [&] { return bytes_by_way_of(folder, wanted.spreadsheet); });
    fs::remove_all(folder, error);
    if (!bytes) return tl::unexpected(bytes.error());
    return SaveFile{.bytes = std::move(*bytes), .name = wanted.name, .is_private = true};
}

}  // namespace wallfit
