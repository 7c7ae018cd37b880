#include "lexicon.hpp"

#include "core/chess/spelling.hpp"

namespace chesslens {

const std::vector<Lexicon::Entry>& Lexicon::entries(const MoveFacts& facts) {
  std::vector<Entry>& known = entries_[facts.key()];
  if (!known.empty()) return known;
  for (const Spelling& spelling : spellings(facts, language_)) {
    int node = root;
    for (const char letter : spelling.text) {
      const auto [child, is_new] = children_.try_emplace(node * sign_count + sign_index(letter), nodes_.size());
      if (is_new) nodes_.push_back({node, sign_index(letter)});
      node = child->second;
    }
    known.push_back({node, std::exp(-spelling.cost)});
  }
  return known;
}

}  // namespace chesslens
