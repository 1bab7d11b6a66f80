#pragma once

#include "model/text/spelling.h"

#include <kainjow/mustache.hpp>

/// What the template of a hand's page is filled with. Private to this folder.
namespace cascade::page {

using Data = kainjow::mustache::data;
using Object = kainjow::mustache::object;
using List = kainjow::mustache::list;

/// The template escapes markup; this takes care of control characters.
inline Data plain(std::string_view text) { return printable(text); }

/// For a section that is left out if it has nothing to say.
inline Data optionalText(std::string_view text) {
    return text.empty() ? Data(false) : Object{{"text", plain(text)}};
}

} // namespace cascade::page
