#include "app/widgets/what_if/part_menu.h"

#include "app/session/hands/display_text.h"
#include "app/session/what_if/draft_items.h"
#include "app/session/what_if/what_if.h"
#include "app/widgets/look/context_menu.h"
#include "app/widgets/shell/hand_menus.h"

namespace cascade::gui {

std::optional<DraftItem> itemOnRow(Session& session, int row) {
    const Timeline& timeline = session.cursor().timeline();
    const TimelineRow& step = timeline.rows[static_cast<size_t>(row)];
    const WhatIf& whatIf = session.whatIf();
    const size_t lane = whatIf.subjectLane();
    if (const int position = step.cells[lane].position; lane > 0 && position >= 0) {
        const auto item = itemBehind(timeline.lanes[lane].track.events[static_cast<size_t>(position)],
                                     whatIf.subject()->evaluation.hand.spec);
        return item ? std::optional(inDraft(whatIf.draft(), *item)) : std::nullopt;
    }
    const HandSpec& shown = session.cursor().hand()->hand.spec;
    const auto item = itemBehind(step.event, shown);
    if (!item) {
        return std::nullopt;
    }
    return whatIf.typing() ? inDraft(whatIf.draft(), *item) : sameItemIn(whatIf.draft().spec, shown, *item);
}

std::optional<int> rowOfItem(Session& session, DraftItem item) {
    for (int row = 0; row < std::ssize(session.cursor().timeline().rows); ++row) {
        if (itemOnRow(session, row) == item) {
            return row;
        }
    }
    return std::nullopt;
}

void toggleMute(Workbench& bench, size_t slot) {
    std::ignore = bench.session().whatIf().edit([slot](Draft& draft) {
        if (slot < draft.muted.size()) {
            draft.muted[slot].flip();
        }
        return Edited();
    });
}

void moveCharm(WhatIf& whatIf, size_t from, size_t to) {
    std::ignore = whatIf.edit([=](Draft& draft) {
        const DraftItem charm = inDraft(draft, {Place::Arcanum, from});
        const DraftItem other = inDraft(draft, {Place::Arcanum, to});
        // With a game's resolver, what is shown may be an edit behind the draft.
        if (charm.slot < draft.muted.size()) {
            moveItem(draft, charm, static_cast<int>(other.slot) - static_cast<int>(charm.slot));
        }
        return Edited();
    });
}

void addPartActions(QMenu& menu, Workbench& bench, DraftItem item, bool sticker) {
    WhatIf& whatIf = bench.session().whatIf();
    const Draft& draft = whatIf.draft();
    // With a game's resolver, what is shown may be an edit behind the draft.
    if (idOf(draft.spec, item).empty()) {
        return;
    }
    // The item is a position, which means something else in another draft.
    QObject::connect(&whatIf, &WhatIf::changed, &menu, &QMenu::close);
    const Effect* effect = effectOf(draft.spec, item);
    const bool peels = sticker && item.place == Place::Sticker && effect != nullptr;
    const std::string_view id = (peels ? effect->id : idOf(draft.spec, item)).text();
    const QString name = menuText(displayText(id));
    if (item.place == Place::Arcanum) {
        menu.addAction((draft.muted[item.slot] ? "Un&mute " : "&Mute ") + name, &menu,
                       [&bench, item] { toggleMute(bench, item.slot); });
    } else {
        menu.addAction("Try &Without " + name, &menu, [&whatIf, item, peels] {
            std::ignore = whatIf.edit([&](Draft& next) {
                peels ? next.spec.cards[item.slot].sticker.reset() : removeItem(next, item);
                return Edited();
            });
        });
    }
    addSourceActions(menu, bench, QString::fromUtf8(id));
}

} // namespace cascade::gui
