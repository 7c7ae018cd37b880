// Every spelling of the moves that have been asked about, in one language, as a trie.
#pragma once

#include <unordered_map>

#include "cell_scores.hpp"
#include "core/chess/san.hpp"

namespace chesslens {

class Lexicon {
 public:
  struct Node {
    int parent;
    int sign;
  };
  struct Entry {
    int node;
    float weight;  // how readily the move is written so
  };
  static constexpr int root = 0;

  explicit Lexicon(const Language& language) : language_(language) {}

  const std::vector<Entry>& entries(const MoveFacts& facts);
  [[nodiscard]] const Language& language() const { return language_; }
  [[nodiscard]] const std::vector<Node>& nodes() const { return nodes_; }

 private:
  Language language_;
  std::vector<Node> nodes_{{root, ctc_blank}};
  std::unordered_map<int, int> children_;
  std::unordered_map<std::uint32_t, std::vector<Entry>> entries_;
};

}  // namespace chesslens
