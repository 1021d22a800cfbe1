// The slow, obvious twin of Bulls and Cows: codes are strings, and everything is tried.
#pragma once

#include <fmt/format.h>

#include <cstddef>
#include <set>
#include <string>
#include <vector>

#include "core/puzzles/bulls/sheet.h"
#include "core/random.h"

namespace wallfit::bulls {

inline Score plain_score(const std::string& guess, const std::string& secret) {
    Score score;
    for (std::size_t here = 0; here < guess.size(); ++here) {
        for (std::size_t there = 0; there < secret.size(); ++there) {
            if (guess[here] == secret[there]) ++(here == there ? score.bulls : score.cows);
        }
    }
    return score;
}

inline std::vector<std::string> plain_codes(const Shape& shape) {
    std::vector<std::string> codes;
    for (int number = 0;; ++number) {
        const std::string code = fmt::format("{:0{}}", number, shape.length);
        if (code.size() > shape.length) return codes;
        std::set<Digit> digits;
        for (const char digit : code) digits.insert(static_cast<Digit>(digit - '0'));
        if (digits.size() == shape.length && *digits.begin() >= shape.lowest &&
            *digits.rbegin() <= shape.highest)
            codes.push_back(code);
    }
}

// Those of the codes that fit these rows.
inline std::vector<std::string> plain_fitting(std::vector<std::string> codes, const Sheet& sheet,
                                              ClueSet rows = ClueSet().set()) {
    for (std::size_t row = 0; row < sheet.clues.size(); ++row) {
        if (!rows[row]) continue;
        const std::string guess = sheet.clues[row].guess.text();
        std::erase_if(codes, [&](const std::string& code) {
            return plain_score(guess, code) != sheet.clues[row].score;
        });
    }
    return codes;
}

inline Code code_of(const std::string& digits) { return Code::read(digits).value(); }

// Different guesses, none all bulls. About one score in five is that of another secret.
inline Sheet random_sheet(const Shape& shape, const std::vector<std::string>& codes,
                          std::size_t clues, Random& random) {
    const auto any = [&] { return codes[random.below(codes.size())]; };
    const std::string secret = any();
    Sheet sheet{shape};
    while (sheet.clues.size() < clues) {
        const std::string guess = any();
        const Score score = plain_score(guess, random.below(5) == 0 ? any() : secret);
        if (score.bulls < shape.length && !sheet.row_of(code_of(guess)))
            sheet.clues.push_back({code_of(guess), score});
    }
    return sheet;
}

}  // namespace wallfit::bulls
