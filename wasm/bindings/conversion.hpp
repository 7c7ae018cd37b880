// The C++ types that pass as JavaScript's own plain values, each with its name in TypeScript. Embind would make handles
// of them, which the caller has to delete and cannot send out of a worker.
#pragma once

#include <emscripten/bind.h>

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "core/codes.hpp"

namespace chesslens {

using emscripten::val;

// Specialised with `name()`, and with `to(value)` and `from(val)` for the ways that the type travels.
template <typename Value>
struct Conversion;

template <typename Value>
concept Converted = requires { Conversion<Value>::name(); };

// Of a record, a tuple or a class. It is set as that is declared, which has to come before any use.
template <typename Value>
inline const char* declared_name = nullptr;

template <typename Value>
constexpr bool is_optional = false;
template <typename Value>
constexpr bool is_optional<std::optional<Value>> = true;

// It also makes the type known to Embind, the first time.
template <typename Value>
std::string type_name() {
  if constexpr (Converted<Value>) {
    static const std::string name = [] {
      std::string made = Conversion<Value>::name();
      emscripten::register_type<Value>(made.c_str());
      return made;
    }();
    return name;
  } else if constexpr (is_optional<Value>) {
    emscripten::register_optional<typename Value::value_type>();
    return type_name<typename Value::value_type>() + " | undefined";
  } else if constexpr (std::is_arithmetic_v<Value>) {
    return std::is_same_v<Value, bool> ? "boolean" : "number";
  } else if constexpr (std::is_same_v<Value, std::string>) {
    return "string";
  } else {
    return declared_name<Value>;
  }
}

// A `value_object` whose fields may be of any of these types.
template <typename Value>
class PlainObject {
 public:
  explicit PlainObject(const char* name) : object_(name) { declared_name<Value> = name; }

  template <typename Field, typename Owner>
  PlainObject& field(const char* name, Field Owner::* member) {
    type_name<Field>();
    object_.field(name, static_cast<Field Value::*>(member));
    return *this;
  }

 private:
  emscripten::value_object<Value> object_;
};

// A typed array that outlives the values.
template <typename Number>
val typed_copy(const Number* values, size_t count) {
  return val(emscripten::typed_memory_view(count, values)).call<val>("slice");
}

template <typename Item>
struct Conversion<std::vector<Item>> {
  static constexpr bool is_typed = std::is_same_v<Item, std::uint8_t> || std::is_same_v<Item, float>;

  static std::string name() {
    if constexpr (is_typed) return sizeof(Item) == 1 ? "Uint8Array" : "Float32Array";
    return "Array<" + type_name<Item>() + '>';
  }
  static val to(const std::vector<Item>& items) {
    if constexpr (is_typed) return typed_copy(items.data(), items.size());
    val array = val::array();
    for (const Item& item : items) array.call<void>("push", val(item));
    return array;
  }
  static std::vector<Item> from(const val& array) {
    if constexpr (is_typed) return emscripten::convertJSArrayToNumberVector<Item>(array);
    return emscripten::vecFromJSArray<Item>(array);
  }
};

template <typename Item, size_t Count>
struct Conversion<std::array<Item, Count>> {
  static std::string name() {
    std::string items;
    for (size_t index = 0; index < Count; ++index) items += (index > 0 ? ", " : "") + type_name<Item>();
    return '[' + items + ']';
  }
  static val to(const std::array<Item, Count>& items) { return val::array(items.begin(), items.end()); }
  static std::array<Item, Count> from(const val& array) {
    std::array<Item, Count> items{};
    for (size_t index = 0; index < Count; ++index) items[index] = array[index].template as<Item>();
    return items;
  }
};

// An object whose keys are data.
template <typename Value>
using Dictionary = std::vector<std::pair<std::string, Value>>;

template <typename Value>
struct Conversion<Dictionary<Value>> {
  static std::string name() { return "Record<string, " + type_name<Value>() + '>'; }
  static val to(const Dictionary<Value>& entries) {
    val object = val::object();
    for (const auto& [key, value] : entries) object.set(key, val(value));
    return object;
  }
  static Dictionary<Value> from(const val& object) {
    Dictionary<Value> entries;
    for (const val& entry : emscripten::vecFromJSArray<val>(val::global("Object").call<val>("entries", object)))
      entries.emplace_back(entry[0].as<std::string>(), entry[1].as<Value>());
    return entries;
  }
};

// JSON has `null`, and not the `undefined` that Embind makes of an empty optional.
template <typename Value>
struct Nullable {
  std::optional<Value> value;
};

template <typename Value>
struct Conversion<Nullable<Value>> {
  static std::string name() { return type_name<Value>() + " | null"; }
  static val to(const Nullable<Value>& given) { return given.value ? val(*given.value) : val::null(); }
  static Nullable<Value> from(const val& given) {
    return {given.isNull() ? std::nullopt : std::optional(given.as<Value>())};
  }
};

template <Coded Enum>
struct Conversion<Enum> {
  static std::string name() {
    std::string alternatives;
    for (const std::string_view code : codes_of(Enum{}))
      alternatives.append(alternatives.empty() ? "'" : " | '").append(code).append("'");
    return alternatives;
  }
  static val to(Enum value) { return val(std::string(code_of(value))); }
  // TypeScript has checked it.
  static Enum from(const val& code) {
    constexpr auto known = codes_of(Enum{});
    return static_cast<Enum>(std::ranges::find(known, code.as<std::string>()) - known.begin());
  }
};

}  // namespace chesslens

template <chesslens::Converted Value>
struct emscripten::internal::BindingType<Value> {
  using WireType = EM_VAL;

  static WireType toWireType(const Value& value, rvp::default_tag) {
    return chesslens::Conversion<Value>::to(value).release_ownership();
  }
  static Value fromWireType(WireType wire) { return chesslens::Conversion<Value>::from(val::take_ownership(wire)); }
};
