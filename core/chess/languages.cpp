#include "languages.hpp"

#include "core/error.hpp"
#include "typed_text.hpp"

namespace chesslens {

const Language& language_named(std::string_view code) {
  static constexpr auto separators = std::to_array<Rewrite>({{"_", "-"}, {" ", ""}});
  const std::string wanted = lower_case(rewritten(on_one_line(code), separators)) + '-';
  const Language* fullest = nullptr;
  std::string known;
  for (const Language& language : languages) {
    if (wanted.starts_with(lower_case(language.code) + '-') &&
        (!fullest || language.code.size() > fullest->code.size()))
      fullest = &language;
    append(known, ", ", language.code);
  }
  if (fullest) return *fullest;
  throw Error(ErrorCode::invalid_argument,
              "The language must be one of " + known + ". Leave it out to have it detected.");
}

std::string from_script(std::string_view text, const Language& language) {
  // A typist who changes keyboards within a move takes from either the letters that look the same in both.
  static constexpr auto letters = std::to_array<Rewrite>(
      {{"Кр", "Y"}, {"КР", "Y"}, {"Кp", "Y"}, {"Kр", "Y"}, {"Kp", "Y"}, {"кр", "y"}, {"К", "K"},
       {"к", "k"},  {"Ф", "I"},  {"ф", "i"},  {"Л", "M"},  {"л", "m"},  {"С", "C"},  {"с", "c"},
       {"Т", "T"},  {"т", "t"},  {"Д", "D"},  {"д", "d"},  {"Ц", "U"},  {"ц", "u"},  {"О", "O"},
       {"о", "O"},  {"а", "a"},  {"А", "A"},  {"е", "e"},  {"Е", "E"},  {"х", "x"},  {"Х", "x"}});
  return language.script == Script::cyrillic ? rewritten(text, letters) : std::string(text);
}

std::string in_script(std::string_view text, const Language& language) {
  static constexpr auto unlike_latin = std::to_array<Rewrite>({{"Y", "Кр"}, {"I", "Ф"}, {"M", "Л"}, {"U", "Ц"}});
  static constexpr auto like_latin =
      std::to_array<Rewrite>({{"K", "К"}, {"C", "С"}, {"T", "Т"}, {"D", "Д"}, {"O", "О"}});
  const std::string written = rewritten(text, unlike_latin);
  return language.script == Script::cyrillic ? rewritten(written, like_latin) : written;
}

}  // namespace chesslens
