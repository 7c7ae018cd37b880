#include "type_line.hpp"

#include <algorithm>
#include <bit>
#include <opencv2/imgproc.hpp>

#include "core/vision/median.hpp"

namespace chesslens {

namespace {

constexpr int rim_pixels = 3;
constexpr int end_pixels = 2 * type_step_pixels;
// Gives the narrowest letters a step each.
constexpr double stretch = 1.4;
constexpr double least_contrast_levels = 16;
constexpr double share_of_full_ink = 0.02;
constexpr double share_of_bare_ground = 0.3;

std::vector<std::string_view> signs_of(std::string_view text) {
  std::vector<std::string_view> signs;
  for (size_t at = 0; at < text.size(); at += signs.back().size())
    signs.push_back(text.substr(at, std::max(std::countl_one(static_cast<unsigned char>(text[at])), 1)));
  return signs;
}

}  // namespace

const std::vector<std::string_view>& type_signs() {
  static const auto signs = signs_of(
      " *0123456789.,:;!?()-'/&#+=№"
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
      "àáâãäåæçèéêëíñóôöøúüýßąćčęěğıłńőřśşšťźżž"
      "ÁÄÅÆÇÉËÍÓÖØÜÝĄČĘŁŠŤŽ"
      "бвгджзийклмнптфцчшщъыьэюяєїБГДЖЗИЙЛПУФЦЧШЫЬЭЮЯ"
      "△▲○●");
  return signs;
}

const std::vector<std::string_view>& lookalike_signs() {
  static const auto signs = signs_of("aаcсeеëёiіoоpрxхyуAАBВCСEЕËЁHНIІKКMМOОPРTТXХ");
  return signs;
}

cv::Mat1f cut_type_line(const Photo& photo, const BoardToPhoto& plane, const cv::Rect2d& bounds) {
  const double down = bounds.height / (type_line_height - 2 * rim_pixels);
  const double along = down / stretch;
  const int width = cvCeil(bounds.width / along / type_step_pixels) * type_step_pixels + 2 * end_pixels;
  const Homography<ViewSpace, BoardSpace> to_board{
      {along, 0, bounds.x - end_pixels * along, 0, down, bounds.y - rim_pixels * down, 0, 0, 1}};
  cv::Mat1b grey;
  cv::cvtColor(photo.warp_to_rgb(plane * to_board, {width, type_line_height}), grey, cv::COLOR_RGB2GRAY);
  const std::vector<uchar> levels = grey.reshape(1, 1);
  const double darkest = quantile(levels, share_of_full_ink);
  const double lightest = quantile(levels, 1 - share_of_full_ink);
  // With the rim, even bold type covers less than half.
  const bool is_light = 2.0 * median(levels) < darkest + lightest;
  const double ground = quantile(levels, is_light ? share_of_bare_ground : 1 - share_of_bare_ground);
  const double contrast = is_light ? std::max(lightest - ground, least_contrast_levels)
                                   : std::min(darkest - ground, -least_contrast_levels);
  cv::Mat1f ink;
  grey.convertTo(ink, CV_32F, 1 / contrast, -ground / contrast);
  return ink;
}

}  // namespace chesslens
