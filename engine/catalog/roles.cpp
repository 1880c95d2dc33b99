#include "engine/catalog/roles.h"

#include "engine/catalog/name.h"
#include "engine/catalog/tally.h"
#include "engine/core/words.h"

#include <QRegularExpression>

#include <algorithm>

namespace querent::catalog {
namespace {

/// What a role is judged from.
struct Evidence {
    const Table& table;
    const Column& column;
    const Tally& tally;
    Name name;
    bool isLinked = false;

    bool hasFewValues() const { return column.profile.distinct <= 64; }
    bool isNamedQuantity() const { return name.has("quantity") || name.has("money") || name.has("percent"); }
    bool isWithin(double least, double most) const
    {
        return toNumber(column.profile.min) >= least && toNumber(column.profile.max) <= most;
    }
    bool isWhole() const
    {
        return column.type == ValueType::Integer || std::ranges::all_of(tally.values, catalog::isWhole);
    }
};

bool readAsFlag(Column& column, const Name& name, const Tally& tally)
{
    if (column.type == ValueType::Boolean && !column.profile.exact) {
        column.yes = true;
        column.no = false;
        return true;
    }
    Value yes;
    Value no;
    for (const auto& [value, rows] : column.profile.exact ? column.profile.values : tally.values) {
        // Statistics packages number the levels: "1. No", "2. Yes".
        static const QRegularExpression numbering(R"(^\d[.)] (?=\p{L}))");
        const QString word = toText(value).trimmed().toLower().remove(numbering);
        Value& spelling = isListed("yes", word) ? yes : no;
        if (word.isEmpty())
            continue;
        if (!isNull(spelling) || !(isListed("yes", word) || isListed("no", word)))
            return false;
        spelling = value;
    }
    const bool both = !isNull(yes) && !isNull(no);
    const bool asks = name.startsWith("asks") || name.endsWith("asks");
    const bool isCode = name.endsWith("category") && (name.words().size() == 1 || name.endsWith("grouping"));
    // A lone 0, 1, F or N is as likely to be a count or an initial.
    const bool spelledOut = toText(yes).size() + toText(no).size() > 1 || toText(yes).toLower() == "y";
    const bool plausible = isNumeric(column.type) ? both && !isCode && !name.has("quantity") : spelledOut;
    if (column.type != ValueType::Boolean && !plausible && (!asks || (isNull(yes) && isNull(no))))
        return false;
    column.yes = column.storedAsText && !isNull(yes) ? toText(yes) : yes;
    column.no = column.storedAsText && !isNull(no) ? toText(no) : no;
    return true;
}

bool holdsYears(const Evidence& of)
{
    const bool onlyYear = of.name.words().size() == 1 && of.name.joined() == "year";
    const bool looksLikeYears = of.isWithin(1850, 2050) && toNumber(of.column.profile.max) > 1950
                                && of.column.profile.distinct > 3 && !of.name.endsWith("thing");
    return (of.name.has("year") || of.name.joined().endsWith("year") || looksLikeYears)
           && (!of.isNamedQuantity() || of.name.startsWith("year")) && !of.name.identifies() && of.isWhole()
           && of.isWithin(onlyYear ? 100 : 1000, 2200);
}

/// A first column that runs 1, 2, 3 and so on.
bool numbersTheRows(const Evidence& of)
{
    return &of.column == &of.table.columns.front() && of.column.type == ValueType::Integer
           && of.table.rowCount >= 20 && of.column.profile.unique
           && of.isWithin(0, static_cast<double>(of.table.rowCount)) && !of.isNamedQuantity()
           && !of.name.joined().startsWith("rank") && of.name.joined() != "age";
}

Role numberRole(const Evidence& of)
{
    if (holdsYears(of))
        return Role::Time;
    if (of.isLinked)
        return Role::Key;
    if (!of.isWhole())
        return Role::Measure;
    if (of.name.identifies() || of.name.endsWith("name"))
        return Role::Key;
    if (of.name.endsWith("code"))
        return of.hasFewValues() && !of.column.profile.unique && of.isWithin(0, 999) ? Role::Category
                                                                                     : Role::Key;
    // "Calls last month" is a quantity, "order month" and "day of week" are not.
    const bool namesCode =
        of.name.endsWith("category")
        && (of.name.startsWith("category") || (of.name.words().size() < 3 && !of.isNamedQuantity()));
    if (namesCode && of.hasFewValues())
        return Role::Category;
    if (of.name.endsWith("grouping") && !of.isNamedQuantity() && !of.column.profile.unique)
        return Role::Category;
    // In the singular, "store" numbers a thing, where "stores" would count them.
    if (of.name.endsWith("thing") && of.name.words().size() < 3 && !of.isNamedQuantity())
        return of.hasFewValues() && !of.column.profile.unique ? Role::Category : Role::Key;
    return numbersTheRows(of) ? Role::Key : Role::Measure;
}

bool looksLikeCodes(const Tally& tally)
{
    for (std::size_t at = 0; at < tally.size(); ++at) {
        const QString text = tally.textAt(at);
        if (text.contains(' ') || std::ranges::none_of(text, [](QChar letter) { return letter.isDigit(); }))
            return false;
    }
    return true;
}

Role textRole(const Evidence& of)
{
    const Profile& profile = of.column.profile;
    const bool repeats = profile.distinct * 2 <= of.table.rowCount - profile.missing;
    if (of.name.identifies() || (of.name.endsWith("code") && (profile.unique || !of.hasFewValues())))
        return Role::Key;
    if (profile.distinct == 0 || of.tally.isProse()
        || (of.name.has("note") && !of.name.endsWith("grouping") && !(repeats && of.hasFewValues())))
        return Role::Text;
    if (!of.name.endsWith("name")
        && (of.isLinked || (profile.unique && &of.column == &of.table.columns.front()))
        && looksLikeCodes(of.tally))
        return Role::Key;
    return repeats || of.hasFewValues() || of.name.endsWith("grouping") ? Role::Category : Role::Text;
}

Role roleOf(const Evidence& of)
{
    if (isCalendar(of.column.type) || of.column.type == ValueType::Time)
        return Role::Time;
    if (isNumeric(of.column.type))
        return numberRole(of);
    if (of.column.type == ValueType::Binary && (of.isLinked || of.name.identifies()))
        return Role::Key;
    return of.column.type == ValueType::Text ? textRole(of) : Role::Text;
}

Unit::Kind unitFromName(const Evidence& of)
{
    const QString& spelled = of.column.name;
    // "Tax 5%" names the rate that gave an amount.
    const qsizetype sign = spelled.indexOf('%');
    if (of.name.has("percent") || (sign >= 0 && (sign == 0 || !spelled[sign - 1].isDigit())))
        return of.isWithin(0, 1) && !of.isWhole() ? Unit::Kind::Fraction : Unit::Kind::Percent;
    if (of.name.endsWith("fraction") && of.isWithin(0, 1) && !of.isWhole())
        return Unit::Kind::Fraction;
    const bool counts = of.name.startsWith("numbering") || of.name.endsWith("notMoney")
                        || (of.name.has("notMoney") && !of.name.endsWith("money"));
    const bool hasSign = std::ranges::any_of(
        spelled, [](QChar letter) { return letter.category() == QChar::Symbol_Currency; });
    const bool named = of.name.has("money") || (of.name.has("moneyWithCents") && !of.isWhole());
    return hasSign || (named && !counts) ? Unit::Kind::Money : Unit::Kind::Plain;
}

} // namespace

void assignRoles(Table& table, const Tallies& tallies, const std::vector<bool>& isLinked)
{
    for (std::size_t index = 0; index < table.columns.size(); ++index) {
        Column& column = table.columns[index];
        const Evidence evidence{table, column, tallies[index], Name(column.name), isLinked[index]};
        const bool mayBeFlag =
            !evidence.isLinked && (!evidence.name.identifies() || evidence.name.startsWith("asks"));
        const bool isFlag = (mayBeFlag || column.type == ValueType::Boolean)
                            && readAsFlag(column, evidence.name, tallies[index]);
        column.role = isFlag ? Role::Flag : roleOf(evidence);
        if (!isNumeric(column.type) || isFlag)
            continue;
        // The source's own sign shows an amount, whatever the name suggests.
        if (column.unit.kind != Unit::Kind::Plain && column.unit.kind != Unit::Kind::Identifier)
            column.role = Role::Measure;
        else if (column.unit.kind == Unit::Kind::Plain)
            column.unit.kind = column.role == Role::Measure ? unitFromName(evidence) : Unit::Kind::Identifier;
    }
}

} // namespace querent::catalog
