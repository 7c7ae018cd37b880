#include <doctest/doctest.h>

#include <algorithm>

#include "core/chess/fen.hpp"
#include "core/chess/move_text.hpp"
#include "core/chess/typed_text.hpp"
#include "core/error.hpp"

using namespace chesslens;

namespace {

constexpr std::string_view busy = "r3k2r/1P6/8/3pP3/8/2N3N1/8/R3K2R w KQkq d6";

std::string meant(std::string_view fen, std::string_view written, std::string_view language = "en") {
  const Position position = from_fen(fen);
  return to_san(position, parse_move(position, written, language_named(language)));
}

}  // namespace

TEST_CASE("a move is known however it is written") {
  const std::vector<std::pair<std::string, std::vector<std::string>>> ways{
      {"Nxd5", {"Nxd5", "N:d5", "Nd5", "Nd5:", "nxd5", "NXD5", "Nc3xd5", "Nc3-d5", "Ncd5", " N x d5 !? ", "c3d5"}},
      {"exd6", {"exd6", "ed", "ed6", "exd6 e.p.", "e:d6ep", "e5xd6"}},
      {"O-O", {"O-O", "0-0", "o-o", "00", "0–0", "e1g1"}},
      {"O-O-O", {"O-O-O", "0-0-0+"}},
      {"b8=Q+", {"b8Q", "b8=Q#", "b8(Q)", "b8/q", "b7-b8"}},
      {"bxa8=N", {"bxa8=N", "ba8N", "b7a8n"}}};
  for (const auto& [san, written] : ways) {
    for (const std::string& text : written) CHECK_MESSAGE(meant(busy, text) == san, text);
  }
}

TEST_CASE("a move may come with its number, or with a figurine") {
  for (const char* text : {"♘xd5", "♞d5", "♞\uFE0FD5", "12.Nxd5", "12. ♘xd5!", "12 Nxd5,", "\uFEFF12…\u00A0Nxd5"})
    CHECK_MESSAGE(meant(busy, text) == "Nxd5", text);
  CHECK(meant(start_fen, "1.e4") == "e4");
  CHECK(meant(start_fen, "♙e4") == "e4");
  CHECK(meant("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b", "2...Nf6") == "Nf6");
  CHECK(meant(busy, "10.0-0") == "O-O");
  CHECK(meant(busy, "b8=♖") == "b8=R+");
}

TEST_CASE("a figurine is never taken for another piece's letter") {
  CHECK_THROWS_AS(meant("4k3/8/8/8/8/8/8/4K3", "♖d1", "es"), Error);
  CHECK_THROWS_AS(meant("4k3/8/8/8/8/2p5/1P6/4K3", "♗xc3"), Error);
}

TEST_CASE("a move that could be two says which") {
  CHECK_THROWS_WITH(meant(busy, "Ne4"), doctest::Contains("Nce4 or Nge4"));
  CHECK_THROWS_WITH(meant(busy, "Qd1"), doctest::Contains("not a legal move for White"));
}

TEST_CASE("letter case tells a bishop from the b-pawn") {
  constexpr std::string_view fen = "4k3/8/8/8/8/2p5/1P1B4/4K3";
  CHECK(meant(fen, "bxc3") == "bxc3");
  CHECK(meant(fen, "Bxc3") == "Bxc3");
}

TEST_CASE("each language has its own knight") {
  const std::vector<std::pair<std::string, std::string>> knights{{"en", "N"}, {"es", "C"}, {"pt-BR", "C"}, {"fr", "C"},
                                                                 {"it", "C"}, {"DE", "S"}, {"nl", "P"},    {"sv", "S"},
                                                                 {"pl", "S"}, {"cs", "J"}, {"hu", "H"},    {"tr", "A"}};
  for (const auto& [code, letter] : knights) CHECK_MESSAGE(meant(busy, letter + "b5", code) == "Nb5", code);
  CHECK_THROWS_AS(language_named("tlh"), Error);
}

TEST_CASE("every language of the PGN standard, and each Cyrillic one, names all five pieces") {
  // Knight, bishop, rook, queen and king.
  const std::vector<std::pair<std::string, std::string>> tables{
      {"cs", "J S V D K"},    {"da", "S L T D K"},        {"nl", "P L T D K"},  {"en", "N B R Q K"},
      {"et", "R O V L K"},    {"fi", "R L T D K"},        {"fr", "C F T D R"},  {"de", "S L T D K"},
      {"hu", "H F B V K"},    {"is", "R B H D K"},        {"it", "C A T D R"},  {"no", "S L T D K"},
      {"pl", "S G W H K"},    {"pt", "C B T D R"},        {"ro", "C N T D R"},  {"es", "C A T D R"},
      {"sv", "S L T D K"},    {"ru", "К С Л Ф Кр"},       {"uk", "К С Т Ф Кр"}, {"bg", "К О Т Д Ц"},
      {"sr-RS", "С Л Т Д К"}, {"sr_latn_RS", "S L T D K"}};
  // Each piece has a square that no other can reach.
  constexpr std::string_view fen = "1k6/8/8/8/8/2P5/1P6/RNBQK3";
  const std::vector<std::string> sans{"Nd2", "Bh6", "Ra7", "Qh5", "Kf2"};
  for (const auto& [code, table] : tables) {
    const std::vector<std::string_view> letters = words_of(table);
    for (size_t piece = 0; piece < sans.size(); ++piece) {
      const std::string written = std::string(letters[piece]) + sans[piece].substr(1);
      CHECK_MESSAGE(meant(fen, written, code) == sans[piece], code, written);
      const Language& language = language_named(code);
      CHECK(in_script(from_script(written, language), language) == written);
    }
  }
}

TEST_CASE("a Cyrillic К is a knight where a Latin K is a king, however the rest is typed") {
  constexpr std::string_view fen = "4k3/8/8/8/8/2n5/8/1N2K1NR w K";
  for (const char* text : {"Кe2", "Ке2", "кe2", "Кg1-е2"}) CHECK_MESSAGE(meant(fen, text, "ru") == "Ne2", text);
  for (const char* text : {"Kd2", "Крd2", "крd2", "Kpd2"}) CHECK_MESSAGE(meant(fen, text, "ru") == "Kd2", text);
  for (const char* text : {"К:с3", "Кхс3"}) CHECK_MESSAGE(meant(fen, text, "ru") == "Nxc3", text);
  CHECK(meant("4k3/8/8/8/8/8/8/4K2R w K", "О-О", "ru") == "O-O");
  CHECK_THROWS_AS(meant(fen, "Кd2"), Error);
}

TEST_CASE("R is a king on a Spanish sheet") {
  const Position position = from_fen("4k3/8/8/8/8/8/8/R3K3");
  const auto spelled_rd1 = [&](const char* code) {
    std::string sans;
    for (const MoveFacts& facts : facts_of_legal_moves(position)) {
      if (std::ranges::count(spellings(facts, language_named(code)), "Rd1", &Spelling::text) > 0)
        sans += to_san(position, facts.move);
    }
    return sans;
  };
  CHECK(spelled_rd1("es") == "Kd1");
  CHECK(spelled_rd1("en") == "Rd1");
}

TEST_CASE("typed text that is a rook's move in English and a king's in Spanish is asked about") {
  const Position position = from_fen("4k3/8/8/8/8/8/8/R3K3");
  const auto typed = [&](std::string_view text) {
    return to_san(position, parse_move(position, text, language_named("es"), Precedence::neither));
  };
  for (const char* text : {"Rd1", "rd1"})
    CHECK_THROWS_WITH_AS(typed(text), doctest::Contains("could be ♖d1 or ♔d1"), AmbiguousMove);
  CHECK(typed("Td1") == "Rd1");
  CHECK(typed("♖d1") == "Rd1");
  CHECK(typed("Rb1") == "Rb1");
  CHECK(typed("Rf1") == "Kf1");
}
