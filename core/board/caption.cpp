#include "caption.hpp"

#include <utility>

#include "turn_words.hpp"

namespace chesslens {

namespace {

constexpr size_t most_words_of_label = 12;
constexpr size_t most_words_before_number = 2;

bool is_digit(char sign) { return sign >= '0' && sign <= '9'; }

// As in "e4" and "23.Nf3".
bool names_square(const std::string& word) {
  const auto is_square = [](char file, char rank) { return file >= 'a' && file <= 'h' && rank >= '1' && rank <= '8'; };
  return std::ranges::adjacent_find(word, is_square) != word.end();
}

// As "12", "No. 12" and "Diagram 12: Black to move" are, and "12. e4" is not.
bool is_numbered(const TextLine& line) {
  const auto& words = line.words;
  const auto number = std::ranges::find_if(words, [](const auto& word) { return std::ranges::any_of(word, is_digit); });
  if (number == words.end() || std::cmp_greater(number - words.begin(), most_words_before_number)) return false;
  const bool is_in_sentence = words[0][0] >= 'a' && words[0][0] <= 'z' && words.size() > 2;
  return !is_in_sentence &&
         std::none_of(number, number + std::min<std::ptrdiff_t>(words.end() - number, 3), names_square);
}

bool is_above(const TextLine& line) { return line.bounds.br().y <= 0; }

}  // namespace

Caption caption_in(const TextLines& lines) {
  std::vector<Colour> sides;
  const TextLine* number = nullptr;
  const TextLine* title = nullptr;
  const bool is_under_prose = std::cmp_greater_equal(std::ranges::count_if(lines, is_above), most_caption_lines);
  for (const TextLine& line : lines) {
    const std::vector<Colour> named = sides_named_to_move(line.text());
    sides.insert(sides.end(), named.begin(), named.end());
    if (line.words.empty() || line.words.size() > most_words_of_label) continue;
    if (!number && is_numbered(line)) number = &line;
    const bool is_heading = &line == lines.data() && is_above(line) && !is_under_prose && line.bounds.width < 8;
    if (!title && (is_heading || !named.empty())) title = &line;
  }
  Caption caption;
  if (const TextLine* label = number ? number : title; label && label->is_sure) caption.label = label->text();
  if (!sides.empty() && std::ranges::count(sides, sides[0]) == std::ssize(sides)) caption.turn = sides[0];
  return caption;
}

}  // namespace chesslens
