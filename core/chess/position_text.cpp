#include "position_text.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <deque>

#include "core/error.hpp"
#include "typed_text.hpp"

namespace chesslens {

namespace {

constexpr auto npos = std::string_view::npos;
// A placement that is a rank or two short is found too, so that the message can say what is wrong with it.
constexpr int fewest_ranks_found = 6;

[[noreturn]] void refuse(const std::string& cause) {
  throw Error(ErrorCode::invalid_argument, "The FEN cannot be used: " + cause + ".");
}

// An address parts the fields with underscores, pluses or escapes. A line may have been wrapped at a slash.
std::string unescaped(std::string_view text) {
  static constexpr auto escapes =
      std::to_array<Rewrite>({{"%2F", "/"}, {"%2f", "/"}, {"%20", " "}, {"%2B", " "}, {"_", " "}, {"+", " "}});
  std::string plain;
  const std::string spaced = rewritten(without_typography(text), escapes);
  for (const std::string_view word : words_of(spaced)) {
    // A placement may end in a slash, and a bishop alone is no rank.
    const bool joins = word[0] == '/' || (plain.ends_with('/') && lower_case(word) != "b");
    plain.append(joins || plain.empty() ? "" : " ").append(word);
  }
  return plain;
}

// The first run of ranks, which may be part of an address's path. Empty if there is none.
std::string_view ranks_in(std::string_view text) {
  size_t first = 0;
  size_t last = 0;
  int count = 0;
  for (size_t start = 0; start <= text.size();) {
    size_t end = start;
    while (end < text.size() && std::isalnum(static_cast<unsigned char>(text[end])) != 0) ++end;
    const bool is_rank = consists_of(text.substr(start, end - start), "PNBRQKpnbrqk0123456789");
    if (is_rank && count++ == 0) first = start;
    if (is_rank) last = end;
    if (!is_rank || !text.substr(end).starts_with('/')) {
      if (count >= fewest_ranks_found) return text.substr(first, last - first);
      count = 0;
    }
    start = end + 1;
  }
  return {};
}

Placement placement_from(std::string_view ranks) {
  std::string squares;
  for (const char sign : ranks) {
    if (sign >= '1' && sign <= '8') {
      squares.append(sign - '0', no_piece);
    } else if (sign == '/' ? squares.size() % 9 == 8 : piece_letters.find(sign, 1) != npos) {
      squares += sign;
    } else {
      refuse("each rank must have eight squares, written with PNBRQK, pnbrqk and digits");
    }
  }
  const size_t slashes = std::erase(squares, '/');
  if (slashes != 7 || squares.size() != 64) refuse("it must have eight ranks of eight squares");
  Placement placement{};
  std::ranges::copy(squares, placement.begin());
  return placement;
}

struct Found {
  Placement placement;
  std::string_view before;
  std::string_view after;
};

Found find_placement(std::string_view text) {
  const size_t tag = lower_case(text).find("[fen ");
  const std::string_view searched = tag == npos ? text : text.substr(tag, text.find(']', tag) - tag);
  std::string_view ranks = ranks_in(searched);
  const std::string_view first_word = searched.substr(0, searched.find(' '));
  // Of a FEN with a wrong sign, the ranks on one side of it may have been found.
  if (ranks.empty() || (ranks_in(first_word).size() == ranks.size() && std::ranges::count(ranks, '/') < 7 &&
                        std::ranges::count(first_word, '/') == 7))
    ranks = first_word;
  const size_t start = ranks.data() - text.data();
  const Found found{placement_from(ranks), text.substr(0, start), text.substr(start + ranks.size())};
  const std::string_view other = ranks_in(found.after);
  if (std::ranges::count(other, '/') == 7 && other != ranks) refuse("the text has several positions, so give one");
  return found;
}

int counter_from(std::string_view field) {
  std::uint16_t value = 0;
  const auto [end, error] = std::from_chars(field.data(), field.data() + field.size(), value);
  if (error != std::errc() || end != field.data() + field.size()) refuse("its move counters must be numbers");
  return value;
}

// EPD keeps the counters among its operations.
void read_operations(std::string_view text, Setup& setup) {
  std::string unquoted;
  bool in_string = false;
  for (size_t index = 0; index < text.size(); ++index) {
    if (in_string && text[index] == '\\') {
      ++index;
    } else if (text[index] == '"') {
      in_string = !in_string;
    } else if (!in_string) {
      unquoted += text[index];
    }
  }
  const std::vector<std::string_view> words = words_of(unquoted, " ;");
  for (size_t index = 1; index < words.size(); ++index) {
    if (words[index - 1] == "hmvc") setup.quiet_plies = counter_from(words[index]);
    if (words[index - 1] == "fmvn") setup.move_number = counter_from(words[index]);
  }
}

// The fields that follow a placement, up to whatever closes the quotation, the tag or the address.
class Fields {
 public:
  // In a sentence, a word that is no field ends the FEN. Elsewhere it is a mistake.
  Fields(std::string_view text, bool in_sentence) : in_sentence_(in_sentence) {
    if (text.starts_with('/')) text.remove_prefix(1);
    for (const std::string_view word : words_of(text.substr(0, text.find_first_of("\"'`])}<>?&#.!;")), " ,"))
      words_.push_back(word);
  }

  [[nodiscard]] std::string_view at(size_t index) const { return index < words_.size() ? words_[index] : ""; }
  [[nodiscard]] bool at_counters() const { return consists_of(at(0), digits); }

  // Nothing, if the fields have run out.
  std::optional<std::string> take(bool fits, const char* rule) {
    const bool fields_follow = at(1) == "-" || consists_of(at(1), "KQkq");
    if (!fits && !words_.empty() && (!in_sentence_ || fields_follow)) refuse(rule);
    if (!fits) words_.clear();
    if (words_.empty()) return std::nullopt;
    std::string word(at(0));
    words_.pop_front();
    return word;
  }

 private:
  std::deque<std::string_view> words_;
  bool in_sentence_;
};

std::optional<Colour> turn_in_words(std::string_view text) {
  const std::string lower = lower_case(text);
  const auto says = [&](const std::string& side) {
    return lower.find(side + " to move") != npos || lower.find(side + " to play") != npos;
  };
  if (says("white") == says("black")) return std::nullopt;
  return says("white") ? Colour::white : Colour::black;
}

std::optional<Colour> take_turn(Fields& fields) {
  const std::string side = lower_case(fields.at(0));
  const bool spelled_out = (side == "white" || side == "black") && fields.at(1).find_first_not_of("KQkq-") == npos;
  if (!fields.take(side == "w" || side == "b" || spelled_out, "the side to move must be w or b")) return std::nullopt;
  return side[0] == 'b' ? Colour::black : Colour::white;
}

// Of Shredder's letters, White's come first and each side has two at most, which few words do.
bool is_castling_field(std::string_view field) {
  const size_t black = std::min(field.find_first_not_of("ABCDEFGHKQ"), field.size());
  const bool by_file = black <= 2 && field.size() - black <= 2 &&
                       (black == field.size() || consists_of(field.substr(black), "abcdefghkq"));
  return consists_of(field, "KQkq-") || (by_file && !field.empty());
}

}  // namespace

bool names_chess960(std::string_view text) {
  std::string joined = lower_case(text);
  std::erase_if(joined, [](char sign) { return sign == ' ' || sign == '-'; });
  return std::ranges::any_of(std::array{"chess960", "fischerandom", "fischerrandom", "freestyle"},
                             [&](const char* name) { return joined.find(name) != npos; });
}

Placement parse_placement(std::string_view text) { return find_placement(unescaped(text)).placement; }

Setup parse_setup(std::string_view text) {
  const std::string plain = unescaped(text);
  const auto [placement, before, after] = find_placement(plain);
  const std::optional<Colour> stated_turn = turn_in_words(plain);
  Fields fields(after, stated_turn || before.ends_with(' ') || before.ends_with(':'));
  Setup setup;
  setup.placement = placement;
  const size_t tag = lower_case(plain).find("[variant ");
  if (before.ends_with("/chess960/") || (tag != npos && names_chess960(plain.substr(tag, plain.find(']', tag) - tag))))
    setup.variant = Variant::chess960;
  setup.turn = take_turn(fields).value_or(stated_turn.value_or(Colour::white));
  if (!fields.at_counters()) {
    setup.castling =
        fields.take(is_castling_field(fields.at(0)), "castling must be some of KQkq, the rooks' files, or -");
    if (setup.castling) std::erase(*setup.castling, '-');
  }
  if (!fields.at_counters())
    setup.en_passant =
        lower_case(fields.take(fields.at(0).size() <= 2, "en passant must be a square, or -").value_or(""));
  const bool has_operations = is_name(fields.at(0)) && (after.find_first_of(";\"") != npos || is_name(fields.at(1)));
  if (has_operations) {
    read_operations(after, setup);
    return setup;
  }
  for (int* counter : {&setup.quiet_plies, &setup.move_number}) {
    if (const auto field = fields.take(fields.at_counters(), "its move counters must be numbers"))
      *counter = counter_from(*field);
  }
  return setup;
}

}  // namespace chesslens
