#include <doctest/doctest.h>

#include <opencv2/imgproc.hpp>

#include "core/error.hpp"
#include "core/sheet/page_order.hpp"
#include "core/sheet/pile.hpp"
#include "core/sheet/ruled_edges.hpp"
#include "sheets.hpp"

using namespace chesslens;

namespace {

Copy part(int from, int to, std::string_view text = in_english) {
  const Copy cells = written(std::string(text));
  return {cells.begin() + from, cells.begin() + to};
}

PageOrder order_of(const std::vector<PageBlocks>& pages) {
  Pause none;
  return order_pages(pages, from_fen(start_fen), std::nullopt, MovePrior(), none).await_resume();
}

Transcript read_pages(const std::vector<PageBlocks>& pages) {
  const PageOrder order = order_of(pages);
  Review review{{{}, {}, order.breaks}, from_fen(start_fen)};
  for (const auto& [page, index, unseen] : order.cells) {
    Copy cells;
    for (const Block& block : pages[page]) cells.insert(cells.end(), block.cells.begin(), block.cells.end());
    review.sheet.copies[0].push_back(unseen ? written(".")[0] : cells.at(index));
  }
  return read(review);
}

}  // namespace

TEST_CASE("pages in any order give the game") {
  const std::vector<PageBlocks> pages{{{part(0, 10)}}, {{part(10, 22)}}, {{part(22, 33)}}};
  std::array order{0, 1, 2};
  while (std::ranges::next_permutation(order).found)
    CHECK(game_of(read_pages({pages[order[0]], pages[order[1]], pages[order[2]]})) == opera);
}

TEST_CASE("the halves of a sheet take turns, and rows that both show count once") {
  const PageBlocks bottom{{part(8, 16)}, {part(24, 33)}};
  for (const int overlap : {0, 4}) {
    const PageBlocks top{{part(0, 8 + overlap), true}, {part(16, 24 + overlap), true}};
    CHECK(game_of(read_pages({top, bottom})) == opera);
    CHECK(game_of(read_pages({bottom, top})) == opera);
    const Transcript alone = read_pages({top});
    CHECK(alone.moves.size() == 8 + overlap);
    CHECK(alone.warnings == std::vector{SheetWarning::stopped_early, SheetWarning::moves_missing});
  }
}

TEST_CASE("rows that the printed numbers call for are not closed up, even where the game could go on without them") {
  const Block before{written("e4 e5 Nf3 Nc6 Bc4 Bc5"), false, {1, 3}};
  const Copy later = written("d3 d6 Nc3 Nf6 Bg5 Bg4 Qd2 Qd7");
  CHECK(read_pages({{before}, {{later, false, {4, 7}}}}).moves.size() == 14);
  // A second sheet of the same form.
  CHECK(read_pages({{before}, {{later, false, {1, 4}}}}).moves.size() == 14);
  const Transcript cut = read_pages({{before}, {{later, false, {5, 8}}}});
  CHECK(cut.moves.size() == 6);
  CHECK(cut.warnings == std::vector{SheetWarning::stopped_early, SheetWarning::moves_missing});
}

TEST_CASE("pages that the game cannot be followed into go by their numbers") {
  const PageOrder order =
      order_of({{{part(24, 32), false, {13, 16}}}, {{part(16, 24), false, {9, 12}}}, {{part(0, 6), false, {1, 3}}}});
  std::vector<int> pages;
  for (const PageOrder::Cell& cell : order.cells) {
    if (pages.empty() || pages.back() != cell.page) pages.push_back(cell.page);
  }
  CHECK(pages == std::vector{2, 1, 0});
  CHECK(order.cells.size() == 32);
}

TEST_CASE("a page of another game does not take the place of the first") {
  const Transcript transcript = read_pages({{{written("d4 d5 c4 e6 Nc3 Nf6 Bg5 Be7 e3 OO")}}, {{part(0, 33)}}});
  CHECK(game_of(transcript) == "d4 d5 c4 e6 Nc3 Nf6 Bg5 Be7 e3 O-O");
  CHECK(transcript.warnings.at(0) == SheetWarning::stopped_early);
}

TEST_CASE("moves that are repeated over the turn of a page are no overlap") {
  const Transcript transcript =
      read_pages({{{written("e4 e5 d3 d6 Nf3 Nf6 Ng1 Ng8")}}, {{written("Nf3 Nf6 Ng1 Ng8 c3 c6 Be3 Be6")}}});
  CHECK(transcript.moves.size() == 16);
}

TEST_CASE("a blank page and a second photo of a page are skipped") {
  const PageBlocks page{{part(0, 16)}, {part(16, 20)}};
  const PageOrder order = order_of({{}, page, page, {{part(20, 33)}}});
  CHECK(order.skipped == std::vector{0, 2});
  CHECK(order.cells.size() == 33);
}

TEST_CASE("descriptive notation is refused by its name, and captures that name their victim are not") {
  for (const char* cells : {"PK4 PK4 NKB3 NQB3 BN5 PQR3 BxN QPxB OO", "P4R P4R C3AR C3AD A5C P3TD"})
    CHECK_THROWS_WITH_AS(order_of({{{written(cells)}}}), doctest::Contains("descriptive"), Error);
  CHECK(game_of(read_pages({{{written("e4 d5 PxP QxP Nc3 Qxg2 BxQ Bh3 NxB")}}})).starts_with("e4 d5 exd5 Qxd5 Nc3"));
}

TEST_CASE("a pile falls into games, with their later pages and their copies") {
  const Copy other_game = written("e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 OO Be7 Re1 b5 Bb3 d6 c3 OO");
  std::vector<PilePage> pile;
  for (const Copy& cells : {part(24, 33), part(0, 14), other_game, part(14, 24), Copy(), part(0, 33, in_german)}) {
    Review review{{{cells}}, from_fen(start_fen)};
    read_in_place(review);
    pile.push_back({cells, review.sheet.languages[0][0], review.start, review.game});
  }
  Pause none;
  const std::vector<SheetGroup> groups = group_pages(pile, MovePrior(), none).await_resume();
  REQUIRE(groups.size() == 3);
  CHECK(groups[0].pages == std::vector{1, 3, 0});
  CHECK(groups[0].other_copy == std::vector{5});
  CHECK(groups[1].pages == std::vector{2});
  CHECK(groups[2].pages == std::vector{4});
}

TEST_CASE("a short page whose moves could begin a game is a second page if its numbers say so") {
  const auto group_count = [](NumberRange numbers) {
    std::vector<PilePage> pile;
    for (const Copy& cells : {written("e4 e5 Nf3 Nc6 Bc4 Bc5 OO Nf6"), written("d3 d6")}) {
      Review review{{{cells}}, from_fen(start_fen)};
      read_in_place(review);
      pile.push_back({cells, english, review.start, review.game, pile.empty() ? NumberRange{1, 4} : numbers});
    }
    Pause none;
    return group_pages(pile, MovePrior(), none).await_resume().size();
  };
  CHECK(group_count({5, 5}) == 1);
  CHECK(group_count({1, 1}) == 2);
}

TEST_CASE("cells that drift off a rule are widened to it, and those that keep their distance are not") {
  cv::Mat1b paper(460, 500, 230);
  for (const int x : {40, 200, 360}) cv::line(paper, {x, 0}, {x, 460}, 30, 2);
  Table table;
  for (int row = 0; row < 12; ++row) {
    const double top = 20 + 35 * row;
    for (const auto& [left, right] : {std::pair{58.0, 200.0}, {205.0 + 3 * row, 360.0}})
      table.push_back({{{{left, top}, {right, top}, {right, top + 35}, {left, top + 35}}}});
  }
  const Table widened = widened_to_rules(table, Photo(paper));
  for (size_t index = 0; index < table.size(); index += 2) {
    CHECK(widened[index].quad[0].x == 58);
    CHECK(std::abs(widened[index + 1].quad[0].x - 200) < 11);
  }
}
