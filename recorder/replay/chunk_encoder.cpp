#include "recorder/replay/chunk_encoder.h"

#include "recorder/json/hand_json.h"
#include "recorder/json/ruleset_text.h"
#include "recorder/replay/numbered_text.h"
#include "recorder/replay/pictures.h"
#include "recorder/replay/table_builder.h"
#include "recorder/replay/value_columns.h"

#include <bit>

namespace cascade::replay {
namespace {

/// Replays store these numbers, so no enumerator may move. Those of events are in model/scoring/event.h.
template <auto... Values> constexpr bool countFromZero() {
    int next = 0;
    return ((static_cast<int>(Values) == next++) && ...);
}
static_assert(countFromZero<Outcome::Win, Outcome::Bust, Outcome::Loss, Outcome::Push>());
static_assert(countFromZero<Part::Chips, Part::Mult, Part::XMult>());
static_assert(countFromZero<SpecField::Outcome, SpecField::HitCount, SpecField::HouseRules, SpecField::Arcana,
                            SpecField::Softener, SpecField::MercyCap, SpecField::EngineMomentMinChips>());

bool sameBits(double a, double b) { return std::bit_cast<uint64_t>(a) == std::bit_cast<uint64_t>(b); }

/// Numbers that mostly count up, each as its step from the one before.
struct NumberSteps {
    std::vector<int64_t> steps;
    int64_t last = 0;

    void add(int64_t number) { steps.push_back(number - std::exchange(last, number)); }
};

} // namespace

struct ChunkEncoder::Columns {
    TableBuilder tables;
    ValueWriter values{tables};
    PictureWriter pictures;
    std::vector<uint16_t> hands, counts, cardRefs, effectRefs, eventRefs, gaps;
    std::vector<uint32_t> textRefs;
    std::vector<int64_t> integers;
    std::vector<double> reals;
    NumberSteps idNumbers, handNumbers;
    RulesetPtr rules;
    uint32_t rulesText = 0;
    size_t weight = 0;

    void addHand(const Hand& hand) {
        if (hand.embeddedRules != rules) {
            rules = hand.embeddedRules;
            const std::string text = rules ? embeddedText(*rules) : "";
            rulesText = rules ? tables.text(text) : 0;
            weight += text.size();
        }
        if (!hand.original.empty() || countValues(hand) > mostValuesInHand) {
            return addVerbatim(handJson(hand));
        }
        const bool numberedId = hand.id && addNumbered(splitId(*hand.id), idNumbers);
        const bool numberedMeta = hand.meta && addNumbered(splitMeta(hand.meta->original), handNumbers);
        hands.push_back(tables.handShape(hand, rulesText, numberedId, numberedMeta));
        addSpec(hand.spec);
        if (hasValues(hand)) {
            weight += values.add(hand);
        }
        for (const TrackId id : recordedTracks) {
            if (const Track* track = hand.track(id)) {
                addTrack(*track);
            }
        }
    }

    void addVerbatim(std::string_view record) {
        std::vector<int64_t> cuts;
        const std::string rest = pictures.cutFrom(record, cuts);
        hands.push_back(tables.verbatimShape(rulesText, !cuts.empty()));
        textRefs.push_back(tables.text(rest));
        weight += record.size() + cuts.size() * itemWeight;
        if (!cuts.empty()) {
            integers.push_back(std::ssize(cuts));
            integers.insert(integers.end(), cuts.begin(), cuts.end());
        }
    }

    void addText(std::string_view text) {
        textRefs.push_back(tables.text(text));
        weight += text.size();
    }

    /// Says whether it has a number.
    bool addNumbered(const NumberedText& text, NumberSteps& numbers) {
        addText(text.rest);
        if (text.number) {
            numbers.add(*text.number);
        }
        return text.number.has_value();
    }

    void addSpec(const HandSpec& spec) {
        for (const size_t count : {spec.cards.size(), spec.houseRules.size(), spec.arcana.size()}) {
            counts.push_back(static_cast<uint16_t>(count));
            weight += count * itemWeight;
        }
        for (const Card& card : spec.cards) {
            cardRefs.push_back(tables.card(card));
        }
        forEachEffect(spec, [&](Place place, size_t, const Effect& effect) {
            weight += effect.id.text().size();
            if (place != Place::Sticker) {
                effectRefs.push_back(tables.effect(effect));
            }
        });
    }

    void addTrack(const Track& track) {
        if (track.speed) {
            reals.push_back(*track.speed);
        }
        if (track.preview) {
            addText(*track.preview);
        }
        if (track.hasEvents) {
            counts.push_back(static_cast<uint16_t>(track.events.size()));
            RunningTotals totals;
            for (size_t i = 0; i < track.events.size(); ++i) {
                addEvent(track.events[i], i < track.beats.size() ? &track.beats[i] : nullptr, totals);
            }
        }
        if (track.score) {
            integers.push_back(*track.score);
        }
    }

    void addEvent(const RecordedEvent& event, const Beat* beat, RunningTotals& totals) {
        const FieldSet fields = beat != nullptr ? event.fields : event.fields - beatFields;
        EventShape shape{
            {shapeValues(event.values, fields), fields, event.has(Field::Type) ? event.unknownType : Name()}};
        totals.advance(shape.event.values);
        if (event.has(Field::Chips) && event.values.chips != totals.chips) {
            shape.stored.add(Field::Chips);
            integers.push_back(totals.chips = event.values.chips);
        }
        if (event.has(Field::Mult) && !sameBits(event.values.mult, totals.mult)) {
            shape.stored.add(Field::Mult);
            reals.push_back(totals.mult = event.values.mult);
        }
        if (event.has(Field::Score) && event.values.score != totals.score()) {
            shape.stored.add(Field::Score);
            integers.push_back(event.values.score);
        }
        if (beat != nullptr) {
            addBeat(*beat, shape, totals);
        }
        eventRefs.push_back(tables.eventShape(shape));
        weight += itemWeight + nameBytesOf(shape.event, shape.voice);
    }

    void addBeat(const Beat& beat, EventShape& shape, RunningTotals& totals) {
        const RecordedEvent& event = shape.event;
        if (event.has(Field::AtMs)) {
            const double gap = beat.atMs - totals.atMs;
            const uint16_t whole = gap >= 0 && gap <= UINT16_MAX ? static_cast<uint16_t>(gap) : 0;
            if (sameBits(totals.atMs + whole, beat.atMs)) {
                gaps.push_back(whole);
            } else {
                shape.stored.add(Field::AtMs);
                reals.push_back(beat.atMs);
            }
            totals.atMs = beat.atMs;
        }
        for (const Field field : {Field::ShownChips, Field::ShownMult, Field::ShownScore}) {
            if (event.has(field)) {
                addText(beat.shown(field));
            }
        }
        if (event.has(Field::ShownLabel)) {
            addText(beat.label);
        }
        if (event.has(Field::Speed)) {
            reals.push_back(beat.speed);
        }
        if (event.has(Field::Frame)) {
            pictures.add(beat.frame);
            weight += beat.frame.size();
        }
        shape.voice = event.has(Field::Voice) ? beat.voice : Name();
        shape.slowMode = event.has(Field::SlowMode) && beat.slowMode;
        shape.interrupted = event.has(Field::Interrupted) && beat.interrupted;
    }
};

ChunkEncoder::ChunkEncoder() : columns_(std::make_unique<Columns>()) {}
ChunkEncoder::~ChunkEncoder() = default;

void ChunkEncoder::add(const Hand& hand) { columns_->addHand(hand); }

size_t ChunkEncoder::hands() const { return columns_->hands.size(); }

bool ChunkEncoder::full() const {
    // Leaves room for the heaviest hand that the record limits allow.
    return hands() == mostHandsInChunk || columns_->tables.nearlyFull() ||
           columns_->weight > mostChunkWeight / 4;
}

ChunkMessages ChunkEncoder::takeMessages() {
    const auto columns = std::exchange(columns_, std::make_unique<Columns>());
    capnp::MallocMessageBuilder builder(static_cast<unsigned>(1024 + 32 * columns->hands.size()));
    auto chunk = builder.initRoot<wire::Chunk>();
    columns->tables.writeTo(chunk);
    columns->values.writeTo(chunk);
    columns->pictures.writeRefsTo(chunk);
    chunk.setHands(asList(columns->hands));
    chunk.setCounts(asList(columns->counts));
    chunk.setCardRefs(asList(columns->cardRefs));
    chunk.setEffectRefs(asList(columns->effectRefs));
    chunk.setEventRefs(asList(columns->eventRefs));
    chunk.setTextRefs(asList(columns->textRefs));
    chunk.setIdSteps(asList(columns->idNumbers.steps));
    chunk.setHandSteps(asList(columns->handNumbers.steps));
    chunk.setIntegers(asList(columns->integers));
    chunk.setReals(asList(columns->reals));
    chunk.setGaps(asList(columns->gaps));
    return {flatten(builder), columns->pictures.message()};
}

PackedChunk ChunkEncoder::takeChunk() {
    const size_t count = hands();
    const ChunkMessages messages = takeMessages();
    return {compress(messages.columns), messages.pictures.empty() ? "" : compress(messages.pictures), count};
}

} // namespace cascade::replay
