#include "tests/support/plain_game.h"

#include "app/tasks/options/game_fit.h"

#include <fmt/format.h>

namespace cascade::testing {

std::vector<Hand> PlainGame::deal(size_t count, uint64_t seed, std::string_view name) const {
    std::mt19937_64 random(seed);
    std::vector<Hand> hands(count);
    for (size_t i = 0; i < count; ++i) {
        Hand& hand = hands[i];
        hand.id = fmt::format("{}-{}", name, i);
        hand.spec = randomSpec(random);
        hand.spec.mercyCap = 25;
        forEachEffect(hand.spec,
                      [](Place, size_t, Effect& effect) { effect = {.id = effect.id, .bare = true}; });
        hand.addTrack(TrackId::Harness) = score(hand.spec);
    }
    return hands;
}

Track PlainGame::score(HandSpec spec) const {
    std::vector<BindingNote> notes;
    std::ignore = cascade::bind(spec, *demoRuleset(), notes);
    quirk(spec);
    Track track = healthyHarness(spec, conventions);
    slip(track);
    return track;
}

std::shared_ptr<GameResolver> PlainGame::resolver() const {
    struct InProcess : GameResolver {
        PlainGame game;

        void resolve(std::span<Evaluation> hands) override {
            for (Evaluation& hand : hands) {
                hand.gameTrack = game.score(hand.hand.spec);
            }
        }
    };
    auto made = std::make_shared<InProcess>();
    made->game = *this;
    return made;
}

bool holdsCharm(const HandSpec& spec, std::string_view id) {
    return contains(spec.arcana, Name(id), &Effect::id);
}

void blankHearts(HandSpec& spec) {
    for (Card& card : spec.cards) {
        card.bentPips = card.suit == Suit::Hearts ? std::optional(0) : std::nullopt;
    }
}

} // namespace cascade::testing
