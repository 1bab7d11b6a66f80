#pragma once

#include "model/verdict/evaluation.h"

#include <tl/expected.hpp>

namespace cascade::gui {

/// A copy of a hand that can be edited. Its flat effects carry their numbers; the others have none written,
/// and are left to their rule, the recording or the game.
struct Draft {
    HandSpec spec;
    /// One for each arcanum.
    std::vector<bool> muted;
    /// For a hand that is typed in: the score that the player saw.
    std::optional<int64_t> seenScore;

    bool operator==(const Draft&) const = default;
};

Draft draftOf(const Evaluation& evaluation);
/// With no cards, and the ruleset's cap and threshold.
Draft blankDraft(const Ruleset& rules);
/// What gets scored. A muted arcanum is out of the tray, so that copies and counts react.
HandSpec specOf(const Draft& draft);

/// A card (`Place::Sticker`, with or without one), the archetype, a house rule or an arcanum.
struct DraftItem {
    Place place = Place::Sticker;
    size_t slot = 0;
    bool operator==(const DraftItem&) const = default;
};
/// In cascade order.
std::vector<DraftItem> itemsOf(const HandSpec& spec);
/// Null for a card without a sticker.
const Effect* effectOf(const HandSpec& spec, DraftItem item);

/// The effects that can be named in an edit.
struct Catalogue {
    const Ruleset& rules;
    /// The hand that the draft started from.
    const HandSpec& original;
    /// An id that neither has is left to the game. Otherwise it starts with no amounts.
    bool leavesToTheGame = false;
};

/// An edit that fails says why, and its draft is to be thrown away.
using Edited = tl::expected<void, std::string>;

/// Adds what `words` name: "5S poly 6H foil KD twenty-one deputy tower". A sticker goes on the last
/// card. An id that the ruleset lacks needs its place, as in "charm:moon". "gold=12" sets run state.
Edited addWords(Draft& draft, std::string_view words, const Catalogue& catalogue);
Edited setCard(Draft& draft, size_t slot, std::string_view text);
/// Takes the catalogue's numbers for `id` if it has them. An empty `id` peels a sticker off.
Edited setEffectId(Draft& draft, DraftItem item, std::string_view id, const Catalogue& catalogue);
Edited setAmount(Draft& draft, DraftItem item, Part part, std::string_view text);
void removeItem(Draft& draft, DraftItem item);
/// By `step` places among its own kind. False if there is no such place.
bool moveItem(Draft& draft, DraftItem item, int step);

/// "3,497", "+50"
tl::expected<int64_t, std::string> typedInteger(std::string_view text);
/// "1.5", "×2"
tl::expected<double, std::string> typedNumber(std::string_view text);

} // namespace cascade::gui
