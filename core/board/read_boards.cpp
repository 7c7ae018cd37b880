#include "read_boards.hpp"

#include "book_order.hpp"
#include "illustrations.hpp"
#include "interpret.hpp"

namespace chesslens {

namespace {

Task<std::vector<Sighting>> see_boards(const Photo& photo, std::vector<cv::Rect2d> illustrations,
                                       BoardNetworks networks, const BoardOptions& options) {
  const std::vector<LocatedBoard> boards = co_await locate_boards(photo, networks.locator, std::move(illustrations));
  std::vector<Sighting> seen;
  seen.reserve(boards.size());
  for (const LocatedBoard& board : boards) seen.push_back(co_await see(photo, board, networks, options));
  co_return seen;
}

Task<std::vector<Sighting>> see_book_page(const Photo& page, BoardNetworks networks, const BoardOptions& options) {
  std::vector<cv::Rect2d> illustrations = illustrations_on(page);
  if (illustrations.empty()) co_return std::vector<Sighting>{};
  co_return co_await see_boards(page, std::move(illustrations), networks, options);
}

Task<std::vector<BoardReading>> interpret_each(const Photo& photo, std::vector<Sighting> boards, BoardNetworks networks,
                                               BoardOptions options) {
  options.corners.reset();
  std::vector<BoardToPhoto> planes(boards.size());
  std::ranges::transform(boards, planes.begin(), &Sighting::plane);
  std::vector<BoardReading> readings;
  readings.reserve(boards.size());
  for (Sighting& seen : boards) {
    std::array edges{edges_of(photo, seen)};
    readings.push_back(co_await interpret(photo, std::move(seen), edges, planes, networks, options));
  }
  co_return readings;
}

}  // namespace

Task<std::vector<BoardReading>> read_boards(const Photo& photo, BoardNetworks networks, BoardOptions options) {
  std::vector<Sighting> boards = co_await see_boards(photo, illustrations_on(photo), networks, options);
  apply_font(photo, boards);
  co_return co_await interpret_each(photo, std::move(boards), networks, std::move(options));
}

Task<std::vector<BoardReading>> read_book_page(const Photo& page, BoardNetworks networks, BoardOptions options,
                                               std::vector<Specimens> other_pages) {
  std::vector<Sighting> boards = co_await see_book_page(page, networks, options);
  std::vector<BoardReading> ordered;
  if (boards.empty()) co_return ordered;
  apply_font(page, boards, std::move(other_pages));
  std::vector<BoardReading> readings = co_await interpret_each(page, std::move(boards), networks, std::move(options));
  std::vector<std::string> labels(readings.size());
  std::ranges::transform(readings, labels.begin(), [](const BoardReading& one) { return one.label.value_or(""); });
  for (const size_t index : book_order(labels)) ordered.push_back(std::move(readings[index]));
  co_return ordered;
}

Task<std::vector<Specimens>> study_book_page(const Photo& page, BoardNetworks networks) {
  const BoardOptions options{};
  const std::vector<Sighting> boards = co_await see_book_page(page, networks, options);
  std::vector<Specimens> diagrams(boards.size());
  std::ranges::transform(boards, diagrams.begin(), [&](const Sighting& seen) { return specimens_in(page, seen); });
  co_return diagrams;
}

}  // namespace chesslens
