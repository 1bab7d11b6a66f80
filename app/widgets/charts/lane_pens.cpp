#include "app/widgets/charts/lane_pens.h"

#include "app/session/what_if/what_if.h"
#include "app/widgets/look/theme.h"

namespace cascade::gui {

std::vector<LanePen> lanePens(Session& session) {
    const Colours& c = colours();
    const std::vector<Lane>& lanes = session.cursor().timeline().lanes;
    std::array<std::vector<LanePen>, 3> layers;
    for (size_t index = 0; index < lanes.size(); ++index) {
        const Lane& lane = lanes[index];
        const auto draw = [&](size_t layer, const QColor& colour, double width, Qt::PenStyle dashes) {
            layers[layer].push_back({index, QPen(colour, width, dashes, Qt::FlatCap, Qt::BevelJoin)});
        };
        const Qt::PenStyle dashes = lane.id == TrackId::Golden ? Qt::DotLine
                                    : lane.id == TrackId::Ui   ? Qt::DashLine
                                                               : Qt::SolidLine;
        if (!lane.against) {
            draw(0, c.wash(c.text, 0.27F), 6, Qt::SolidLine);
        } else if (!lane.id) {
            draw(0, index == session.whatIf().subjectLane() ? c.supposed : c.accent, 3, Qt::SolidLine);
        } else if (lane.comparison.agrees()) {
            draw(1, c.text, 1, dashes);
        } else {
            draw(2, c.bad, 2, dashes);
        }
    }
    for (const size_t upper : {1U, 2U}) {
        layers[0].insert(layers[0].end(), layers[upper].begin(), layers[upper].end());
    }
    return layers[0];
}

} // namespace cascade::gui
