#pragma once

#include "app/widgets/look/labels.h"
#include "recorder/files/problem.h"

#include <QBoxLayout>
#include <QTableView>

namespace cascade::gui {

/// Whole rows, no grid, no editing. `name` is its object name.
void setUpTable(QTableView& table, const QString& name, const QString& spokenName);

/// `content` under a small heading.
QWidget* titled(QLabel* heading, QWidget* content);

/// A page's answer as a sentence, what it rests on, and what could not be read.
class PageHeader : public QWidget {
public:
    /// The labels are named `name` + "-headline", "-detail" and "-problem".
    explicit PageHeader(const QString& name);

    void say(const QString& headline, const QString& detail = {});
    /// `errors` counts `problem` too, if that is one.
    void showProblem(const std::optional<Problem>& problem, uint64_t errors);
    /// To the right of the headline.
    void addControl(QWidget* control);

private:
    QLabel* headline_ = headingLabel();
    QLabel* detail_ = plainLabel({}, &Colours::quiet);
    QLabel* problem_ = plainLabel({}, &Colours::caution);
    QHBoxLayout* firstRow_;
};

} // namespace cascade::gui
