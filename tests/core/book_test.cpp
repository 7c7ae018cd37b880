#include <doctest/doctest.h>

#include <string>
#include <vector>

#include "core/board/book_order.hpp"
#include "core/board/illustrations.hpp"

using namespace chesslens;

namespace {

using Order = std::vector<size_t>;

Order order_of(const std::vector<std::string>& labels) { return book_order(labels); }

bool is_plain_text(const Photo& page) { return illustrations_on(page).empty(); }

// Lines of words, down to the middle of the page.
cv::Mat4b page_of_text(int paper, int ink) {
  cv::Mat4b page(800, 600, cv::Vec4b::all(paper));
  for (int y = 20; y < 400; y += 30) {
    for (int x = 30; x < 520; x += 60) page(cv::Rect(x, y, 50, 20)) = cv::Vec4b::all(ink);
  }
  return page;
}

// With no frame and no pieces, and twelve pixels a square.
bool is_plain_with_board(cv::Mat4b page, int dark, int hatching_pixels) {
  for (int y = 0; y < 96; ++y) {
    for (int x = 0; x < 96; ++x) {
      if ((x / 12 + y / 12) % 2 == 1 && (x + y) % hatching_pixels == 0) page(500 + y, 300 + x) = cv::Vec4b::all(dark);
    }
  }
  return is_plain_text(Photo(page));
}

}  // namespace

TEST_CASE("diagrams that are numbered down the columns come in that order") {
  CHECK(order_of({"9", "11", "10", "12"}) == Order{0, 2, 1, 3});
  CHECK(order_of({"Ex. 3-12", "Ex. 4-2", "Ex. 4-1"}) == Order{0, 2, 1});
  CHECK(order_of({"8. Mate in 2", "7. Mate in 3"}) == Order{1, 0});
}

TEST_CASE("years, a missing label and a repeated number leave the order as it is") {
  CHECK(order_of({"Moscow 1985", "Havana 1921"}) == Order{0, 1});
  CHECK(order_of({"3", "", "2"}) == Order{0, 1, 2});
  CHECK(order_of({"2", "1", "2"}) == Order{0, 1, 2});
  CHECK(order_of({}).empty());
}

TEST_CASE("lines of text are plain, and a small board among them is not, be it pale or hatched") {
  CHECK(is_plain_text(Photo(page_of_text(250, 0))));
  CHECK(is_plain_text(Photo(page_of_text(20, 230))));
  CHECK_FALSE(is_plain_with_board(page_of_text(250, 0), 230, 1));
  CHECK_FALSE(is_plain_with_board(page_of_text(250, 0), 0, 6));
  CHECK_FALSE(is_plain_with_board(page_of_text(140, 120), 134, 1));
  CHECK_FALSE(is_plain_with_board(page_of_text(20, 230), 60, 1));
}
