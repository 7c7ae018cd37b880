#include "decode.hpp"

#include <cctype>

#include "game_statistics.hpp"

namespace chesslens {

namespace {

// The squares of a position are not independent, so their affinities count for less than their face value.
constexpr double affinity_weight = 0.6;
constexpr double company_weight = 0.7;
// The classifier's own log odds of any one piece against none, before it has looked.
constexpr double usual_piece_log_likelihood = -3.2;
constexpr double usual_pieces = 23;
// What games are like never outweighs clear evidence.
constexpr double most_company_log_likelihood = 4;
constexpr double game_prior_log_likelihood = 2;

constexpr int most_kinds_in_pattern = 3;

constexpr int rounds = 8;
constexpr int most_counted = 10;

struct Stock {
  int in_set;
  double extra_cost;  // the price of each piece beyond those
};

// Pawn to king. Many sets come with a spare queen, and none with a spare king.
constexpr std::array<Stock, 6> stock{{{8, 3.5}, {2, 3.5}, {2, 3.5}, {2, 3.5}, {1, 2.5}, {1, 7}}};
constexpr double missing_king_cost_in_game = 4.5;
constexpr double missing_king_cost_otherwise = 1;
constexpr double surplus_of_several_sets = 3.5;
constexpr double least_trust_in_stock = 0.1;

// The probability of each number of one kind of piece. The last entry stands for that many or more.
using Counts = std::array<double, most_counted + 1>;

// Pieces that are no game, and far more than a set holds, come from several sets. Then one more says little.
double trust_in_stock(const BoardOdds& odds, double game) {
  const Placement placement = likeliest(odds);
  std::ptrdiff_t surplus = 0;
  for (int piece = 1; piece < piece_count; ++piece)
    surplus += std::max<std::ptrdiff_t>(
        std::ranges::count(placement, piece_letters[piece]) - stock[(piece - 1) % 6].in_set, 0);
  return std::lerp(std::max(1 - sigmoid(static_cast<double>(surplus) - surplus_of_several_sets), least_trust_in_stock),
                   1, game);
}

Counts count_prior(int piece, double missing_king_cost, double trust) {
  const Stock& kind = stock[(piece - 1) % 6];
  Counts prior{};
  for (int count = 0; count <= most_counted; ++count)
    prior[count] = std::exp(-trust * kind.extra_cost * std::max(count - kind.in_set, 0));
  if (&kind == &stock.back()) prior[0] = std::exp(-missing_king_cost);
  return prior;
}

// For each square, the factor by which the count prior favours this piece there, given its chances on the others.
std::array<double, 64> count_messages(const std::array<double, 64>& chances, const Counts& prior) {
  const auto next = [](int count) { return std::min(count + 1, most_counted); };
  // ahead[s][n]: the prior to expect if n such pieces stand on the squares before s.
  std::array<Counts, 65> ahead{};
  ahead[64] = prior;
  for (int square = 63; square >= 0; --square) {
    for (int count = 0; count <= most_counted; ++count) {
      ahead[square][count] = std::lerp(ahead[square + 1][count], ahead[square + 1][next(count)], chances[square]);
    }
  }
  std::array<double, 64> messages{};
  Counts before{1};
  for (int square = 0; square < 64; ++square) {
    double with = 0;
    double without = 0;
    Counts after{};
    for (int count = 0; count <= most_counted; ++count) {
      with += before[count] * ahead[square + 1][next(count)];
      without += before[count] * ahead[square + 1][count];
      after[next(count)] += before[count] * chances[square];
      after[count] += before[count] * (1 - chances[square]);
    }
    messages[square] = with / without;
    before = after;
  }
  return messages;
}

// Belief propagation between the 64 squares and the twelve counts.
BoardOdds with_counts(const BoardOdds& alone, double game, double missing_king_cost) {
  const double trust = trust_in_stock(alone, game);
  BoardOdds belief = alone;
  for (int round = 0; round < rounds; ++round) {
    for (int piece = 1; piece < piece_count; ++piece) {
      std::array<double, 64> chances{};
      for (int square = 0; square < 64; ++square) {
        SquareOdds odds = belief[square];
        odds[piece] = alone[square][piece];
        normalise(odds);
        chances[square] = odds[piece];
      }
      const std::array<double, 64> messages = count_messages(chances, count_prior(piece, missing_king_cost, trust));
      for (int square = 0; square < 64; ++square) belief[square][piece] = alone[square][piece] * messages[square];
    }
  }
  for (SquareOdds& odds : belief) normalise(odds);
  return belief;
}

// On a board with few pieces, one more is less likely than the classifier has learnt to expect.
double crowding_log_odds(const BoardOdds& odds) {
  double pieces = 1;
  for (const SquareOdds& square : odds) pieces += 1 - square[0];
  return std::log(pieces / (66 - pieces)) - std::log(usual_pieces / (64 - usual_pieces));
}

template <typename LogLikelihood>
BoardOdds favoured(BoardOdds odds, const LogLikelihood& log_likelihood) {
  for (int square = 0; square < 64; ++square) {
    for (int piece = 0; piece < piece_count; ++piece) odds[square][piece] *= std::exp(log_likelihood(square, piece));
  }
  return odds;
}

}  // namespace

double game_log_likelihood(const BoardOdds& seen) {
  double log_likelihood = game_prior_log_likelihood;
  for (int square = 0; square < 64; ++square) {
    double ratio = 0;
    for (int piece = 0; piece < piece_count; ++piece)
      ratio += seen[square][piece] * std::exp(square_affinity_log_likelihood(square, piece));
    log_likelihood += std::log(ratio);
  }
  return log_likelihood;
}

double game_or_composition_log_likelihood(const BoardOdds& seen) {
  return std::log1p(std::exp(game_log_likelihood(seen)));
}

BoardOdds weigh_position(const BoardOdds& seen) {
  const double game = sigmoid(game_log_likelihood(seen));
  const auto by_square = [&](int square, int piece) {
    return game * affinity_weight * square_affinity_log_likelihood(square, piece);
  };
  const double missing_king_cost = std::lerp(missing_king_cost_otherwise, missing_king_cost_in_game, game);
  const double crowding = crowding_log_odds(seen);
  const BoardOdds company = company_log_likelihood(with_counts(favoured(seen, by_square), game, missing_king_cost));
  const auto by_company = [&](int square, int piece) {
    const auto over_usual = [&](int which) {
      return which == 0 ? 0 : company[square][which] - usual_piece_log_likelihood;
    };
    double most = 0;
    for (int which = 1; which < piece_count; ++which) most = std::max(most, over_usual(which));
    const double in_game = std::max(company_weight * (over_usual(piece) - most), -most_company_log_likelihood);
    return std::lerp(piece == 0 ? 0 : crowding, in_game, game);
  };
  return with_counts(favoured(seen, by_company), game, missing_king_cost);
}

BoardOdds weigh_diagram(const BoardOdds& seen) {
  const Placement placement = likeliest(seen);
  const auto is_shown = [&](char letter) {
    return std::ranges::any_of(placement, [&](char piece) { return std::toupper(piece) == letter; });
  };
  const bool is_pattern =
      !is_shown('K') && std::ranges::count_if(std::string_view("PNBRQ"), is_shown) <= most_kinds_in_pattern;
  return is_pattern ? with_counts(seen, 0, 0) : weigh_position(seen);
}

}  // namespace chesslens
