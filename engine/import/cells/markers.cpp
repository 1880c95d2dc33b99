#include "engine/import/cells/markers.h"

#include "engine/core/words.h"
#include "engine/import/cells/ascii.h"

namespace querent::files {

bool isSpreadsheetError(Cell cell)
{
    static constexpr std::string_view errors[] = {"#n/a",   "#div/0!", "#value!", "#ref!",
                                                  "#name?", "#num!",   "#null!",  "#spill!",
                                                  "#calc!", "#error!", "#nv",     "#wert!"};
    return cell.text.starts_with('#') && (isAnyWord(cell.text, errors) || cell.text.starts_with("####"));
}

bool isAlwaysMissing(Cell cell)
{
    return cell.kind == Cell::Kind::Typed
           && (cell.text == "NULL" || cell.text == "\\N" || isSpreadsheetError(cell));
}

bool isMissingMarker(Cell cell)
{
    static constexpr std::string_view words[] = {"na",   "n/a",  "n.a.", "n.a",    "nan",    "nat",
                                                 "null", "none", "nil",  "<na>",   "(null)", "(blank)",
                                                 "n/d",  "n.d.", "k.a.", "missing"};
    static constexpr std::string_view signs[] = {"-", "--", "---", "–", "—", "?", ".", "..", "...", "…", ":"};
    static constexpr std::string_view zeroDates[] = {"0000-00-00", "0000-00-00 00:00:00", "00.00.0000",
                                                     "00/00/0000"};
    if (cell.kind != Cell::Kind::Typed || cell.empty())
        return false;
    static constexpr std::size_t longestWord = std::ranges::max(words, {}, &std::string_view::size).size();
    return (cell.text.size() <= longestWord && (isAnyWord(cell.text, words) || isAnyWord(cell.text, signs)))
           || isAnyWord(cell.text, zeroDates) || isAlwaysMissing(cell);
}

std::optional<bool> readBoolean(Cell cell)
{
    const bool truth = isWord(cell.text, "true");
    return cell.kind == Cell::Kind::Typed && (truth || isWord(cell.text, "false")) ? std::optional(truth)
                                                                                   : std::nullopt;
}

std::optional<bool> readFlag(Cell cell)
{
    static constexpr std::string_view yes[] = {"true", "t", "yes", "y", "1"};
    static constexpr std::string_view no[] = {"false", "f", "no", "n", "0"};
    const bool truth = isAnyWord(cell.text, yes);
    return truth || isAnyWord(cell.text, no) ? std::optional(truth) : std::nullopt;
}

bool namesIdentifier(const QString& name)
{
    static const QStringList words{"id",   "code",   "no",     "nr",      "number",   "num",      "key",
                                   "ref",  "sku",    "zip",    "zipcode", "postcode", "phone",    "telephone",
                                   "tel",  "mobile", "fax",    "isbn",    "ean",      "upc",      "barcode",
                                   "iban", "ssn",    "serial", "version", "ip",       "reference"};
    const QStringList parts = splitName(name);
    return !parts.isEmpty() && (words.contains(parts.last()) || name.endsWith('#'));
}

bool namesDate(const QString& name)
{
    static const QStringList words{"date", "datum", "fecha", "dob", "dt", "birthdate"};
    const QStringList parts = splitName(name);
    // "Sales to date" is an amount.
    const bool running =
        parts.contains("to") && parts.indexOf("to") + 1 == parts.indexOf("date") && parts.size() > 2;
    return !parts.isEmpty() && !running
           && (words.contains(parts.last())
               || (words.contains(parts.first()) && (parts.value(1) == "key" || parts.value(1) == "of")));
}

} // namespace querent::files
