#include "model/learn/effects/state_survey.h"

#include "model/learn/effects/learn_rule.h"
#include "model/scoring/limits.h"

#include <map>

namespace cascade {
namespace {

constexpr size_t mostPathsSurveyed = 2000;
constexpr size_t mostPathsKept = 96;
constexpr size_t mostValuesNoted = 48;
constexpr int deepestPath = 4;

class StateSurveyor {
public:
    void visit(const Viewpoint& view) {
        view_ = &view;
        const HandSpec& spec = *view.spec;
        fields("", spec.runState, 0);
        const std::pair<const char*, const Effect*> entries[] = {
            {"$self.", view.effect()}, {"$left.", view.neighbour(-1)}, {"$right.", view.neighbour(1)}};
        for (const auto& [root, effect] : entries) {
            fields(root, spec.state(effect != nullptr ? effect->state : 0), 1);
        }
        // A game may keep a charm's state as the amount that the spec gives it.
        for (const Part part :
             view.effect() != nullptr ? membersOf(view.effect()->written) : std::vector<Part>()) {
            const std::string path = "$self." + std::string(nameOf(part));
            note(path, StateValue{numberAt(path, view).value_or(0)}, deepestPath);
        }
        for (const Effect& arcanum : spec.arcana) {
            for (const auto& [name, value] : spec.state(arcanum.state)) {
                if (value.as<int64_t>() != nullptr && isStep(name)) {
                    note("$tray." + name, value, deepestPath);
                }
            }
        }
        for (const Card& card : spec.cards) {
            fields("$card.", spec.state(card.state), 1);
        }
    }

    std::vector<StateShape> commonest(bool withIdentifiers) && {
        std::vector<StateShape> all;
        for (auto& [path, shape] : shapes_) {
            shape.path = Name(path);
            if (withIdentifiers || !isIdentifier(shape)) {
                all.push_back(std::move(shape));
            }
        }
        // Its own state counts however seldom it is there.
        const auto weight = [](const StateShape& shape) {
            return std::pair(shape.path.text().find("$id") != std::string_view::npos, shape.seen);
        };
        std::ranges::stable_sort(all, [&](const auto& a, const auto& b) { return weight(a) > weight(b); });
        all.resize(std::min(all.size(), mostPathsKept));
        return all;
    }

private:
    /// A seed, a clock or a serial number tells hands apart and means nothing, so a rule on it fits only by
    /// luck. It is known by its size, which no count in a game has, or by hardly ever repeating.
    static bool isIdentifier(const StateShape& shape) {
        constexpr double beyondAnyCount = 1e5;
        const size_t distinct = shape.numbers.size() + shape.texts.size();
        const bool huge =
            !shape.numbers.empty() &&
            std::abs(*std::next(shape.numbers.begin(), std::ssize(shape.numbers) / 2)) >= beyondAnyCount;
        return !shape.collection && (huge || (distinct >= fewestSightings && shape.repeats * 10 < distinct));
    }

    static bool isStep(std::string_view name) {
        return !name.empty() && name[0] != '$' && name.find('.') == std::string_view::npos &&
               name.size() < limits::nameBytes / (deepestPath + 1);
    }
    bool inTray(std::string_view id) const {
        const auto& arcana = view_->spec->arcana;
        return std::ranges::any_of(arcana, [&](const Effect& own) { return own.id.text() == id; });
    }

    void fields(const std::string& prefix, const RunState& state, int depth) {
        for (const auto& [name, value] : state) {
            // A table may list charms by id. A charm's own field may just be named as the charm is.
            const bool mayBeAnId = depth > 0 && !prefix.starts_with("$self");
            if (mayBeAnId && name == expandedKey("$id", *view_)) {
                note(prefix + "$id", value, depth);
                continue;
            }
            if (depth > 0 && name == expandedKey("$archetype", *view_)) {
                note(prefix + "$archetype", value, depth);
            }
            if (depth > 0 && view_->seat.place != Place::Archetype &&
                name == std::to_string(view_->seat.slot)) {
                note(prefix + "$slot", value, depth);
            }
            if (isStep(name) && !(mayBeAnId && inTray(name))) {
                note(prefix + name, value, depth);
            }
        }
    }

    void items(const std::string& path, const StateValue::List& list, StateShape& shape, int depth) {
        for (const StateValue& item : std::span(list).first(std::min(list.size(), mostValuesNoted))) {
            noteLooks(item, shape);
            const StateValue* id =
                item.as<RunState>() != nullptr ? findField(*item.as<RunState>(), "id") : nullptr;
            if (id != nullptr && *id == StateValue{std::string(expandedKey("$id", *view_))}) {
                note(path + ".$id", item, depth);
            }
        }
        if (view_->seat.place == Place::Arcanum && list.size() == view_->spec->arcana.size() && !shape.suit) {
            note(path + ".$slot", list[static_cast<size_t>(view_->seat.slot)], depth);
        }
    }

    static void noteLooks(const StateValue& value, StateShape& shape) {
        if (const auto face = faceOf(value)) {
            shape.rank = shape.rank || face->rank;
            shape.suit = shape.suit || !face->suits.empty();
        }
        const auto* text = value.as<std::string>();
        if (text != nullptr && !text->empty() && text->size() <= limits::nameBytes &&
            shape.texts.size() < mostValuesNoted) {
            shape.texts.insert(*text);
        }
    }

    void note(const std::string& path, const StateValue& value, int depth) {
        if (value.as<std::monostate>() != nullptr ||
            (shapes_.size() >= mostPathsSurveyed && !shapes_.contains(path))) {
            return;
        }
        StateShape& shape = shapes_[path];
        ++shape.seen;
        const size_t noted = shape.numbers.size() + shape.texts.size();
        noteLooks(value, shape);
        shape.flag = shape.flag || value.as<bool>() != nullptr;
        const auto* whole = value.as<int64_t>();
        if ((whole != nullptr || value.as<double>() != nullptr) && shape.numbers.size() < mostValuesNoted) {
            shape.numbers.insert(whole != nullptr ? static_cast<double>(*whole) : *value.as<double>());
        }
        shape.repeats +=
            noted < mostValuesNoted && noted == shape.numbers.size() + shape.texts.size() ? 1 : 0;
        if (const auto* list = value.as<StateValue::List>(); list != nullptr && depth < deepestPath) {
            shape.collection = true;
            items(path, *list, shape, depth + 1);
        } else if (value.as<RunState>() != nullptr && depth < deepestPath) {
            shape.collection = true;
            fields(path + ".", *value.as<RunState>(), depth + 1);
        }
    }

    const Viewpoint* view_ = nullptr;
    std::map<std::string, StateShape> shapes_;
};

} // namespace

std::vector<StateShape> surveyState(std::span<const Viewpoint> views, bool withIdentifiers) {
    constexpr size_t mostViews = 500;
    StateSurveyor surveyor;
    for (size_t i = 0; i < views.size(); i += views.size() / mostViews + 1) {
        surveyor.visit(views[i]);
    }
    return std::move(surveyor).commonest(withIdentifiers);
}

} // namespace cascade
