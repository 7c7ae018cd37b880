// Bytes for what users store. A type lists its members once, in a function `fields(archive, value)`, for both ways.
#pragma once

#include <cstring>
#include <opencv2/core.hpp>
#include <optional>
#include <span>

#include "core/error.hpp"

namespace chesslens {

using Bytes = std::vector<std::uint8_t>;

// Numbers are little-endian. A list, a text or a table follows its 32-bit lengths, and an optional its flag.
class Archive {
 public:
  // Writes.
  Archive() = default;
  // Reads. `name` is what a failure calls the thing.
  Archive(std::span<const std::uint8_t> stored, const char* name) : unread_(stored), name_(name) {}

  template <typename... Values>
  void operator()(Values&... values) {
    (pass(values), ...);
  }

  // Throws `invalid-argument` when reading, unless it holds.
  void require(bool holds) const {
    if (reading() && !holds)
      throw Error(ErrorCode::invalid_argument,
                  std::string("The ") + name_ + " is damaged: its data does not hold together.");
  }

  [[nodiscard]] bool reading() const { return name_ != nullptr; }
  [[nodiscard]] const Bytes& written() const { return written_; }
  void require_end() const { require(unread_.empty()); }

 private:
  template <typename Value>
  void pass(Value& value) {
    if constexpr (std::is_arithmetic_v<Value> || std::is_enum_v<Value>) {
      auto* bytes = reinterpret_cast<std::uint8_t*>(&value);
      if (!reading()) return void(written_.insert(written_.end(), bytes, bytes + sizeof value));
      require(unread_.size() >= sizeof value && (!std::is_same_v<Value, bool> || unread_[0] <= 1));
      std::memcpy(bytes, unread_.data(), sizeof value);
      unread_ = unread_.subspan(sizeof value);
      if constexpr (std::is_floating_point_v<Value>) require(std::isfinite(value));
    } else if constexpr (requires { value.val; }) {
      for (auto& item : value.val) pass(item);
    } else if constexpr (requires { value.rows; }) {
      const int rows = length(value.rows);
      const int columns = length(value.cols);
      require(std::int64_t{rows} * columns <= std::ssize(unread_));
      if (reading()) value = Value(rows, columns);
      if (!value.empty()) pass_each(value);
    } else if constexpr (requires { value.has_value(); }) {
      bool present = value.has_value();
      pass(present);
      if (present) pass(value ? *value : value.emplace());
    } else if constexpr (std::ranges::range<Value>) {
      if constexpr (requires { value.resize(0); }) value.resize(length(value.size()));
      pass_each(value);
    } else {
      fields(*this, value);
    }
  }

  template <typename Range>
  void pass_each(Range& range) {
    for (auto& item : range) pass(item);
  }

  std::uint32_t length(std::uint32_t count) {
    pass(count);
    require(count <= unread_.size());
    return count;
  }

  Bytes written_;
  std::span<const std::uint8_t> unread_;
  const char* name_ = nullptr;
};

template <typename Value>
Bytes to_bytes(Value& value) {
  Archive archive;
  archive(value);
  return archive.written();
}

template <typename Value>
void from_bytes(std::span<const std::uint8_t> stored, const char* name, Value& value) {
  Archive archive(stored, name);
  archive(value);
  archive.require_end();
}

}  // namespace chesslens
