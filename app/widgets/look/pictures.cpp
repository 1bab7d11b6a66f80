#include "app/widgets/look/pictures.h"

#include <QSaveFile>

namespace cascade::gui {

OrProblem<void> savePicture(const QImage& picture, const QString& path) {
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || !picture.save(&file, "PNG") || !file.commit()) {
        return problemWith(path.toStdString(), "cannot be written: " + file.errorString().toStdString());
    }
    return {};
}

} // namespace cascade::gui
