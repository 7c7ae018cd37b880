// The printed move numbers of some rows.
#pragma once

#include <optional>

namespace chesslens {

// Either is 0 if it is not known.
struct NumberRange {
  // How many rows lie between these and later ones, or less than none if those go back. It is unknown if they begin at
  // 1, as a second sheet of the same form does.
  [[nodiscard]] std::optional<int> rows_before(NumberRange later) const {
    return last > 0 && later.first > 1 ? std::optional(later.first - last - 1) : std::nullopt;
  }

  int first = 0;
  int last = 0;
};

}  // namespace chesslens
