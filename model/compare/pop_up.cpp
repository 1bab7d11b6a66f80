#include "model/compare/pop_up.h"

#include "model/text/spelling.h"

#include <cmath>

namespace cascade {
namespace {

enum class Unit : uint8_t { None, Chips, Mult, Other };

struct PoppedNumber {
    std::string text;
    bool added = false;
    bool times = false;
    Unit unit = Unit::None;
};

bool isDigit(char c) { return c >= '0' && c <= '9'; }
/// Any script's, since every byte of a letter beyond ASCII has its high bit set.
bool isLetter(char c) { return isAsciiLetter(c) || static_cast<unsigned char>(c) >= 0x80; }

/// In lower case, with one spelling for each sign and space.
std::string plainly(std::string_view label) {
    constexpr std::array<std::pair<std::string_view, char>, 6> spellings{
        {{"×", '*'}, {"✕", '*'}, {"−", '-'}, {"\u00a0", ' '}, {"\u202f", ' '}, {"\u2009", ' '}}};
    std::string text;
    while (!label.empty()) {
        const auto* other =
            firstWhere(spellings, [&](const auto& own) { return label.starts_with(own.first); });
        text += other != nullptr ? other->second : lowerAscii(label[0]);
        label.remove_prefix(other != nullptr ? other->first.size() : 1);
    }
    for (size_t at = 0; at < text.size(); ++at) {
        const bool inAWord =
            (at > 0 && isLetter(text[at - 1])) || (at + 1 < text.size() && isLetter(text[at + 1]));
        text[at] = text[at] == 'x' && !inAWord ? '*' : text[at];
    }
    return text;
}

size_t endOfNumber(const std::string& text, size_t at) {
    const auto digitsFrom = [&](size_t start) {
        return std::min(text.find_first_not_of("0123456789", start), text.size()) -
               std::min(start, text.size());
    };
    for (at += digitsFrom(at); at < text.size(); at += 1 + digitsFrom(at + 1)) {
        const bool goesOn =
            text[at] == ' '
                ? digitsFrom(at + 1) == 3
                : std::string_view(".,'").find(text[at]) != std::string_view::npos && digitsFrom(at + 1) > 0;
        if (!goesOn) {
            const bool scaled = std::string_view("kmbt").find(text[at]) != std::string_view::npos &&
                                (at + 1 == text.size() || !isLetter(text[at + 1]));
            return at + (scaled ? 1 : 0);
        }
    }
    return at;
}

std::vector<PoppedNumber> numbersPoppedIn(std::string_view label) {
    const std::string text = plainly(label);
    std::vector<PoppedNumber> numbers;
    for (size_t at = 0; at < text.size(); ++at) {
        if (!isDigit(text[at])) {
            continue;
        }
        const size_t signAt = at > 0 ? text.find_last_not_of(' ', at - 1) : std::string::npos;
        const char sign = signAt != std::string::npos ? text[signAt] : ' ';
        const bool negative = sign == '-' && signAt + 1 == at;
        size_t end = endOfNumber(text, at);
        PoppedNumber& number = numbers.emplace_back(PoppedNumber{
            (negative ? "-" : "") + text.substr(at, end - at), sign == '+' || negative, sign == '*'});
        if (end < text.size() && text[end] == '*' && (end + 1 == text.size() || !isDigit(text[end + 1]))) {
            number.times = true;
            ++end;
        }
        const std::string_view rest =
            std::string_view(text).substr(std::min(text.find_first_not_of(' ', end), text.size()));
        const bool saysMore = !rest.empty() && (isLetter(rest[0]) || rest[0] == '%' || rest[0] == '$');
        number.unit = rest.starts_with("chip")
                          ? Unit::Chips
                          : (rest.starts_with("mult") ? Unit::Mult : (saysMore ? Unit::Other : Unit::None));
        at = end - 1;
    }
    return numbers;
}

/// The numbers that a game might pop up for one event. NaN stands for one that the track does not tell.
struct Poppable {
    std::vector<double> chips;
    std::vector<double> mults;
    std::vector<double> factors;
};

Poppable poppableAt(const Track& track, size_t index) {
    const RecordedEvent& event = track.events[index];
    const Event& values = event.values;
    const auto told = [&](const RecordedEvent& own, Field field, double value) {
        return own.has(field) ? value : std::nan("");
    };
    const double multBefore =
        index > 0 ? told(track.events[index - 1], Field::Mult, track.events[index - 1].values.mult) : 0;
    const double mult = told(event, Field::Mult, values.mult);
    const FieldSet carries = kindOf(values.type).carries;
    Poppable all;
    if (carries.has(Field::AddChips)) {
        all.chips = {told(event, Field::AddChips, static_cast<double>(values.addChips))};
    }
    if (carries.has(Field::AddMult)) {
        all.mults = {told(event, Field::AddMult, values.addMult)};
    }
    if (carries.has(Field::XMult) || carries.has(Field::Factor)) {
        all.factors = {carries.has(Field::XMult) ? told(event, Field::XMult, values.xMult)
                                                 : told(event, Field::Factor, values.factor)};
        all.mults = {mult - multBefore};
    }
    if (event.is(EventType::HandArchetypeScore)) {
        // Its mult is often shown as on its card, before the Long Game, and as "chips × mult".
        if (const RecordedEvent* longGame = track.first(EventType::LongGameApplied)) {
            all.mults.push_back(all.mults[0] / told(*longGame, Field::Factor, longGame->values.factor));
        }
        all.factors = all.mults;
        all.factors.push_back(mult);
    }
    return all;
}

TextVerdict judgeNumber(const PoppedNumber& number, const Poppable& poppable, const ShownText& shown,
                        Rounding rounding) {
    std::vector<double> values = number.times ? poppable.factors : std::vector<double>();
    if (!number.times && number.unit != Unit::Mult) {
        append(values, poppable.chips);
    }
    if (!number.times && number.unit != Unit::Chips) {
        append(values, poppable.mults);
    }
    if (!number.times && !number.added) {
        append(values, poppable.factors);
    }
    const auto isShown = [&](double value) {
        // No game rounds a factor of 1.75 to "×2".
        const auto read = shown.number();
        const bool tooCoarse = number.times && read && read->exponent == 0 &&
                               std::abs(value - read->approximate()) >= 0.1 && poppable.chips.empty();
        return !std::isnan(value) && shown.judge(value, rounding) == TextVerdict::Right && !tooCoarse;
    };
    if (std::ranges::any_of(values, isShown)) {
        return TextVerdict::Right;
    }
    const bool named = number.unit == Unit::Chips || number.unit == Unit::Mult;
    const bool isAnAmount =
        named || (number.unit == Unit::None && (number.added || number.times) && !values.empty());
    return isAnAmount && shown.number() &&
                   std::ranges::none_of(values, [](double value) { return std::isnan(value); })
               ? TextVerdict::Wrong
               : TextVerdict::Unread;
}

} // namespace

TextVerdict judgePopUp(std::string_view label, const Track& track, size_t index, Reading reading,
                       Rounding rounding, std::string_view locale) {
    constexpr size_t longestLabel = 512;
    const Poppable poppable = track.events[index].knownType() ? poppableAt(track, index) : Poppable();
    // The cap, Death's Hesitation and the final score give no amount, and a game may say anything there.
    if (label.size() > longestLabel || (poppable.chips.empty() && poppable.mults.empty())) {
        return TextVerdict::Unread;
    }
    EnumSet<TextVerdict> verdicts;
    for (const PoppedNumber& number : numbersPoppedIn(label)) {
        verdicts.add(judgeNumber(number, poppable, ShownText(number.text, reading, locale), rounding));
    }
    return verdicts.has(TextVerdict::Wrong)
               ? TextVerdict::Wrong
               : (verdicts.has(TextVerdict::Right) ? TextVerdict::Right : TextVerdict::Unread);
}

} // namespace cascade
