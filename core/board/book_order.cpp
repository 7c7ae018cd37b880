#include "book_order.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <numeric>

namespace chesslens {

namespace {

using Numbers = std::vector<std::uint32_t>;

// A chapter's and the diagram's own.
constexpr size_t most_numbers = 2;

// The first number, and one that is joined to it by a single sign. One that is too large counts as 0.
Numbers numbers_in(const std::string& label) {
  constexpr const char* digits = "0123456789";
  Numbers numbers;
  for (size_t at = label.find_first_of(digits); at != std::string::npos && numbers.size() < most_numbers;) {
    const size_t end = std::min(label.find_first_not_of(digits, at), label.size());
    std::from_chars(label.data() + at, label.data() + end, numbers.emplace_back());
    at = label.find_first_of(digits, end);
    if (at != end + 1 || label[end] == ' ') break;
  }
  return numbers;
}

bool follows(Numbers earlier, const Numbers& later) {
  if (earlier.empty()) return false;
  if (earlier.size() > 1 && later == Numbers{earlier[0] + 1, 1}) return true;
  ++earlier.back();
  return earlier == later;
}

}  // namespace

std::vector<size_t> book_order(std::span<const std::string> labels) {
  std::vector<Numbers> numbers(labels.size());
  std::ranges::transform(labels, numbers.begin(), numbers_in);
  std::vector<size_t> given(labels.size());
  std::iota(given.begin(), given.end(), 0);
  std::vector<size_t> counted = given;
  std::ranges::sort(counted, [&](size_t one, size_t other) { return numbers[one] < numbers[other]; });
  const auto breaks_count = [&](size_t one, size_t next) { return !follows(numbers[one], numbers[next]); };
  return std::ranges::adjacent_find(counted, breaks_count) == counted.end() ? counted : given;
}

}  // namespace chesslens
