// Every board of a picture, or of a book's page.
#pragma once

#include "book_font.hpp"
#include "reading.hpp"

namespace chesslens {

// In reading order, and empty if there is none. It takes no `corners`.
Task<std::vector<BoardReading>> read_boards(const Photo& photo, BoardNetworks networks, BoardOptions options);

// The same in the order of the page's own numbers, and with no search if it has only text. Its diagrams learn the font
// from each other, and from those of the book's `other_pages`.
Task<std::vector<BoardReading>> read_book_page(const Photo& page, BoardNetworks networks, BoardOptions options,
                                               std::vector<Specimens> other_pages);

// What each diagram of a page has to teach.
Task<std::vector<Specimens>> study_book_page(const Photo& page, BoardNetworks networks);

}  // namespace chesslens
