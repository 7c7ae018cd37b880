// The core as JavaScript sees it. module/core.d.ts declares what is exported here.
#include <emscripten/bind.h>
#include <emscripten/val.h>

#include "core/board/read_board.hpp"
#include "core/error.hpp"

namespace chesslens {
namespace {

using emscripten::val;

// Embind's promises can be awaited only by a coroutine that returns a `val`. This lets a Task await one.
class Settled : public std::suspend_always {
 public:
  explicit Settled(val promise) : value_(std::move(promise)) {}
  void await_suspend(std::coroutine_handle<> waiter) { wake(waiter); }
  val await_resume() { return std::move(value_); }

 private:
  val wake(std::coroutine_handle<> waiter) {
    value_ = co_await value_;
    waiter.resume();
    co_return val::undefined();
  }
  val value_;
};

class ScriptNetwork : public Network {
 public:
  explicit ScriptNetwork(val run) : run_(std::move(run)) {}

  Task<std::vector<Tensor>> run(std::vector<Tensor> inputs) override {
    val arguments = val::array();
    for (const Tensor& input : inputs) {
      val tensor = val::object();
      tensor.set("dims", val::array(input.shape));
      tensor.set("data", val(emscripten::typed_memory_view(input.values.size(), input.values.data())));
      arguments.call<void>("push", tensor);
    }
    const val answer = co_await Settled(run_(arguments));
    if (answer.isString()) throw std::runtime_error(answer.as<std::string>());
    std::vector<Tensor> outputs;
    for (const val& tensor : emscripten::vecFromJSArray<val>(answer)) {
      outputs.push_back({emscripten::vecFromJSArray<int>(tensor["dims"]),
                         emscripten::convertJSArrayToNumberVector<float>(tensor["data"])});
    }
    co_return outputs;
  }

 private:
  val run_;
};

constexpr std::array corner_names{"a8", "h8", "h1", "a1"};

BoardOptions options_from(const val& given) {
  BoardOptions options;
  if (const val turn = given["turn"]; !turn.isUndefined()) {
    options.turn = turn.as<std::string>() == "w" ? Colour::white : Colour::black;
  }
  if (const val corners = given["corners"]; !corners.isUndefined()) {
    GivenCorners parsed{{}, !corners.isArray()};
    for (size_t index = 0; index < 4; ++index) {
      const val point = parsed.named ? corners[corner_names[index]] : corners[index];
      parsed.points[index] = {point[0].as<double>(), point[1].as<double>()};
    }
    options.corners = parsed;
  }
  if (const val listener = given["stageEnded"]; !listener.isUndefined()) {
    options.stage_ended = [listener](const char* stage) { listener(std::string(stage)); };
  }
  return options;
}

val object(std::initializer_list<std::pair<const char*, val>> fields) {
  val result = val::object();
  for (const auto& [name, value] : fields) result.set(name, value);
  return result;
}

val numbers(const std::vector<double>& values) { return val::array(values); }

val letter(char piece) { return piece == no_piece ? val::null() : val(std::string(1, piece)); }

val record(const BoardReading& reading) {
  val corners = val::object();
  for (size_t index = 0; index < 4; ++index) {
    corners.set(corner_names[index], numbers({reading.corners[index].x, reading.corners[index].y}));
  }
  std::vector<val> pieces;
  val candidates = val::object();
  for (int square = 0; square < 64; ++square) {
    const auto& [ranked, box] = reading.squares[square];
    val list = val::array();
    for (const auto& [piece, probability] : ranked) {
      list.call<void>("push", object({{"piece", letter(piece)}, {"probability", val(probability)}}));
    }
    candidates.set(square_name(square), list);
    if (ranked[0].piece == no_piece) continue;
    pieces.push_back(object({{"square", val(square_name(square))},
                             {"piece", letter(ranked[0].piece)},
                             {"box", numbers({box.left, box.top, box.right, box.bottom})},
                             {"confidence", val(ranked[0].probability)}}));
  }
  val doubtful = val::array();
  for (const int square : reading.doubtful) doubtful.call<void>("push", square_name(square));
  return object({{"fen", val(reading.fen)},
                 {"corners", corners},
                 {"pieces", val::array(pieces)},
                 {"count", val(pieces.size())},
                 {"candidates", candidates},
                 {"doubtful", doubtful},
                 {"reliable", val(reading.reliable)},
                 {"warnings", val::array(reading.warnings)}});
}

// A coroutine has to own its arguments. NOLINTNEXTLINE(performance-unnecessary-value-param)
val read_board_for_script(val picture, val networks, val options) {
  try {
    const cv::Mat pixels(picture["height"].as<int>(), picture["width"].as<int>(), CV_8UC4);
    val(emscripten::typed_memory_view(pixels.total() * 4, pixels.data)).call<void>("set", picture["data"]);
    const Photo photo(pixels);
    ScriptNetwork locator(networks["locator"]);
    ScriptNetwork squares(networks["squares"]);
    co_return object({{"value", record(co_await read_board(photo, {locator, squares}, options_from(options)))}});
  } catch (const Error& error) {
    co_return object({{"code", val(error.code())}, {"message", val(error.what())}});
  } catch (const std::exception& error) {
    co_return object({{"message", val(error.what())}});
  }
}

}  // namespace

EMSCRIPTEN_BINDINGS(chesslens) { emscripten::function("readBoard", &read_board_for_script); }

}  // namespace chesslens
