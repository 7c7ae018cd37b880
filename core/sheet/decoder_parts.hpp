#pragma once

namespace chesslens {

// Each part of decoding can be switched off, to measure what it is worth.
struct DecoderParts {
  bool ctc = true;
  bool lexicon = true;
  bool prior = true;
  bool beam = true;
  bool slips = true;
};

}  // namespace chesslens
