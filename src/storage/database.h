// One SQLite connection. Closing it rolls back a transaction that was not committed.
// An error is Malformed when the file is to blame, and Unavailable when trying again may help.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <initializer_list>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <variant>

#include "core/result.h"

struct sqlite3;
struct sqlite3_stmt;

namespace wallfit {

// Valid only during the call that it is passed to. Columns count from 0.
class DatabaseRow {
public:
    explicit DatabaseRow(sqlite3_stmt* statement) : statement_(statement) {}

    [[nodiscard]] int number(int column) const;
    [[nodiscard]] std::int64_t wide_number(int column) const;
    [[nodiscard]] std::string text(int column) const;

private:
    sqlite3_stmt* statement_;
};

class Database {
public:
    using Value = std::variant<std::int64_t, std::string_view>;
    using Values = std::initializer_list<Value>;  // For ?1, ?2 and so on.
    using RowReader = std::function<void(const DatabaseRow&)>;

    // The file must be there, though it may be empty.
    [[nodiscard]] static Result<Database> open(const std::filesystem::path& path);
    [[nodiscard]] static Result<Database> open_in_memory();

    // At first it waits a moment for another connection's lock.
    void stop_waiting_for_locks();

    // SQL is always a constant: data reaches SQLite only as bound values.
    [[nodiscard]] Result<void> run(const char* sql, Values values = {},
                                   const RowReader& read_row = {});
    [[nodiscard]] Result<void> run_script(const char* sql);

    // The first column of the last row; 0 without a row.
    [[nodiscard]] Result<int> number(const char* sql, Values values = {});

    // Replaces all that the other holds, whole or not at all. Neither may be writing.
    [[nodiscard]] Result<void> copy_to(Database& other);

private:
    struct Close {
        void operator()(sqlite3* connection) const;
        void operator()(sqlite3_stmt* statement) const;
    };

    explicit Database(sqlite3* connection) : connection_(connection) {}

    [[nodiscard]] static Result<Database> open_named(const std::string& name);

    std::unique_ptr<sqlite3, Close> connection_;
    std::map<std::string, std::unique_ptr<sqlite3_stmt, Close>, std::less<>>
        statements_;  // By SQL.
};

}  // namespace wallfit
