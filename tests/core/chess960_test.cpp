#include <doctest/doctest.h>

#include <algorithm>
#include <opencv2/core.hpp>

#include "core/chess/castling.hpp"
#include "core/chess/fen.hpp"
#include "core/chess/move_text.hpp"
#include "core/chess/pgn_text.hpp"
#include "core/chess/typed_text.hpp"
#include "perft.hpp"

using namespace chesslens;

namespace {

std::string rights_in(std::string_view fen) { return std::string(words_of(to_fen(from_fen(fen)))[2]); }

std::string after(std::string_view fen, std::string_view move) {
  const Position position = from_fen(fen);
  return to_fen(position.after(parse_move(position, move)));
}

std::string start_with(const std::string& rank) {
  std::string white = rank;
  for (char& letter : white) letter = static_cast<char>(letter - 'a' + 'A');
  return rank + "/pppppppp/8/8/8/8/PPPPPPPP/" + white;
}

std::vector<std::string> start_ranks() {
  std::vector<std::string> ranks;
  std::string rank = "bbknnqrr";
  do {
    if (is_chess960_start(from_fen(start_with(rank)).placement())) ranks.push_back(rank);
  } while (std::ranges::next_permutation(rank).found);
  return ranks;
}

}  // namespace

TEST_CASE("perft gives the counts for Chess960 that Ethereal's suite publishes") {
  const std::vector<std::pair<const char*, long>> counts{
      {"bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 2 9", 326672},
      {"2nnrbkr/p1qppppp/8/1ppb4/6PP/3PP3/PPP2P2/BQNNRBKR w HEhe - 1 9", 667366},
      {"b1q1rrkb/pppppppp/3nn3/8/P7/1PPP4/4PPPP/BQNNRKRB w GE - 1 9", 273318},
      {"qbbnnrkr/2pp2pp/p7/1p2pp2/8/P3PP2/1PPP1KPP/QBBNNR1R w hf - 0 9", 382958},
      {"qnbnr1kr/ppp1b1pp/4p3/3p1p2/8/2NPP3/PPP1BPPP/QNB1R1KR w HEhe - 1 9", 824055},
      {"qnr1bkrb/pppp2pp/3np3/5p2/8/P2P2P1/NPP1PP1P/QN1RBKRB w GDg - 3 9", 713420},
      {"qn1rkrbb/pp1p1ppp/2p1p3/3n4/4P2P/2NP4/PPP2PP1/Q1NRKRBB w FDfd - 1 9", 356950},
      {"bnnqrbkr/pp1p2p1/2p1p2p/5p2/1P5P/1R6/P1PPPPP1/BNNQRBK1 w Ehe - 0 9", 1024721},
      {"n1rkbqrb/pp1ppp2/2n3p1/2p4p/P5PP/1P6/2PPPP2/NNRKBQRB w GCgc - 0 9", 684001}};
  for (const auto& [fen, count] : counts) CHECK_MESSAGE(perft(from_fen(fen), 4) == count, fen);
}

TEST_CASE("perft agrees with python-chess where a rook shields its king, or the king stays put") {
  CHECK(perft(from_fen("r1k1r2q/p1ppp1pp/8/8/8/8/P1PPP1PP/R1K1R2Q w KQkq - 0 1"), 3) == 12333);
  CHECK(perft(from_fen("8/8/8/4B2b/6nN/8/5P2/2R1K2k w Q - 0 1"), 3) == 9002);
  CHECK(perft(from_fen("2r5/8/8/8/8/8/6PP/k2KR3 w K - 0 1"), 3) == 3931);
  CHECK(perft(from_fen("4r3/3k4/8/8/8/8/6PP/qR1K1R2 w KQ - 0 1"), 3) == 12858);
}

TEST_CASE("there are 960 start positions, and each has all its rights, given or not") {
  const std::vector<std::string> ranks = start_ranks();
  CHECK(ranks.size() == 960);
  for (const std::string& rank : ranks) {
    const std::string fen = start_with(rank) + " w KQkq - 0 1";
    REQUIRE(to_fen(from_fen(fen)) == fen);
    REQUIRE(to_fen(from_fen(start_with(rank))) == fen);
    REQUIRE((to_pgn({from_fen(fen)}).find("[Variant \"Chess960\"]") == std::string::npos) == (rank == "rnbqkbnr"));
  }
}

TEST_CASE("a rook is named by its file only where its side would not do") {
  CHECK(rights_in("bqnbrkrn/pppppppp/8/8/8/8/PPPPPPPP/BQNBRKRN w GEge - 0 1") == "KQkq");
  CHECK(rights_in("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w HAha - 0 1") == "KQkq");
  CHECK(rights_in("rn2k1r1/ppp1pp1p/3p2p1/5bn1/P7/2N2B2/1PPPPP2/2BNK1RR w Gkq - 4 11") == "Gkq");
  CHECK(rights_in("1r1k2r1/8/8/8/8/8/8/R4K1R w HAgb - 0 1") == "HAgb");
}

TEST_CASE("rights that are left over from a standard game are not taken for Chess960") {
  CHECK(rights_in("r4rk1/8/8/8/8/8/8/R4RK1 w KQkq - 0 1") == "-");
  CHECK(rights_in("r3k2r/8/8/8/8/8/8/R4K1R w KQkq - 0 1") == "kq");
  CHECK(rights_in("r3k2r/8/8/8/8/8/8/1R2K2R w KQkq - 0 1") == "Kkq");
  CHECK(rights_in("1r2k1r1/8/8/8/8/8/8/1R2K1R1") == "-");
}

TEST_CASE("castling ends on the usual squares, however it is typed") {
  for (const char* move : {"O-O", "0-0", "f1g1"})
    CHECK(after("4k3/8/8/8/8/8/8/1R3KR1 w GB - 0 1", move) == "4k3/8/8/8/8/8/8/1R3RK1 b - - 1 1");
  for (const char* move : {"O-O-O", "f1b1", "f1-c1"})
    CHECK(after("4k3/8/8/8/8/8/8/1R3KR1 w GB - 0 1", move) == "4k3/8/8/8/8/8/8/2KR2R1 b - - 1 1");
  CHECK(after("4k3/8/8/8/8/8/8/5K1R w H - 0 1", "f1g1") == "4k3/8/8/8/8/8/8/6KR b - - 1 1");
  CHECK(after("4k3/8/8/8/8/8/8/4K2R w K - 0 1", "e1h1") == "4k3/8/8/8/8/8/8/5RK1 b - - 1 1");
}

TEST_CASE("random games of Chess960 read back from their FENs and their PGN") {
  cv::RNG random(960);
  const std::vector<std::string> ranks = start_ranks();
  int castlings = 0;
  for (int round = 0; round < 60; ++round) {
    PgnGame game{from_fen(start_with(ranks[random() % ranks.size()]))};
    Position position = game.start;
    for (std::vector<Move> legal; game.moves.size() < 60 && !(legal = position.legal_moves()).empty();) {
      const auto castling = std::ranges::find_if(legal, [&](Move move) { return position.castles(move); });
      const Move move = castling != legal.end() && random() % 3 == 0 ? *castling : legal[random() % legal.size()];
      castlings += position.castles(move) ? 1 : 0;
      game.moves.push_back({move});
      position = position.after(move);
      REQUIRE(from_fen(to_fen(position)).hash() == position.hash());
    }
    REQUIRE(std::ranges::equal(parse_pgn(to_pgn(game)).moves, game.moves, {}, &PgnMove::move, &PgnMove::move));
  }
  CHECK(castlings >= 10);
}
