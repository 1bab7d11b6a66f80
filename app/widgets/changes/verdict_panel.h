#pragma once

#include "app/widgets/look/labels.h"
#include "model/verdict/verdict.h"

#include <QBoxLayout>

#include <optional>

namespace cascade::gui {

/// What fills the page while there is no change to list.
class VerdictPanel : public QWidget {
public:
    VerdictPanel();

    /// With a status it has that sign and tint.
    void say(std::optional<Status> status, const QString& heading, const QString& detail = {});
    /// Under the text.
    void addButton(QWidget* button) { buttons_->insertWidget(buttons_->count() - 1, button); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showSign();

    std::optional<Status> status_;
    QLabel* sign_ = new QLabel;
    QLabel* heading_ = headingLabel({}, 1.5);
    QLabel* detail_ = plainLabel();
    QHBoxLayout* buttons_ = new QHBoxLayout;
};

} // namespace cascade::gui
