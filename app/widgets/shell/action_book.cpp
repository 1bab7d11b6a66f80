#include "app/widgets/shell/action_book.h"

namespace cascade::gui {
namespace {

constexpr std::array menuTitles{"&File", "&Edit", "&View", "&Go", "&Play", "&Tools", "&Help"};

/// Groups that would make their menu taller than a small screen. Null for any other.
const char* submenuTitle(const ActionSpec& spec) {
    for (const auto& [group, title] : {std::pair{20, "&Pane"}, {40, "&Sort Hands"}, {90, "&Theme"}}) {
        if (spec.menu == Menu::View && spec.group == group) {
            return title;
        }
    }
    return nullptr;
}

} // namespace

QString ActionBook::Entry::title() const {
    return QString("%1 › %2").arg(menuTitles[static_cast<size_t>(spec.menu)], action->text()).remove('&');
}

QString ActionBook::Entry::keys() const {
    QStringList texts;
    for (const QKeySequence& key : action->shortcuts()) {
        texts << key.toString(QKeySequence::NativeText);
    }
    return texts.join("  or  ");
}

void ActionBook::attach(QMenuBar* menuBar, QToolBar* toolbar, QAction* toolbarEnd) {
    toolbar_ = toolbar;
    toolbarEnd_ = toolbarEnd;
    for (const char* title : menuTitles) {
        menus_.push_back(menuBar->addMenu(title));
        menus_.back()->menuAction()->setVisible(false);
    }
}

QAction* ActionBook::add(const ActionSpec& spec, std::function<void()> run) {
    auto* action = new QAction(spec.text, toolbar_->window());
    QList<QKeySequence> keys = spec.keys;
    keys.removeAll(QKeySequence());
    action->setObjectName(spec.name);
    action->setShortcuts(keys);
    action->setCheckable(spec.checkable);
    action->setEnabled(met_[static_cast<size_t>(spec.needs)]);
    QObject::connect(action, &QAction::triggered, action, [run = std::move(run)] {
        if (run) {
            run();
        }
    });
    const Entry entry{spec, action};
    const auto place = [](const Entry& one) { return std::pair(one.spec.menu, one.spec.group); };
    entries_.insert(std::find_if(entries_.begin(), entries_.end(),
                                 [&](const Entry& other) { return place(entry) < place(other); }),
                    entry);

    QMenu* menu = menus_[static_cast<size_t>(spec.menu)];
    menu->menuAction()->setVisible(true);
    fill(menu, nullptr, [&](const ActionSpec& other) { return other.menu == spec.menu; });
    if (spec.toolbar) {
        action->setIcon(glyphIcon(*spec.toolbar));
        action->setIconVisibleInMenu(false);
        action->setToolTip(action->iconText() + (keys.empty() ? "" : "  (" + entry.keys() + ")"));
        fillToolbar();
    }
    return action;
}

void ActionBook::addSteppingWidget(QWidget* widget) {
    steppingWidgets_ << toolbar_->addWidget(widget);
    fillToolbar();
}

void ActionBook::fillToolbar() {
    constexpr auto stepping = ActionSpec::Needs::Stepping;
    const bool canStep = met_[static_cast<size_t>(stepping)];
    fill(toolbar_, toolbarEnd_,
         [&](const ActionSpec& spec) { return spec.toolbar && (canStep || spec.needs != stepping); });
    toolbarEnd_->setVisible(canStep);
    for (QAction* holder : steppingWidgets_) {
        holder->setVisible(canStep);
    }
}

void ActionBook::fill(QWidget* holder, QAction* end, const std::function<bool(const ActionSpec&)>& belongs) {
    QList<QAction*>& placed = placed_[holder];
    for (QAction* old : std::exchange(placed, {})) {
        holder->removeAction(old);
        if (old->isSeparator()) {
            delete old;
        } else if (old->objectName().isEmpty()) {
            delete old->menu();
        }
    }
    const ActionSpec* previous = nullptr;
    for (const Entry& entry : entries_) {
        if (!belongs(entry.spec)) {
            continue;
        }
        if (previous != nullptr &&
            (previous->menu != entry.spec.menu || previous->group != entry.spec.group)) {
            placed << new QAction(holder);
            placed.back()->setSeparator(true);
        }
        if (const char* title = holder != toolbar_ ? submenuTitle(entry.spec) : nullptr; title == nullptr) {
            placed << entry.action;
        } else {
            if (previous == nullptr || previous->group != entry.spec.group) {
                placed << (new QMenu(title, holder))->menuAction();
            }
            placed.back()->menu()->addAction(entry.action);
        }
        previous = &entry.spec;
    }
    holder->insertActions(end, placed);
}

QAction* ActionBook::find(const QString& name) const {
    const auto found = std::find_if(entries_.begin(), entries_.end(),
                                    [&](const Entry& entry) { return entry.spec.name == name; });
    return found != entries_.end() ? found->action : nullptr;
}

void ActionBook::enableFor(bool openHands, bool currentHand, bool stepping) {
    const auto before = std::exchange(met_, {true, openHands, currentHand, stepping});
    for (const Entry& entry : entries_) {
        if (const auto needs = static_cast<size_t>(entry.spec.needs); before[needs] != met_[needs]) {
            entry.action->setEnabled(met_[needs]);
        }
    }
    if (before[static_cast<size_t>(ActionSpec::Needs::Stepping)] != stepping) {
        fillToolbar();
    }
}

} // namespace cascade::gui
