#include "storage/database.h"
#include "core/text/tr.h"

#include <sqlite3.h>

#include <cstddef>

namespace wallfit {
namespace {

// Long enough for another window to commit, short enough that this one never seems to hang.
constexpr int kBusyMilliseconds = 250;

tl::unexpected<Error> sqlite_failure(int code) {
    switch (code) {
        case SQLITE_CORRUPT:
        case SQLITE_NOTADB:
        case SQLITE_ERROR:  // The SQL is constant, so a table or a column has gone.
            return fail(ErrorCode::Malformed, tr("the database is damaged"));
        case SQLITE_BUSY:
            return fail(ErrorCode::Unavailable,
                        tr("another window or program is using the database"));
        case SQLITE_FULL: return fail(ErrorCode::Unavailable, tr("the disk is full"));
        case SQLITE_READONLY: return fail(ErrorCode::Unavailable, tr("the database is read-only"));
        default: return fail(ErrorCode::Unavailable, sqlite3_errstr(code));
    }
}

int bind_value(sqlite3_stmt* statement, int index, const Database::Value& value) {
    if (const auto* number = std::get_if<std::int64_t>(&value))
        return sqlite3_bind_int64(statement, index, *number);
    // A null pointer would bind NULL. The text outlives the statement, so it needs no copy.
    const auto text = std::get<std::string_view>(value);
    return sqlite3_bind_text64(statement, index, text.empty() ? "" : text.data(), text.size(),
                               SQLITE_STATIC, SQLITE_UTF8);
}

}  // namespace

int DatabaseRow::number(int column) const { return sqlite3_column_int(statement_, column); }

std::int64_t DatabaseRow::wide_number(int column) const {
    return sqlite3_column_int64(statement_, column);
}

std::string DatabaseRow::text(int column) const {
    const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement_, column));
    if (!bytes) return {};
    return {bytes, static_cast<std::size_t>(sqlite3_column_bytes(statement_, column))};
}

// This kind of closing waits for the statements, whichever of them goes first.
void Database::Close::operator()(sqlite3* connection) const { sqlite3_close_v2(connection); }

void Database::Close::operator()(sqlite3_stmt* statement) const { sqlite3_finalize(statement); }

// With "./" in front, a relative path cannot be mistaken for a "file:" URI.
Result<Database> Database::open(const std::filesystem::path& path) {
    return open_named(("." / path).string());
}

Result<Database> Database::open_in_memory() { return open_named(":memory:"); }

Result<Database> Database::open_named(const std::string& name) {
    // Even a reader opens for writing, to roll back what a killed writer left. SQLite falls back
    // to reading alone where it must.
    sqlite3* connection = nullptr;
    // A connection is used by one thread, so it needs no lock.
    const int code = sqlite3_open_v2(name.c_str(), &connection,
                                     SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, nullptr);
    Database database(connection);
    if (code != SQLITE_OK) return sqlite_failure(code);
    sqlite3_busy_timeout(connection, kBusyMilliseconds);
    // Should a later release use a write-ahead log, looking at its file must not rewrite it.
    sqlite3_db_config(connection, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
    return database;
}

void Database::stop_waiting_for_locks() { sqlite3_busy_timeout(connection_.get(), 0); }

Result<void> Database::run(const char* sql, Values values, const RowReader& read_row) {
    auto known = statements_.find(std::string_view(sql));
    int code = SQLITE_OK;
    if (known == statements_.end()) {
        sqlite3_stmt* prepared = nullptr;
        code = sqlite3_prepare_v2(connection_.get(), sql, -1, &prepared, nullptr);
        if (code != SQLITE_OK) return sqlite_failure(code);
        known = statements_.try_emplace(sql, prepared).first;
    }
    sqlite3_stmt* statement = known->second.get();
    const std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_reset)> resetter(statement,
                                                                           sqlite3_reset);
    int index = 0;
    for (const Value& value : values) {
        if (code == SQLITE_OK) code = bind_value(statement, ++index, value);
    }
    if (code != SQLITE_OK) return sqlite_failure(code);

    while ((code = sqlite3_step(statement)) == SQLITE_ROW) {
        if (read_row) read_row(DatabaseRow(statement));
    }
    if (code != SQLITE_DONE) return sqlite_failure(code);
    return {};
}

Result<void> Database::run_script(const char* sql) {
    const int code = sqlite3_exec(connection_.get(), sql, nullptr, nullptr, nullptr);
    if (code != SQLITE_OK) return sqlite_failure(code);
    return {};
}

Result<int> Database::number(const char* sql, Values values) {
    int found = 0;
    const auto ran = run(sql, values, [&](const DatabaseRow& row) { found = row.number(0); });
    if (!ran) return tl::unexpected(ran.error());
    return found;
}

Result<void> Database::copy_to(Database& other) {
    sqlite3_backup* backup =
        sqlite3_backup_init(other.connection_.get(), "main", connection_.get(), "main");
    if (!backup) return sqlite_failure(sqlite3_errcode(other.connection_.get()));
    const int code = sqlite3_backup_step(backup, -1);
    sqlite3_backup_finish(backup);
    if (code != SQLITE_DONE) return sqlite_failure(code);
    return {};
}

}  // namespace wallfit
