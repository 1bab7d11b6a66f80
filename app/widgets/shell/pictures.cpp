#include "app/widgets/shell/pictures.h"

#include "app/widgets/shell/workbench.h"

#include <QSaveFile>

namespace cascade::gui {

OrProblem<void> savePicture(const QImage& picture, const QString& path) {
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || !picture.save(&file, "PNG") || !file.commit()) {
        return problemWith(path.toStdString(), "cannot be written: " + file.errorString().toStdString());
    }
    return {};
}

QAction* addPictureExport(Workbench& bench, const QString& name, const QString& title, QWidget* view) {
    const ActionSpec spec{.name = "export-" + name,
                          .text = "Export " + title + " as Image…",
                          .menu = Menu::File,
                          .group = 30,
                          .needs = ActionSpec::Needs::CurrentHand};
    return bench.addAction(spec, [&bench, name, view] {
        bench.action("show-" + name)->trigger();
        const QString path = bench.askWhereToSave("Export as Image", name + ".png", "Images (*.png)");
        if (path.isEmpty()) {
            return;
        }
        QImage picture(view->size() * 2, QImage::Format_RGB32);
        picture.setDevicePixelRatio(2);
        view->render(&picture);
        bench.session().jobs().run(
            {.title = "Saving " + path, .outlivesHands = true, .quiet = true},
            [picture, path](JobControl&) { return savePicture(picture, path); },
            [&bench, path](const OrProblem<void>& saved) {
                saved ? bench.say("Saved " + path) : bench.complain(saved.error());
            });
    });
}

} // namespace cascade::gui
