// Tells which pages of a pile belong to one game, as its later pages or as the opponent's copy.
#pragma once

#include "core/vision/pause.hpp"
#include "number_range.hpp"
#include "search.hpp"

namespace chesslens {

// A page that has been read alone.
struct PilePage {
  Copy cells;
  Language language;
  Position start;
  KeptGame game;
  NumberRange numbers{};
};

// Indices of pages, each list in the order of the game.
struct SheetGroup {
  std::vector<int> pages;
  std::vector<int> other_copy{};
};

// Every page is in one group. They come in the order of their first pages.
Task<std::vector<SheetGroup>> group_pages(std::span<const PilePage> pile, const MovePrior& prior, Pause& pause);

}  // namespace chesslens
