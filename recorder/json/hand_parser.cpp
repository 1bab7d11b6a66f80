#include "recorder/json/hand_parser.h"

#include "model/rules/ruleset.h"
#include "model/text/spelling.h"
#include "recorder/json/record_parts.h"

#include <utility>

namespace cascade {

std::shared_ptr<const Meta> json::readMeta(Element value) {
    Meta meta{.original = textOf(value)};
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
    simdjson::ondemand::parser stream;
    /// A copy of the document, with the padding that simdjson reads into.
    std::string padded;
    /// For a document that could not be read, to tell why.
    simdjson::dom::parser trees;
    json::Remarks remarks;
    /// Hands in a row mostly share their `meta`.
    std::string lastMetaText;
    std::shared_ptr<const Meta> lastMeta;

    /// Calls `read(root)`, which has to read all of it.
    template <class Read> void streamThrough(std::string_view text, const Read& read) {
        padded.assign(text).append(simdjson::SIMDJSON_PADDING, '\0');
        auto document = json::checked(stream.iterate(padded.data(), text.size(), padded.size()));
        json::Value root = json::checked(document.get_value());
        read(root);
        if (document.current_location().error() != simdjson::OUT_OF_BOUNDS) {
            json::notJson();
        }
    }

    /// Calls `read(text)`, and again if the text can be mended. An error of syntax comes before any other,
    /// wherever it is; for the others, `root` is set.
    template <class Read>
    void readDocument(std::string_view text, uint64_t firstLine, std::optional<json::Element>& root,
                      const Read& read) {
        const size_t warnings = remarks.warnings.size();
        const size_t warnedAbout = remarks.warnedAbout.size();
        remarks.irregular = false;
        try {
            read(text);
        } catch (const json::BadValue&) {
            bool mended = false;
            try {
                root = json::parse(trees, text, firstLine, &mended);
            } catch (const json::BadValue&) {
                remarks.warnings.resize(warnings);
                remarks.warnedAbout.resize(warnedAbout);
                throw;
            }
            json::asObject(*root);
            if (!mended) {
                throw;
            }
            remarks.irregular = true;
            read(json::textOf(*root));
        }
    }

    void readId(json::Value& value, Hand& hand) {
        remarks.irregular |= json::isNumber(value);
        if (!hand.id) {
            hand.id.emplace();
        }
        if (json::isNumber(value)) {
            *hand.id = json::textOf(json::treeOf(value));
        } else {
            hand.id->assign(json::asString(value));
        }
    }

    void readMeta(json::Value& value, Hand& hand) {
        if (const std::string_view text = json::rawTextOf(value); !lastMeta || text != lastMetaText) {
            lastMeta = json::readMeta(json::treeOf(text));
            lastMetaText = text;
        }
        hand.meta = lastMeta;
    }

    void readTrack(json::Value& value, TrackId id, Hand& hand) {
        json::readTrack(value, id, hand.addTrack(id), remarks);
    }

    /// False if the record is a bare spec, which is still to be read.
    bool readMembers(json::Value& root, Hand& hand) {
        using json::RecordKey;
        const auto known = [&](RecordKey key, json::Value& member) {
            switch (key) {
            case RecordKey::Id: return readId(member, hand);
            case RecordKey::Meta: return readMeta(member, hand);
            case RecordKey::Spec: return json::readSpec(member, false, hand.spec, remarks);
            case RecordKey::Golden: return readTrack(member, TrackId::Golden, hand);
            case RecordKey::Harness: return readTrack(member, TrackId::Harness, hand);
            case RecordKey::Ui: return readTrack(member, TrackId::Ui, hand);
            }
        };
        bool hasCards = false;
        std::vector<std::string> nearKeys;
        const auto other = [&](std::string_view name, json::Value& member) {
            hasCards |= name == "cards";
            if (name == ownRulesetKey) {
                remarks.irregular = true;
                hand.embeddedRules =
                    std::make_shared<const Ruleset>(json::readRuleset(json::treeOf(member), remarks));
            } else {
                json::setAside({}, name, member, remarks);
            }
            // A record may carry anything, but a misspelt track would go unchecked.
            if (name == "ruleset" || !didYouMean(name, json::recordKeys).empty()) {
                remarks.irregular = true;
                const auto misspelt = [&](std::string_view key) { return isMisspelling(name, key); };
                if (name == "ruleset" || std::ranges::any_of(json::recordKeys, misspelt)) {
                    remarks.unknownField(name, "a record", json::recordKeys);
                } else {
                    nearKeys.emplace_back(name);
                }
            }
        };
        const auto seen = json::eachMember<RecordKey>(root, json::recordKeys, known, other,
                                                      json::settingAside({}, remarks));
        // In a bare spec these are run state: "gold" is no misspelt "golden" there.
        for (size_t i = 0; i < nearKeys.size() && seen.has(RecordKey::Spec); ++i) {
            remarks.unknownField(nearKeys[i], "a record", json::recordKeys);
        }
        if (!seen.has(RecordKey::Id)) {
            hand.id.reset();
        }
        if (!seen.has(RecordKey::Spec) && !hasCards) {
            throw json::BadValue(R"(the record has no "spec", and no "cards" to be a bare spec)");
        }
        return seen.has(RecordKey::Spec);
    }

    void readRecord(std::string_view text, Hand& hand) {
        hand.meta.reset();
        hand.removeTracks();
        hand.asides.clear();
        bool hasSpec = false;
        streamThrough(text, [&](json::Value& root) { hasSpec = readMembers(root, hand); });
        if (!hasSpec) {
            remarks.irregular = true;
            streamThrough(text, [&](json::Value& root) { json::readSpec(root, true, hand.spec, remarks); });
        }
        if (hand.metaValue("unencodable").starts_with('{')) {
            if (json::Element places;
                json::treeOf(hand.meta->original)["unencodable"].get(places) == simdjson::SUCCESS &&
                places.is_object()) {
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
    hand.original.clear();
    state_->remarks.asides = &hand.asides;
    std::optional<json::Element> root;
    try {
        state_->readDocument(text, firstLine, root,
                             [&](std::string_view own) { state_->readRecord(own, hand); });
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
        std::optional<json::Element> root;
        state_->readDocument(text, 1, root, [&](std::string_view own) {
            track.clear();
            state_->streamThrough(own, [&](json::Value& value) {
                json::readTrack(value, TrackId::Harness, track, state_->remarks);
            });
        });
        return track;
    } catch (const json::BadValue& bad) {
        return tl::unexpected(HandError{bad.path, bad.cause});
    }
}

tl::expected<std::shared_ptr<const Meta>, HandError> HandParser::parseMeta(std::string_view text) {
    try {
        return json::readMeta(json::parse(state_->trees, text));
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
