#pragma once

#include "app/cli/console/console.h"

#include <vector>

namespace cascade::cli {

/// Columns padded to their widest cell. Cells are made `printable` here, and very long ones are cut.
class TextTable {
public:
    struct Cell {
        std::string text;
        Tone tone = Tone::Plain;
    };

    /// A heading that starts with '>' aligns its column to the right.
    explicit TextTable(const std::vector<std::string>& headings);

    void addRow(std::vector<Cell> cells);
    std::string render(Paint paint) const;

private:
    std::vector<bool> rightAligned_;
    std::vector<std::vector<Cell>> rows_;
};

} // namespace cascade::cli
