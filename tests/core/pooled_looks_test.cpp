#include "core/sheet/pooled_looks.hpp"

#include <doctest/doctest.h>

#include "written.hpp"

using namespace chesslens;

TEST_CASE("looks that agree keep their text, also with a sign twice in it") {
  for (const std::string text : {"Nxe4+", "OOO", "Raa1", "e4"}) {
    const CellScores scores = pooled(Copy(2, written(text)[0]));
    CHECK(scores.best_text() == text);
    CHECK(scores.probability_of(text) > 0.98);
  }
}

TEST_CASE("two looks outvote a third, whose reading stays possible, and the signs that all agree on stay sure") {
  const CellScores scores = pooled(written("Rxe4 Ke4 Rxe4"));
  CHECK(scores.best_text() == "Rxe4");
  CHECK(scores.probability_of("Ke4") > 0.01);
  CHECK(scores.probability_of("Rxc4") < 1e-4);
}

TEST_CASE("a cell that reads in two ways is sure of neither") {
  const CellScores scores = pooled(written("Bc4 Be4"));
  CHECK(scores.probability_of("Bc4") == doctest::Approx(0.5).epsilon(0.05));
  CHECK(scores.probability_of("Be4") == doctest::Approx(0.5).epsilon(0.05));
}
