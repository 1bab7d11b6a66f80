#pragma once

#include "model/learn/learn_game.h"

#include <random>

namespace cascade::testing {

/// A game for the learner to study: rules, and a dealer of hands with run state of every kind.
class StudiedGame {
public:
    /// `arcana` is the inside of a ruleset's table of them. `others` may add its other tables.
    StudiedGame(const std::string& arcana, uint64_t seed, const std::string& others = {});
    /// With `count` arcana drawn from the whole language, and levels, stickers and a house rule.
    static StudiedGame random(uint64_t seed, size_t count);

    Ruleset rules;

    /// One that scores, unbound.
    HandSpec deal();
    Observation score(const HandSpec& spec) const;
    std::vector<Observation> play(size_t hands);
    /// In how many fresh hands the learned rules claim what this game does not do.
    size_t falseAlarms(const LearnedGame& learned, size_t hands);

private:
    size_t below(size_t bound) { return random_() % bound; }
    Card draw();

    std::mt19937_64 random_;
};

} // namespace cascade::testing
