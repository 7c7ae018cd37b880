// `R` is a rook in English and a king in Spanish, so the language is a hypothesis over the whole sheet.
#pragma once

#include "search.hpp"

namespace chesslens {

// One language for each set of piece letters that the copy's capitals allow.
std::vector<Language> plausible_languages(const Copy& copy);

// Those under which the copy makes a good game, best first. Corrections may yet change the order.
std::vector<Language> rank_languages(const Copy& copy, std::vector<Language> candidates, const MovePrior& prior,
                                     const Given& given);

}  // namespace chesslens
