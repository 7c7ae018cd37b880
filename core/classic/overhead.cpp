#include "overhead.hpp"

#include <algorithm>
#include <opencv2/imgproc.hpp>
#include <span>

namespace chesslens {

namespace {

constexpr int seam_pixels = 2;
constexpr std::array ring_ends_pixels{4, 10, 20, overhead_margin};
// Of a light square's brightness. It keeps the noise of black things from becoming colour.
constexpr float black_floor = 0.08F;
constexpr double usual_light_miss = 0.1;
constexpr double usual_dark_miss = 0.2;
constexpr double own_colour_miss = 0.3;

using CellColours = std::array<cv::Vec3d, 64>;

template <typename Number>
Number median(std::vector<Number>& values) {
  std::ranges::nth_element(values, values.begin() + values.size() / 2);
  return values[values.size() / 2];
}

// The logarithm of each square's colour near its corners, where a piece is least likely to be.
CellColours cell_colours(const cv::Mat4b& warped) {
  constexpr std::array places{2, 3, 5, overhead_square - 6, overhead_square - 4, overhead_square - 3};
  CellColours colours;
  std::vector<uchar> values;
  for (int square = 0; square < 64; ++square) {
    const cv::Point origin = overhead_cell(square).tl();
    for (int channel = 0; channel < 3; ++channel) {
      values.clear();
      for (const int y : places) {
        for (const int x : places) values.push_back(warped(origin.y + y, origin.x + x)[channel]);
      }
      colours[square][channel] = std::log(median(values) + 1.0);
    }
  }
  return colours;
}

// Neighbours vote, so that neither a shadow nor a few pieces decide.
bool first_is_light(const CellColours& colours) {
  double votes = 0;
  for (int square = 0; square < 56; ++square) {
    const double step = (colours[square] - colours[square + 8]).dot({0.3, 0.6, 0.1});
    votes += std::clamp((square / 8 + square) % 2 == 0 ? step : -step, -0.2, 0.2);
  }
  return votes >= 0;
}

cv::Vec3d median_colour(const CellColours& colours, const Overhead& view, bool light) {
  cv::Vec3d result;
  for (int channel = 0; channel < 3; ++channel) {
    std::vector<double> values;
    for (int square = 0; square < 64; ++square) {
      if (view.is_light(square) == light) values.push_back(colours[square][channel]);
    }
    result[channel] = median(values);
  }
  return result;
}

cv::Matx<double, 1, 6> quadratic_terms(BoardPoint at) {
  const double x = std::clamp(at.x / 4 - 1, -1.0, 1.0);
  const double y = std::clamp(at.y / 4 - 1, -1.0, 1.0);
  return {1, x, y, x * x, x * y, y * y};
}

// The logarithm of the light or the dark squares' colour over the board: a quadratic, fitted so that covered squares
// drop out.
class Field {
 public:
  Field(const CellColours& colours, const Overhead& view, bool light)
      : usual_(median_colour(colours, view, light).t()) {
    for (const double tolerance : {4, 2, 1, 1}) {
      auto normal = cv::Matx66d::diag({0.01, 0.1, 0.1, 0.3, 0.3, 0.3});
      cv::Matx<double, 6, 3> moments;
      for (int square = 0; square < 64; ++square) {
        if (view.is_light(square) != light) continue;
        const auto terms = quadratic_terms(square_centre(square));
        const cv::Matx13d value = colours[square].t() - usual_;
        const double miss = cv::norm(value - terms * fit_) / (tolerance * (light ? usual_light_miss : usual_dark_miss));
        const double weight = 1 / (1 + miss * miss * miss);
        normal += terms.t() * terms * weight;
        moments += terms.t() * value * weight;
      }
      fit_ = normal.solve(moments, cv::DECOMP_CHOLESKY);
    }
  }

  [[nodiscard]] cv::Vec3d at(BoardPoint point) const { return cv::Vec3d((usual_ + quadratic_terms(point) * fit_).val); }

 private:
  cv::Matx13d usual_;
  cv::Matx<double, 6, 3> fit_;
};

cv::Vec3f exponential(const cv::Vec3d& value) {
  return cv::Vec3d(std::exp(value[0]), std::exp(value[1]), std::exp(value[2]));
}

cv::Mat3f inverse_light(const Field& light) {
  cv::Mat3f coarse(12, 12);
  for (int y = 0; y < coarse.rows; ++y) {
    for (int x = 0; x < coarse.cols; ++x) coarse(y, x) = exponential(-light.at({x - 1.5, y - 1.5}));
  }
  cv::Mat3f fine;
  cv::resize(coarse, fine, {overhead_side, overhead_side});
  return fine;
}

// From shares of a light square's red, green and blue, in place.
void to_colour(cv::Mat3f& shares) {
  shares.convertTo(shares, CV_32F, 1 / (1 + black_floor), black_floor / (1 + black_floor));
  cv::log(shares, shares);
  const cv::Matx33f opposed(0.3F, 0.5F, 0.2F, 1, -1, 0, 0, -1, 1);
  for (cv::Vec3f& pixel : std::span(shares[0], shares.total())) pixel = opposed * pixel;
}

cv::Mat1b ground_of(const cv::Mat4b& warped, const Overhead& view) {
  cv::Mat1b ground(warped.size());
  for (int ring = 3; ring >= 0; --ring) {
    const int out = ring_ends_pixels[ring];
    ground(overhead_board - cv::Point(out, out) + cv::Size(2 * out, 2 * out)) = ring_1 + ring;
  }
  ground(overhead_board) = seam;
  for (int square = 0; square < 64; ++square)
    ground(overhead_cell(square, seam_pixels)) = view.is_light(square) ? light_square : dark_square;
  const cv::Vec4b* pixels = warped[0];
  for (size_t index = 0; index < ground.total(); ++index) {
    if (pixels[index][3] < 255) ground.data[index] = unseen;
  }
  return ground;
}

cv::Mat1f relief_of(const cv::Mat3f& colour) {
  cv::Mat1f relief(colour.size(), 0);
  for (int y = 1; y < colour.rows - 1; ++y) {
    for (int x = 1; x < colour.cols - 1; ++x) {
      const cv::Vec3f across = colour(y, x + 1) - colour(y, x - 1);
      const cv::Vec3f down = colour(y + 1, x) - colour(y - 1, x);
      relief(y, x) = std::sqrt(across.dot(across) + down.dot(down));
    }
  }
  return relief;
}

}  // namespace

cv::Mat warp_overhead(const Photo& photo, const BoardToPhoto& plane) {
  const ViewToPhoto view = plane * overhead_to_board;
  cv::Mat4b warped = photo.warp(view, {overhead_side, overhead_side});
  // Whatever alpha the pixels came with is ignored.
  for (int y = 0; y < overhead_side; ++y) {
    for (int x = 0; x < overhead_side; ++x) warped(y, x)[3] = photo.contains(view({x + 0.5, y + 0.5})) ? 255 : 0;
  }
  return warped;
}

Overhead flatten_light(const cv::Mat& warped) {
  const CellColours cells = cell_colours(warped);
  Overhead view;
  view.first_is_light = first_is_light(cells);
  view.ground = ground_of(warped, view);

  const Field light(cells, view, true);
  const Field dark(cells, view, false);
  view.colour = inverse_light(light);
  const auto* pixels = warped.ptr<cv::Vec4b>();
  for (size_t index = 0; index < warped.total(); ++index) {
    for (int channel = 0; channel < 3; ++channel) view.colour[0][index][channel] *= pixels[index][channel] + 1.0F;
  }
  to_colour(view.colour);
  view.relief = relief_of(view.colour);

  view.usual = cv::Mat3f(64, 1);
  view.bare = cv::Mat3f(64, 1);
  for (int square = 0; square < 64; ++square) {
    const BoardPoint centre = square_centre(square);
    const cv::Vec3d usual = (view.is_light(square) ? light : dark).at(centre);
    // A small difference is the square's own, as in wood. A large one is a piece in the way.
    const cv::Vec3d own = cells[square] - usual;
    const double trust = 1 / (1 + std::pow(cv::norm(own) / own_colour_miss, 4));
    view.usual(square) = exponential(usual - light.at(centre));
    view.bare(square) = exponential(usual + own * trust - light.at(centre));
  }
  to_colour(view.usual);
  to_colour(view.bare);
  return view;
}

}  // namespace chesslens
