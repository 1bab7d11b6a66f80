#include "app/session/playback/playback.h"
#include "app/widgets/playback/desktop_motion.h"
#include "app/widgets/shell/workbench.h"

#include <QComboBox>

namespace cascade::gui {
namespace {

void installPlayback(Workbench& bench) {
    constexpr auto stepping = ActionSpec::Needs::Stepping;
    Playback* playback = &bench.session().playback();

    QAction* play = bench.addAction(
        {"play", "&Play or Pause", Menu::Play, 10, {{"Space"}, {"Ctrl+Space"}}, Glyph::Play, false, stepping},
        [playback] { playback->playing() ? playback->pause() : playback->play(); });
    bench.addAction(
        {"replay", "Play from the &Start", Menu::Play, 10, {{"Shift+Space"}}, {}, false, stepping},
        [playback] {
            playback->seek(0);
            playback->play();
        });
    QAction* slow =
        bench.addAction({"slow-mode", "Slow &Mode", Menu::Play, 10, {{"S"}}, Glyph::Slow, true, stepping},
                        [playback] { playback->setSlowMode(!playback->slowMode()); });

    auto* speed = new QComboBox;
    speed->setObjectName("speed");
    speed->setAccessibleName("Playback speed");
    speed->setToolTip("Playback speed  ([ and ])");
    speed->setFocusPolicy(Qt::TabFocus);
    for (const double factor : {0.1, 0.25, 0.5, 1.0, 2.0, 4.0}) {
        speed->addItem(QString("%1× speed").arg(factor), factor);
    }
    speed->setCurrentIndex(speed->findData(1.0));
    bench.addSteppingWidget(speed);
    const auto shift = [speed](int step) {
        return [speed, step] {
            speed->setCurrentIndex(std::clamp(speed->currentIndex() + step, 0, speed->count() - 1));
        };
    };
    bench.addAction({"slower", "S&lower", Menu::Play, 20, {{"["}}, {}, false, stepping}, shift(-1));
    bench.addAction({"faster", "&Faster", Menu::Play, 20, {{"]"}}, {}, false, stepping}, shift(1));

    QObject::connect(speed, &QComboBox::currentIndexChanged, playback,
                     [=] { playback->setSpeed(speed->currentData().toDouble()); });
    QObject::connect(play, &QAction::enabledChanged, speed, &QWidget::setEnabled);
    speed->setEnabled(play->isEnabled());
    QObject::connect(playback, &Playback::changed, play, [=, wasPlaying = false]() mutable {
        slow->setChecked(playback->slowMode());
        if (std::exchange(wasPlaying, playback->playing()) != playback->playing()) {
            play->setIcon(glyphIcon(wasPlaying ? Glyph::Pause : Glyph::Play));
        }
    });
}

/// It follows the desktop until the user chooses.
void installReducedMotion(Workbench& bench) {
    static constexpr auto key = "reduce-motion";
    QAction* reduce = bench.addAction({key, "&Reduce Motion", Menu::Play, 30, {}, {}, true}, {});
    QObject::connect(reduce, &QAction::toggled, &bench.session().playback(), &Playback::setReducedMotion);
    QObject::connect(reduce, &QAction::triggered, reduce,
                     [&bench](bool reduced) { bench.settings().setValue(key, reduced); });
    if (bench.settings().contains(key)) {
        reduce->setChecked(bench.settings().value(key).toBool());
    } else {
        ifDesktopReducesMotion(reduce, [reduce] { reduce->setChecked(true); });
    }
}

CASCADE_FEATURE(installPlayback, 15)
CASCADE_FEATURE(installReducedMotion, 16)

} // namespace
} // namespace cascade::gui
