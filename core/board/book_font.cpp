#include "book_font.hpp"

#include <functional>
#include <opencv2/imgproc.hpp>
#include <set>

#include "core/vision/median.hpp"

namespace chesslens {

namespace {

constexpr int kinds = 6;
constexpr int pixels_per_square = 16;
const cv::Rect middle_of_figure(5, 4, 6, 10);
constexpr double share_darker_than_paper = 0.9;
constexpr double plainly_empty = 0.9;
constexpr double least_probability = 1e-9;
// Of a normal distribution, between two draws.
constexpr double deviations_per_median_difference = 1.05;

// These suit composed books in figures that the classifier had not learned.
constexpr size_t least_specimens_of_figure = 3;
constexpr double least_ink_deviation = 0.015;
constexpr double least_ink_gap = 0.05;
constexpr double least_deviations_between_colours = 3;
constexpr double most_ink_log_odds = 5;
constexpr size_t least_pairs_for_deviation = 3;
constexpr double unknown_ink_deviation = 0.04;
// Unless the ink is this plain, the classifier has to find the darker group blacker too, however it names the two.
constexpr double sure_deviations_between_colours = 6;
constexpr double least_log_odds_between_colours = 1;
constexpr double least_deviations_between_kinds = 4;
constexpr double least_log_odds_between_kinds = 3;
// Of the second name against the first, in the group that is more like it. Above the range, no help is needed.
constexpr double least_log_odds_of_second_name = -4;
constexpr double most_log_odds_of_second_name = 3;

struct Member {
  Specimen* specimen;
  size_t diagram;
};

using Members = std::vector<Member>;
using Measure = std::function<double(const Specimen&)>;

struct Split {
  Members lower, upper;
  double deviation = 0;  // within a group
};

double log_odds(const Specimen& specimen, int piece, int against) {
  return std::log((specimen.odds[piece] + least_probability) / (specimen.odds[against] + least_probability));
}

double mean_of(const Members& members, const Measure& measure) {
  double total = 0;
  for (const Member& member : members) total += measure(*member.specimen);
  return total / static_cast<double>(members.size());
}

Members chosen(Members members, const std::function<bool(const Specimen&)>& is_wanted) {
  std::erase_if(members, [&](const Member& member) { return !is_wanted(*member.specimen); });
  return members;
}

// One figure also looks different on a dark square, or on a page that was inked more heavily.
bool shows_two_figures(const Split& split) {
  if (std::min(split.lower.size(), split.upper.size()) < least_specimens_of_figure) return false;
  const auto meet_on = [&](bool dark) {
    const auto is_there = [&](const Specimen& specimen) { return specimen.is_on_dark == dark; };
    return chosen(split.lower, is_there).size() > 1 && chosen(split.upper, is_there).size() > 1;
  };
  std::set<size_t> with_both;
  for (const Member& member : split.lower) {
    if (std::ranges::count(split.upper, member.diagram, &Member::diagram) > 0) with_both.insert(member.diagram);
  }
  return with_both.size() > 1 && (meet_on(true) || meet_on(false));
}

// The cut that leaves the least variance within the groups.
std::optional<Split> split_by(Members members, const Measure& measure, size_t least_in_group) {
  if (members.size() < 2 * least_in_group) return std::nullopt;
  std::ranges::sort(members, {}, [&](const Member& member) { return measure(*member.specimen); });
  std::vector<double> sums{0};
  double squares = 0;
  for (const Member& member : members) {
    const double value = measure(*member.specimen);
    sums.push_back(sums.back() + value);
    squares += value * value;
  }
  const auto count = static_cast<double>(members.size());
  const auto variance_at = [&](size_t cut) {
    const auto below = static_cast<double>(cut);
    return (squares - std::pow(sums[cut], 2) / below - std::pow(sums.back() - sums[cut], 2) / (count - below)) / count;
  };
  size_t best = least_in_group;
  for (size_t cut = best; cut + least_in_group <= members.size(); ++cut) {
    if (variance_at(cut) < variance_at(best)) best = cut;
  }
  const auto middle = members.begin() + static_cast<std::ptrdiff_t>(best);
  return Split{{members.begin(), middle}, {middle, members.end()}, std::sqrt(std::max(variance_at(best), 0.0))};
}

// How much the ink of one figure varies. Most names are right, so most pairs of namesakes are one figure.
double usual_ink_deviation(const Members& all) {
  std::array<std::vector<double>, piece_count> by_name;
  std::vector<double> differences;
  for (const auto& [one, diagram] : all) {
    std::vector<double>& namesakes = by_name.at(std::ranges::max_element(one->odds) - one->odds.begin());
    for (const double ink : namesakes) differences.push_back(std::abs(one->ink - ink));
    namesakes.push_back(one->ink);
  }
  return differences.size() < least_pairs_for_deviation ? unknown_ink_deviation
                                                        : deviations_per_median_difference * median(differences);
}

// With enough of both figures, the classifier's bias towards one colour shows too, and is taken out.
void tell_colours_apart(const Members& all, int white, double usual_deviation) {
  const int black = other_colour(white);
  const Members members = chosen(all, [&](const Specimen& one) { return one.odds[white] + one.odds[black] > 0.5; });
  const std::optional<Split> split = split_by(members, &Specimen::ink, 1);
  if (!split) return;
  const bool has_enough = shows_two_figures(*split);
  const double light = mean_of(split->lower, &Specimen::ink);
  const double dark = mean_of(split->upper, &Specimen::ink);
  const double deviation = std::max({split->deviation, least_ink_deviation, has_enough ? 0 : usual_deviation});
  if (dark - light < std::max(least_deviations_between_colours * deviation, least_ink_gap)) return;
  const Measure blackness = [&](const Specimen& one) { return log_odds(one, black, white); };
  const double of_light = mean_of(split->lower, blackness);
  const double of_dark = mean_of(split->upper, blackness);
  if (has_enough && of_dark - of_light < least_log_odds_between_colours &&
      dark - light < sure_deviations_between_colours * deviation)
    return;
  const double bias = has_enough ? (of_light + of_dark) / 2 : 0;
  for (const auto& [one, diagram] : members) {
    const double by_ink = (dark - light) * (one->ink - (light + dark) / 2) / (deviation * deviation);
    const double is_black = sigmoid(blackness(*one) - bias + std::clamp(by_ink, -most_ink_log_odds, most_ink_log_odds));
    const double either = one->odds[white] + one->odds[black];
    one->odds[black] = either * is_black;
    one->odds[white] = either * (1 - is_black);
  }
}

// Finds the figure of `second` where the classifier mostly calls it `first` too.
void tell_kinds_apart(const Members& all, int first, int second) {
  const Members members = chosen(all, [&](const Specimen& one) {
    return std::max(one.odds[first], one.odds[second]) == std::ranges::max(one.odds);
  });
  const auto against_first = [&](int piece) -> Measure {
    return [=](const Specimen& one) { return log_odds(one, piece, first); };
  };
  const std::optional<Split> split = split_by(members, against_first(second), least_specimens_of_figure);
  if (!split || !shows_two_figures(*split)) return;
  const double lower = mean_of(split->lower, against_first(second));
  const double upper = mean_of(split->upper, against_first(second));
  if (upper - lower < std::max(least_deviations_between_kinds * split->deviation, least_log_odds_between_kinds) ||
      upper < least_log_odds_of_second_name || upper > most_log_odds_of_second_name)
    return;
  for (int rival = 0; rival < piece_count; ++rival) {
    if (rival != first && mean_of(split->upper, against_first(rival)) > upper) return;
  }
  for (const auto& [one, diagram] : members) {
    one->odds[second] *= std::exp(-(lower + upper) / 2);
    normalise(one->odds);
  }
}

}  // namespace

Specimens specimens_in(const Photo& page, const Sighting& seen) {
  if (!seen.is_printed) return {};
  const auto view = seen.upright * scale_and_shift<ViewSpace, BoardSpace>(1.0 / pixels_per_square, 0, 0);
  cv::Mat1b grey;
  cv::cvtColor((seen.is_negative ? page.negative() : page).warp_to_rgb(view, cv::Size(8, 8) * pixels_per_square), grey,
               cv::COLOR_RGB2GRAY);
  // The darkest level is no measure: it depends on which pieces there are.
  const double paper = std::max<double>(quantile<uchar>(grey.reshape(1, 1), share_darker_than_paper), 1);
  const auto to_upright = seen.upright.inverse() * seen.plane;
  Specimens specimens;
  for (int square = 0; square < 64; ++square) {
    if (seen.scores.odds[square][0] > plainly_empty || seen.scores.unseen[square]) continue;
    const BoardPoint centre = to_upright(square_centre(square));
    const cv::Point cell(cvFloor(centre.x), cvFloor(centre.y));
    const double level = cv::mean(grey(middle_of_figure + cell * pixels_per_square))[0];
    specimens.push_back({square, seen.scores.odds[square], 1 - level / paper, (cell.x + cell.y) % 2 == 1});
  }
  return specimens;
}

std::vector<Specimens> sorted_by_figure(std::vector<Specimens> diagrams) {
  Members all;
  for (size_t diagram = 0; diagram < diagrams.size(); ++diagram) {
    for (Specimen& specimen : diagrams[diagram]) all.push_back({&specimen, diagram});
  }
  const double deviation = usual_ink_deviation(all);
  for (int white = 1; white <= kinds; ++white) tell_colours_apart(all, white, deviation);
  for (int first = 1; first < piece_count; ++first) {
    for (int second = 1; second < piece_count; ++second) {
      if (first != second && (first > kinds) == (second > kinds)) tell_kinds_apart(all, first, second);
    }
  }
  return diagrams;
}

void apply_font(const Photo& page, std::span<Sighting> boards, std::vector<Specimens> other_pages) {
  const size_t first = other_pages.size();
  for (const Sighting& seen : boards) other_pages.push_back(specimens_in(page, seen));
  const std::vector<Specimens> diagrams = sorted_by_figure(std::move(other_pages));
  for (size_t index = 0; index < boards.size(); ++index) {
    for (const Specimen& one : diagrams[first + index]) boards[index].scores.odds.at(one.square) = one.odds;
  }
}

}  // namespace chesslens
