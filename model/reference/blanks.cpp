#include "model/reference/blanks.h"

namespace cascade {

Track withoutBlanks(Track track, const Blanks& blanks) {
    using enum Field;
    auto& events = track.events;
    for (size_t position = 0; position < events.size(); ++position) {
        RecordedEvent& event = events[position];
        if (blanks.engine && kindOf(event.values.type).carries.has(XMult)) {
            event.fields.remove(EngineMoment);
        }
        if (blanks.from && position >= *blanks.from) {
            const FieldSet kept = event.is(EventType::PipScore)   ? FieldSet{AddChips}
                                  : position + 1 == events.size() ? blanks.ending
                                                                  : FieldSet{};
            event.fields = event.fields - (FieldSet{AddChips, AddMult, XMult, Chips, Mult, Score} - kept);
        }
    }
    if (blanks.from && !blanks.ending.has(Score)) {
        track.score.reset();
    }
    if (blanks.cutShort) {
        events.erase(events.begin() + static_cast<ptrdiff_t>(*blanks.from), events.end() - 1);
        track.unfinished = true;
    }
    return track;
}

} // namespace cascade
