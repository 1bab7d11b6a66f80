#include "app/widgets/help/manual_view.h"

#include "app/widgets/look/theme.h"

#include <QDir>
#include <QImageReader>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

namespace cascade::gui {
namespace {

constexpr int manualMargin = 22;

/// What a link calls a heading, as in "triage.md#by-cause".
QString anchorOf(const QString& heading) {
    static const QRegularExpression dropped(R"([^\w\- ])");
    return heading.toLower().remove(dropped).replace(' ', '-');
}

/// Lets `change` edit the format of each run of text.
void editRuns(QTextDocument* document, const std::function<void(QTextCharFormat&)>& change) {
    std::vector<std::pair<QTextCursor, QTextCharFormat>> edits;
    for (QTextBlock block = document->begin(); block.isValid(); block = block.next()) {
        for (auto run = block.begin(); !run.atEnd(); ++run) {
            const QTextFragment fragment = run.fragment();
            QTextCharFormat format = fragment.charFormat();
            change(format);
            if (format != fragment.charFormat()) {
                QTextCursor& cursor = edits.emplace_back(QTextCursor(block), format).first;
                cursor.setPosition(fragment.position());
                cursor.setPosition(fragment.position() + fragment.length(), QTextCursor::KeepAnchor);
            }
        }
    }
    for (auto& [cursor, format] : edits) {
        cursor.setCharFormat(format);
    }
}

void dressBlock(const QTextBlock& block) {
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    const auto isCode = [](const QTextBlock& other) {
        return other.isValid() && other.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
    };
    if (isCode(block)) {
        format.setBackground(colours().wash(colours().text, 0.06F));
        format.setNonBreakableLines(false);
        format.setTopMargin(isCode(block.previous()) ? 0 : 10);
        format.setBottomMargin(isCode(block.next()) ? 0 : 10);
    } else if (format.headingLevel() > 0) {
        format.setTopMargin(block.previous().isValid() ? 24 : 0);
        format.setBottomMargin(8);
        QTextCharFormat anchor;
        anchor.setAnchor(true);
        anchor.setAnchorNames({anchorOf(block.text())});
        QTextCursor start(block);
        start.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        start.mergeCharFormat(anchor);
    } else if (cursor.currentTable() == nullptr) {
        format.setLineHeight(4, QTextBlockFormat::LineDistanceHeight);
    }
    cursor.setBlockFormat(format);
}

void dressTable(QTextTable& table) {
    QTextTableFormat format = table.format();
    format.setBorder(1);
    format.setBorderCollapse(true);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderBrush(colours().line);
    format.setCellSpacing(0);
    format.setCellPadding(6);
    format.setTopMargin(6);
    format.setBottomMargin(10);
    table.setFormat(format);
}

} // namespace

ManualView::ManualView() {
    setObjectName("manual-page");
    setAccessibleName("A page of the manual");
    setFrameShape(QFrame::NoFrame);
    setOpenExternalLinks(true);
    connect(this, &QTextBrowser::sourceChanged, this, [this](const QUrl& page) {
        dress();
        scrollToAnchor(page.fragment());
    });
    followTheme(this, [this] { dress(); });
}

void ManualView::dress() {
    QTextCursor batch(document());
    batch.beginEditBlock();
    document()->setDocumentMargin(manualMargin);
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        dressBlock(block);
    }
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            dressTable(*table);
        }
    }
    editRuns(document(), [](QTextCharFormat& format) {
        const QUrl link(format.anchorHref());
        if (link.isEmpty()) {
            return;
        }
        format.setForeground(colours().accent);
        // The source code that a page links to is not compiled in.
        if (link.isRelative() && !QFileInfo::exists(QDir::cleanPath(manualFolder + ("/" + link.path())))) {
            format.setAnchor(false);
            format.clearProperty(QTextFormat::AnchorHref);
            format.clearForeground();
            format.setFontUnderline(false);
        }
    });
    fitPictures();
    batch.endEditBlock();
}

void ManualView::fitPictures() {
    editRuns(document(), [this](QTextCharFormat& format) {
        if (format.isImageFormat()) {
            const int own =
                QImageReader(QDir(manualFolder).filePath(format.toImageFormat().name())).size().width();
            format.setProperty(QTextFormat::ImageWidth, std::min<double>(own, width() - 3 * manualMargin));
        }
    });
}

QVariant ManualView::loadResource(int type, const QUrl& name) {
    constexpr int widest = 960;
    QVariant resource = QTextBrowser::loadResource(type, name);
    if (type != QTextDocument::ImageResource) {
        return resource;
    }
    // Painting alone would shrink it too roughly to be read.
    return QImage::fromData(resource.toByteArray())
        .scaledToWidth(qRound(std::clamp(width() - 3 * manualMargin, 1, widest) * devicePixelRatio()),
                       Qt::SmoothTransformation);
}

void ManualView::resizeEvent(QResizeEvent* event) {
    QTextBrowser::resizeEvent(event);
    fitPictures();
}

} // namespace cascade::gui
