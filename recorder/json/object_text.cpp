#include "recorder/json/object_text.h"

#include "recorder/json/json_values.h"
#include "recorder/json/json_writer.h"

#include <fmt/format.h>

namespace cascade {
namespace {

constexpr std::string_view jsonSpace = " \t\r\n";

/// The parser checks and unescapes, but does not say where things are.
std::vector<MemberSpan> memberSpans(std::string_view object) {
    std::vector<MemberSpan> members;
    MemberSpan member;
    int depth = 0;
    for (size_t at = 0; at < object.size(); ++at) {
        const char c = object[at];
        if (c == '"') {
            member.key = depth == 1 && member.value == 0 ? at : member.key;
            for (++at; object[at] != '"'; ++at) {
                at += object[at] == '\\' ? 1 : 0;
            }
        } else if (depth == 1 && c == ':') {
            member.value = object.find_first_not_of(jsonSpace, at + 1);
        } else if (depth == 1 && member.value != 0 && (c == ',' || c == '}')) {
            member.end = object.find_last_not_of(jsonSpace, at - 1) + 1;
            members.push_back(std::exchange(member, {}));
        }
        depth += (c == '{' || c == '[' ? 1 : 0) - (c == '}' || c == ']' ? 1 : 0);
    }
    return members;
}

} // namespace

ObjectText::ObjectText(std::string_view text) : text_(text), members_(memberSpans(text)) {}

std::optional<MemberSpan> ObjectText::find(std::string_view name) const {
    static thread_local simdjson::dom::parser parser;
    std::optional<MemberSpan> found;
    for (const MemberSpan& member : members_) {
        const std::string_view key =
            text_.substr(member.key, text_.rfind('"', member.value - 1) + 1 - member.key);
        if (json::asString(json::parse(parser, key)) == name && (!found || valueOf(*found) == "null")) {
            found = member;
        }
    }
    return found;
}

std::string ObjectText::newLine() const {
    for (auto member = members_.rbegin(); member != members_.rend(); ++member) {
        const std::string_view gap = gapBefore(*member);
        if (const size_t feed = gap.rfind('\n'); feed != std::string_view::npos) {
            return std::string(gap.substr(feed > 0 && gap[feed - 1] == '\r' ? feed - 1 : feed));
        }
    }
    return {};
}

std::string ObjectText::with(std::string_view name, std::string_view value) const {
    std::string edited(text_);
    if (const auto member = find(name)) {
        return edited.replace(member->value, member->end - member->value, value);
    }
    const std::string line = newLine();
    const std::string added =
        fmt::format("{}{}:{}{}", line, jsonString(name), line.empty() ? "" : " ", value);
    return members_.empty() ? edited.insert(edited.find('{') + 1, added)
                            : edited.insert(members_.back().end, "," + added);
}

std::string ObjectText::without(std::string_view name) const {
    const auto member = find(name);
    if (!member) {
        return std::string(text_);
    }
    const auto at = std::ranges::find(members_, member->key, &MemberSpan::key);
    const size_t start = at != members_.begin() ? std::prev(at)->end : at->key;
    const size_t end = at == members_.begin() && members_.size() > 1 ? std::next(at)->key : at->end;
    return std::string(text_).erase(start, end - start);
}

std::string_view ObjectText::gapBefore(MemberSpan member) const {
    const size_t start = text_.find_last_not_of(jsonSpace, member.key - 1) + 1;
    return text_.substr(start, member.key - start);
}

} // namespace cascade
