#include "recorder/json/hand_parser.h"

#include "model/rules/ruleset.h"
#include "model/text/spelling.h"
#include "recorder/json/record_parts.h"

#include <utility>

namespace cascade {

std::shared_ptr<const Meta> json::readMeta(Element value, std::string text) {
    Meta meta{.original = std::move(text)};
    if (value.is_object()) {
        for (const auto [key, member] : asObject(value)) {
            if (!member.is_null()) {
                meta.entries.emplace_back(key, member.is_string() ? std::string(asString(member))
                                                                  : json::textOf(member));
            }
        }
    }
    return std::make_shared<const Meta>(std::move(meta));
}

struct HandParser::State {
    simdjson::dom::parser parser;
    json::Remarks remarks;
    /// Hands in a row mostly share their `meta`.
    std::shared_ptr<const Meta> lastMeta;

    void readId(json::Element value, Hand& hand) {
        remarks.irregular |= value.is_number();
        if (!hand.id) {
            hand.id.emplace();
        }
        if (value.is_number()) {
            *hand.id = json::textOf(value);
        } else {
            hand.id->assign(json::asString(value));
        }
    }

    void readTrack(json::Element value, TrackId id, Hand& hand) {
        json::readTrack(value, id, hand.addTrack(id), remarks);
    }

    void readRecord(json::Element root, Hand& hand) {
        using json::RecordKey;
        const auto known = [&](RecordKey key, json::Element member) {
            switch (key) {
            case RecordKey::Id: return readId(member, hand);
            case RecordKey::Meta:
                if (std::string text = json::textOf(member); !lastMeta || lastMeta->original != text) {
                    lastMeta = json::readMeta(member, std::move(text));
                }
                hand.meta = lastMeta;
                return;
            case RecordKey::Spec: return json::readSpec(member, false, hand.spec, remarks);
            case RecordKey::Golden: return readTrack(member, TrackId::Golden, hand);
            case RecordKey::Harness: return readTrack(member, TrackId::Harness, hand);
            case RecordKey::Ui: return readTrack(member, TrackId::Ui, hand);
            }
        };
        bool hasCards = false;
        const auto other = [&](std::string_view name, json::Element member) {
            hasCards |= name == "cards";
            remarks.setAside({}, name, member);
            if (name == ownRulesetKey) {
                remarks.irregular = true;
                hand.embeddedRules = std::make_shared<const Ruleset>(json::readRuleset(member, remarks));
            }
            // A record may carry anything, but a misspelt track would go unchecked.
            if (name == "ruleset" || !didYouMean(name, json::recordKeys).empty()) {
                remarks.irregular = true;
                remarks.unknownField(name, "a record", json::recordKeys);
            }
        };
        const auto seen =
            json::eachMember<RecordKey>(root, json::recordKeys, remarks, known, other, RecordPart());
        if (!seen.has(RecordKey::Id)) {
            hand.id.reset();
        }
        if (!seen.has(RecordKey::Spec) && !hasCards) {
            throw json::BadValue(R"(the record has no "spec", and no "cards" to be a bare spec)");
        }
        if (!seen.has(RecordKey::Spec)) {
            remarks.irregular = true;
            json::readSpec(root, true, hand.spec, remarks);
        }
        if (hand.metaValue("unencodable").starts_with('{')) {
            if (json::Element places;
                root["meta"]["unencodable"].get(places) == simdjson::SUCCESS && places.is_object()) {
                json::restoreUnencodable(places, hand, remarks);
            }
        }
    }
};

HandParser::HandParser() : state_(std::make_unique<State>()) {}
HandParser::HandParser(HandParser&&) noexcept = default;
HandParser& HandParser::operator=(HandParser&&) noexcept = default;
HandParser::~HandParser() = default;

tl::expected<void, HandError> HandParser::parse(std::string_view text, Hand& hand, uint64_t firstLine) {
    hand.meta.reset();
    hand.original.clear();
    hand.removeTracks();
    hand.asides.clear();
    state_->remarks.asides = &hand.asides;
    state_->remarks.irregular = false;
    std::optional<json::Element> root;
    try {
        root = json::parse(state_->parser, text, firstLine, &state_->remarks.irregular);
        state_->readRecord(*root, hand);
    } catch (const json::BadValue& bad) {
        std::string_view id;
        const bool named = root && (*root)["id"].get(id) == simdjson::SUCCESS;
        hand.id = named ? std::optional<std::string>(id) : std::nullopt;
        return tl::unexpected(HandError{bad.path, bad.cause});
    }
    if (state_->remarks.irregular) {
        hand.asides.clear();
        hand.original.resize(text.size() + simdjson::SIMDJSON_PADDING);
        size_t length = 0;
        if (simdjson::minify(text.data(), text.size(), hand.original.data(), length) != simdjson::SUCCESS) {
            return tl::unexpected(HandError{"", "not valid JSON"});
        }
        hand.original.resize(length);
    }
    return {};
}

tl::expected<Track, HandError> HandParser::parseTrack(std::string_view text) {
    try {
        Track track;
        state_->remarks.asides = nullptr;
        json::readTrack(json::parse(state_->parser, text), TrackId::Harness, track, state_->remarks);
        return track;
    } catch (const json::BadValue& bad) {
        return tl::unexpected(HandError{bad.path, bad.cause});
    }
}

tl::expected<std::shared_ptr<const Meta>, HandError> HandParser::parseMeta(std::string_view text) {
    try {
        const json::Element value = json::parse(state_->parser, text);
        return json::readMeta(value, json::textOf(value));
    } catch (const json::BadValue& bad) {
        return tl::unexpected(HandError{"meta", bad.cause});
    }
}

void HandParser::warnOf(const Aside& aside) {
    if (aside.field.value.as<std::monostate>() == nullptr) {
        json::warnOfUnknown(aside.part, aside.field.name, state_->remarks);
    }
}

std::vector<Problem> HandParser::takeWarnings() { return std::exchange(state_->remarks.warnings, {}); }

bool HandParser::hasWarnings() const { return !state_->remarks.warnings.empty(); }

void HandParser::forgetWarnings() { state_->remarks = {}; }

} // namespace cascade
