#include "app/widgets/shell/pictures.h"

#include "app/widgets/shell/saving.h"
#include "recorder/files/atomic_file.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>

namespace cascade::gui {

OrProblem<void> savePicture(const QImage& picture, const QString& path) {
    const QFileInfo target(path);
    if (target.isFile() && target.size() > 0 && target.suffix().toLower() != "png" &&
        QImageReader::imageFormat(path).isEmpty()) {
        return problemWith(path.toStdString(), "is not a picture, and will not be replaced by one");
    }
    QBuffer png;
    if (!picture.save(&png, "PNG")) {
        return problemWith(path.toStdString(), "cannot be written: there is nothing to show");
    }
    return saveFile(path.toStdString(), png.data().toStdString(), Existing::Replace);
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
        QImage picture(view->size() * 2, QImage::Format_RGB32);
        picture.setDevicePixelRatio(2);
        view->render(&picture);
        saveInBackground(bench, path, [picture, path](JobControl&) { return savePicture(picture, path); });
    });
}

} // namespace cascade::gui
