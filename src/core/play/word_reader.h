// Reads one setup or one move. The first fault is kept, and values read after it mean nothing.
#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include "core/result.h"
#include "core/text/field_reader.h"

namespace wallfit {

class WordReader : private FieldReader {
public:
    // Refuses any character that a record could not keep.
    explicit WordReader(std::string_view line);

    using FieldReader::expect;
    using FieldReader::fault;
    using FieldReader::has_word;
    using FieldReader::number;
    using FieldReader::rest_of_line;
    using FieldReader::take;
    using FieldReader::word;

    void refuse(std::string cause, ErrorCode code = ErrorCode::Malformed);

    // The place of the next word among the names, as an index or an enumerator.
    template <class Choice = std::size_t>
    [[nodiscard]] Choice choice(std::string_view what, std::span<const std::string_view> names) {
        return static_cast<Choice>(take_index(what, names));
    }

    // Reads the next word as words of its own, cut at each gap: the 1, 2 and 2 of "1.2.2".
    template <class Read>
    [[nodiscard]] auto parts(char gap, Read read) {
        std::string line(word());
        std::ranges::replace(line, gap, ' ');
        WordReader inner(line);
        auto value = read(inner);
        if (const auto done = inner.check_end(); !done) refuse(done.error().cause);
        return value;
    }

    // The value, unless there was a fault or a word is left over.
    template <class Value>
    [[nodiscard]] Result<Value> finish(Value value) {
        return check_end().map([&] { return value; });
    }

    // Also refuses every spelling but the writer's.
    template <class Value, class Write>
    [[nodiscard]] Result<Value> finish(const Value& value, Write write) {
        if (check_end()) check_spelling(write(value));
        return finish(value);
    }

private:
    [[nodiscard]] std::size_t take_index(std::string_view what,
                                         std::span<const std::string_view> names);
    [[nodiscard]] Result<void> check_end();
    void check_spelling(std::string_view proper);

    std::string_view line_;
};

}  // namespace wallfit
