#pragma once

#include "app/session/played_run/state_suggestions.h"
#include "app/session/session.h"
#include "model/features/filter/completion.h"
#include "model/features/filter/filter.h"

#include <QCompleter>
#include <QLabel>
#include <QLineEdit>
#include <QStandardItemModel>
#include <QTimer>

namespace cascade::gui {

/// A line for the filter language, with completion, and the error in words beneath it.
class FilterBox : public QWidget {
    Q_OBJECT
public:
    FilterBox(const Cursor& cursor, const QString& name, const QString& placeholder);

    QLineEdit* line() const { return line_; }
    /// The last text that made sense.
    const Filter& filter() const { return filter_; }
    /// As if typed, without the pause.
    void setText(const QString& text);
    bool valid() const { return error_->text().isEmpty(); }

signals:
    void filterChanged();
    void submitted(Qt::KeyboardModifiers modifiers);
    void dismissed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void parse();
    void offer();
    void accept(const QModelIndex& suggestion);

    QLineEdit* line_ = new QLineEdit;
    QLabel* error_;
    QStandardItemModel* suggestions_ = new QStandardItemModel(this);
    QCompleter* completer_ = new QCompleter(this);
    QTimer pause_;
    FilterVocabulary vocabulary_;
    StateSuggestions state_;
    FilterCompletions completions_;
    Filter filter_;
    QString parsed_;
};

} // namespace cascade::gui
