#include "evidence.hpp"

#include <algorithm>

#include "core/chess/spelling.hpp"

namespace chesslens {

namespace {

// A move was played, and its cell left empty, ticked or crossed out.
constexpr float unwritten_cost = 4;
constexpr float stray_mark_cost = 3;
constexpr float stray_move_cost = 12;
// Each move that a game leaves unexplained is one of some hundreds. A game that fits its cells worse than that is made
// up.
constexpr float unexplained_cost = 7;
constexpr float lost_cost = 5;
// A table's headings may be taken for its first row. Passing them over has to cost less than making up two moves.
constexpr float heading_cost = unexplained_cost;
// A cell shows any move that it has less than this against.
constexpr float as_written_cost = 2;

}  // namespace

Evidence::Evidence(const Copy& own, const Copy& other, std::array<Language, 2> languages, DecoderParts parts,
                   std::span<const int> breaks)
    : lexicons_{Lexicon(languages[0]), Lexicon(languages[1])},
      slots_(slots_of(own, other, languages, breaks)),
      stop_cost_(slots_.size() + 1),
      illegibility_(illegibility_of(slots_)) {
  for (const Slot& slot : slots_) {
    std::vector<CellScorer>& scorers = scorers_.emplace_back();
    for (const Slot::Cell& cell : slot.cells) scorers.emplace_back(*cell.scores, lexicons_[cell.place.copy], parts);
  }
  float later = 0;
  for (int slot = size() - 1; slot >= 0; --slot) {
    stop_cost_[slot] = later;
    for (const CellScorer& scorer : scorers_[slot]) {
      stop_cost_[slot] += std::min(scorer.no_move_cost(), unexplained_cost + lost_cost);
      later += std::min(scorer.no_move_cost(), unexplained_cost);
    }
  }
}

bool Evidence::is_column_of(int slot, Colour colour) const {
  return std::ranges::any_of(slots_[slot].cells,
                             [&](const Slot::Cell& cell) { return cell.place.index % 2 == static_cast<int>(colour); });
}

float Evidence::move_cost(int slot, const MoveFacts& facts) {
  float total = 0;
  for (CellScorer& scorer : scorers_[slot])
    total += std::min(scorer.written_cost(facts), scorer.no_move_cost() + unwritten_cost);
  return total;
}

float Evidence::stray_cost(int slot) const {
  float total = 0;
  for (size_t index = 0; index < scorers_[slot].size(); ++index) {
    total += std::min(scorers_[slot][index].no_move_cost() + stray_mark_cost,
                      slots_[slot].cells[index].place.index < 2 ? heading_cost : stray_move_cost);
  }
  return total;
}

bool Evidence::keeps_place(int slot) const {
  const Slot& here = slots_[slot];
  if (!here.in_gap) return false;
  // Blank rows before the first move may be the form's, and no part of its table.
  const bool is_amid_game = !std::ranges::all_of(slots().first(slot), &Slot::is_unwritten);
  return here.is_ticked() || (is_amid_game && here.cells[0].content.blank > 0.5);
}

std::optional<CellPlace> Evidence::cell_read(int slot, const MoveFacts& facts) {
  for (size_t index = 0; index < scorers_[slot].size(); ++index) {
    CellScorer& scorer = scorers_[slot][index];
    const bool holds_move = scorer.no_move_cost() > 0.5F;
    if (holds_move || scorer.written_cost(facts) < scorer.no_move_cost() + unwritten_cost)
      return slots_[slot].cells[index].place;
  }
  return std::nullopt;
}

float Evidence::written_cost(int slot, const MoveFacts& facts) {
  float least = INFINITY;
  for (CellScorer& scorer : scorers_[slot]) least = std::min(least, scorer.written_cost(facts));
  return least;
}

float Evidence::cost_as_written(int slot, const MoveFacts& facts) const {
  if (slots_[slot].is_unwritten()) return 0;
  float least = INFINITY;
  for (const auto& [place, scores, content] : slots_[slot].cells) {
    if (!content.is_unwritten()) least = std::min(least, ink_against(*scores, facts, lexicons_[place.copy].language()));
  }
  return least;
}

std::optional<Move> Evidence::move_as_written(int slot, const Position& position) const {
  if (slots_[slot].is_unwritten()) return std::nullopt;
  std::optional<Move> best;
  double most = 0;
  for (const MoveFacts& facts : facts_of_legal_moves(position)) {
    if (cost_as_written(slot, facts) >= as_written_cost) continue;
    double probability = 0;
    for (const auto& [place, scores, content] : slots_[slot].cells)
      probability += scores->probability_of(spelling(slot, place.copy, facts));
    if (probability < most) continue;
    most = probability;
    best = facts.move;
  }
  return best;
}

std::string Evidence::text(int slot) const {
  for (const Slot::Cell& cell : slots_[slot].cells) {
    std::string text = cell.scores->best_text();
    std::erase_if(text, [](char sign) { return sign == tick_text[0] || sign == no_move_text[0]; });
    if (text.size() < 2 || cell.content.is_unwritten()) continue;
    if (text.starts_with("OO")) return text.starts_with("OOO") ? "O-O-O" : "O-O";
    return in_script(text, lexicons_[cell.place.copy].language());
  }
  return "";
}

std::string Evidence::spelling(int slot, int copy, const MoveFacts& facts) const {
  const CellScores& cell = *(copy == 0 ? slots_[slot].cells.front() : slots_[slot].cells.back()).scores;
  // A misread sign must not pass for a short spelling, so the usual ones get more than their due.
  const auto weight = [&](const Spelling& spelling) {
    return cell.probability_of(spelling.text) * std::exp(-3 * spelling.cost);
  };
  return std::ranges::max(spellings(facts, lexicons_[copy].language()), {}, weight).text;
}

void Evidence::rest(int slot) {
  for (CellScorer& scorer : scorers_[slot]) scorer.rest();
}

}  // namespace chesslens
