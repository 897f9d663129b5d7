#pragma once

#include "foreign/rows.hpp"
#include "gdparity/protocol/json_cursor.hpp"

namespace gdparity::foreign {

/// Gives a row that was just reset the fields of its JSON text, at whose start `cursor` stands.
/// Throws if it is none.
void parse_json_row(Row& row, JsonCursor& cursor);
/// Steps over one value, and throws if a word in it is no number or keyword.
void check_json(JsonCursor& cursor);

/// Gives a row that was just reset a field for each cell. False if a quote is still open.
bool split_cells(Row& row, char delimiter);
std::size_t filled_cells(const Row& row);

std::unique_ptr<RowReader> open_table(LineReader lines, const Layout& layout);
std::unique_ptr<RowReader> open_json_document(InputFile file);
std::unique_ptr<RowReader> open_stored(InputFile file);

}  // namespace gdparity::foreign
