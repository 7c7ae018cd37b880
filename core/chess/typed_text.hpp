// Text as keyboards, word processors and web pages leave it. All of it is UTF-8.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace chesslens {

struct Rewrite {
  std::string_view from;
  std::string_view to;
};

// In one pass. Where several fit, the first is taken.
std::string rewritten(std::string_view text, std::span<const Rewrite> rewrites);

// With no invisible signs, and with ASCII's own for every kind of space, dash, dot and quotation mark.
std::string without_typography(std::string_view text);

// With a space for each control sign and line break, and none at either end.
std::string on_one_line(std::string_view text);

// Only ASCII's letters change.
std::string lower_case(std::string_view text);

// The separator stands only between two texts that are not empty.
void append(std::string& text, std::string_view separator, std::string_view more);

// The runs between any of the separators. None is empty.
std::vector<std::string_view> words_of(std::string_view text, std::string_view separators = " ");

constexpr std::string_view digits = "0123456789";
constexpr std::string_view letters_of_ascii = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

// False for empty text.
constexpr bool consists_of(std::string_view text, std::string_view signs) {
  return !text.empty() && text.find_first_not_of(signs) == std::string_view::npos;
}

// A letter, and then letters, digits and underscores: the name of a PGN tag or an EPD operation.
bool is_name(std::string_view text);

// As a string of PGN or EPD, which nothing in the text can end early.
std::string in_quotes(std::string_view text);

}  // namespace chesslens
