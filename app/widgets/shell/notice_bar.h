#pragma once

#include "app/widgets/look/labels.h"

#include <QBoxLayout>
#include <QFrame>

namespace cascade::gui {

/// A tinted bar across the window, with a sentence in plain text. It starts hidden.
class NoticeBar : public QFrame {
public:
    /// The sentence is named `name`, and the bar `name` + "-bar".
    explicit NoticeBar(const QString& name);

    /// Shows the bar.
    void say(const QString& text, QColor Colours::*tint);
    QString text() const { return sentence_->text(); }
    void dismiss();

    /// To the right of the sentence.
    void addControl(QWidget* control);
    /// Under it.
    void addDetail(QWidget* detail);
    QToolButton& dismissButton() { return *dismiss_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* sentence_ = plainLabel();
    QToolButton* dismiss_;
    QHBoxLayout* row_ = new QHBoxLayout;
    QColor Colours::*tint_ = &Colours::quiet;
};

} // namespace cascade::gui
