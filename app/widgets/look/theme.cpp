#include "app/widgets/look/theme.h"

#include "app/widgets/look/control_style.h"

#include <QApplication>
#include <QPointer>
#include <QToolTip>

#include <array>

namespace cascade::gui {
namespace {

Colours lightColours() {
    return {.dark = false,
            .window = 0xf3f4f6,
            .base = 0xffffff,
            .text = 0x1b2028,
            .quiet = 0x636c7a,
            .line = 0xd9dde3,
            .accent = 0x0e7569,
            .selection = 0xdcefeb,
            .chips = 0x1766c9,
            .mult = 0xb3278a,
            .score = 0x8f6400,
            .good = 0x1a7f45,
            .bad = 0xcb2431,
            .caution = 0xa35800,
            .supposed = 0x6741d9};
}

Colours darkColours() {
    return {.dark = true,
            .window = 0x1d2128,
            .base = 0x14171c,
            .text = 0xe4e8ee,
            .quiet = 0x949eac,
            .line = 0x303742,
            .accent = 0x45c7b5,
            .selection = 0x1c3b3b,
            .chips = 0x6cb2ff,
            .mult = 0xf58ad3,
            .score = 0xf2c85b,
            .good = 0x56c784,
            .bad = 0xff7570,
            .caution = 0xf0a64a,
            .supposed = 0xb39dff};
}

Theme lastTheme = Theme::System;

Colours& currentColours() {
    static Colours current = lightColours();
    return current;
}

std::vector<std::pair<QPointer<QObject>, std::function<void()>>>& themeFollowers() {
    static std::vector<std::pair<QPointer<QObject>, std::function<void()>>> followers;
    return followers;
}

QPalette paletteOf(const Colours& c) {
    QPalette palette(c.dark ? QColor(0x2a303a) : QColor(0xfafbfc), c.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, c.text);
        palette.setColor(QPalette::Disabled, role, c.wash(c.text, 0.4F));
    }
    palette.setColor(QPalette::Base, c.base);
    palette.setColor(QPalette::AlternateBase, c.wash(c.text, 0.03F));
    palette.setColor(QPalette::ToolTipBase, c.base);
    palette.setColor(QPalette::PlaceholderText, c.quiet);
    palette.setColor(QPalette::Highlight, c.wash(c.accent, 0.32F));
    palette.setColor(QPalette::Link, c.accent);
    palette.setColor(QPalette::Mid, c.line);
    return palette;
}

QString styleSheetOf(const Colours& c) {
    QString sheet = R"(
        QMainWindow::separator { background: @line; width: 1px; height: 1px; }
        QMenu { border: 1px solid @handle; background: @base; }
        QMenu::separator { background: @line; height: 1px; margin: 3px 6px; }
        QMenu::item:selected { background: @selection; }
        QMenuBar { background: @window; }
        QMenuBar::item:selected { background: @selection; }
        QToolBar { background: @window; border: 0; border-bottom: 1px solid @line; padding: 3px 6px; spacing: 2px; }
        QToolBar::separator { background: @line; width: 1px; margin: 5px 6px; }
        QToolButton[autoRaise="true"] { border: 1px solid transparent; border-radius: 5px; padding: 3px; }
        QToolButton[autoRaise="true"]:hover { background: @line; }
        QToolButton[autoRaise="true"]:focus { border-color: @accent; }
        QToolButton[autoRaise="true"]:checked { background: @selection; border-color: @accent; }
        QStatusBar { border-top: 1px solid @line; }
        QStatusBar::item { border: 0; }
        QTabBar { qproperty-drawBase: 0; }
        QTabBar::tab { color: @quiet; padding: 6px 11px; border: 0; border-bottom: 2px solid transparent; }
        QMainWindow > QTabBar::tab { padding: 6px 6px; }
        QTabBar::tab:hover { color: @text; }
        QTabBar::tab:selected { color: @text; border-bottom-color: @accent; }
        QTabBar::tab:selected:focus { background: @selection; }
        QHeaderView { background: @base; }
        QHeaderView::section { background: @base; color: @quiet; border: 0; border-bottom: 1px solid @line; padding: 4px 7px; }
        QScrollBar { background: @base; }
        QScrollBar:vertical { width: 10px; }
        QScrollBar:horizontal { height: 10px; }
        QScrollBar::handle { background: @handle; border-radius: 3px; margin: 2px; }
        QScrollBar::handle:vertical { min-height: 28px; }
        QScrollBar::handle:horizontal { min-width: 28px; }
        QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
        QScrollBar::add-page, QScrollBar::sub-page { background: none; }
        QAbstractScrollArea::corner { background: @base; border: 0; }
        QProgressBar { background: @line; border: 0; border-radius: 3px; }
        QProgressBar::chunk { background: @accent; border-radius: 3px; }
        QPushButton { background: @base; border: 1px solid @handle; border-radius: 5px; padding: 4px 12px; outline: 0; }
        QPushButton:hover, QPushButton:checked { background: @selection; }
        QPushButton:focus { border: 2px solid @accent; padding: 3px 11px; }
        QPushButton:pressed { background: @line; }
        QDialogButtonBox QPushButton { min-width: 56px; }
        QDialogButtonBox QPushButton:default:enabled { background: @accent; border-color: @accent; color: @base; }
        QDialogButtonBox QPushButton:default:focus { border-color: @text; }
        QPushButton:disabled { background: @window; border-color: @line; }
        QLineEdit { background: @base; border: 1px solid @handle; border-radius: 4px; padding: 2px 3px; }
        QLineEdit:focus { border-color: @accent; }
        QLineEdit:disabled { background: @window; border-color: @line; }
        QAbstractItemView QLineEdit { border-radius: 0; padding: 0; }
        QCheckBox:focus { background: @selection; }
    )";
    for (const auto& [name, colour] : {std::pair{"@line", c.line},
                                       {"@window", c.window},
                                       {"@base", c.base},
                                       {"@text", c.text},
                                       {"@quiet", c.quiet},
                                       {"@accent", c.accent},
                                       {"@selection", c.selection},
                                       {"@handle", c.wash(c.text, 0.25F)}}) {
        sheet.replace(name, colour.name());
    }
    return sheet;
}

} // namespace

QColor Colours::wash(const QColor& colour, float strength) const {
    const auto mix = [&](float ground, float ink) { return ground + (ink - ground) * strength; };
    return QColor::fromRgbF(mix(base.redF(), colour.redF()), mix(base.greenF(), colour.greenF()),
                            mix(base.blueF(), colour.blueF()));
}

const Colours& colours() { return currentColours(); }

void applyTheme(Theme theme) {
    static const bool desktopIsDark = [] {
        const bool dark = QApplication::palette().window().color().lightnessF() < 0.5F;
        QApplication::setStyle(new ControlStyle);
        return dark;
    }();
    lastTheme = theme;
    const bool dark = theme == Theme::System ? desktopIsDark : theme == Theme::Dark;
    if (dark == colours().dark && !qApp->styleSheet().isEmpty()) {
        return;
    }
    currentColours() = dark ? darkColours() : lightColours();
    // Widgets under a style sheet keep the palette that they were polished with.
    qApp->setStyleSheet({});
    QApplication::setPalette(paletteOf(colours()));
    QToolTip::setPalette(paletteOf(colours()));
    qApp->setStyleSheet(styleSheetOf(colours()));
    for (const auto& [owner, restyle] : std::vector(themeFollowers())) {
        if (owner) {
            restyle();
        }
    }
}

Theme appliedTheme() { return lastTheme; }

void followTheme(QObject* owner, const std::function<void()>& restyle) {
    std::erase_if(themeFollowers(), [](const auto& follower) { return follower.first.isNull(); });
    themeFollowers().emplace_back(owner, restyle);
    restyle();
}

} // namespace cascade::gui
