#include <doctest/doctest.h>

#include <algorithm>

#include "core/chess/fen.hpp"
#include "core/error.hpp"
#include "core/sheet/read_sheet.hpp"
#include "written.hpp"

using namespace chesslens;

namespace {

// Morphy against the Duke of Brunswick and Count Isouard, 1858.
constexpr std::string_view opera =
    "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 Bxb5+ Nbd7 O-O-O Rd8 Rxd7 Rxd7 "
    "Rd1 Qe6 Bxd7+ Nxd7 Qb8+ Nxb8 Rd8#";
constexpr std::string_view in_english =
    "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 Bxb5+ Nbd7 OOO Rd8 Rxd7 Rxd7 Rd1 "
    "Qe6 Bxd7+ Nxd7 Qb8+ Nxb8 Rd8+";
constexpr std::string_view in_german =
    "e4 e5 Sf3 d6 d4 Lg4 de Lf3x Df3x de Lc4 Sf6 Db3 De7 Sc3 c6 Lg5 b5 Sb5x cb Lb5 Sbd7 OOO Td8 Td7x Td7x Td1 De6 Ld7 "
    "Sd7 Db8 Sb8 Td8";

std::string changed(std::string_view text, std::string_view from, std::string_view to) {
  return std::string(text).replace(text.find(from), from.size(), to);
}

Sheet sheet_of(std::string_view own, std::string_view other = "") {
  return {{written(std::string(own)), written(std::string(other))}, {}, {from_fen(start_fen), {}}};
}

Transcript read(Sheet sheet) { return read_game(sheet, MovePrior()); }

std::vector<std::string> sans_of(const Transcript& transcript) {
  std::vector<std::string> sans;
  std::ranges::transform(transcript.moves, std::back_inserter(sans), &ReadMove::san);
  return sans;
}

std::string game_of(const Transcript& transcript) {
  std::string text;
  for (const std::string& san : sans_of(transcript)) text += (text.empty() ? "" : " ") + san;
  return text;
}

}  // namespace

TEST_CASE("a clean sheet is read with no doubt, and mate gives the result") {
  const Transcript transcript = read(sheet_of(in_english));
  CHECK(game_of(transcript) == opera);
  CHECK(transcript.doubtful.empty());
  CHECK(transcript.warnings.empty());
  CHECK(transcript.pgn.ends_with("17. Rd8# 1-0\n"));
}

TEST_CASE("the language is found from the whole sheet") {
  Sheet sheet = sheet_of(in_german);
  CHECK(game_of(read_game(sheet, MovePrior())) == opera);
  CHECK(sheet.languages[0][0].code == "de");
}

TEST_CASE("later moves see past a player's slips") {
  const std::vector<std::pair<std::string, std::string>> slips{
      {"Bg4", "Bg5"}, {"Nc3 c6", "c6 Nc3"}, {"Qb3 Qe7", "Qb3 Qe7 Qb3 Qe7"}, {"Bg4 ", ""}, {"b5 Nxb5", "~ b5 Nxb5"}};
  for (const auto& [played, slip] : slips)
    CHECK_MESSAGE(game_of(read(sheet_of(changed(in_english, played, slip)))) == opera, played);
}

TEST_CASE("headings that are taken for a first row do not become moves that do no harm") {
  const Transcript transcript = read(sheet_of("Wh3 Bh6 e4 e5 Nf3 Nc6 Bb5 a6"));
  CHECK(game_of(transcript) == "e4 e5 Nf3 Nc6 Bb5 a6");
  CHECK(game_of(read(sheet_of("h3 h6 e4 e5 Nf3 Nc6 Bb5 a6"))) == "h3 h6 e4 e5 Nf3 Nc6 Bb5 a6");
}

TEST_CASE("a move that is only ticked is inferred, and marked as such") {
  const Transcript transcript = read(sheet_of(changed(in_english, "Bg4", "v")));
  CHECK(game_of(transcript) == opera);
  CHECK_FALSE(transcript.moves[5].cell);
  CHECK(transcript.doubtful == std::vector{5});
  CHECK(transcript.pgn.find("Bg4 {inferred}") != std::string::npos);
}

TEST_CASE("a game that cannot be followed stops, and keeps the rest as a comment") {
  const Transcript transcript = read(sheet_of("e4 e5 Nf3 Nc6 Kh5 Kb2 Ra7 Rh2 Kh6 Kc1 Rb7 Rh3 Kg6 Kd2"));
  CHECK(game_of(transcript) == "e4 e5 Nf3 Nc6");
  CHECK(transcript.warnings == std::vector{SheetWarning::stopped_early});
  CHECK(transcript.pgn.find("Kh5") != std::string::npos);
}

TEST_CASE("the opponent's copy, in another language, has the move that one's own lacks") {
  const std::string own = changed(in_english, "Qe6", ".");
  CHECK(read(sheet_of(own)).moves[27].confidence < 0.6);
  const Transcript both = read(sheet_of(own, changed(in_german, "Sc3 c6 ", "")));
  CHECK(game_of(both) == opera);
  CHECK(both.moves[27].cell.value_or(CellPlace{}).copy == 1);
}

TEST_CASE("a correction reads on, and later confirmed moves stay while they are legal") {
  Sheet sheet = sheet_of("e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6");
  const auto fix = [&](int ply, const std::optional<std::string>& san) {
    correct(sheet, sans_of(read_game(sheet, MovePrior())), ply, san);
    return game_of(read_game(sheet, MovePrior()));
  };
  CHECK(fix(7, "d6") == "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 d6");
  CHECK(fix(2, "Nc3") == "e4 e5 Nc3 Nc6 Bb5 a6 Ba4 d6");
  CHECK(fix(8, "h3") == "e4 e5 Nc3 Nc6 Bb5 a6 Ba4 d6 h3");
  CHECK(fix(3, std::nullopt) == "e4 e5 Nc3");
  CHECK_THROWS_AS(fix(1, "e4"), Error);
  CHECK_THROWS_AS(fix(5, "d4"), Error);
}
