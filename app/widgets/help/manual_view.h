#pragma once

#include <QTextBrowser>

namespace cascade::gui {

/// The pages of docs/, as they were compiled in.
constexpr auto manualFolder = ":/cascade/docs";

/// One page of the manual in the window's look. Its links lead to other pages, and to their headings.
class ManualView : public QTextBrowser {
public:
    ManualView();

    /// A page's file name, perhaps with "#heading".
    void showPage(const QString& link) { setSource(QUrl(QString("qrc%1/%2").arg(manualFolder, link))); }

protected:
    void resizeEvent(QResizeEvent* event) override;
    QVariant loadResource(int type, const QUrl& name) override;

private:
    void dress();
    void fitPictures();
};

} // namespace cascade::gui
