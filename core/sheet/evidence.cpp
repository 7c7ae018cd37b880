#include "evidence.hpp"

#include <algorithm>

#include "core/chess/spelling.hpp"

namespace chesslens {

namespace {

// A move was played, and its cell left empty, ticked or crossed out.
constexpr float unwritten_nats = 4;
constexpr float stray_mark_nats = 3;
constexpr float stray_move_nats = 12;
// Each move that a game leaves unexplained is one of some hundreds. A game that fits its cells worse than that is made
// up.
constexpr float unexplained_nats = 7;
constexpr float lost_nats = 5;

}  // namespace

Evidence::Evidence(const Copy& own, const Copy& other, std::array<Language, 2> languages, DecoderParts parts)
    : lexicons_{Lexicon(languages[0]), Lexicon(languages[1])} {
  for (const CellPair& pair : align_copies(own, other)) {
    std::vector<Testimony>& slot = slots_.emplace_back();
    for (int copy = 0; copy < 2; ++copy) {
      if (pair[copy] == no_cell) continue;
      const CellScores& scores = (copy == 0 ? own : other)[pair[copy]];
      slot.push_back({{copy, pair[copy]}, &scores, Witness(scores, lexicons_[copy], parts)});
    }
  }
  stop_nats_.resize(slots_.size() + 1);
  float later = 0;
  for (int slot = size() - 1; slot >= 0; --slot) {
    stop_nats_[slot] = later;
    for (const Testimony& cell : slots_[slot]) {
      stop_nats_[slot] += std::min(cell.witness.no_move_nats(), unexplained_nats + lost_nats);
      later += std::min(cell.witness.no_move_nats(), unexplained_nats);
    }
  }
}

bool Evidence::is_column_of(int slot, Colour colour) const {
  return std::ranges::any_of(slots_[slot],
                             [&](const Testimony& cell) { return cell.place.index % 2 == static_cast<int>(colour); });
}

float Evidence::move_nats(int slot, const MoveFacts& facts) {
  float total = 0;
  for (Testimony& cell : slots_[slot])
    total += std::min(cell.witness.written_nats(facts), cell.witness.no_move_nats() + unwritten_nats);
  return total;
}

float Evidence::stray_nats(int slot) const {
  float total = 0;
  for (const Testimony& cell : slots_[slot])
    total += std::min(cell.witness.no_move_nats() + stray_mark_nats, stray_move_nats);
  return total;
}

std::optional<CellPlace> Evidence::cell_read(int slot, const MoveFacts& facts) {
  for (Testimony& cell : slots_[slot]) {
    const bool holds_move = cell.witness.no_move_nats() > 0.5F;
    if (holds_move || cell.witness.written_nats(facts) < cell.witness.no_move_nats() + unwritten_nats)
      return cell.place;
  }
  return std::nullopt;
}

float Evidence::written_nats(int slot, const MoveFacts& facts) {
  float least = INFINITY;
  for (Testimony& cell : slots_[slot]) least = std::min(least, cell.witness.written_nats(facts));
  return least;
}

std::string Evidence::text(int slot) const {
  for (const Testimony& cell : slots_[slot]) {
    std::string text = cell.scores->best_text();
    std::erase_if(text, [](char sign) { return sign == tick_text[0] || sign == no_move_text[0]; });
    if (text.size() < 2 || cell.scores->probability_of_no_move() > 0.5) continue;
    return text.starts_with("OOO") ? "O-O-O" : text.starts_with("OO") ? "O-O" : text;
  }
  return "";
}

std::string Evidence::spelling(int slot, int copy, const MoveFacts& facts) const {
  const CellScores& cell = *(copy == 0 ? slots_[slot].front() : slots_[slot].back()).scores;
  // A misread sign must not pass for a short spelling, so the usual ones get more than their due.
  const auto weight = [&](const Spelling& spelling) {
    return cell.probability_of(spelling.text) * std::exp(-3 * spelling.nats);
  };
  return std::ranges::max(spellings(facts, lexicons_[copy].language()), {}, weight).text;
}

void Evidence::rest(int slot) {
  for (Testimony& cell : slots_[slot]) cell.witness.rest();
}

}  // namespace chesslens
