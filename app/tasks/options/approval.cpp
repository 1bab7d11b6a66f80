#include "app/tasks/options/approval.h"

#include "recorder/files/atomic_file.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>

namespace cascade {
namespace {

/// One file for each, so that two approvals at once cannot lose one.
QFileInfo approvalFile(const std::string& projectPath, const std::string& command) {
    const QByteArray digest = QCryptographicHash::hash(
        QByteArray::fromStdString(projectPath + '\0' + command), QCryptographicHash::Sha256);
    return QFileInfo(QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) +
                     "/cascade/allowed/" + digest.toHex());
}

} // namespace

bool isApproved(const std::string& projectPath, const std::string& command) {
    return approvalFile(projectPath, command).isFile();
}

OrProblem<void> approve(const std::string& projectPath, const std::string& command) {
    const QFileInfo file = approvalFile(projectPath, command);
    QDir().mkpath(file.path());
    return saveFile(file.filePath().toStdString(), projectPath + "\n" + command + "\n", Existing::Replace);
}

} // namespace cascade
