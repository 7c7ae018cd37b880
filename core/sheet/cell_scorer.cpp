#include "cell_scorer.hpp"

#include <algorithm>

namespace chesslens {

namespace {

// The recogniser is too sure of itself on hands that it has not seen.
constexpr float ctc_power = 0.7;
constexpr float lexicon_weight = 0.1;
// The player wrote another move altogether.
constexpr float unrelated_cost = 11;

}  // namespace

CellScorer::CellScorer(const CellScores& scores, Lexicon& lexicon, DecoderParts parts)
    : scores_(&scores), lexicon_(&lexicon), parts_(parts) {
  const std::string text = scores.best_text();
  for (const char sign : text.substr(0, DistanceRow::max_signs)) read_.push_back(sign_index(sign));
  best_probability_ = std::max(scores.probability_of(text), scores.probability_of_no_move());
  no_move_cost_ = -ctc_power * static_cast<float>(std::log(scores.probability_of_no_move() / best_probability_));
}

int CellScorer::prefix_at(int node) {
  if (prefix_of_node_[node] < 0) {
    const auto [parent, sign] = lexicon_->nodes()[node];
    if (node == Lexicon::root) {
      prefixes_.push_back({CtcPrefix(*scores_), DistanceRow(read_)});
    } else {
      const int before = prefix_at(parent);
      prefixes_.push_back({{*scores_, prefixes_[before].ctc, sign}, {read_, prefixes_[before].distance, sign}});
    }
    prefix_of_node_[node] = static_cast<int>(prefixes_.size()) - 1;
  }
  return prefix_of_node_[node];
}

float CellScorer::likelihood(int node) {
  const int index = prefix_at(node);
  Prefix& prefix = prefixes_[index];
  if (prefix.likelihood < 0) {
    // The two fail in different ways, so either may speak for a spelling.
    const float by_ctc = std::pow(static_cast<float>(prefix.ctc.probability() / best_probability_), ctc_power);
    const float by_lexicon = std::exp(-prefix.distance.cost(read_));
    prefix.likelihood = !parts_.ctc ? by_lexicon : by_ctc + (parts_.lexicon ? lexicon_weight * by_lexicon : 0);
  }
  return prefix.likelihood;
}

float CellScorer::written_cost(const MoveFacts& facts) {
  const auto [known, is_new] = move_cost_.try_emplace(facts.key());
  if (is_new) {
    const std::vector<Lexicon::Entry>& entries = lexicon_->entries(facts);
    prefix_of_node_.resize(lexicon_->nodes().size(), -1);
    float total = std::exp(-unrelated_cost);
    for (const auto& [node, weight] : entries) total += weight * likelihood(node);
    known->second = -std::log(total);
  }
  return known->second;
}

void CellScorer::rest() {
  prefixes_ = std::vector<Prefix>();
  prefix_of_node_ = std::vector<int>();
}

}  // namespace chesslens
