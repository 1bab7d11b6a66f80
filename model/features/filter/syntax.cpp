#include "model/features/filter/syntax.h"

#include "model/features/filter/read_word.h"
#include "model/text/spelling.h"

#include <fmt/format.h>

namespace cascade {
namespace {

constexpr std::string_view filterSpaces = " \t\r\n";

struct WordSpan {
    size_t length = 0;
    bool openQuote = false;
};

WordSpan scanWord(std::string_view text) {
    bool quoted = false;
    size_t end = 0;
    for (; end < text.size(); ++end) {
        const char c = text[end];
        if (!quoted && (c == '(' || c == ')' || filterSpaces.find(c) != std::string_view::npos)) {
            break;
        }
        quoted = quoted != (c == '"');
        end += quoted && c == '\\' && end + 1 < text.size() ? 1 : 0;
    }
    return {end, quoted};
}

/// either = all {"or" all};  all = one {["and"] one};  one = ("not" | "-" | "!") one | "(" either ")" | word
class FilterParser {
public:
    using Result = tl::expected<FilterNode, FilterError>;

    explicit FilterParser(std::string_view text) : text_(text) {}

    Result parse() {
        if (text_.size() > limits::filterBytes) {
            return fail(0, text_.size(),
                        fmt::format("the filter is over the limit of {} bytes", limits::filterBytes));
        }
        if (peek().empty()) {
            return {};
        }
        Result root = either(0);
        return root && !peek().empty() ? fail(at_, 1, "this ) has no ( before it") : root;
    }

private:
    Result fail(size_t offset, size_t length, std::string cause) const {
        const auto characters = std::count_if(text_.begin(), text_.begin() + offset, [](char c) {
            return (static_cast<unsigned char>(c) & 0xC0U) != 0x80U;
        });
        return tl::unexpected(
            FilterError{offset, length, static_cast<size_t>(characters) + 1, std::move(cause)});
    }

    /// The next token; empty at the end.
    std::string_view peek() {
        at_ = std::min(text_.find_first_not_of(filterSpaces, at_), text_.size());
        const std::string_view rest = text_.substr(at_);
        const bool negation = rest.starts_with('-') || (rest.starts_with('!') && !rest.starts_with("!="));
        return rest.substr(0, negation ? 1 : std::max<size_t>(scanWord(rest).length, 1));
    }

    bool take(std::string_view token) {
        const bool next = equalIgnoringCase(peek(), token);
        at_ += next ? token.size() : 0;
        return next;
    }

    bool atEndOfTerms() { return peek().empty() || peek() == ")" || equalIgnoringCase(peek(), "or"); }

    Result either(size_t depth) {
        FilterNode node{.any = true};
        do {
            Result part = all(depth);
            if (!part) {
                return part;
            }
            node.parts.push_back(std::move(*part));
        } while (take("or"));
        return node.parts.size() == 1 ? std::move(node.parts[0]) : std::move(node);
    }

    Result all(size_t depth) {
        FilterNode node;
        do {
            Result part = one(depth);
            if (!part) {
                return part;
            }
            node.parts.push_back(std::move(*part));
        } while (take("and") || !atEndOfTerms());
        return node.parts.size() == 1 ? std::move(node.parts[0]) : std::move(node);
    }

    Result one(size_t depth) {
        const std::string_view token = peek();
        const size_t start = at_;
        if (depth > limits::filterNesting) {
            return fail(start, token.size(),
                        fmt::format("nested deeper than the limit of {}", limits::filterNesting));
        }
        if (atEndOfTerms() || equalIgnoringCase(token, "and")) {
            return fail(start, token.size(),
                        token.empty() ? "a term is missing at the end"
                                      : fmt::format("a term is missing before \"{}\"", token));
        }
        if (take("not") || take("-") || take("!")) {
            Result inner = one(depth + 1);
            if (inner) {
                inner->negated = !inner->negated;
            }
            return inner;
        }
        if (take("(")) {
            Result inner = either(depth + 1);
            return !inner || take(")") ? inner : fail(start, 1, "this ( is never closed");
        }
        at_ += token.size();
        if (scanWord(token).openQuote) {
            return fail(start, token.size(), "a quote is never closed");
        }
        Result word = readFilterWord(token);
        return word ? word : fail(start + word.error().offset, word.error().length, word.error().cause);
    }

    std::string_view text_;
    size_t at_ = 0;
};

} // namespace

tl::expected<FilterNode, FilterError> parseFilter(std::string_view text) {
    return FilterParser(text).parse();
}

size_t filterWordLength(std::string_view text) { return scanWord(text).length; }

} // namespace cascade
