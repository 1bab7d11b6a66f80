#include "recorder/replay/chunk_decoder.h"

#include "model/scoring/limits.h"
#include "recorder/json/hand_json.h"
#include "recorder/json/later_fields.h"
#include "recorder/json/ruleset_text.h"
#include "recorder/replay/numbered_text.h"
#include "recorder/replay/pictures.h"
#include "recorder/replay/value_columns.h"

namespace cascade::replay {
namespace {

/// A place in a column of steps, and the number that those before it add up to.
struct StepCursor {
    uint32_t position = 0;
    int64_t number = 0;

    int64_t nextNumber(const Column<int64_t>& steps) {
        const int64_t step = steps.next(position);
        require(step >= -number && step < textNumberLimit - number,
                "the number of an id or a meta is out of range");
        return number += step;
    }
};

/// Where a hand starts in each column.
struct Cursor {
    uint32_t count = 0, card = 0, effect = 0, event = 0, text = 0, integer = 0, real = 0, gap = 0;
    ValueColumns::Cursor values;
    uint32_t ruleset = 0, picture = 0;
    StepCursor id, hand;
    size_t weight = 0;
};

} // namespace

struct ChunkDecoder::State {
    explicit State(HandParser& jsonParser) : parser(jsonParser) {}

    HandParser& parser;
    ChunkMessages messages;
    ChunkTables tables;
    /// Empty if the pictures are not at hand.
    std::vector<std::string_view> pictures;
    Column<uint16_t> hands, counts, cardRefs, effectRefs, eventRefs, gaps;
    Column<uint32_t> textRefs, pictureRefs;
    Column<int64_t> idSteps, handSteps, integers;
    Column<double> reals;
    ValueColumns valueColumns;

    /// Of the hands decoded so far, and of the one after them.
    std::vector<Cursor> starts;
    Cursor at;
    /// What the hand being decoded has copied out of the tables.
    size_t copiedBytes = 0;
    /// Why the hands from the last of `starts` on are unreadable.
    std::string defect;

    std::unordered_map<uint32_t, std::shared_ptr<const Meta>> metas;
    /// A buffer for the meta of a numbered hand.
    std::string metaText;
    std::unordered_map<uint32_t, RulesetPtr> rulesets;
    /// Outlives the chunk, since the next one mostly has the same.
    RulesetPtr lastRules;
    std::vector<Problem> problems;

    void readColumns(wire::Chunk::Reader chunk, size_t promised) {
        hands = decltype(hands)(chunk.getHands());
        require(hands.size() == promised && promised <= mostHandsInChunk,
                "it does not hold as many hands as its frame says");
        tables.read(chunk);
        counts = decltype(counts)(chunk.getCounts());
        cardRefs = decltype(cardRefs)(chunk.getCardRefs());
        effectRefs = decltype(effectRefs)(chunk.getEffectRefs());
        eventRefs = decltype(eventRefs)(chunk.getEventRefs());
        gaps = decltype(gaps)(chunk.getGaps());
        textRefs = decltype(textRefs)(chunk.getTextRefs());
        pictureRefs = decltype(pictureRefs)(chunk.getPictureRefs());
        idSteps = decltype(idSteps)(chunk.getIdSteps());
        handSteps = decltype(handSteps)(chunk.getHandSteps());
        integers = decltype(integers)(chunk.getIntegers());
        reals = decltype(reals)(chunk.getReals());
        valueColumns = {Column<uint16_t>(chunk.getValueRefs()), Column<uint16_t>(chunk.getParts())};
    }

    tl::expected<void, HandError> readHand(uint32_t index, Hand& hand) {
        at = starts[index];
        copiedBytes = 0;
        const HandShape& shape = rowAt(tables.handShapes, hands.next(index));
        auto result = shape.verbatim ? readVerbatim(shape, hand) : readMembers(shape, hand);
        readRules(shape.ruleset, hand);
        addWeight(copiedBytes);
        if (index == starts.size()) {
            starts.push_back(at);
        }
        return result;
    }

    void addWeight(size_t weight) {
        at.weight += weight;
        require(at.weight <= mostChunkWeight, "its hands expand past the limit of 32 MiB");
    }

    void noteCopied(size_t bytes) {
        copiedBytes += bytes;
        require(copiedBytes <= limits::recordBytes, "a hand expands past the limit of 4 MiB");
    }

    std::string_view nextText() {
        const std::string_view text = rowAt(tables.texts, textRefs.next(at.text));
        noteCopied(text.size());
        return text;
    }

    std::optional<std::string_view> nextPicture() {
        const uint32_t position = pictureRefs.next(at.picture);
        if (pictures.empty()) {
            return std::nullopt;
        }
        const std::string_view uri = rowAt(pictures, position);
        require(isFrame(uri), "a frame is not a data: URI");
        noteCopied(uri.size());
        return uri;
    }

    double nextSpeed() {
        const double speed = reals.next(at.real);
        require(isSpeed(speed), "a speed is not a positive number");
        return speed;
    }

    tl::expected<void, HandError> readVerbatim(const HandShape& shape, Hand& hand) {
        const std::string_view text = nextText();
        return shape.cutPictures ? parser.parse(withItsPictures(text), hand) : parser.parse(text, hand);
    }

    std::string withItsPictures(std::string_view text) {
        std::string record;
        size_t copied = 0;
        for (int64_t left = integers.next(at.integer); left > 0; --left) {
            const auto place = static_cast<uint64_t>(integers.next(at.integer));
            require(place >= copied && place <= text.size() && text.substr(place).starts_with(cutPicture),
                    "a picture has no place in its record");
            const auto uri = nextPicture();
            record += text.substr(copied, place - copied);
            uri ? record.append(1, '"').append(*uri).append(1, '"') : record.append(cutPicture);
            copied = place + cutPicture.size();
        }
        return record += text.substr(copied);
    }

    size_t nextCount(size_t most) {
        const size_t count = counts.next(at.count);
        require(count <= most,
                "a hand is past the limit of 256 cards, house rules or charms, or of 2048 events");
        at.weight += count * itemWeight;
        return count;
    }

    [[gnu::flatten]] tl::expected<void, HandError> readMembers(const HandShape& shape, Hand& hand) {
        hand.original.clear();
        readId(shape, hand.id);
        readMeta(shape, hand);
        readSpec(shape, hand.spec);
        hand.removeTracks();
        hand.asides.clear();
        for (const TrackShape& track : shape.tracks) {
            readTrack(track, hand.addTrack(track.id));
        }
        if (shape.hasValues) {
            return readValues(hand);
        }
        hand.spec.runState.clear();
        return {};
    }

    [[gnu::noinline]] tl::expected<void, HandError> readValues(Hand& hand) {
        addWeight(valueColumns.read(tables, at.values, hand));
        // Stored before we knew that field. It has to mean what it would in JSON.
        if (std::ranges::any_of(hand.asides, isOursNow)) {
            return parser.parse(handJson(hand), hand);
        }
        for (const Aside& aside : hand.asides) {
            parser.warnOf(aside);
        }
        return {};
    }

    void readId(const HandShape& shape, std::optional<std::string>& id) {
        if (!shape.hasId) {
            return id.reset();
        }
        if (shape.numberedId) {
            joinId(nextText(), at.id.nextNumber(idSteps), id ? *id : id.emplace());
        } else {
            id = nextText();
        }
    }

    void readMeta(const HandShape& shape, Hand& hand) {
        if (!shape.hasMeta) {
            return hand.meta.reset();
        }
        const uint32_t position = textRefs.next(at.text);
        const std::string_view text = rowAt(tables.texts, position);
        addWeight(text.size());
        if (shape.numberedMeta) {
            joinMeta(text, at.hand.nextNumber(handSteps), metaText);
            hand.meta = parsedMeta(metaText);
            return;
        }
        std::shared_ptr<const Meta>& meta = metas[position];
        if (!meta) {
            meta = parsedMeta(text);
        }
        if (hand.meta != meta) {
            hand.meta = meta;
        }
    }

    std::shared_ptr<const Meta> parsedMeta(std::string_view text) {
        std::shared_ptr<const Meta> meta = parser.parseMeta(text).value_or(nullptr);
        require(meta != nullptr, "a meta is not JSON");
        return meta;
    }

    void readRules(uint32_t position, Hand& hand) {
        const std::string_view text = rowAt(tables.texts, position);
        addWeight(std::exchange(at.ruleset, position) != position ? text.size() : 0);
        if (text.empty()) {
            return hand.embeddedRules.reset();
        }
        RulesetPtr& rules = rulesets[position];
        if (!rules && (!lastRules || embeddedText(*lastRules) != text)) {
            lastRules = parseEmbeddedRuleset(R"({"ruleset":)" + std::string(text) + "}", "", problems)
                            .value_or(nullptr);
            require(lastRules != nullptr, "a ruleset is not JSON");
            // A defect is the error of each hand that needs the ruleset.
            std::erase_if(problems, [](const Problem& problem) { return problem.isError(); });
        }
        if (!rules) {
            rules = lastRules;
        }
        if (hand.embeddedRules != rules) {
            hand.embeddedRules = rules;
        }
    }

    const Effect& nextEffect(Place place) {
        const Effect& effect = rowAt(tables.effects, effectRefs.next(at.effect));
        require((effect.written - usableParts(place)).empty(),
                "an effect has a part that its place cannot use");
        copiedBytes += effect.id.text().size();
        return effect;
    }

    void readSpec(const HandShape& shape, HandSpec& spec) {
        spec.restartAs(shape.spec);
        for (size_t left = nextCount(limits::cards); left > 0; --left) {
            const CardRow& row = rowAt(tables.cards, cardRefs.next(at.card));
            spec.cards.push_back(row.card);
            copiedBytes += row.nameBytes;
        }
        if (shape.hasArchetype) {
            spec.archetype = nextEffect(Place::Archetype);
        }
        for (size_t left = nextCount(limits::houseRules); left > 0; --left) {
            spec.houseRules.push_back(nextEffect(Place::HouseRule));
        }
        for (size_t left = nextCount(limits::arcana); left > 0; --left) {
            spec.arcana.push_back(nextEffect(Place::Arcanum));
        }
    }

    void readTrack(const TrackShape& shape, Track& track) {
        track.hasEvents = shape.empty.hasEvents;
        track.locale = shape.empty.locale;
        for (const auto flag : trackFlags) {
            track.*flag = shape.empty.*flag;
        }
        if (shape.hasSpeed) {
            track.speed = nextSpeed();
        }
        if (shape.hasPreview) {
            track.preview.emplace(nextText());
        }
        const size_t count = track.hasEvents ? nextCount(limits::trackEvents) : 0;
        RunningTotals totals;
        size_t nameBytes = 0;
        // Copies, which the stores below cannot be taken to change.
        const std::span<const EventShape> shapes(tables.eventShapes);
        const Column<uint16_t> refs = eventRefs;
        uint32_t position = at.event;
        for (size_t i = 0; i < count; ++i) {
            const EventShape& event = rowAt(shapes, refs.next(position));
            nameBytes += event.nameBytes;
            readTotals(event, track.events.emplace_back(event.event).values, totals);
            if (!(event.event.fields & beatFields).empty()) {
                readBeat(event, track.beatFor(i), totals);
                if (event.event.has(Field::Frame)) [[unlikely]] {
                    readFrame(track.events.back(), track.beats[i]);
                }
            }
        }
        track.evenOutBeats();
        at.event = position;
        noteCopied(nameBytes);
        if (shape.hasScore) {
            track.score = integers.next(at.integer);
        }
    }

    void readTotals(const EventShape& shape, Event& values, RunningTotals& totals) {
        const FieldSet fields = shape.event.fields;
        const FieldSet stored = shape.stored;
        totals.advance(shape.event.values);
        if (stored.has(Field::Chips)) {
            totals.chips = integers.next(at.integer);
        }
        if (stored.has(Field::Mult)) {
            totals.mult = reals.next(at.real);
        }
        if (fields.has(Field::Chips)) {
            values.chips = totals.chips;
        }
        if (fields.has(Field::Mult)) {
            values.mult = finiteNumber(totals.mult);
        }
        if (fields.has(Field::Score)) {
            values.score = stored.has(Field::Score) ? integers.next(at.integer) : totals.score();
        }
    }

    void readBeat(const EventShape& shape, Beat& beat, RunningTotals& totals) {
        if (shape.event.has(Field::AtMs)) {
            totals.atMs =
                shape.stored.has(Field::AtMs) ? reals.next(at.real) : totals.atMs + gaps.next(at.gap);
            beat.atMs = finiteNumber(totals.atMs);
        }
        if (shape.event.has(Field::ShownChips)) {
            beat.chips += nextText();
        }
        if (shape.event.has(Field::ShownMult)) {
            beat.mult += nextText();
        }
        if (shape.event.has(Field::ShownScore)) {
            beat.score += nextText();
        }
        if (shape.event.has(Field::ShownLabel)) {
            beat.label += nextText();
        }
        if (shape.event.has(Field::Speed)) {
            beat.speed = nextSpeed();
        }
        beat.voice = shape.voice;
        beat.slowMode = shape.slowMode;
        beat.interrupted = shape.interrupted;
    }

    [[gnu::noinline]] void readFrame(RecordedEvent& event, Beat& beat) {
        if (const auto uri = nextPicture()) {
            beat.frame = *uri;
        } else {
            event.fields = event.fields - FieldSet{Field::Frame};
        }
    }
};

ChunkDecoder::ChunkDecoder(HandParser& parser) : state_(std::make_unique<State>(parser)) {}
ChunkDecoder::~ChunkDecoder() = default;

void ChunkDecoder::open(const ChunkPayloads& payloads, size_t hands) {
    ChunkMessages messages = std::move(state_->messages);
    messages.pictures.clear();
    auto unpacked = decompress(payloads.columns, messages.columns);
    if (unpacked && !payloads.pictures.empty()) {
        unpacked = decompress(payloads.pictures, messages.pictures);
    }
    open(unpacked ? std::move(messages) : ChunkMessages(), hands);
    if (!unpacked) {
        state_->defect = unpacked.error();
    }
}

void ChunkDecoder::open(ChunkMessages messages, size_t hands) {
    State& state = *state_;
    state.messages = std::move(messages);
    state.starts.assign(1, {});
    state.defect.clear();
    state.metas.clear();
    state.rulesets.clear();
    try {
        // A list of numbers is checked when it is fetched, and needs only the bytes from then on.
        readMessage<wire::Chunk>(state.messages.columns,
                                 [&](auto chunk) { state.readColumns(chunk, hands); });
        readPictures(state.messages.pictures, state.pictures);
    } catch (const Malformed& malformed) {
        state.defect = malformed.what();
    }
}

bool ChunkDecoder::lacksPictures() const {
    return state_->defect.empty() && state_->pictureRefs.size() > 0 && state_->pictures.empty();
}

tl::expected<void, HandError> ChunkDecoder::decode(size_t index, Hand& hand) {
    State& state = *state_;
    try {
        while (state.defect.empty() && state.starts.size() <= index) {
            std::ignore = state.readHand(static_cast<uint32_t>(state.starts.size() - 1), hand);
        }
        if (state.defect.empty() || index + 1 < state.starts.size()) {
            return state.readHand(static_cast<uint32_t>(index), hand);
        }
    } catch (const Malformed& malformed) {
        state.defect = malformed.what();
    }
    hand = {};
    return tl::unexpected(HandError{"", "its chunk is malformed: " + state.defect});
}

std::vector<Problem> ChunkDecoder::takeWarnings() { return std::exchange(state_->problems, {}); }

bool ChunkDecoder::hasWarnings() const { return !state_->problems.empty(); }

} // namespace cascade::replay
