// The piece letters of each language.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace chesslens {

enum class Script : std::uint8_t { latin, cyrillic };

struct Language {
  std::string_view code;     // ISO 639-1, and the script where a language has two
  std::string_view letters;  // pawn, knight, bishop, rook, queen, king
  Script script = Script::latin;
};

// A piece is one ASCII capital here, as it is one sign to the recogniser. Turkish Ş is an S. A Cyrillic letter is the
// Latin one that it is written like, or else one that no language uses: I is Ф, M is Л, U is Ц and Y is Кр.
// A pawn's letter is seldom written, and is P only where that is no other piece's.
inline constexpr auto languages = std::to_array<Language>({
    // Commonest first.
    {"en", "PNBRQK"},
    {"es", "PCATDR"},
    {"de", " SLTDK"},
    {"fr", "PCFTDR"},
    {"pt", "PCBTDR"},
    {"it", "PCATDR"},
    {"pl", "PSGWHK"},
    {"nl", " PLTDK"},
    {"tr", "PAFKVS"},
    {"cs", "PJSVDK"},
    {"hu", " HFBVK"},
    {"sv", " SLTDK"},
    {"ro", "PCNTDR"},
    {"fi", " RLTDK"},
    {"ru", " KCMIY", Script::cyrillic},
    {"uk", " KCTIY", Script::cyrillic},
    {"sr", " CMTDK", Script::cyrillic},
    {"bg", " KOTDU", Script::cyrillic},
    {"ca", "PCATDR"},
    {"da", " SLTDK"},
    {"no", " SLTDK"},
    {"nb", " SLTDK"},
    {"hr", "PSLTDK"},
    {"sk", "PJSVDK"},
    {"is", "PRBHDK"},
    {"et", "PROVLK"},
    {"sr-Latn", "PSLTDK"},
});
inline constexpr const Language& english = languages[0];

// Takes `pt`, `PT` and `pt-BR` alike. Throws `invalid-argument` for a language that is not in the table.
const Language& language_named(std::string_view code);

// From the language's own script to the letters of the table, and back. Letter case is kept.
std::string from_script(std::string_view text, const Language& language);
std::string in_script(std::string_view text, const Language& language);

}  // namespace chesslens
