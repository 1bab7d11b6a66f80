#include "app/widgets/look/theme.h"
#include "tests/support/suite.h"

#include <QApplication>

int main(int argc, char** argv) {
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    cascade::gui::applyTheme(cascade::gui::Theme::Light);
    return cascade::testing::runSuites(argc, argv);
}
