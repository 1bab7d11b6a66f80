#pragma once

#include <QAbstractButton>

namespace cascade::gui {

/// Keys that press buttons while the focus is within one page. They win over the window's shortcuts
/// and over a list's search by typing, which a QShortcut would only clash with.
class PageKeys : public QObject {
public:
    explicit PageKeys(QWidget* page) : QObject(page) {}

    void bind(const QKeySequence& key, QAbstractButton* button) { buttons_.emplace_back(key, button); }
    /// Call it once the page has all its widgets.
    void listen();

private:
    bool eventFilter(QObject* watched, QEvent* event) override;

    std::vector<std::pair<QKeySequence, QAbstractButton*>> buttons_;
};

} // namespace cascade::gui
