#include "app/widgets/shell/status_offer.h"

#include <QPushButton>

namespace cascade::gui {

QAction* addStatusOffer(Workbench& bench, const ActionSpec& spec, std::function<void()> run) {
    QAction* action = bench.addAction(spec, std::move(run));
    auto* button = new QPushButton(action->iconText());
    button->setObjectName(spec.name + "-offer");
    bench.addStatusWidget(button);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setVisible);
    QObject::connect(action, &QAction::changed, button,
                     [action, button] { button->setText(action->iconText()); });
    action->setEnabled(false);
    return action;
}

} // namespace cascade::gui
