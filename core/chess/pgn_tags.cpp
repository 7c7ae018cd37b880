#include "pgn_tags.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <map>
#include <optional>

#include "core/error.hpp"
#include "typed_text.hpp"

namespace chesslens {

namespace {

constexpr std::array known_names{
    "Event",       "Site",        "Date",    "Round",   "White",     "Black",     "Result",    "Annotator", "BlackElo",
    "BlackTeam",   "BlackTitle",  "Board",   "ECO",     "EventDate", "FEN",       "Opening",   "Section",   "SetUp",
    "Termination", "TimeControl", "UTCDate", "Variant", "WhiteElo",  "WhiteTeam", "WhiteTitle"};
constexpr std::array<std::string_view, 12> month_names{"january",   "february", "march",    "april",
                                                       "may",       "june",     "july",     "august",
                                                       "september", "october",  "november", "december"};
// A browser's date field takes up to six.
constexpr size_t most_year_digits = 6;

[[noreturn]] void refuse(std::string_view typed, std::string_view rule) {
  throw Error(ErrorCode::invalid_argument, in_quotes(typed) + ' ' + std::string(rule));
}

std::string result_from(std::string_view typed) {
  static constexpr auto signs = std::to_array<Rewrite>({{" ", ""},
                                                        {":", "-"},
                                                        {"½", "1/2"},
                                                        {"0.5", "1/2"},
                                                        {"0,5", "1/2"},
                                                        {".5", "1/2"},
                                                        {"draw", "1/2"},
                                                        {"=", "1/2"},
                                                        {"?", "*"}});
  std::string text = rewritten(lower_case(without_typography(typed)), signs);
  if (text == "1/2") return "1/2-1/2";
  if (text != "1-0" && text != "0-1" && text != "1/2-1/2" && text != "*")
    refuse(typed, "is no result. Give 1-0, 0-1, 1/2-1/2 or *.");
  return text;
}

// A part that is not known is 0, and one that is no number -1.
int number_from(std::string_view part, size_t most_digits) {
  if (consists_of(part, "?")) return 0;
  if (!consists_of(part, digits) || part.size() > most_digits) return -1;
  return std::stoi(std::string(part));
}

std::optional<int> month_named(std::string_view part) {
  const auto name = std::ranges::find_if(month_names, [&](std::string_view full) { return full.starts_with(part); });
  return part.size() >= 3 && name != month_names.end() ? std::optional(name - month_names.begin() + 1) : std::nullopt;
}

// Year, month and day, of which the later ones may be missing.
std::vector<std::string> parts_of_date(std::string_view typed) {
  std::string text = lower_case(without_typography(typed));
  // A time of day follows a space, or ISO 8601's T.
  if (const size_t colon = text.find(':'); colon != std::string::npos)
    text.erase(std::min(text.find_last_of(" t", colon), text.size()));
  if (text.size() == 8 && consists_of(text, digits)) return {text.substr(0, 4), text.substr(4, 2), text.substr(6)};
  std::vector<std::string> parts;
  std::optional<size_t> named_month;
  for (std::string_view word : words_of(text, " .,-/")) {
    for (const std::string_view ordinal : {"st", "nd", "rd", "th"}) {
      if (word.ends_with(ordinal) && consists_of(word.substr(0, word.size() - 2), digits)) word.remove_suffix(2);
    }
    const std::optional<int> month = month_named(word);
    if (month) named_month = parts.size();
    parts.push_back(month ? std::to_string(*month) : std::string(word));
  }
  if (parts.empty() || parts[0].size() >= 4) return parts;
  std::ranges::reverse(parts);
  if (parts.size() != 3) return parts;
  const auto [second, first] = std::pair{number_from(parts[1], 2), number_from(parts[2], 2)};
  // With dots the day comes first everywhere. With slashes or dashes, the United States put the month there.
  const bool may_be_either = !named_month && text.find('.') == std::string::npos;
  if (may_be_either && first != second && std::min(first, second) > 0 && std::max(first, second) <= 12)
    refuse(typed, "could have the day or the month first. Write the date as in 2024-03-09.");
  if (named_month == 0 || (may_be_either && second > 12)) std::swap(parts[1], parts[2]);
  return parts;
}

int days_in(int month, int year) {
  if (month == 2) return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) ? 29 : 28;
  return month == 4 || month == 6 || month == 9 || month == 11 ? 30 : 31;
}

std::string padded(int number, size_t length) {
  const std::string text = number == 0 ? "" : std::to_string(number);
  return std::string(length - std::min(text.size(), length), number == 0 ? '?' : '0') + text;
}

std::string date_from(std::string_view typed) {
  std::vector<std::string> parts = parts_of_date(typed);
  const bool has_year = !parts.empty() && parts.size() <= 3 && (parts[0].size() >= 4 || parts[0] == "?");
  parts.resize(3, "?");
  const int year = number_from(parts[0], most_year_digits);
  const int month = number_from(parts[1], 2);
  const int day = number_from(parts[2], 2);
  if (!has_year || std::min({year, month, day}) < 0 || month > 12 || day > days_in(month, year))
    refuse(typed, "is no date. Write it as in 2024-03-09, with all of the year.");
  return padded(year, 4) + '.' + padded(month, 2) + '.' + padded(day, 2);
}

}  // namespace

std::string tag_name(std::string_view typed) {
  std::string name = on_one_line(typed);
  if (!is_name(name)) refuse(typed, "cannot name a tag. Use letters, digits and underscores, as in WhiteElo.");
  const auto known =
      std::ranges::find_if(known_names, [&](const char* one) { return lower_case(one) == lower_case(name); });
  return known == known_names.end() ? name : *known;
}

std::string tag_value(std::string_view name, std::string_view typed) {
  std::string value = on_one_line(typed);
  if (value.empty()) return value;
  if (name == "Result") return result_from(value);
  return name == "Date" || name == "EventDate" || name == "UTCDate" ? date_from(value) : value;
}

Tags known_tags(const Tags& tags) {
  std::map<std::string, std::string> by_name;
  for (const auto& [name, value] : tags) by_name[tag_name(name)] = on_one_line(value);
  std::erase_if(by_name, [](const auto& tag) {
    return tag.first == "FEN" || tag.first == "SetUp" || tag.second.find_first_not_of("?.*") == std::string::npos;
  });
  return {by_name.begin(), by_name.end()};
}

}  // namespace chesslens
