#include "languages.hpp"

#include <cctype>

#include "core/error.hpp"

namespace chesslens {

const Language& language_named(std::string_view code) {
  std::string wanted;
  for (const unsigned char sign : code.substr(0, code.find_first_of("-_"))) {
    if (!std::isspace(sign)) wanted += static_cast<char>(std::tolower(sign));
  }
  std::string known;
  for (const Language& language : languages) {
    if (language.code == wanted) return language;
    known.append(known.empty() ? "" : ", ").append(language.code);
  }
  throw Error(ErrorCode::invalid_argument,
              "The language must be one of " + known + ". Leave it out to have it detected.");
}

}  // namespace chesslens
