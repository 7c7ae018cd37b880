#include "core/board/book_font.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <string>

using namespace chesslens;

namespace {

// A figure of the font, and what the classifier makes of it.
struct Figure {
  char name;
  char rival;
  double rival_log_odds;
  double ink;
};

std::vector<Specimens> book_of(int diagrams, const std::vector<Figure>& figures, double ink_deviation = 0.01) {
  cv::RNG random(5);
  std::vector<Specimens> book(diagrams);
  for (Specimens& diagram : book) {
    for (const auto& [name, rival, rival_log_odds, ink] : figures) {
      Specimen one{.ink = ink + random.gaussian(ink_deviation), .is_on_dark = random(2) == 1};
      one.odds.fill(1e-6);
      one.odds[piece_letters.find(name)] = 1;
      one.odds[piece_letters.find(rival)] = std::exp(rival_log_odds + random.gaussian(0.7));
      normalise(one.odds);
      diagram.push_back(one);
    }
  }
  return book;
}

void check_names(const std::vector<Specimens>& book, const std::string& expected) {
  for (const Specimens& diagram : sorted_by_figure(book)) {
    std::string names;
    for (const Specimen& one : diagram) names += piece_letters[std::ranges::max_element(one.odds) - one.odds.begin()];
    CHECK(names == expected);
  }
}

const Figure white_pawn{'P', 'p', -9, 0.3};

}  // namespace

TEST_CASE("of two figures that both pass for a white rook, the darker is Black's") {
  check_names(book_of(12, {{'R', 'r', -7, 0.3}, {'R', 'r', -5, 0.45}, {'R', 'r', -7, 0.3}}), "RrR");
}

TEST_CASE("in one diagram the ink mends a near miss, and leaves what the classifier is sure of") {
  check_names(book_of(1, {{'R', 'r', -5, 0.3}, {'R', 'r', -2, 0.45}, white_pawn, white_pawn, white_pawn}), "RrPPP");
  check_names(book_of(1, {{'R', 'r', -9, 0.3}, {'R', 'r', -9, 0.45}, white_pawn, white_pawn, white_pawn}), "RRPPP");
}

TEST_CASE("a slim queen that passes for a rook is told from the rooks") {
  check_names(book_of(12, {{'R', 'Q', -10, 0.3}, {'R', 'Q', -2, 0.3}, {'R', 'Q', -10, 0.3}}), "RQR");
}

TEST_CASE("one figure stays one, however unevenly it is inked") {
  check_names(book_of(20, {{'R', 'r', -6, 0.3}, {'R', 'r', -6, 0.3}}, 0.06), "RR");
  std::vector<Specimens> book = book_of(10, {{'R', 'r', -9, 0.3}, {'R', 'r', -9, 0.3}});
  for (const Specimens& heavier : book_of(10, {{'R', 'r', -6, 0.45}, {'R', 'r', -6, 0.45}})) book.push_back(heavier);
  check_names(book, "RR");
}
