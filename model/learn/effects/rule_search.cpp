#include "model/learn/effects/rule_search.h"

#include "model/learn/effects/curve_fit.h"
#include "model/learn/effects/rule_refining.h"
#include "model/learn/effects/rule_size.h"
#include "model/learn/effects/stream_search.h"

#include <cmath>
#include <map>
#include <numeric>

namespace cascade {
namespace {

/// An effect's three kinds of output, which are learned apart.
enum class Channel : uint8_t { Adds, Factors, Repeats };

bool inChannel(const Contribution& firing, Channel channel) {
    const bool factor =
        firing.type == EventType::ArcanumMultiplicative || firing.type == EventType::HouseRuleScore;
    return channel == (factor ? Channel::Factors : Channel::Adds);
}

std::vector<Sighting> narrowedTo(Channel channel, Sightings sightings) {
    std::vector<Sighting> narrowed;
    for (const Sighting& sighting : sightings) {
        if (channel != Channel::Repeats || sighting.repeats) {
            Sighting& own = narrowed.emplace_back(sighting);
            std::erase_if(own.fired, [&](const Contribution& firing) { return !inChannel(firing, channel); });
            own.multiplying = channel == Channel::Factors;
            own.repeats = channel == Channel::Repeats ? own.repeats : std::nullopt;
        }
    }
    return narrowed;
}

Stream streamOf(Channel channel, Sightings sightings) {
    Stream stream{channel == Channel::Adds
                      ? std::vector{Gift::Chips, Gift::Mult}
                      : std::vector{channel == Channel::Factors ? Gift::XMult : Gift::Repeats}};
    for (const Sighting& sighting : sightings) {
        auto& events = stream.events.emplace_back();
        for (const auto& firing : sighting.fired) {
            const auto& [chips, mult, xMult] = firing.amounts;
            events.push_back({{static_cast<double>(chips), mult, xMult, 0},
                              sighting.seat.place == Place::Sticker ? noCard : firing.card});
        }
        for (const int32_t card : sighting.repeats.value_or(std::vector<int32_t>())) {
            StreamEvent& own =
                events.empty() || events.back().card != card ? events.emplace_back() : events.back();
            own.card = card;
            ++own.gives[static_cast<size_t>(Gift::Repeats)];
        }
    }
    return stream;
}

/// By `keyOf(event, position, count)`. Empty unless that makes two to four streams of some weight.
template <class KeyOf> std::vector<Stream> split(const Stream& whole, const KeyOf& keyOf) {
    std::map<std::invoke_result_t<KeyOf, StreamEvent, size_t, size_t>, std::pair<size_t, Stream>> parts;
    for (size_t row = 0; row < whole.events.size() && parts.size() < 12; ++row) {
        const auto& events = whole.events[row];
        for (size_t i = 0; i < events.size(); ++i) {
            auto& [count, part] = parts[keyOf(events[i], i, events.size())];
            ++count;
            part.gifts = whole.gifts;
            part.events.resize(whole.events.size());
            part.events[row].push_back(events[i]);
        }
    }
    std::vector<Stream> streams;
    for (auto& [key, part] : parts) {
        if (part.first > 2) {
            streams.push_back(std::move(part.second));
        }
    }
    return streams.size() >= 2 && streams.size() <= 4 && parts.size() < 12 ? streams : std::vector<Stream>();
}

/// Each event as so many of the smallest, if that is what they all are.
std::optional<Stream> unsummed(Stream stream) {
    const bool factors = stream.gifts[0] == Gift::XMult;
    const auto weight = [&](const StreamEvent& event) {
        return factors ? std::abs(std::log(event.gives[2]))
                       : std::abs(event.gives[0]) + std::abs(event.gives[1]);
    };
    std::optional<StreamEvent> unit;
    for (const auto& events : stream.events) {
        if (events.size() == 1 && weight(events[0]) > 0 && (!unit || weight(events[0]) < weight(*unit))) {
            unit = {events[0].gives};
        }
    }
    bool several = false;
    for (auto& events : stream.events) {
        const double count = unit && events.size() == 1 ? tidied(weight(events[0]) / weight(*unit)) : 0;
        if (!unit || events.size() > 1 || count != std::round(count) || count > 64) {
            return std::nullopt;
        }
        events.assign(static_cast<size_t>(count), *unit);
        several = several || count > 1;
    }
    return several ? std::optional(stream) : std::nullopt;
}

/// "2 chips per pip of the spades" as a sum over each spade, which counts a retriggered one again.
Rule summedAgain(Rule rule) {
    using enum FeatureKind;
    for (Clause& clause : rule.clauses) {
        for (auto& amount : clause.gives) {
            const FeatureKind kind = amount && amount->per ? amount->per->feature.kind : State;
            if (kind == Cards || kind == HardTotal || kind == Value || kind == RankSum) {
                CardSet& cards = amount->per->feature.cards;
                clause.each =
                    cards.from.empty() ? std::exchange(cards, {.position = CardPosition::This}) : CardSet();
                clause.again = true;
                amount = kind == Cards ? Amount{amount->at(1)} : *amount;
            }
        }
    }
    rule.oneEvent = true;
    return rule;
}

Rule joined(Rule first, const Rule& second) {
    append(first.clauses, second.clauses);
    first.oneEvent = first.oneEvent || second.oneEvent;
    return first;
}

bool hasSeveralInAHand(const Stream& stream) {
    return std::ranges::any_of(stream.events, [](const auto& events) { return events.size() > 1; });
}

class ChannelSearch {
public:
    ChannelSearch(Channel channel, Sightings all, Breadth widest)
        : widest_(widest), sightings_(narrowedTo(channel, all)), whole_(streamOf(channel, sightings_)) {
        offer({});
    }

    Rule run(std::span<const Quantity> only) {
        std::vector<Viewpoint> views =
            mapped(sightings_, [&](const Sighting& sighting) { return sighting.view(); });
        if (!only.empty()) {
            StreamSearch search(sightings_, {views, Vocabulary{{only.begin(), only.end()}}});
            offer(search.once(whole_).value_or(Rule()));
            return best_;
        }
        // A long rule of usual features may be a short one of others, patched up.
        for (const Breadth reach :
             widest_ == Breadth::Wide ? std::vector{Breadth::Usual, widest_} : std::vector{widest_}) {
            if (!perfect_ ||
                (sizeOf(best_.clauses) > plausibleRuleSize && sightings_[0].seat.place != Place::Archetype)) {
                StreamSearch search(sightings_, {views, reach});
                tryShapes(search);
                offer(polished(best_, sightings_));
            }
        }
        return best_;
    }

private:
    void offer(Rule rule) {
        if (const double cost = costOf(rule, sightings_, bestCost_); cost < bestCost_) {
            bestCost_ = cost;
            perfect_ = cost < sizeOf(rule.clauses) + 1;
            best_ = std::move(rule);
        }
    }

    /// An effect with one event a hand may still fire for one card, but a sketch need not be that exact.
    bool mayFirePerCard(const Stream& stream) const {
        return sightings_[0].seat.place != Place::Archetype &&
               (widest_ != Breadth::Narrow || stream.gifts[0] == Gift::Repeats || hasSeveralInAHand(stream));
    }

    /// The cheapest for a stream, which is a part of what the sightings show.
    std::optional<Rule> bestFor(StreamSearch& search, const Stream& stream) const {
        std::vector<Sighting> part = sightings_;
        bool withCards = false;
        for (size_t row = 0; row < part.size(); ++row) {
            const auto& events = stream.events[row];
            withCards = withCards || (!events.empty() && events[0].card != noCard);
            if (part[row].repeats) {
                std::erase_if(*part[row].repeats,
                              [&](int32_t card) { return !contains(events, card, &StreamEvent::card); });
                continue;
            }
            part[row].fired.clear();
            for (const auto& [gives, card] : events) {
                part[row].fired.push_back(
                    firingOf(part[row].seat, part[row].view().effect()->id, stream.gifts[0] == Gift::XMult,
                             {static_cast<int64_t>(std::clamp(gives[0], -9e18, 9e18)), gives[1], gives[2]}));
            }
        }
        std::optional<Rule> best;
        double lowest = unbounded;
        const auto consider = [&](const Rule& rule, double bonus) {
            if (const double cost = costOf(rule, part, lowest + bonus) - bonus; cost < lowest) {
                lowest = cost;
                best = rule;
            }
        };
        if (const auto once = search.once(stream)) {
            consider(*once, 0);
        }
        const bool settled = best && !withCards && lowest < sizeOf(best->clauses) + 1;
        if (!settled && mayFirePerCard(stream)) {
            for (const Rule& rule : search.perCard(stream)) {
                consider(rule, withCards ? exceptionBits - 1 : 0);
            }
        }
        return best;
    }

    void tryParts(StreamSearch& search, const std::vector<Stream>& streams) {
        std::vector<Rule> parts;
        for (size_t i = 0; i < streams.size() && !perfect_; ++i) {
            const auto part = bestFor(search, streams[i]);
            if (!part) {
                return;
            }
            parts.push_back(*part);
        }
        std::vector<size_t> order(parts.size());
        std::iota(order.begin(), order.end(), 0);
        do {
            Rule rule;
            for (const size_t i : order) {
                rule = joined(std::move(rule), parts[i]);
            }
            offer(std::move(rule));
        } while (std::next_permutation(order.begin(), order.end()));
    }

    void tryShapes(StreamSearch& search) {
        offer(bestFor(search, whole_).value_or(Rule()));
        if (perfect_) {
            return;
        }
        if (!hasSeveralInAHand(whole_)) {
            offer(summedAgain(best_));
            if (const auto units = whole_.gifts[0] != Gift::Repeats && mayFirePerCard(whole_)
                                       ? unsummed(whole_)
                                       : std::nullopt) {
                for (Rule rule : search.perCard(*units)) {
                    rule.oneEvent = true;
                    offer(std::move(rule));
                }
            }
            return;
        }
        tryParts(search, split(whole_, [](const StreamEvent& event, size_t, size_t) {
                     return std::tuple(event.gives[0] != 0, event.gives[1] != 0, event.card != noCard);
                 }));
        tryParts(search, split(whole_, [](const StreamEvent& event, size_t, size_t) {
                     return std::array{event.gives[0], tidied(event.gives[1]), tidied(event.gives[2]),
                                       event.gives[3]};
                 }));
        tryParts(search,
                 split(whole_, [](const StreamEvent&, size_t position, size_t) { return position > 0; }));
        tryParts(search, split(whole_, [](const StreamEvent&, size_t position, size_t count) {
                     return position + 1 == count;
                 }));
    }

    Breadth widest_;
    std::vector<Sighting> sightings_;
    Stream whole_;
    Rule best_;
    double bestCost_ = unbounded;
    bool perfect_ = false;
};

} // namespace

Rule searchRule(Sightings sightings, Breadth widest, std::span<const Quantity> only) {
    Rule rule;
    for (const Channel channel : {Channel::Adds, Channel::Factors, Channel::Repeats}) {
        const bool used = std::ranges::any_of(sightings, [&](const Sighting& sighting) {
            return channel == Channel::Repeats
                       ? sighting.repeats && !sighting.repeats->empty()
                       : std::ranges::any_of(sighting.fired, [&](const Contribution& firing) {
                             return inChannel(firing, channel);
                         });
        });
        if (used) {
            rule = joined(std::move(rule), ChannelSearch(channel, sightings, widest).run(only));
        }
    }
    return simplified(std::move(rule), sightings);
}

} // namespace cascade
