#include <doctest/doctest.h>

#include "core/chess/fen.hpp"
#include "core/error.hpp"
#include "perft.hpp"

using namespace chesslens;

TEST_CASE("perft gives the counts that the Chess Programming Wiki publishes") {
  CHECK(perft(from_fen(start_fen), 4) == 197281);
  CHECK(perft(from_fen("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -"), 4) == 4085603);
  CHECK(perft(from_fen("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -"), 5) == 674624);
  CHECK(perft(from_fen("r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1"), 4) == 422333);
  CHECK(perft(from_fen("rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8"), 3) == 62379);
}

TEST_CASE("a FEN may be only a placement, or be spaced as in an address") {
  CHECK(to_fen(from_fen(" rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR\n")) == start_fen);
  CHECK(to_fen(from_fen("4k3/8/8/8/8/8/8/R3K3_B_Q_-_3_40")) == "4k3/8/8/8/8/8/8/R3K3 b Q - 3 40");
}

TEST_CASE("a FEN that is no legal position is refused") {
  for (const char* fen : {"", "8/8/8/8/8/8/8/8", "4k3/8/8/8/8/8/8/4K4", "4k3/8/8/8/8/8/4K3", "4k3/8/8/8/8/8/8/4K3 x",
                          "4k2R/8/8/8/8/8/8/4K3 w", "P3k3/8/8/8/8/8/8/4K3", "4k3/8/8/8/8/8/8/4K3 w - - one"}) {
    CAPTURE(fen);
    CHECK_THROWS_AS(from_fen(fen), Error);
  }
}
