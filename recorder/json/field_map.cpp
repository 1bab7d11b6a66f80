#include "recorder/json/field_map.h"

#include "model/scoring/event.h"
#include "model/text/spelling.h"
#include "recorder/json/json_values.h"
#include "recorder/json/json_writer.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace cascade {

class FieldMap::Reader {
public:
    explicit Reader(FieldMap& map) : map_(map) {}

    void read(json::Element root) {
        enum class Key : uint8_t { Fields, Types, Values };
        static constexpr std::array<std::string_view, 3> keys{"fields", "types", "values"};
        const auto known = [&](Key key, json::Element member) {
            eachEntry(member, [&](std::string_view from, json::Element to) {
                switch (key) {
                case Key::Fields: return readField(from, to);
                case Key::Types:
                    map_.values_["type"].emplace(
                        from, eventTypeNames[json::asChoice(to, eventTypeNames, remarks_)]);
                    return;
                case Key::Values: return readValues(from, to);
                }
            });
        };
        json::eachMember<Key>(root, keys, remarks_, known, [](std::string_view name, json::Element) {
            if (!name.starts_with('$')) {
                refuse(name, keys);
            }
        });
    }

private:
    template <class Read> static void eachEntry(json::Element object, const Read& read) {
        for (const auto [key, value] : json::asObject(object)) {
            try {
                read(key, value);
            } catch (json::BadValue& bad) {
                bad.prepend(key);
                throw;
            }
        }
    }

    [[noreturn]] static void refuse(std::string_view name, json::Keys known) {
        throw json::BadValue(fmt::format("\"{}\" is not one of {}{}", name.substr(0, 80),
                                         fmt::join(known, ", "), didYouMean(name, known)));
    }

    void readField(std::string_view from, json::Element to) {
        static constexpr std::array<std::string_view, 7> scopes{"record", "spec",  "card", "effect",
                                                                "track",  "event", "shown"};
        const size_t dot = from.find('.');
        const auto scope =
            dot == std::string_view::npos ? Scope::Any : findIgnoringCase<Scope>(scopes, from.substr(0, dot));
        if (!scope) {
            refuse(from.substr(0, dot), scopes);
        }
        map_.fields_[static_cast<size_t>(*scope)].emplace(from.substr(dot + 1), json::asString(to));
    }

    void readValues(std::string_view field, json::Element renames) {
        static constexpr std::array<std::string_view, 6> fields{"rank",   "suit", "outcome",
                                                                "source", "id",   "voice"};
        if (std::ranges::count(fields, field) == 0) {
            refuse(field, fields);
        }
        eachEntry(renames, [&](std::string_view from, json::Element to) {
            map_.values_[std::string(field)].emplace(from, json::asString(to));
        });
    }

    FieldMap& map_;
    json::Remarks remarks_;
};

class FieldMap::Rewriter {
public:
    Rewriter(const FieldMap& map, std::string& out) : map_(map), json_(out) {}

    /// `value` is the member `field` of an object; the objects in it are of `scope`.
    void write(json::Element value, std::string_view field, Scope scope) {
        if (value.is_object()) {
            writeObject(json::asObject(value), scope);
        } else if (simdjson::dom::array array; value.get(array) == simdjson::SUCCESS) {
            json_.beginArray();
            for (const json::Element element : array) {
                write(element, field, scope);
            }
            json_.endArray();
        } else {
            writeScalar(value, scope == Scope::Effect ? "id" : field);
        }
    }

    bool renamedAny() const { return renamedAny_; }

private:
    static Scope scopeInside(Scope outer, std::string_view field) {
        using enum Scope;
        static constexpr std::array<std::tuple<Scope, std::string_view, Scope>, 11> nesting{
            {{Record, "spec", Spec},
             {Record, "golden", Track},
             {Record, "harness", Track},
             {Record, "ui", Track},
             {Spec, "cards", Card},
             {Spec, "archetype", Effect},
             {Spec, "houseRules", Effect},
             {Spec, "arcana", Effect},
             {Card, "sticker", Effect},
             {Track, "events", Event},
             {Event, "shown", Shown}}};
        for (const auto& [from, name, to] : nesting) {
            if (from == outer && name == field) {
                return to;
            }
        }
        return Any;
    }

    std::string_view ourName(std::string_view name, Scope scope, bool bareSpec = false) const {
        for (const Scope tried : {scope, bareSpec ? Scope::Record : scope, Scope::Any}) {
            const Renames& renames = map_.fields_[static_cast<size_t>(tried)];
            if (const auto found = renames.find(name); found != renames.end()) {
                return found->second;
            }
        }
        return name;
    }

    void writeObject(simdjson::dom::object object, Scope scope) {
        bool bareSpec = scope == Scope::Record;
        for (const auto member : object) {
            bareSpec = bareSpec && ourName(member.key, scope) != "spec";
        }
        json_.beginObject();
        for (const auto [name, member] : object) {
            const std::string_view field = ourName(name, bareSpec ? Scope::Spec : scope, bareSpec);
            renamedAny_ |= field != name;
            json_.key(field);
            const Scope inside = scopeInside(scope, field);
            if (scope == Scope::Record && (field == "meta" || field == "id")) {
                json_.raw(simdjson::to_string(member));
            } else {
                write(member, field,
                      bareSpec && inside == Scope::Any ? scopeInside(Scope::Spec, field) : inside);
            }
        }
        json_.endObject();
    }

    void writeScalar(json::Element value, std::string_view field) {
        if (const auto renames = map_.values_.find(field); renames != map_.values_.end()) {
            // Games often write an enum as its index.
            const auto found = value.is_string() ? renames->second.find(json::asString(value))
                                                 : renames->second.find(simdjson::to_string(value));
            if (found != renames->second.end()) {
                renamedAny_ = true;
                json_.value(found->second);
                return;
            }
        }
        json_.raw(simdjson::to_string(value));
    }

    const FieldMap& map_;
    JsonWriter json_;
    bool renamedAny_ = false;
};

OrProblem<std::shared_ptr<const FieldMap>> FieldMap::parse(std::string_view text, const std::string& place) {
    simdjson::dom::parser parser;
    FieldMap map;
    try {
        Reader(map).read(json::parse(parser, text.starts_with("\xEF\xBB\xBF") ? text.substr(3) : text));
    } catch (const json::BadValue& bad) {
        return tl::unexpected(Problem{place, bad.path, bad.cause});
    }
    return std::make_shared<const FieldMap>(std::move(map));
}

std::string_view FieldMap::apply(std::string_view record, std::string& buffer, Scope scope) const {
    thread_local simdjson::dom::parser parser;
    buffer.clear();
    Rewriter rewriter(*this, buffer);
    try {
        rewriter.write(json::parse(parser, record), "", scope);
    } catch (const json::BadValue&) {
        // The record's reader will say what is wrong, and where.
        return record;
    }
    return rewriter.renamedAny() ? std::string_view(buffer) : record;
}

} // namespace cascade
