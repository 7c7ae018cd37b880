#include "turn_words.hpp"

#include <algorithm>
#include <span>
#include <string>
#include <utility>

namespace chesslens {

namespace {

using Words = std::vector<std::string>;

// All of these are parted by spaces, and spelt as `folded` leaves them.
constexpr std::string_view names_of_white =
    "white white's weiß weiss blancs blancas bianco brancas wit vit hvit hvid białe białych bílý biely beli bijeli "
    "világos beyaz белые белых білі білих";
constexpr std::string_view names_of_black =
    "black black's schwarz noirs negras nero pretas zwart svart sort czarne czarnych černý čierny crni sötét siyah "
    "черные черных чёрные чёрных чорні чорних";
constexpr std::string_view articles = "the les aux las il al as";
// What may follow a phrase with no stop between, as in "White to play and win" and "White mates in two".
constexpr std::string_view sequels = "and in first und zuerst et y e en och og i a és ve и і &";

// The star stands for a side. Articles are left out, and a hyphen ends a phrase, as in "self-mate".
constexpr auto phrases = std::to_array<std::string_view>({
    "* to move",    "* to play",   "* to mate",     "* to win",  "* to draw",   "* is to move",    "* on move",
    "* moves",      "* plays",     "* mates",       "* move",    "* turn",      "* am zug",        "* am zuge",
    "* ist am zug", "* zieht",     "* setzt matt",  "trait *",   "* jouent",    "* de jouer",      "juegan *",
    "* juegan",     "mueven *",    "* mueven",      "muove *",   "* muove",     "mossa *",         "tratto *",
    "tocca *",      "jogam *",     "* jogam",       "* aan zet", "* speelt",    "* begint",        "* drar",
    "* vid draget", "* i trekket", "* trækker",     "ruch *",    "* zaczynają", "* na posunięciu", "* na tahu",
    "* na ťahu",    "* na potezu", "* lép",         "* indul",   "* oynar",     "ход *",           "* начинают",
    "хід *",        "* починають", "* to selfmate", "* to self", "* to sui",
});

// The second of each pair is spelt as the first.
constexpr auto foldings = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"'", "’"},
    {"-", "–"},
    {"-", "—"},
    {".", "…"},
    {"ł", "Ł"},
    {"č", "Č"},
    {"ą", "Ą"},
    {"ę", "Ę"},
    {"ť", "Ť"},
    {"ё", "Ё"},
    {"і", "І"},
});

// In lower case, as far as the phrases need.
std::string folded(std::string_view line) {
  std::string text(line);
  for (const auto& [plain, other] : foldings) {
    for (size_t at = text.find(other); at != std::string::npos; at = text.find(other, at))
      text.replace(at, other.size(), plain);
  }
  for (size_t at = 0; at < text.size(); ++at) {
    const auto byte = static_cast<unsigned char>(text[at]);
    const auto lead = at > 0 ? static_cast<unsigned char>(text[at - 1]) : 0;
    // A to Z, À to Þ, and А to П.
    if ((byte >= 'A' && byte <= 'Z') || (lead == 0xC3 && byte <= 0x9E) ||
        (lead == 0xD0 && byte >= 0x90 && byte <= 0x9F))
      text[at] = static_cast<char>(byte + 0x20);
    // Р to Я.
    if (lead == 0xD0 && byte >= 0xA0 && byte <= 0xAF) text.replace(at - 1, 2, {'\xD1', static_cast<char>(byte - 0x20)});
  }
  return text;
}

Words split(std::string_view text, std::string_view stops) {
  Words parts;
  for (size_t start = 0; start < text.size();) {
    const size_t end = std::min(text.find_first_of(stops, start), text.size());
    if (end > start) parts.emplace_back(text.substr(start, end - start));
    start = end + 1;
  }
  return parts;
}

bool is_among(std::string_view list, const std::string& word) {
  return (' ' + std::string(list) + ' ').find(' ' + word + ' ') != std::string::npos;
}

bool opens_with(const Words& clause, const Words& phrase, std::string_view names) {
  const auto fits = [&](const std::string& word, const std::string& wanted) {
    return wanted == "*" ? is_among(names, word) : word == wanted;
  };
  return clause.size() >= phrase.size() && std::ranges::equal(std::span(clause).first(phrase.size()), phrase, fits) &&
         (clause.size() == phrase.size() || is_among(sequels, clause[phrase.size()]));
}

}  // namespace

std::vector<Colour> sides_named_to_move(std::string_view line) {
  std::vector<Colour> sides;
  for (const std::string& text : split(folded(line), ".,:;!?()[]-/|*0123456789")) {
    Words clause = split(text, " ");
    std::erase_if(clause, [](const std::string& word) { return is_among(articles, word); });
    for (const std::string_view phrase : phrases) {
      if (opens_with(clause, split(phrase, " "), names_of_white)) sides.push_back(Colour::white);
      if (opens_with(clause, split(phrase, " "), names_of_black)) sides.push_back(Colour::black);
    }
  }
  return sides;
}

}  // namespace chesslens
