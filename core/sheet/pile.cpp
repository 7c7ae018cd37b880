#include "pile.hpp"

#include <algorithm>

#include "follower.hpp"

namespace chesslens {

namespace {

// A later page that is read as a first one seldom gives so many.
constexpr size_t least_plies_of_first_page = 8;
// Fewer are shared by games that merely open alike.
constexpr size_t least_cells_of_copies = 12;
constexpr float least_agreement_of_copies = 0.7;
constexpr size_t least_shared_first_plies = 4;
// In nats. A pile offers many games for a page to fit by chance, and most pages lie just after their game's.
constexpr float least_fit = 3;
constexpr float cost_per_page_between = 0.5;
constexpr float far_page_cost = 5;
// For a page whose numbers go on from a game's, and against one whose numbers are rows away.
constexpr float number_weight = 5;
constexpr int max_rows_lost = 2;
// The nearest. Each takes a search.
constexpr size_t max_chains_tried = 30;

// One player's pages.
struct Chain {
  std::vector<int> pages;
  Follower follower;
  NumberRange numbers;  // of its last page
};

bool begins_game(const PilePage& page) {
  const auto written = static_cast<size_t>(
      std::ranges::count_if(page.cells, [](const CellScores& cell) { return CellContent(cell).is_sure(); }));
  // A player may begin a game on a form's second side, but a few moves that happen to be legal do not show it.
  if (page.numbers.first > 1) return page.game.size() >= least_plies_of_first_page;
  return !page.game.empty() && page.game.size() >= std::min(least_plies_of_first_page, written);
}

bool are_copies(const PilePage& a, const PilePage& b) {
  // Lining the cells up is too slow for every pair of a pile.
  size_t shared = 0;
  for (size_t ply = 0; ply < std::min({a.game.size(), b.game.size(), least_plies_of_first_page}); ++ply)
    shared += a.game[ply].move == b.game[ply].move;
  return shared >= least_shared_first_plies && std::min(a.cells.size(), b.cells.size()) >= least_cells_of_copies &&
         tell_of_one_game(a.cells, b.cells, least_agreement_of_copies);
}

float distance_cost(const Chain& chain, int page) {
  const int between = page - chain.pages.back() - 1;
  return between < 0 ? far_page_cost : std::min(cost_per_page_between * static_cast<float>(between), far_page_cost);
}

float number_fit(const Chain& chain, const PilePage& page) {
  const std::optional<int> between = chain.numbers.rows_before(page.numbers);
  if (between == 0) return number_weight;
  return std::abs(between.value_or(0)) > max_rows_lost ? -number_weight : 0;
}

// The chain that the page goes on with, if any.
Chain* continued(std::vector<Chain*> chains, int page, const PilePage& content) {
  std::ranges::stable_sort(chains, {}, [&](const Chain* chain) { return std::abs(chain->pages.back() - page); });
  chains.resize(std::min(chains.size(), max_chains_tried));
  Chain* best = nullptr;
  float best_fit = least_fit;
  for (Chain* chain : chains) {
    const float fit = chain->follower.fit(content.cells) + number_fit(*chain, content) - distance_cost(*chain, page);
    if (fit <= best_fit) continue;
    best = chain;
    best_fit = fit;
  }
  return best;
}

std::vector<SheetGroup> with_copies_paired(const std::vector<Chain>& chains, std::span<const PilePage> pile) {
  std::vector<SheetGroup> groups;
  for (const Chain& chain : chains) {
    const auto first_copy = std::ranges::find_if(groups, [&](const SheetGroup& group) {
      return group.other_copy.empty() && are_copies(pile[group.pages[0]], pile[chain.pages[0]]);
    });
    if (first_copy == groups.end()) {
      groups.push_back({chain.pages});
    } else {
      first_copy->other_copy = chain.pages;
    }
  }
  return groups;
}

}  // namespace

Task<std::vector<SheetGroup>> group_pages(std::span<const PilePage> pile, const MovePrior& prior, Pause& pause) {
  std::vector<Chain> chains;
  std::vector<int> loose;
  for (int index = 0; index < std::ssize(pile); ++index) {
    const PilePage& page = pile[index];
    if (begins_game(page)) {
      chains.push_back({{index}, {position_after(page.start, page.game), page.language, prior}, page.numbers});
    } else {
      loose.push_back(index);
    }
  }
  // A third page may lie before the second, so the chains that have grown are offered the loose pages again.
  std::vector<Chain*> open;
  open.reserve(chains.size());
  for (Chain& chain : chains) open.push_back(&chain);
  while (!open.empty()) {
    std::vector<Chain*> grown;
    for (const int page : std::exchange(loose, {})) {
      Chain* chain = continued(open, page, pile[page]);
      co_await pause.wait();
      if (chain == nullptr) {
        loose.push_back(page);
        continue;
      }
      chain->pages.push_back(page);
      chain->follower.follow(pile[page].cells);
      chain->numbers = pile[page].numbers;
      grown.push_back(chain);
    }
    open = std::move(grown);
  }
  std::vector<SheetGroup> groups = with_copies_paired(chains, pile);
  for (const int page : loose) groups.push_back({{page}});
  std::ranges::sort(groups, {}, [](const SheetGroup& group) { return group.pages[0]; });
  co_return groups;
}

}  // namespace chesslens
