#include "app/session/run_until.h"

namespace cascade::gui {
namespace {

constexpr auto runningTitle = "Running";

/// From `row` on; -1 if none.
int matchingRow(const Filter& filter, const Evaluation& hand, const Timeline& timeline, int row,
                Direction direction) {
    for (; row >= 0 && row < static_cast<int>(timeline.rows.size()); row += static_cast<int>(direction)) {
        if (filter.matchesRow(hand, timeline, static_cast<size_t>(row))) {
            return row;
        }
    }
    return -1;
}

/// Looks at ever longer stretches of the list, so that a near match is found at once.
struct Run {
    Session* session;
    Filter filter;
    Direction direction;
    std::function<void(bool)> done;

    bool stopsAt(const Evaluation& hand) const {
        if (!filter.asksAboutEvents()) {
            return filter.matches(hand);
        }
        return filter.mayMatchRow(hand) &&
               matchingRow(filter, hand, layOut(hand.lanes()), 0, Direction::Forward) >= 0;
    }

    void land(HandIndex hand) const {
        const RowChoice nearestMatch = [run = *this](const Evaluation& shown, const Timeline& timeline) {
            const int start =
                run.direction == Direction::Forward ? 0 : static_cast<int>(timeline.rows.size()) - 1;
            return matchingRow(run.filter, shown, timeline, start, run.direction);
        };
        session->cursor().goTo(hand, filter.asksAboutEvents() ? nearestMatch : RowChoice());
        done(true);
    }

    void search(int row, size_t stretch) const {
        constexpr size_t longestStretch = size_t{1} << 19U;
        const HandList& list = session->list();
        std::vector<HandIndex> hands;
        for (; row >= 0 && row < list.size() && hands.size() < stretch; row += static_cast<int>(direction)) {
            hands.push_back(list.at(row));
        }
        if (hands.empty()) {
            done(false);
            return;
        }
        HandQuery query{.blocks = session->hands().store().blocksFrom(0).first,
                        .settings = *session->hands().settings(),
                        .filter = [run = *this](const Evaluation& hand) { return run.stopsAt(hand); }};
        const auto work = [query,
                           hands = std::move(hands)](JobControl& job) mutable -> std::optional<HandIndex> {
            std::vector<HandIndex> rising = hands;
            std::sort(rising.begin(), rising.end());
            query.within = std::make_shared<const std::vector<HandIndex>>(std::move(rising));
            const std::vector<HandIndex> matches = answer(query, job);
            const auto first = std::find_if(hands.begin(), hands.end(), [&](HandIndex hand) {
                return std::binary_search(matches.begin(), matches.end(), hand);
            });
            return first != hands.end() ? std::optional(*first) : std::nullopt;
        };
        session->jobs().run(
            {.title = runningTitle}, work,
            [run = *this, row, next = std::min(stretch * 8, longestStretch)](std::optional<HandIndex> found) {
                found ? run.land(*found) : run.search(row, next);
            });
    }
};

} // namespace

void runUntil(Session& session, const Filter& filter, Direction direction,
              const std::function<void(bool)>& done) {
    constexpr size_t firstStretch = 128;
    Cursor& cursor = session.cursor();
    session.jobs().cancel(runningTitle);
    if (cursor.hand() != nullptr && filter.asksAboutEvents()) {
        const int row = matchingRow(filter, *cursor.hand(), cursor.timeline(),
                                    cursor.row() + static_cast<int>(direction), direction);
        if (row >= 0) {
            cursor.setRow(row);
            done(true);
            return;
        }
    }
    Run{&session, filter, direction, done}.search(neighbourRow(session, direction), firstStretch);
}

} // namespace cascade::gui
