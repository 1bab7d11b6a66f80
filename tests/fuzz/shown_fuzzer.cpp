#include "model/compare/shown_text.h"
#include "model/text/numbers.h"
#include "model/text/spelling.h"
#include "tests/fuzz/fuzzer.h"

#include <QUtf8StringView>

#include <cmath>

namespace cascade::fuzz {

/// Text on screen. Its first bytes double as the true value.
CASCADE_FUZZER(shown) {
    int64_t truth = 0;
    std::copy_n(input.begin(), std::min(input.size(), sizeof truth), reinterpret_cast<char*>(&truth));
    for (const Rounding rounding : {Rounding::Nearest, Rounding::Floor}) {
        for (const Reading reading : {Reading::DecimalPoint, Reading::DecimalComma}) {
            const auto number = parseShown(input, reading);
            if (!number) {
                continue;
            }
            const Range range = number->range(rounding);
            require(range.low <= range.high, "a text stands for some values");
            const double own = number->approximate();
            require(!std::isfinite(own) || number->shows(own, rounding), "a text shows its own value");
            const auto value = static_cast<double>(truth);
            require(!number->shows(truth, rounding) || (value >= range.low - std::abs(value) * 1e-9 &&
                                                        value <= range.high + std::abs(value) * 1e-9),
                    "a text shows no integer outside its range");
        }
        const auto exact = parseShown(grouped(truth), Reading::DecimalPoint);
        require(exact && exact->shows(truth, rounding) && !exact->shows(truth ^ 1, rounding),
                "full digits show one integer");
    }
    readingFor(input);
    const std::string safe = printable(input);
    require(printable(safe) == safe && safe.find('\x1b') == std::string::npos,
            "printable text needs no more escapes");
    require(QUtf8StringView(safe).isValidUtf8(), "printable text is UTF-8");
}

} // namespace cascade::fuzz
