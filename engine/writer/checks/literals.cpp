#include "engine/core/tr.h"
#include "engine/core/words.h"
#include "engine/writer/checks/checks.h"
#include "engine/writer/schema_text.h"
#include "engine/writer/terms.h"

namespace querent::writer {
namespace {

constexpr std::size_t mostExamplesNamed = 5;

/// Looks for one condition's texts in its column.
class LiteralCheck {
public:
    LiteralCheck(const Evidence& evidence, const Condition& condition, LiteralFindings& findings)
        : m_evidence(evidence), m_catalog(evidence.catalog()), m_condition(condition),
          m_id(*condition.column), m_column(m_catalog.column(m_id)), m_findings(findings)
    {
    }

    void checkValues()
    {
        QStringList absent;
        for (const Value& value : m_condition.values) {
            const auto* text = std::get_if<QString>(&value);
            if (!text || text->trimmed().isEmpty() || isStored(*text))
                continue;
            if (const QString stored = storedSpelling(*text); !stored.isEmpty())
                m_findings.respellings.push_back({*text, inTestedForm(stored)});
            else
                absent << *text;
        }
        // A model that cannot see the values may list several spellings, of which one is enough.
        const bool hedged = absent.size() < std::ssize(m_condition.values);
        for (const QString& text : absent) {
            if (!hedged || isTyped(text))
                m_findings.doubts.push_back(absence(text));
        }
    }

    void checkPattern()
    {
        const QString pattern = toText(m_condition.values[0]);
        const QString quoted = sql::quoteText(pattern, m_catalog.dialect);
        if (m_condition.test.expr->name.endsWith(u"ILIKE") || !m_condition.through.isEmpty()) {
            if (hasRow("lower(%1) LIKE lower(%2)", quoted))
                return;
        } else if (hasRow("lower(%1) LIKE lower(%2)", quoted)) {
            m_findings.needsCaseless |= hasRow("lower(%1) LIKE lower(%2) AND %1 NOT LIKE %2", quoted, false);
            return;
        }
        // That no text holds the user's word is an answer; that none is it, or holds the model's, is not.
        const QString text = withoutWildcards(pattern);
        const bool searches = m_evidence.mentions.has({Cue::Contains, Cue::StartsWith, Cue::EndsWith})
                              || (m_column.role != Role::Category && m_evidence.mentions.has(Cue::Have)
                                  && m_evidence.mentions.has(Cue::In));
        if (!isTyped(text) || !searches)
            m_findings.doubts.push_back(absence(text));
    }

private:
    bool isTyped(const QString& text) const { return holdsPhrase(m_evidence.mentions.question, text); }

    QString inTestedForm(const QString& stored) const
    {
        return m_condition.through == u"lower"   ? stored.toLower()
               : m_condition.through == u"upper" ? stored.toUpper()
               : m_condition.through == u"trim"  ? stored.trimmed()
                                                 : stored;
    }

    QString where(const QString& test, const QString& literal) const
    {
        return " FROM " + quotedTable(m_catalog, m_id.table) + " WHERE "
               + test.arg(quotedColumn(m_catalog, m_id), literal);
    }

    bool hasRow(const QString& test, const QString& literal, bool ifUnknown = true) const
    {
        return m_evidence.finds("SELECT 1" + where(test, literal) + " LIMIT 1").value_or(ifUnknown);
    }

    QStringList inColumn(const std::vector<ValueMatch>& matches) const
    {
        QStringList values;
        for (const ValueMatch& match : matches) {
            if (match.column == m_id)
                values << match.value;
        }
        return values;
    }

    bool isStored(const QString& text) const
    {
        if (!m_column.indexed)
            return hasRow(m_condition.through + "(%1) = %2", sql::quoteText(text, m_catalog.dialect));
        // A thing that exists may have no rows here: a customer without orders.
        const std::vector<ColumnId> joined = joinedColumns(m_catalog, m_id);
        return std::ranges::any_of(m_catalog.values.find(text), [&](const ValueMatch& match) {
            return planner::contains(joined, match.column)
                   && (inTestedForm(match.value) == text || inTestedForm(match.value.trimmed()) == text)
                   && (match.value == match.value.trimmed() || inTestedForm(match.value) == text
                       || m_evidence.uses({u"trim"}));
        });
    }

    QStringList spellingsOf(const QString& text) const
    {
        if (m_column.indexed)
            return inColumn(m_catalog.values.find(text));
        const auto rows = m_evidence.grounds.source.run(
            "SELECT DISTINCT " + quotedColumn(m_catalog, m_id)
                + where("lower(trim(%1)) = lower(%2)", sql::quoteText(text, m_catalog.dialect)),
            {.maxRows = 2}, m_evidence.stop);
        return rows && rows->rowCount() == 1 ? QStringList{toText(rows->at(0, 0))} : QStringList();
    }

    /// The one stored value that the text can only have been meant for.
    QString storedSpelling(const QString& text) const
    {
        QStringList named;
        QStringList untested;
        for (const NamedValue& value : m_evidence.mentions.values) {
            const QString stored = toText(value.value);
            if (value.column == m_id && holdsPhrase(value.words, text))
                named << stored;
            if (value.column == m_id && value.certain
                && !planner::contains(m_evidence.words, stored, &SqlToken::content))
                untested << stored;
        }
        const bool guessed = !isTyped(text);
        const bool alone = guessed && m_condition.values.size() == 1 && !m_condition.negated;
        for (QStringList candidates : {spellingsOf(text), named, flagSpelling(text),
                                       guessed ? inColumn(m_catalog.values.findNear(text)) : QStringList(),
                                       alone ? untested : QStringList()}) {
            candidates.removeDuplicates();
            if (!candidates.isEmpty())
                return candidates.size() == 1 ? candidates.first() : QString();
        }
        return {};
    }

    QStringList flagSpelling(const QString& text) const
    {
        static const QStringList yes{"yes", "y", "true", "t", "1"};
        static const QStringList no{"no", "n", "false", "f", "0"};
        const Value stored = yes.contains(text.toLower())  ? m_column.yes
                             : no.contains(text.toLower()) ? m_column.no
                                                           : Null();
        return isNull(stored) ? QStringList() : QStringList{toText(stored)};
    }

    Doubt absence(const QString& text) const
    {
        const QString name = qualifiedName(m_catalog, m_id);
        const QStringList examples = m_catalog.values.examples(m_id, mostExamplesNamed);
        Doubt doubt{Doubt::Kind::Literal, Tr::tr("%1 is tested for a value that it never holds.").arg(name),
                    Tr::tr("No %1 is spelled “%2”.").arg(spokenName(m_column.name), text)};
        if (!examples.isEmpty())
            doubt.detail += ' ' + Tr::tr("Stored values include %1.").arg(listInWords(examples));
        if (!isTyped(text))
            return doubt;
        std::vector<ValueMatch> elsewhere = m_catalog.values.find(text);
        if (elsewhere.empty())
            elsewhere = m_catalog.values.findContaining(text, 1);
        if (!elsewhere.empty())
            doubt.text += ' '
                          + Tr::tr("The question's words for it occur in %1.")
                                .arg(qualifiedName(m_catalog, elsewhere[0].column));
        // Common words may describe a coded value, but a name that is nowhere can only be replaced by
        // another.
        doubt.final =
            elsewhere.empty() && m_column.indexed
            && std::ranges::any_of(m_evidence.mentions.all, [&](const Mention& mention) {
                   return mention.is(Cue::Unknown) && mention.marked && holdsPhrase(text, mention.words);
               });
        return doubt;
    }

    const Evidence& m_evidence;
    const Catalog& m_catalog;
    const Condition& m_condition;
    ColumnId m_id;
    const Column& m_column;
    LiteralFindings& m_findings;
};

/// A CASE may list all twelve months though the data has nine, and `<> 'null'` does leave out the nulls.
bool isHarmless(const Evidence& evidence, const Condition& condition)
{
    constexpr int fewestInMapping = 4;
    const auto sameColumn = std::ranges::count(evidence.conditions, condition.column, &Condition::column);
    const bool anyStored = std::ranges::any_of(evidence.conditions, [&](const Condition& other) {
        return other.column == condition.column
               && planner::contains(evidence.catalog().values.find(toText(other.values[0])),
                                    toText(other.values[0]), &ValueMatch::value);
    });
    return (!condition.filters && sameColumn >= fewestInMapping && anyStored)
           || (condition.negated && foldText(toText(condition.values[0])) == u"null");
}

/// SQLite compares a number with a word without complaint, and finds nothing.
bool comparesNumberWithWord(const Column& column, const Value& value)
{
    bool numeric = false;
    toText(value).toDouble(&numeric);
    return isNumeric(column.type) && !column.storedAsText && std::holds_alternative<QString>(value)
           && !numeric && !foldText(toText(value)).isEmpty();
}

} // namespace

LiteralFindings checkLiterals(const Evidence& evidence)
{
    LiteralFindings findings;
    for (const Condition& condition : evidence.conditions) {
        if (!condition.column || condition.op > Condition::Op::Like || isHarmless(evidence, condition))
            continue;
        const Column& column = evidence.catalog().column(*condition.column);
        LiteralCheck check(evidence, condition, findings);
        if (column.type == ValueType::Text && condition.op == Condition::Op::Like)
            check.checkPattern();
        else if (column.type == ValueType::Text)
            check.checkValues();
        else if (condition.op == Condition::Op::Equal && comparesNumberWithWord(column, condition.values[0]))
            findings.doubts.push_back(
                {Doubt::Kind::Literal, Tr::tr("%1 holds numbers, but is compared with a text.")
                                           .arg(qualifiedName(evidence.catalog(), *condition.column))});
    }
    return findings;
}

} // namespace querent::writer
