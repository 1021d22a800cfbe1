#include "core/text/plural_rule.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace wallfit {
namespace {

using Term = std::uint64_t;

// Real rules are far shorter, and this bounds the recursion.
constexpr std::size_t kLongestExpression = 400;

struct Operator {
    std::string_view sign;
    int rank;
    Term (*apply)(Term, Term);
};

// A sign comes before any other that it begins with.
constexpr auto kOperators = std::to_array<Operator>({
    {"||", 1, [](Term a, Term b) { return static_cast<Term>(a != 0 || b != 0); }},
    {"&&", 2, [](Term a, Term b) { return static_cast<Term>(a != 0 && b != 0); }},
    {"==", 3, [](Term a, Term b) { return static_cast<Term>(a == b); }},
    {"!=", 3, [](Term a, Term b) { return static_cast<Term>(a != b); }},
    {"<=", 4, [](Term a, Term b) { return static_cast<Term>(a <= b); }},
    {">=", 4, [](Term a, Term b) { return static_cast<Term>(a >= b); }},
    {"<", 4, [](Term a, Term b) { return static_cast<Term>(a < b); }},
    {">", 4, [](Term a, Term b) { return static_cast<Term>(a > b); }},
    {"+", 5, [](Term a, Term b) { return a + b; }},
    {"-", 5, [](Term a, Term b) { return a - b; }},
    {"*", 6, [](Term a, Term b) { return a * b; }},
    {"/", 6, [](Term a, Term b) { return b == 0 ? 0 : a / b; }},
    {"%", 6, [](Term a, Term b) { return b == 0 ? 0 : a % b; }},
});

class PluralExpression {
public:
    PluralExpression(std::string_view text, Term n) : rest_(text), n_(n) {}

    std::optional<Term> evaluate() {
        const Term value = choice();
        return is_sound_ && !take_blanks() ? std::optional(value) : std::nullopt;
    }

private:
    // True if something follows them.
    bool take_blanks() {
        rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t"), rest_.size()));
        return !rest_.empty();
    }

    bool take(std::string_view sign) {
        if (!take_blanks() || !rest_.starts_with(sign)) return false;
        rest_.remove_prefix(sign.size());
        return true;
    }

    void expect(std::string_view sign) { is_sound_ = take(sign) && is_sound_; }

    Term choice() {
        const Term condition = operation(1);
        if (!take("?")) return condition;
        const Term if_true = choice();
        expect(":");
        const Term if_false = choice();
        return condition != 0 ? if_true : if_false;
    }

    Term operation(int least_rank) {
        Term value = operand();
        while (take_blanks()) {
            const auto* next = std::ranges::find_if(
                kOperators, [&](const Operator& known) { return rest_.starts_with(known.sign); });
            if (next == kOperators.end() || next->rank < least_rank) break;
            expect(next->sign);
            value = next->apply(value, operation(next->rank + 1));
        }
        return value;
    }

    Term operand() {
        if (take("n")) return n_;
        if (take("!")) return static_cast<Term>(operand() == 0);
        Term value = 0;
        if (take("(")) {
            value = choice();
            expect(")");
            return value;
        }
        const auto read = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
        is_sound_ = is_sound_ && read.ec == std::errc{};
        rest_.remove_prefix(static_cast<std::size_t>(read.ptr - rest_.data()));
        return value;
    }

    std::string_view rest_;
    Term n_;
    bool is_sound_ = true;
};

}  // namespace

std::optional<std::uint64_t> form_by_rule(std::string_view expression, std::uint64_t n) {
    if (expression.size() > kLongestExpression) return std::nullopt;
    return PluralExpression(expression, n).evaluate();
}

}  // namespace wallfit
