#include "app/cli/console/text_table.h"

#include "model/text/spelling.h"

#include <fmt/format.h>

namespace cascade::cli {
namespace {

constexpr size_t widestPaddedCell = 48;

/// In terminal columns. fmt knows which characters are wide, and tells only through its padding.
size_t displayWidth(const std::string& text) {
    const size_t ample = text.size() + 1;
    return ample - (fmt::formatted_size("{:<{}}", text, ample) - text.size());
}

} // namespace

TextTable::TextTable(const std::vector<std::string>& headings) {
    std::vector<Cell> cells;
    for (const std::string& heading : headings) {
        rightAligned_.push_back(heading.starts_with('>'));
        cells.push_back({heading.substr(rightAligned_.back() ? 1 : 0), Tone::Quiet});
    }
    addRow(std::move(cells));
}

void TextTable::addRow(std::vector<Cell> cells) {
    cells.resize(rightAligned_.size());
    for (Cell& cell : cells) {
        cell.text = printable(cell.text);
        if (&cell != &cells.back() && displayWidth(cell.text) > widestPaddedCell) {
            cell.text = fmt::format("{:.{}}…", cell.text, widestPaddedCell - 1);
        }
    }
    rows_.push_back(std::move(cells));
}

std::string TextTable::render(Paint paint) const {
    std::vector<size_t> widths(rightAligned_.size());
    for (const auto& row : rows_) {
        for (size_t column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], displayWidth(row[column].text));
        }
    }
    std::string text;
    for (const auto& row : rows_) {
        for (size_t column = 0; column < row.size(); ++column) {
            const std::string padding(widths[column] - displayWidth(row[column].text), ' ');
            const std::string cell = paint(row[column].tone, row[column].text);
            text += "  " + (rightAligned_[column] ? padding + cell : cell + padding);
        }
        text.erase(text.find_last_not_of(' ') + 1);
        text += '\n';
    }
    return text;
}

} // namespace cascade::cli
