#include "core/text/table.h"
#include "core/text/tr.h"

#include <algorithm>
#include <array>

namespace wallfit {
namespace {

class TableReader {
public:
    TableReader(std::string_view text, char separator) : rest_(text), separator_(separator) {}

    Result<std::vector<TableRow>> read() {
        std::vector<TableRow> rows;
        while (!rest_.empty()) {
            TableRow& row = rows.emplace_back(TableRow{line_});
            do {
                if (!take_cell(row.cells.emplace_back()))
                    return fail(ErrorCode::Malformed, tr("a quotation mark is not closed"),
                                row.line);
            } while (take({&separator_, 1}));
            take_line_end();
        }
        return rows;
    }

private:
    bool take(std::string_view start) {
        if (!rest_.starts_with(start)) return false;
        rest_.remove_prefix(start.size());
        return true;
    }

    bool take_line_end() {
        const bool has_ended = take("\r\n") || take("\n") || take("\r");
        if (has_ended) ++line_;
        return has_ended;
    }

    // Whatever follows the closing quote is part of the cell, as in "Bobby" Smith.
    bool take_cell(std::string& cell) {
        if ((take("\"") || take(" \"")) && !take_quoted(cell)) return false;
        const std::array ends{separator_, '\n', '\r'};
        const std::size_t length =
            std::min(rest_.find_first_of(ends.data(), 0, ends.size()), rest_.size());
        cell += rest_.substr(0, length);
        rest_.remove_prefix(length);
        return true;
    }

    bool take_quoted(std::string& cell) {
        while (!rest_.empty()) {
            if (take("\"\"")) {
                cell += '"';
            } else if (take("\"")) {
                return true;
            } else if (take_line_end()) {
                cell += '\n';
            } else {
                cell += rest_.front();
                rest_.remove_prefix(1);
            }
        }
        return false;
    }

    std::string_view rest_;
    char separator_;
    std::size_t line_ = 1;
};

}  // namespace

Result<std::vector<TableRow>> read_table(std::string_view text, char separator) {
    return TableReader(text, separator).read();
}

}  // namespace wallfit
