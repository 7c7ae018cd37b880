// The piece letters of each language.
#pragma once

#include <array>
#include <string_view>

namespace chesslens {

struct Language {
  std::string_view code;     // ISO 639-1
  std::string_view letters;  // pawn, knight, bishop, rook, queen, king
};

// Commonest first. Turkish Ş is an S here, as it is to the recogniser. A pawn's letter is seldom written, and is P only
// where that is no other piece's.
inline constexpr std::array<Language, 21> languages{{
    {"en", "PNBRQK"}, {"es", "PCATDR"}, {"de", " SLTDK"}, {"fr", "PCFTDR"}, {"pt", "PCBTDR"}, {"it", "PCATDR"},
    {"pl", "PSGWHK"}, {"nl", " PLTDK"}, {"tr", "PAFKVS"}, {"cs", "PJSVDK"}, {"hu", " HFBVK"}, {"sv", " SLTDK"},
    {"ro", "PCNTDR"}, {"fi", " RLTDK"}, {"ca", "PCATDR"}, {"da", " SLTDK"}, {"no", " SLTDK"}, {"nb", " SLTDK"},
    {"hr", "PSLTDK"}, {"sk", "PJSVDK"}, {"is", "PRBHDK"},
}};
inline constexpr const Language& english = languages[0];

// Takes `pt`, `PT` and `pt-BR` alike. Throws `invalid-argument` for a language that is not in the table.
const Language& language_named(std::string_view code);

}  // namespace chesslens
