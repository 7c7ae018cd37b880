// The tags of a game, from text as people type it to the forms that the PGN standard asks for.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace chesslens {

// A name and its value. Of two with one name the later counts, and an empty value is no tag.
using Tags = std::vector<std::pair<std::string, std::string>>;

// A name that the standard knows takes its letter case from there. Throws `invalid-argument` for one it does not allow.
std::string tag_name(std::string_view typed);

// On one line, with a date or a result as the standard writes it. Throws `invalid-argument` for a date or result that
// is none, and for a date that could be two.
std::string tag_value(std::string_view name, std::string_view typed);

// Those that say something of the game, once each and with their values as they were given. The start position's are
// left out, and so are values that stand for "unknown".
Tags known_tags(const Tags& tags);

}  // namespace chesslens
