#include "app/widgets/hands/filter_box.h"

#include "app/widgets/look/glyphs.h"
#include "app/widgets/look/labels.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QKeyEvent>

namespace cascade::gui {

FilterBox::FilterBox(const Cursor& cursor, const QString& name, const QString& placeholder)
    : error_(plainLabel({}, &Colours::bad)) {
    constexpr int typingPauseMs = 200;
    line_->setObjectName(name);
    line_->setAccessibleName(placeholder);
    line_->setPlaceholderText(placeholder);
    line_->setClearButtonEnabled(true);
    line_->addAction(glyphIcon(Glyph::Search, &Colours::quiet), QLineEdit::LeadingPosition);
    line_->installEventFilter(this);
    error_->setObjectName(name + "-error");
    error_->hide();
    setFocusProxy(line_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 6, 6, 6);
    column->addWidget(line_);
    column->addWidget(error_);

    completer_->setModel(suggestions_);
    completer_->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    completer_->setMaxVisibleItems(12);
    completer_->setWidget(line_);
    completer_->popup()->installEventFilter(this);
    completer_->popup()->setStyleSheet("QListView::item { padding: 3px }");
    pause_.setSingleShot(true);
    pause_.setInterval(typingPauseMs);
    connect(&pause_, &QTimer::timeout, this, &FilterBox::parse);
    connect(line_, &QLineEdit::textChanged, this,
            [this](const QString& text) { text.isEmpty() ? parse() : pause_.start(); });
    connect(line_, &QLineEdit::textEdited, this, &FilterBox::offer);
    connect(completer_, qOverload<const QModelIndex&>(&QCompleter::activated), this, &FilterBox::accept);
    connect(&cursor, &Cursor::handChanged, this, [this, &cursor] {
        if (const Evaluation* shown = cursor.hand(); shown != nullptr && !shown->error) {
            vocabulary_.learn(shown->hand);
            vocabulary_.learn(shown->rules());
            state_.learn(shown->hand.spec, shown->rules());
        }
    });
}

void FilterBox::setText(const QString& text) {
    line_->setText(text);
    parse();
}

void FilterBox::parse() {
    pause_.stop();
    auto parsed = Filter::parse(line_->text().toStdString());
    error_->setText(parsed ? QString() : displayText(capitalised(parsed.error().text())));
    // While a word is being completed it is too early to call it wrong.
    error_->setVisible(!parsed && !completer_->popup()->isVisible());
    if (parsed && std::exchange(parsed_, line_->text().trimmed()) != line_->text().trimmed()) {
        filter_ = std::move(*parsed);
        emit filterChanged();
    }
}

void FilterBox::offer() {
    const QString typed = line_->text().left(line_->cursorPosition());
    completions_ = completeFilter(line_->text().toStdString(), typed.toStdString().size(), vocabulary_);
    append(completions_.suggestions, state_.startingAs(typed.toStdString().substr(completions_.offset)));
    suggestions_->clear();
    for (const FilterSuggestion& suggestion : completions_.suggestions) {
        suggestions_->appendRow(new QStandardItem(
            displayText(suggestion.text + (suggestion.help.empty() ? "" : "   – " + suggestion.help))));
    }
    if (suggestions_->rowCount() == 0 || typed.isEmpty() || typed.endsWith(' ')) {
        completer_->popup()->hide();
        return;
    }
    completer_->complete(QRect(0, 0, std::max(line_->width(), completer_->popup()->sizeHintForColumn(0) + 24),
                               line_->height()));
    completer_->popup()->setCurrentIndex({});
}

void FilterBox::accept(const QModelIndex& suggestion) {
    const std::string word = completions_.suggestions.at(static_cast<size_t>(suggestion.row())).text;
    const std::string text = line_->text().toStdString();
    const QString head = QString::fromStdString(text.substr(0, completions_.offset) + word);
    line_->setText(head + QString::fromStdString(
                              text.substr(std::min(text.size(), completions_.offset + completions_.length))));
    line_->setCursorPosition(static_cast<int>(head.size()));
    completer_->popup()->hide();
    if (word.ends_with(':')) {
        offer();
    }
}

bool FilterBox::eventFilter(QObject* watched, QEvent* event) {
    QAbstractItemView* popup = completer_->popup();
    if (watched == popup && event->type() == QEvent::Hide) {
        pause_.start();
    }
    if (event->type() != QEvent::KeyPress) {
        return false;
    }
    const auto* press = static_cast<QKeyEvent*>(event);
    const bool enter = press->key() == Qt::Key_Return || press->key() == Qt::Key_Enter;
    if (popup->isVisible() && (press->key() == Qt::Key_Tab || (enter && popup->currentIndex().isValid()))) {
        accept(popup->currentIndex().isValid() ? popup->currentIndex() : popup->model()->index(0, 0));
    } else if (enter) {
        popup->hide();
        parse();
        if (valid()) {
            emit submitted(press->modifiers());
        }
    } else if (press->key() == Qt::Key_Escape) {
        popup->isVisible() ? popup->hide() : emit dismissed();
    } else {
        return false;
    }
    return true;
}

} // namespace cascade::gui
