#include "search.hpp"

#include <algorithm>

namespace chesslens {

namespace {

constexpr float window_nats = 20;  // a game this far behind the best is dropped, however wide the beam
constexpr float left_out_nats = 8;
constexpr float reply_left_out_nats = 1;  // a move and its reply tend to go missing together
constexpr float confirmed_left_out_nats = 8;
// A move that the user had to give is one whose ink misleads.
constexpr float max_confirmed_ink_nats = 7;
constexpr float written_twice_nats = 5;
constexpr float swapped_nats = 8;
constexpr float wrong_column_nats = 0.4;
// The least that a slot costs in practice. It spares trying moves that were left out while the cells read well.
constexpr float cheapest_step_nats = 1;
constexpr int share_of_beam_left_out = 4;

struct Game {
  Position position;
  std::array<std::optional<MoveFacts>, 2> last;  // the latest first
  int ply = 0;
  int left_out = 0;      // moves since the last slot
  bool swapped = false;  // it took the next slot early, and owes the one before
  float nats = 0;
  int node = 0;
};

struct Offer {
  const Game* game;
  float total;
  std::optional<MoveFacts> facts;
  int slot;
  bool swaps = false;
};

// Keeps the best offers without sorting all that are made.
class Offers {
 public:
  explicit Offers(int width) : room_(2 * static_cast<size_t>(width)) {}

  [[nodiscard]] float cutoff() const { return cutoff_; }

  void add(const Offer& offer) {
    if (offer.total >= cutoff_) return;
    cutoff_ = std::min(cutoff_, offer.total + window_nats);
    all_.push_back(offer);
    if (all_.size() < 2 * room_) return;
    const auto last = all_.begin() + static_cast<int>(room_);
    std::ranges::nth_element(all_, last, {}, &Offer::total);
    cutoff_ = std::min(cutoff_, last->total);
    all_.erase(last, all_.end());
  }

  std::vector<Offer> best_first(float limit) && {
    std::erase_if(all_, [&](const Offer& offer) { return offer.total > std::min(limit, cutoff_); });
    std::ranges::stable_sort(all_, {}, &Offer::total);
    return std::move(all_);
  }

 private:
  size_t room_;  // more than the beam, since offers that reach one position merge
  float cutoff_ = INFINITY;
  std::vector<Offer> all_;
};

class Search {
 public:
  Search(Evidence& evidence, const MovePrior& prior, const Given& given, int width, DecoderParts parts)
      : evidence_(evidence), prior_(prior), given_(given), width_(width), parts_(parts) {}

  GameLattice run() && {
    std::vector<Game> beam{{given_.start, {}}};
    add_node(beam[0], 0);
    for (int slot = 0; slot < evidence_.size() && !beam.empty(); ++slot) {
      Offers next(width_);
      // Offers point into these, and moving a vector leaves its games where they are.
      std::vector<std::vector<Game>> rounds;
      while (!beam.empty()) {
        const int few = 1 + width_ / share_of_beam_left_out;
        Offers left_out(few);
        for (const Game& game : rounds.emplace_back(std::move(beam))) extend(game, slot, next, left_out);
        beam = accept(std::move(left_out).best_first(next.cutoff() - cheapest_step_nats), slot, few);
      }
      beam = accept(std::move(next).best_first(INFINITY), slot + 1, width_);
      if (slot > 0) evidence_.rest(slot - 1);
    }
    return std::move(lattice_);
  }

 private:
  [[nodiscard]] int confirmed_to_come(const Game& game) const {
    return std::max(0, static_cast<int>(given_.confirmed.size()) - game.ply);
  }

  void add_node(Game& game, int next_slot) {
    const float owed = confirmed_left_out_nats * static_cast<float>(confirmed_to_come(game));
    const bool makes_up_last_move = game.left_out > 0 && game.ply > static_cast<int>(given_.confirmed.size());
    const float stop_nats = game.swapped || makes_up_last_move ? INFINITY : evidence_.stop_nats(next_slot) + owed;
    game.node = static_cast<int>(lattice_.nodes.size());
    lattice_.nodes.push_back({next_slot, stop_nats});
    lattice_.best_nats = std::min(lattice_.best_nats, game.nats + stop_nats);
  }

  void pass_over(const Game& game, int slot, Offers& next) {
    float nats = evidence_.stray_nats(slot);
    for (const auto& facts : game.last) {
      if (facts) nats = std::min(nats, written_twice_nats + evidence_.move_nats(slot, *facts));
    }
    next.add({&game, game.nats + nats, std::nullopt, slot});
  }

  void extend(const Game& game, int slot, Offers& next, Offers& left_out) {
    const bool is_confirmed = confirmed_to_come(game) > 0;
    if (game.nats >= next.cutoff() || (given_.ended && !is_confirmed)) return;
    const bool may_slip = parts_.slips && !game.swapped;
    if (may_slip && game.left_out == 0) pass_over(game, slot, next);

    const Position& position = game.position;
    const std::vector<MoveFacts> moves =
        is_confirmed ? std::vector{facts_of(position, given_.confirmed[game.ply])} : facts_of_legal_moves(position);
    const auto move_of = [](const std::optional<MoveFacts>& facts) {
      return facts ? std::optional(facts->move) : std::nullopt;
    };
    const std::vector<float> priors =
        is_confirmed ? std::vector{0.0F} : prior_.nats(position, {move_of(game.last[0]), move_of(game.last[1])}, moves);

    const int own_slot = game.swapped ? slot - 1 : slot;
    const float column_nats = game.swapped || evidence_.is_column_of(slot, position.turn) ? 0 : wrong_column_nats;
    const bool may_swap =
        may_slip && game.left_out == 0 && position.turn == Colour::white && slot + 1 < evidence_.size();
    const bool may_leave_out = may_slip && (is_confirmed || game.left_out < 2);
    const float absent_nats = is_confirmed         ? confirmed_left_out_nats
                              : game.left_out == 0 ? left_out_nats
                                                   : reply_left_out_nats;
    for (size_t index = 0; index < moves.size(); ++index) {
      const MoveFacts& facts = moves[index];
      const float nats = game.nats + priors[index];
      if (nats >= next.cutoff()) continue;
      const float ink_nats =
          std::min(evidence_.move_nats(own_slot, facts), is_confirmed ? max_confirmed_ink_nats : INFINITY);
      next.add({&game, nats + column_nats + ink_nats, facts, own_slot});
      if (may_swap && nats + swapped_nats < next.cutoff()) {
        next.add({&game, nats + swapped_nats + evidence_.move_nats(slot + 1, facts), facts, slot + 1, true});
      }
      if (may_leave_out && nats + absent_nats < next.cutoff())
        left_out.add({&game, nats + absent_nats, facts, GameLattice::no_slot});
    }
  }

  std::vector<Game> accept(const std::vector<Offer>& offers, int next_slot, int width) {
    std::vector<Game> games;
    std::unordered_map<std::uint64_t, int> nodes;
    for (const Offer& offer : offers) {
      Game game = *offer.game;
      if (offer.facts) {
        game.position = game.position.after(offer.facts->move);
        game.last = {offer.facts, game.last[0]};
        ++game.ply;
      }
      game.left_out = offer.slot == GameLattice::no_slot ? game.left_out + 1 : 0;
      game.swapped = offer.swaps;
      game.nats = offer.total;
      const std::uint64_t key = game.position.hash() + 2 * static_cast<std::uint64_t>(game.ply) + game.swapped;
      if (!nodes.contains(key)) {
        if (static_cast<int>(games.size()) == width) continue;
        add_node(game, next_slot);
        nodes[key] = games.emplace_back(game).node;
      }
      lattice_.edges.push_back({offer.game->node, nodes[key], offer.total - offer.game->nats,
                                offer.facts ? std::optional(offer.facts->move) : std::nullopt, offer.slot});
    }
    return games;
  }

  Evidence& evidence_;
  const MovePrior& prior_;
  const Given& given_;
  int width_;
  DecoderParts parts_;
  GameLattice lattice_;
};

}  // namespace

GameLattice search_games(Evidence& evidence, const MovePrior& prior, const Given& given, int width,
                         DecoderParts parts) {
  return Search(evidence, prior, given, width, parts).run();
}

}  // namespace chesslens
