#include "covered.hpp"

#include <functional>

#include "core/vision/median.hpp"
#include "seam_steps.hpp"

namespace chesslens {

namespace {

constexpr double box_margin_share = 0.04;
constexpr double most_share_of_wiped_step = 0.2;
constexpr double least_share_of_intact_step = 0.5;
// With fewer, the grid is misplaced or the board too faint to tell.
constexpr double least_share_of_intact_seams = 0.45;
// Wiped places belong together across the width of a square.
constexpr double link_squares = 1.05;
// A hand over a corner square wipes this many. A reflection, a scuff or a piece that leans out of its box wipes fewer.
constexpr size_t least_wiped_places = 8;
constexpr size_t least_wiped_of_square = 3;
constexpr double least_share_of_square = 0.7;
// Glare wipes seams out too, but pieces show through it. It is white, and smaller than a white sleeve.
constexpr float least_glare_share_of_light = 0.9F;
constexpr float most_glare_chroma_levels = 35;
constexpr size_t most_places_in_glare = 24;
constexpr double reach_squares = 0.65;
constexpr std::array body_heights_squares{0.0, 0.4, 0.8};

using Steps = std::vector<SeamStep>;

bool is_behind_piece(PhotoPoint point, const SquareScores& scores) {
  for (int square = 0; square < 64; ++square) {
    const auto& [left, top, right, bottom] = scores.boxes[square];
    const double margin = box_margin_share * std::min(right - left, bottom - top);
    if (scores.odds[square][0] < 0.5 && point.x > left - margin && point.x < right + margin && point.y > top - margin &&
        point.y < bottom + margin)
      return true;
  }
  return false;
}

Steps wiped_among(Steps steps) {
  const cv::Vec3f usual = usual_step(steps);
  const auto is_intact = [&](const SeamStep& seam) { return share_of_usual(seam, usual) > least_share_of_intact_step; };
  const auto intact = static_cast<double>(std::ranges::count_if(steps, is_intact));
  if (intact < least_share_of_intact_seams * static_cast<double>(steps.size())) return {};
  std::erase_if(steps, [&](const SeamStep& seam) { return share_of_usual(seam, usual) > most_share_of_wiped_step; });
  return steps;
}

// Moves the last of the steps, and all that hang together with it, out of the list.
Steps take_patch(Steps& steps) {
  Steps patch{steps.back()};
  steps.pop_back();
  for (size_t next = 0; next < patch.size(); ++next) {
    const BoardPoint from = patch[next].at;
    const auto linked =
        std::ranges::partition(steps, [&](const SeamStep& seam) { return distance(seam.at, from) > link_squares; });
    patch.insert(patch.end(), linked.begin(), linked.end());
    steps.erase(linked.begin(), linked.end());
  }
  return patch;
}

cv::Vec3f median_of(const Steps& steps, cv::Vec3f SeamStep::* side) {
  std::vector<cv::Vec3f> colours(steps.size());
  std::ranges::transform(steps, colours.begin(), side);
  return median_colour(colours);
}

bool is_glare(const Steps& patch, const Steps& all) {
  const cv::Vec3f colour = median_of(patch, &SeamStep::darker);
  const auto [least, most] = std::ranges::minmax(colour.val);
  return patch.size() <= most_places_in_glare && most - least < most_glare_chroma_levels &&
         brightness_of(colour) > least_glare_share_of_light * brightness_of(median_of(all, &SeamStep::lighter));
}

// Its neighbours may hide most of a square's seams, the more so in a corner. Then the few that show have to decide.
bool has_lost_its_seams(int square, const Steps& bare, Steps wiped) {
  const auto is_own = [&](const SeamStep& seam) { return distance(seam.at, square_centre(square)) < reach_squares; };
  std::erase_if(wiped, std::not_fn(is_own));
  const auto shown = static_cast<double>(std::ranges::count_if(bare, is_own));
  return wiped.size() >= least_wiped_of_square && static_cast<double>(wiped.size()) >= least_share_of_square * shown &&
         !is_glare(wiped, bare);
}

}  // namespace

std::bitset<64> squares_under_cover(const Photo& photo, const Camera& camera, const SquareScores& scores) {
  Steps bare = seam_steps(photo, camera.plane);
  std::erase_if(bare, [&](const SeamStep& seam) { return is_behind_piece(camera.plane(seam.at), scores); });
  std::bitset<64> covered;
  if (bare.empty()) return covered;
  Steps wiped = wiped_among(bare);
  for (int square = 0; square < 64; ++square)
    covered[square] = scores.odds[square][0] > 0.5 && has_lost_its_seams(square, bare, wiped);
  while (!wiped.empty()) {
    const Steps patch = take_patch(wiped);
    if (patch.size() < least_wiped_places || is_glare(patch, bare)) continue;
    for (int square = 0; square < 64; ++square) {
      for (const double height : body_heights_squares) {
        const BoardPoint body = camera.behind(square_centre(square), height);
        const auto hides = [&](const SeamStep& seam) { return distance(seam.at, body) < reach_squares; };
        if (std::ranges::any_of(patch, hides)) covered.set(square);
      }
    }
  }
  return covered;
}

}  // namespace chesslens
