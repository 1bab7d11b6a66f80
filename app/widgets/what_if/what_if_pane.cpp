#include "app/widgets/what_if/what_if_pane.h"

#include "app/tasks/frames/piece_names.h"
#include "app/widgets/look/context_menu.h"
#include "app/widgets/what_if/part_menu.h"
#include "app/widgets/what_if/row_drag.h"

#include <QHeaderView>
#include <QKeyEvent>

namespace cascade::gui {

WhatIfPane::WhatIfPane(Workbench& bench)
    : bench_(bench), whatIf_(bench.session().whatIf()), model_(new DraftModel(whatIf_, this)) {
    error_->setObjectName("what-if-error");
    error_->hide();
    auto* column = new QVBoxLayout(this);
    auto* grid = new QGridLayout;
    column->setContentsMargins(6, 6, 6, 3);
    column->setSpacing(4);
    column->addWidget(add_);
    column->addWidget(error_);
    column->addLayout(grid);
    setUpAdding();
    addSettings(*grid);
    column->addWidget(table_, 1);
    setUpTable();
    column->addLayout(makeFoot());
    connect(&whatIf_, &WhatIf::changed, this, &WhatIfPane::refresh);
    connect(model_, &DraftModel::refused, this, &WhatIfPane::complain);
    refresh();
}

void WhatIfPane::setUpAdding() {
    add_->setObjectName("what-if-add");
    add_->setAccessibleName("Add cards and effects");
    add_->installEventFilter(this);
    setFocusProxy(add_);
    connect(add_, &QLineEdit::returnPressed, this, [this] {
        if (apply([this](Draft& draft) {
                return addWords(draft, add_->text().toStdString(), whatIf_.catalogue());
            })) {
            add_->clear();
        }
    });
}

QLineEdit* WhatIfPane::addField(QGridLayout& grid, int row, int column, const QString& title,
                                const QString& name, TextEdit edit) {
    auto* line = new QLineEdit;
    auto* label = new QLabel(title);
    line->setObjectName("what-if-" + name);
    line->setMinimumWidth(36);
    line->installEventFilter(this);
    label->setBuddy(line);
    grid.addWidget(label, row, column, Qt::AlignRight);
    grid.addWidget(line, row, column + 1);
    connect(line, &QLineEdit::editingFinished, this, [this, line, edit = std::move(edit)] {
        if (line->isModified()) {
            line->setModified(false);
            apply(
                [&, text = line->text().trimmed().toStdString()](Draft& draft) { return edit(draft, text); });
        }
    });
    return line;
}

void WhatIfPane::addSettings(QGridLayout& grid) {
    cap_ = addField(grid, 0, 0, "Cap", "cap", [this](Draft& draft, const std::string& text) -> Edited {
        HandSpec& spec = draft.spec;
        spec.mercyCap = whatIf_.catalogue().rules.mercyCap.value_or(noMercyCap);
        spec.written.remove(SpecField::MercyCap);
        if (!text.empty() || spec.mercyCap != noMercyCap) {
            spec.written.add(SpecField::MercyCap);
        }
        return text.empty() ? Edited() : typedNumber(text).map([&](double cap) { spec.mercyCap = cap; });
    });
    hits_ = addField(grid, 0, 2, "Hits", "hits", [](Draft& draft, const std::string& text) {
        return typedInteger(text).and_then([&](int64_t hits) -> Edited {
            draft.spec.hitCount = static_cast<int32_t>(hits);
            return hits >= 0 && hits == draft.spec.hitCount
                       ? Edited()
                       : tl::unexpected(text + " is not a number of hits");
        });
    });
    threshold_ = addField(grid, 0, 4, "Engine at", "threshold", [](Draft& draft, const std::string& text) {
        draft.spec.written.add(SpecField::EngineMomentMinChips);
        return typedInteger(text).map([&](int64_t chips) { draft.spec.engineMomentMinChips = chips; });
    });
    threshold_->setPlaceholderText("?");
    cap_->setToolTip("The mercy cap. Empty takes the ruleset’s.");
    threshold_->setToolTip("The chips that an engine moment needs");

    outcome_->setObjectName("what-if-outcome");
    outcome_->setAccessibleName("Outcome");
    for (const std::string_view name : outcomeNames) {
        outcome_->addItem(displayText(name));
    }
    softener_->setObjectName("what-if-softener");
    grid.addWidget(outcome_, 1, 0, 1, 2);
    grid.addWidget(softener_, 1, 2, 1, 2);
    seen_ = addField(grid, 1, 4, "Player saw", "seen", [](Draft& draft, const std::string& text) -> Edited {
        draft.seenScore.reset();
        return text.empty() ? Edited()
                            : typedInteger(text).map([&](int64_t score) { draft.seenScore = score; });
    });
    seen_->setToolTip("For a new hand: the score that the player saw");
    grid.setHorizontalSpacing(6);
    connect(outcome_, &QComboBox::activated, this, [this](int outcome) {
        apply([&](Draft& draft) {
            draft.spec.outcome = static_cast<Outcome>(outcome);
            return Edited();
        });
    });
    connect(softener_, &QCheckBox::clicked, this, [this](bool on) {
        apply([&](Draft& draft) {
            draft.spec.softener = on;
            return Edited();
        });
    });
}

void WhatIfPane::setUpTable() {
    table_->setObjectName("what-if-parts");
    table_->setAccessibleName("Cards and effects");
    table_->setModel(model_);
    table_->horizontalHeader()->setSectionResizeMode(DraftModel::IdColumn, QHeaderView::Stretch);
    table_->installEventFilter(this);
    const auto reach = [this](int row) {
        const DraftItem item = model_->itemAt(row);
        const int first = row - static_cast<int>(item.slot);
        const auto count = std::ranges::count(itemsOf(whatIf_.draft().spec), item.place, &DraftItem::place);
        return std::pair(first, first + static_cast<int>(count) - 1);
    };
    offerRowDrag(*table_, {reach, [this](int from, int to) { moveCurrent(to - from); }});
    offerMenu(table_, [this](QMenu& menu, QPoint) { fillMenu(menu); });
}

void WhatIfPane::resizeEvent(QResizeEvent* /*event*/) {
    // In a narrow pane the other columns give way, since a row is known by its id.
    const auto room = [this](const char* text) { return fontMetrics().horizontalAdvance(text) + 12; };
    const bool narrow = width() < room("house rule") + room("twenty-one") + 3 * room("game’s") + 30;
    table_->setColumnWidth(DraftModel::ItemColumn, narrow ? room("archetype") : room("house rule") + 4);
    for (const int column : {DraftModel::ChipsColumn, DraftModel::MultColumn, DraftModel::XMultColumn}) {
        table_->setColumnWidth(column, narrow ? room(column == DraftModel::MultColumn ? "Mult" : "×Mult")
                                              : room("game’s"));
    }
}

void WhatIfPane::fillMenu(QMenu& menu) {
    const DraftItem item = model_->itemAt(table_->currentIndex().row());
    menu.addAction("&Explain", this, [this, item] {
        if (const auto row = rowOfItem(bench_.session(), item)) {
            bench_.session().cursor().setRow(*row);
        }
        bench_.action("show-why")->trigger();
    });
    if (item.place != Place::Archetype) {
        menu.addAction("Move &Up", this, [this] { moveCurrent(-1); });
        menu.addAction("Move &Down", this, [this] { moveCurrent(1); });
    }
    if (item.place == Place::Arcanum) {
        menu.addAction("&Remove", this, &WhatIfPane::removeCurrent);
    }
    addPartActions(menu, bench_, item, table_->currentIndex().column() != DraftModel::ItemColumn);
}

QLayout* WhatIfPane::makeFoot() {
    auto* foot = new QHBoxLayout;
    foot->setSpacing(0);
    const auto addButton = [&](Glyph glyph, const QString& name, const QString& title,
                               const std::function<void()>& run) {
        QToolButton* button = iconButton(glyphIcon(glyph), title);
        button->setObjectName("what-if-" + name);
        button->setFocusPolicy(Qt::NoFocus);
        foot->addWidget(button);
        connect(button, &QToolButton::clicked, this, run);
        if (const QAction* action = bench_.action(name)) {
            button->setEnabled(action->isEnabled());
            connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
        }
    };
    addButton(Glyph::Up, "up", "Move up (Alt+Up)", [this] { moveCurrent(-1); });
    addButton(Glyph::Down, "down", "Move down (Alt+Down)", [this] { moveCurrent(1); });
    addButton(Glyph::Remove, "remove", "Remove (Delete)", [this] { removeCurrent(); });
    addButton(Glyph::Undo, "undo", "Undo", [this] { whatIf_.undo(); });
    addButton(Glyph::Redo, "redo", "Redo", [this] { whatIf_.redo(); });
    result_->setObjectName("what-if-result");
    result_->setFont(scaledFont(font(), 1.1, true));
    result_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    foot->addWidget(result_, 1);
    return foot;
}

bool WhatIfPane::apply(const std::function<Edited(Draft&)>& change) {
    const Edited edited = whatIf_.edit(change);
    complain(edited ? QString() : displayText(edited.error()));
    return edited.has_value();
}

void WhatIfPane::complain(const QString& why) { showOrHide(error_, why.left(200)); }

void WhatIfPane::removeCurrent() {
    if (const QModelIndex current = table_->currentIndex(); current.isValid()) {
        apply([item = model_->itemAt(current.row())](Draft& draft) {
            removeItem(draft, item);
            return Edited();
        });
        table_->setCurrentIndex(
            model_->index(std::min(current.row(), model_->rowCount() - 1), current.column()));
    }
}

void WhatIfPane::moveCurrent(int step) {
    const QModelIndex current = table_->currentIndex();
    if (current.isValid() && whatIf_.edit([&](Draft& draft) {
            return moveItem(draft, model_->itemAt(current.row()), step)
                       ? Edited()
                       : tl::unexpected<std::string>("there is no such place");
        })) {
        table_->setCurrentIndex(model_->index(current.row() + step, current.column()));
    }
}

void WhatIfPane::refresh() {
    const Draft& draft = whatIf_.draft();
    const HandSpec& spec = draft.spec;
    cap_->setText(spec.mercyCap == noMercyCap
                      ? QString()
                      : QString::number(spec.mercyCap, 'g', QLocale::FloatingPointShortest));
    hits_->setText(QString::number(spec.hitCount));
    threshold_->setText(spec.written.has(SpecField::EngineMomentMinChips)
                            ? QString::number(spec.engineMomentMinChips)
                            : QString());
    const Evaluation* shown = bench_.session().cursor().hand();
    cap_->setPlaceholderText(shown != nullptr && shown->sources.limits.cap ? "?" : "none");
    seen_->setText(draft.seenScore ? QString::number(*draft.seenScore) : QString());
    seen_->setEnabled(whatIf_.typing());
    outcome_->setCurrentIndex(static_cast<int>(spec.outcome));
    softener_->setChecked(spec.softener);
    result_->setText(displayText(whatIf_.outcome()));
    const Catalogue catalogue = whatIf_.catalogue();
    add_->setPlaceholderText(&catalogue.rules == demoRuleset().get()
                                 ? "Add: 5S poly KD twenty-one tower, then Enter"
                                 : "Add: 5S KD charm:ID gold=12, then Enter");
    QStringList known;
    for (const Place place : allPlaces) {
        QStringList ids;
        for (const auto& entry : catalogue.rules.at(place)) {
            ids << displayText(entry.first.text());
        }
        if (!ids.empty()) {
            known << displayText(capitalised(std::string(placeWord(place)))) + ": " +
                         ids.join(", ").left(500);
        }
    }
    add_->setToolTip(plainToolTip(known.join('\n')));
    complain({});
}

bool WhatIfPane::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) {
        return false;
    }
    const auto* key = static_cast<QKeyEvent*>(event);
    if (const auto* line = qobject_cast<QLineEdit*>(watched)) {
        // With nothing typed to take back, undo means the last edit of the hand.
        return (!line->isModified() || line->text().isEmpty()) &&
               (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo));
    }
    if (event->type() == QEvent::ShortcutOverride) {
        return false;
    }
    if (key->key() == Qt::Key_Delete) {
        removeCurrent();
    } else if (key->modifiers() == Qt::AltModifier &&
               (key->key() == Qt::Key_Up || key->key() == Qt::Key_Down)) {
        moveCurrent(key->key() == Qt::Key_Up ? -1 : 1);
    } else {
        return false;
    }
    return true;
}

} // namespace cascade::gui
