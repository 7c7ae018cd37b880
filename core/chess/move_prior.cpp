#include "move_prior.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <stdexcept>

namespace chesslens {

namespace {

constexpr float nats_per_unit = 0.001;
// The model has the say of this many games against the book, and never less than its least share: club players stray.
constexpr float model_games = 8;
constexpr float least_model_share = 0.15;

// The cheapest kind of piece with which a side attacks each square.
struct Control {
  Control(const Position& position, Colour colour) {
    for (int kind = pawn; kind <= king; ++kind) {
      for (Squares pieces = position.pieces(colour, static_cast<Kind>(kind)); pieces;) {
        const Squares attacked = position.attacks_from(pop_square(pieces));
        twice |= once & attacked;
        once |= attacked;
      }
      up_to[kind] = once;
    }
  }
  [[nodiscard]] int cheapest(int square) const {
    int kind = once & bit(square) ? pawn : no_kind;
    while (kind < no_kind && !(up_to[kind] & bit(square))) ++kind;
    return kind;
  }
  std::array<Squares, 6> up_to{};
  Squares once = 0;
  Squares twice = 0;
};

// Numbers each combination of values, in a table of its own after those before it.
class FeatureList {
 public:
  struct Value {
    int value;
    int count;
  };
  void add(std::initializer_list<Value> values) {
    int index = 0;
    int size = 1;
    for (const auto [value, count] : values) {
      index = index * count + value;
      size *= count;
    }
    features[filled_++] = start_ + index;
    start_ += size;
  }
  MoveFeatures features{};

 private:
  int filled_ = 0;
  int start_ = 0;
};

int steps_between(int a, int b) { return std::max(std::abs(a % 8 - b % 8), std::abs(a / 8 - b / 8)); }

}  // namespace

std::vector<MoveFeatures> move_features(const Position& position, const RecentMoves& recent,
                                        std::span<const MoveFacts> moves) {
  const Colour enemy = opponent(position.turn);
  const Control ours(position, position.turn);
  const Control theirs(position, enemy);
  const int men = std::popcount(position.occupied());
  const FeatureList::Value phase{position.move_number <= 10 ? 0 : 1 + (men <= 24) + (men <= 14), 4};
  const int flip = position.turn == Colour::white ? 0 : 56;
  const int their_king = std::countr_zero(position.pieces(enemy, king));
  const Squares just_threatened = recent.last ? position.attacks_from(recent.last->to) : 0;

  std::vector<MoveFeatures> all;
  all.reserve(moves.size());
  for (const MoveFacts& facts : moves) {
    const auto [from, to, promotion] = facts.move;
    const Position next = position.after(facts.move);
    const Squares threats = next.attacks_from(to) & next.pieces(enemy);
    int richest = queen;
    while (richest >= pawn && !(threats & next.pieces(enemy, static_cast<Kind>(richest)))) --richest;
    const bool pushes = facts.kind == pawn && facts.victim == no_kind;
    const bool supported = (pushes ? ours.once : ours.twice) & bit(to);
    const int danger = theirs.cheapest(to);
    const FeatureList::Value kind{facts.kind, 6};
    const FeatureList::Value safe{danger == no_kind || (supported && danger >= facts.kind), 2};
    const bool guards = next.attacks_from(to) & next.pieces(position.turn) & theirs.once & ~ours.once;

    FeatureList list;
    list.add({phase, kind, {to ^ flip, 64}});
    list.add({phase, kind, {from ^ flip, 64}});
    list.add(
        {phase, kind, {to / 8 == from / 8 ? 0 : 1 + ((to ^ flip) < (from ^ flip)), 3}, {steps_between(from, to), 8}});
    list.add({kind,
              {facts.victim, 7},
              {danger, 7},
              {supported, 2},
              {(theirs.twice & bit(to)) != 0, 2},
              {recent.last && recent.last->to == to, 2}});
    list.add({kind,
              {theirs.cheapest(from), 7},
              {(ours.once & bit(from)) != 0, 2},
              {(just_threatened & bit(from)) != 0, 2},
              safe});
    list.add({kind, {richest + 1, 6}, {(threats & ~theirs.once) != 0, 2}, safe, {guards, 2}});
    list.add({phase, kind, {facts.checks, 2}, safe, {promotion, 7}});
    list.add({kind,
              {recent.last ? steps_between(to, recent.last->to) : 8, 9},
              {recent.before ? steps_between(from, recent.before->to) : 8, 9}});
    list.add({phase,
              kind,
              {recent.before && recent.before->from == to, 2},
              {recent.before && recent.before->to == from, 2},
              {facts.castles, 2},
              {(position.castling_rooks & position.pieces(position.turn)) != 0, 2}});
    list.add({phase, kind, {steps_between(to, their_king), 8}, {steps_between(from, their_king), 8}});
    all.push_back(list.features);
  }
  return all;
}

std::uint32_t book_key(const Position& position) { return static_cast<std::uint32_t>(position.hash()); }

MovePrior::MovePrior(std::span<const std::uint8_t> file) : MovePrior() {
  const size_t weight_bytes = weights_.size() * sizeof(weights_[0]);
  if (file.size() < weight_bytes) throw std::invalid_argument("The file of the move prior is cut short.");
  book_.resize((file.size() - weight_bytes) / sizeof(BookMove));
  std::memcpy(weights_.data(), file.data(), weight_bytes);
  std::memcpy(book_.data(), file.data() + weight_bytes, book_.size() * sizeof(BookMove));
}

std::vector<float> MovePrior::costs(const Position& position, const RecentMoves& recent,
                                    std::span<const MoveFacts> moves) const {
  std::vector<float> all;
  all.reserve(moves.size());
  float total = 0;
  for (const MoveFeatures& features : move_features(position, recent, moves)) {
    int score = 0;
    for (const int feature : features) score += weights_[feature];
    all.push_back(-nats_per_unit * static_cast<float>(score));
    total += std::exp(-all.back());
  }
  for (float& cost : all) cost += std::log(total);

  const auto known = std::ranges::equal_range(book_, book_key(position), {}, &BookMove::key);
  if (known.empty()) return all;
  float games = 0;
  for (const BookMove& entry : known) games += entry.games;
  const float model_share = std::max(model_games / (model_games + games), least_model_share);
  for (size_t index = 0; index < moves.size(); ++index) {
    float probability = model_share * std::exp(-all[index]);
    for (const BookMove& entry : known) {
      if (entry.from == moves[index].move.from && entry.to == moves[index].move.to)
        probability += (1 - model_share) * entry.games / games;
    }
    all[index] = -std::log(probability);
  }
  return all;
}

}  // namespace chesslens
