#include "app/tasks/check/hand_csv.h"

#include "model/features/filter/named_state.h"
#include "model/text/spelling.h"

#include <QRegularExpression>
#include <QStringList>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace cascade {
namespace {

std::string cellOf(std::string_view text) {
    static const QRegularExpression formula(R"(^\s*[=+\-@])");
    static const QRegularExpression number(R"(^-?\d+(\.\d+)?([eE][+-]?\d+)?$)");
    // A spreadsheet may split at a semicolon too, by its locale.
    static const QRegularExpression needsQuotes(R"([",;])");
    QString cell = QString::fromStdString(printable(text));
    if (cell.contains(formula) && !cell.contains(number)) {
        cell.prepend('\'');
    }
    return (cell.contains(needsQuotes) ? '"' + cell.replace('"', R"("")") + '"' : cell).toStdString();
}

std::string lineOf(const std::vector<std::string>& texts) {
    return fmt::format("{}\r\n", fmt::join(mapped(texts, cellOf), ","));
}

std::string spaced(const auto& items, const auto& text) {
    return fmt::format("{}", fmt::join(mapped(items, text), " "));
}

std::string ownColumn(size_t column, const Evaluation& evaluation) {
    const HandSpec& spec = evaluation.hand.spec;
    const Event last = evaluation.events.empty() ? Event() : evaluation.events.back();
    const bool totalsKnown = !evaluation.blanks.from;
    const std::array<std::string, HandCsv::ownColumns.size()> texts{
        evaluation.hand.displayName(),
        std::string(evaluation.hand.origin.file.text()),
        std::string(nameOf(spec.outcome)),
        std::string(spec.archetype.value_or(Effect()).id.text()),
        spaced(spec.cards, [](const Card& card) { return nameOf(card).text(); }),
        spaced(spec.arcana, [](const Effect& effect) { return effect.id.text(); }),
        std::to_string(spec.hitCount),
        totalsKnown ? std::to_string(last.chips) : "",
        totalsKnown ? fmt::to_string(last.mult) : "",
        totalsKnown || scoreOf(evaluation.resolverTrack()) ? std::to_string(evaluation.score()) : ""};
    return texts[column];
}

std::string textOf(std::string_view column, const Evaluation& evaluation) {
    constexpr std::string_view meta = "meta.";
    constexpr std::string_view state = "state.";
    if (const auto own = findIgnoringCase<size_t>(HandCsv::ownColumns, column)) {
        return ownColumn(*own, evaluation);
    }
    if (column.starts_with(meta)) {
        return std::string(evaluation.hand.metaValue(column.substr(meta.size())));
    }
    return spaced(
        stateNamed(column.substr(column.starts_with(state) ? state.size() : 0), evaluation.hand.spec),
        [](const StateValue& value) {
            return value.as<std::string>() != nullptr ? *value.as<std::string>() : stateText(value);
        });
}

} // namespace

HandCsv::HandCsv(std::string_view columns)
    : columns_(mapped(QString::fromUtf8(columns).split(',', Qt::SkipEmptyParts),
                      [](const QString& own) { return own.trimmed().toStdString(); })) {}

std::string HandCsv::heading() const { return lineOf(columns_); }

std::string HandCsv::row(const Evaluation& evaluation, std::set<std::string>& found) const {
    return lineOf(mapped(columns_, [&](const std::string& column) {
        std::string text = textOf(column, evaluation);
        if (!text.empty()) {
            found.insert(column);
        }
        return text;
    }));
}

} // namespace cascade
