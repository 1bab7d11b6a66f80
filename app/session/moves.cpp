#include "app/session/moves.h"

namespace cascade::gui {

int neighbourRow(Session& session, Direction direction) {
    const HandList& list = session.list();
    const auto hand = session.cursor().index();
    if (const auto row = hand ? list.rowOf(*hand) : std::nullopt) {
        return *row + static_cast<int>(direction);
    }
    const int after = hand ? list.rowsBefore(*hand) : 0;
    return direction == Direction::Forward ? after : after - 1;
}

bool stepHand(Session& session, Direction direction) {
    const int row = neighbourRow(session, direction);
    if (row < 0 || row >= session.list().size()) {
        return false;
    }
    session.cursor().goTo(session.list().at(row));
    return true;
}

bool jumpToDivergence(Session& session, Direction direction) {
    Cursor& cursor = session.cursor();
    const int step = static_cast<int>(direction);
    const auto rows = static_cast<int>(cursor.timeline().rows.size());
    for (int row = cursor.row() + step; row >= 0 && row < rows; row += step) {
        if (divergesAt(cursor.timeline(), row)) {
            cursor.setRow(row);
            return true;
        }
    }
    const RowChoice lastCause = [](const Evaluation&, const Timeline& timeline) {
        const int last = static_cast<int>(timeline.rows.size()) - 1;
        int row = last;
        while (row >= 0 && !divergesAt(timeline, row)) {
            --row;
        }
        // Where only the engine is wrong, no event is.
        return row >= 0 ? row : last;
    };
    const HandList& list = session.list();
    for (int row = neighbourRow(session, direction); row >= 0 && row < list.size(); row += step) {
        if (session.hands().mark(list.at(row)).wrong()) {
            cursor.goTo(list.at(row), direction == Direction::Backward ? lastCause : RowChoice());
            return true;
        }
    }
    return false;
}

} // namespace cascade::gui
