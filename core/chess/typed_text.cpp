#include "typed_text.hpp"

#include <algorithm>
#include <array>
#include <cctype>

namespace chesslens {

std::string rewritten(std::string_view text, std::span<const Rewrite> rewrites) {
  std::string result;
  while (!text.empty()) {
    const auto rewrite = std::ranges::find_if(rewrites, [&](const Rewrite& one) { return text.starts_with(one.from); });
    result += rewrite == rewrites.end() ? text.substr(0, 1) : rewrite->to;
    text.remove_prefix(rewrite == rewrites.end() ? 1 : rewrite->from.size());
  }
  return result;
}

std::string without_typography(std::string_view text) {
  static constexpr auto rewrites = std::to_array<Rewrite>(
      {// A byte-order mark, a soft hyphen, joiners, marks of direction, and what makes a figurine an emoji or not.
       {"\uFEFF", ""},
       {"\u00AD", ""},
       {"\u200B", ""},
       {"\u200C", ""},
       {"\u200D", ""},
       {"\u2060", ""},
       {"\u200E", ""},
       {"\u200F", ""},
       {"\uFE0E", ""},
       {"\uFE0F", ""},
       // Spaces.
       {"\t", " "},
       {"\r", " "},
       {"\n", " "},
       {"\u00A0", " "},
       {"\u2002", " "},
       {"\u2003", " "},
       {"\u2007", " "},
       {"\u2009", " "},
       {"\u200A", " "},
       {"\u202F", " "},
       {"\u2028", " "},
       {"\u2029", " "},
       {"\u3000", " "},
       // Hyphens, dashes and the minus.
       {"\u2010", "-"},
       {"\u2011", "-"},
       {"\u2012", "-"},
       {"\u2013", "-"},
       {"\u2014", "-"},
       {"\u2212", "-"},
       // Punctuation.
       {"…", "..."},
       {"“", "\""},
       {"”", "\""},
       {"„", "\""},
       {"«", "\""},
       {"»", "\""},
       {"‘", "'"},
       {"’", "'"}});
  return rewritten(text, rewrites);
}

std::string on_one_line(std::string_view text) {
  static constexpr auto breaks = std::to_array<Rewrite>({{"\u0085", " "}, {"\u2028", " "}, {"\u2029", " "}});
  std::string line = rewritten(text, breaks);
  std::ranges::replace_if(line, [](unsigned char sign) { return sign < ' ' || sign == '\x7F'; }, ' ');
  line.erase(line.find_last_not_of(' ') + 1);
  return line.erase(0, line.find_first_not_of(' '));
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  std::ranges::transform(lower, lower.begin(), [](unsigned char sign) { return std::tolower(sign); });
  return lower;
}

void append(std::string& text, std::string_view separator, std::string_view more) {
  if (!more.empty()) text.append(text.empty() ? "" : separator).append(more);
}

std::vector<std::string_view> words_of(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> words;
  for (size_t start = text.find_first_not_of(separators); start != std::string_view::npos;) {
    const size_t end = text.find_first_of(separators, start);
    words.push_back(text.substr(start, end - start));
    start = text.find_first_not_of(separators, end);
  }
  return words;
}

bool is_name(std::string_view text) {
  return consists_of(text.substr(0, 1), letters_of_ascii) &&
         std::ranges::all_of(text, [](unsigned char sign) { return std::isalnum(sign) != 0 || sign == '_'; });
}

std::string in_quotes(std::string_view text) {
  static constexpr auto escapes = std::to_array<Rewrite>({{"\\", "\\\\"}, {"\"", "\\\""}});
  return '"' + rewritten(on_one_line(text), escapes) + '"';
}

}  // namespace chesslens
