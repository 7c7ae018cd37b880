#include "glyph_distance.hpp"

#include <algorithm>

namespace chesslens {

namespace {

constexpr float alike_cost = 3;
constexpr float slip_cost = 3.5;
constexpr float same_sort_cost = 4.5;
constexpr float unlike_cost = 6;
constexpr float lost_sign_cost = 4.5;
constexpr float lost_mark_cost = 2;  // of a capture or a check

// The signs of each word look alike in some hands.
constexpr std::string_view alike =
    "ace ad ag aQ aO bh b6 bd bf bB bD cC cL eL eC eg gf fF fT f+ f7 g8 gQ gG gS g3 hH hK hN h4 d4 dD 17 12 14 27 35 "
    "38 56 68 46 23 "
    "5S 6G 8B 3B aA 4A x+ xK RK RB BD DO QO QD CG CL NW NH NK NV HK PD PR TJ TF T7 L1 L2 SG AR "
    "IQ IO MA MN MD UH UV YK YR 9g 94";
// A player names the neighbouring file or rank, or counts from the other side of the board.
constexpr std::string_view slips = "ab bc cd de ef fg gh ah bg cf 12 23 34 45 56 67 78 18 27 36";
constexpr std::string_view sorts = "abcdefgh 12345678 ABCDFGHJKLNPQRSTVWIMUY";

constexpr auto swap_cost = [] {
  std::array<std::array<float, sign_count>, sign_count> table{};
  for (auto& row : table) row.fill(unlike_cost);
  for (const auto& [words, cost] : {std::pair{sorts, same_sort_cost}, {slips, slip_cost}, {alike, alike_cost}}) {
    for (size_t first = 0; first < words.size(); ++first) {
      for (size_t second = first; second < words.size() && words[second] != ' '; ++second) {
        const int a = sign_index(words[first]);
        const int b = sign_index(words[second]);
        table[a][b] = table[b][a] = a == b ? 0 : cost;
      }
    }
  }
  for (int sign = 0; sign < sign_count; ++sign) table[sign][sign] = 0;
  return table;
}();

float lost_cost(int sign) {
  return cell_signs[sign] == 'x' || cell_signs[sign] == '+' ? lost_mark_cost : lost_sign_cost;
}

}  // namespace

DistanceRow::DistanceRow(std::span<const int> read) {
  for (size_t index = 0; index < read.size(); ++index) cost_[index + 1] = cost_[index] + lost_cost(read[index]);
}

DistanceRow::DistanceRow(std::span<const int> read, const DistanceRow& before, int sign) {
  const float missing = lost_cost(sign);
  cost_[0] = before.cost_[0] + missing;
  for (size_t index = 0; index < read.size(); ++index) {
    cost_[index + 1] = std::min({before.cost_[index] + swap_cost[sign][read[index]], before.cost_[index + 1] + missing,
                                 cost_[index] + lost_cost(read[index])});
  }
}

}  // namespace chesslens
