#include <doctest/doctest.h>

#include "core/error.hpp"
#include "sheets.hpp"

using namespace chesslens;

TEST_CASE("a clean sheet is read with no doubt, and mate gives the result") {
  const Transcript transcript = read(sheet_of(in_english));
  CHECK(game_of(transcript) == opera);
  CHECK(transcript.doubtful.empty());
  CHECK(transcript.warnings.empty());
  CHECK(transcript.pgn.ends_with("17. Rd8# 1-0\n"));
}

TEST_CASE("the language is found from the whole sheet") {
  const Reviewed german(in_german);
  CHECK(game_of(german.first) == opera);
  CHECK(german.review.sheet.languages[0][0].code == "de");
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
  CHECK(transcript.warnings == std::vector{SheetWarning::stopped_early, SheetWarning::illegal_move});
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
  Reviewed sheet("e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6");
  const auto fix = [&](int ply, const std::optional<std::string>& san) { return game_of(sheet.fix(ply, san)); };
  CHECK(fix(7, "d6") == "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 d6");
  CHECK(fix(2, "Nc3") == "e4 e5 Nc3 Nc6 Bb5 a6 Ba4 d6");
  CHECK(fix(8, "h3") == "e4 e5 Nc3 Nc6 Bb5 a6 Ba4 d6 h3");
  CHECK(fix(3, std::nullopt) == "e4 e5 Nc3");
  CHECK_THROWS_AS(fix(1, "e4"), Error);
  CHECK_THROWS_AS(fix(5, "d4"), Error);
}

TEST_CASE("a doubt that was skipped stays, in the list and in the PGN, until its own ply is settled") {
  Reviewed sheet(changed(in_english, "Bg4", "v"));
  for (const auto& [ply, move] : {std::pair{20, "Bxb5+"}, {2, "Nf3"}, {32, "Rd7"}}) {
    const Transcript later = sheet.fix(ply, move);
    CHECK(later.doubtful == std::vector{5});
    CHECK(later.moves[5].alternatives == sheet.first.moves[5].alternatives);
    CHECK(later.pgn.find("Bg4 {inferred}") != std::string::npos);
    CHECK_FALSE(later.moves[5].confirmed);
  }
  const Transcript settled = sheet.fix(5, "Bg4");
  CHECK(settled.doubtful.empty());
  CHECK(std::ranges::count(settled.moves, true, &ReadMove::confirmed) == 4);
}

TEST_CASE("after a move that is likely wrong, only settled ones are sure") {
  Reviewed sheet("e4 e5 Nf3 v d4 exd4 Nxd4 Nf6");
  const auto sure = [](const Transcript& transcript) {
    std::string flags;
    for (const ReadMove& move : transcript.moves) flags += move.sure ? '1' : '0';
    return flags;
  };
  CHECK(sure(sheet.first) == "11100000");
  CHECK(sure(sheet.fix(6, "Nxd4")) == "11100010");
  CHECK(sure(sheet.fix(3, "Nc6")) == "11111111");
}

TEST_CASE("a settled move that cannot be played is dormant, puts its ply in doubt, and returns") {
  Reviewed sheet("e4 e5 Nf3 Nc6 d3 d6");
  sheet.fix(4, "Nxe5");
  const Transcript changed_game = sheet.fix(2, "Nc3");
  CHECK(game_of(changed_game) == "e4 e5 Nc3 Nc6 d3 d6");
  CHECK(changed_game.dormant == std::vector{4});
  CHECK(changed_game.pgn.find("d3 {doubtful}") != std::string::npos);
  const Transcript changed_back = sheet.fix(2, "Nf3");
  CHECK(game_of(changed_back) == "e4 e5 Nf3 Nc6 Nxe5 d6");
  CHECK(changed_back.dormant.empty());
}

TEST_CASE("the moves between a change and a later settled ply are read afresh") {
  Reviewed sheet("e4 e5 Nf3 Nc6 Bb5 Nf6 d3 d6");
  REQUIRE(sheet.fix(0, "d4").moves.at(4).san != "Bb5");
  sheet.fix(5, "h6");
  CHECK(game_of(sheet.fix(0, "e4")) == "e4 e5 Nf3 Nc6 Bb5 h6 d3 d6");
}

TEST_CASE("a settled move stays where only the moves read before the change lead to it") {
  Reviewed sheet("e4 e5 Nc3 Nc6 Nf3 d6");
  // As an earlier reading may have left it: the cell says Nf3.
  sheet.review.game[4].move = parse_move(from_fen(sheet.first.moves[3].fen), "d4");
  sheet.fix(5, "exd4");
  const Transcript transcript = sheet.fix(2, "Bc4");
  CHECK(game_of(transcript) == "e4 e5 Bc4 Nc6 d4 exd4");
  CHECK(transcript.pgn.find("d4 {doubtful}") != std::string::npos);
}

TEST_CASE("a settled move is found by its piece and its target") {
  const auto found = [](std::string_view fen, const SettledMove& settled) {
    const std::optional<Move> move = move_in(from_fen(fen), settled);
    return move ? to_san(from_fen(fen), *move) : "";
  };
  constexpr std::string_view two_knights = "4k3/8/8/8/8/5N2/8/1N2K3 w";
  constexpr std::string_view one_knight = "4k3/8/8/8/8/5N2/3r4/6K1 w";
  CHECK(found(two_knights, {"Nd2", "b1"}) == "Nbd2");
  CHECK(found(two_knights, {"Nd2"}).empty());
  CHECK(found(one_knight, {"Nd2", "b1"}) == "Nxd2");
  CHECK(found(one_knight, {"Nbd2", "b1"}).empty());
  CHECK(found("4k3/8/8/3p4/4P3/8/8/4K3 w", {"cxd5", "c4"}).empty());
  CHECK_THROWS_AS(found(one_knight, {"f3d2q"}), Error);
}

TEST_CASE("a written result counts unless the last position forces another, or the copies disagree") {
  const auto read_with = [](std::string_view cells, std::vector<GameResult> own, std::vector<GameResult> other = {}) {
    Review review = sheet_of(cells);
    review.sheet.results = {std::move(own), std::move(other)};
    return read(review);
  };
  const Transcript resigned = read_with("e4 e5 Nf3 d6 O1 .", {GameResult::black_wins});
  CHECK(resigned.warnings.empty());
  CHECK(resigned.pgn.ends_with("d6 0-1\n"));
  CHECK(read_with(in_english, {GameResult::draw}).result == GameResult::white_wins);
  CHECK(!read_with("e4 e5", {GameResult::draw}, {GameResult::white_wins}).result);
}
