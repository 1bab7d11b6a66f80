#include "recorder/json/json_writer.h"
#include "recorder/json/rule_json.h"

namespace cascade {
namespace {

void writeNames(JsonWriter& out, std::string_view name, const std::vector<Name>& names) {
    if (names.size() == 1 && name != "cycle") {
        out.member(name, names[0].text());
    } else if (!names.empty()) {
        out.key(name).array(names, [](Name own) { return own.text(); });
    }
}

void writeMove(JsonWriter& out, const Law& law, const Move& move) {
    const std::string_view sets = contains(handFactNames, law.state.text()) ? "is" : "becomes";
    out.beginObject();
    if (!move.when.always()) {
        writeMember(out, "when", move.when);
    }
    if (!move.oneOf.empty()) {
        writeNames(out, sets, move.oneOf);
    } else if (move.keeps == 0) {
        move.amount.per ? writeMember(out, sets, move.amount)
                        : void(out.member(sets, law.valueOf(move.amount.base)));
    } else if (move.keeps == 1 && !move.amount.per && move.amount.base < 0) {
        out.member("loses", -move.amount.base);
    } else {
        if (move.keeps != 1) {
            out.member("times", move.keeps);
        }
        if (move.keeps == 1 || move.amount != Amount()) {
            writeMember(out, "gains", move.amount);
        }
    }
    writeNames(out, "yieldsTo", move.yieldsTo);
    out.endObject();
}

void writeLaw(JsonWriter& out, const Law& law) {
    out.beginObject();
    writeNames(out, "cycle", law.cycle);
    if (law.isFlag) {
        out.member("flag", true);
    }
    for (const auto& [name, number] : {std::pair("starts", law.starts), {"absent", law.absent}}) {
        if (number) {
            out.member(name, law.valueOf(*number));
        }
    }
    out.key("moves").beginArray();
    for (const Move& move : law.moves) {
        writeMove(out, law, move);
    }
    out.endArray();
    for (const auto& [name, where] : {std::pair("rebought", law.rebought), {"unchecked", law.unchecked}}) {
        if (where) {
            where->always() ? void(out.member(name, true)) : writeMember(out, name, *where);
        }
    }
    out.endObject();
}

} // namespace

std::string lawsJson(std::span<const LawPtr> laws) {
    std::string text;
    JsonWriter out(text, JsonStyle::Readable);
    out.beginObject();
    for (const LawPtr& law : laws) {
        writeLaw(out.key(law->state.text()), *law);
    }
    out.endObject();
    return text;
}

} // namespace cascade
