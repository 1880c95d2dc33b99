#include "engine/writer/prompt.h"

#include "engine/planner/schema/schema.h"
#include "engine/planner/write/english.h"
#include "engine/writer/prompt_file.h"
#include "engine/writer/schema_text.h"

namespace querent::writer {
namespace {

constexpr qsizetype mostEarlierQuestions = 5;
constexpr qsizetype mostHintsForWords = 3;
/// Quoted names make more tokens than prose does.
constexpr qsizetype charactersInToken = 3;
constexpr int mostLocalSchemaTokens = 3'000;
constexpr int mostHostedSchemaTokens = 16'000;

QString section(const QString& title, const QStringList& lines)
{
    return lines.isEmpty() ? QString() : title + '\n' + lines.join('\n') + "\n\n";
}

QStringList valueHints(const PromptWriter& prompt)
{
    const Catalog& catalog = prompt.grounds.catalog;
    QStringList hints;
    for (const Mention& mention : prompt.grounding.mentions.all) {
        if (!mention.cues.empty() || mention.meanings.empty() || !mention.meanings[0].isCondition())
            continue;
        QStringList tests;
        for (const NamedValue& named : prompt.grounding.mentions.values) {
            if (named.words != mention.words || prompt.filter.hides(catalog, named.column)
                || !planner::contains(prompt.grounding.tables, named.column.table))
                continue;
            const bool isText = std::holds_alternative<QString>(named.value);
            const QString withheld = isText ? prompt.standIns.forText(toText(named.value))
                                            : prompt.standIns.forNumber(toText(named.value));
            const bool asTyped = toText(named.value) == named.words;
            tests << qualifiedName(catalog, named.column) + " = "
                         + (!prompt.filter.sharesValues() && !asTyped ? sql::quoteText(withheld)
                            : isText ? sql::quoteText(toText(named.value), catalog.dialect)
                                     : toText(named.value));
        }
        tests.removeDuplicates();
        if (!tests.isEmpty())
            hints << QString("“%1”: %2")
                         .arg(mention.words, tests.mid(0, mostHintsForWords).join(", or ").simplified());
    }
    return hints;
}

/// Measures that the planner would work out, and dates that it would assume.
QStringList meaningHints(const PromptWriter& prompt)
{
    QStringList hints;
    for (const Mention& mention : prompt.grounding.mentions.all) {
        if (mention.is(planner::Kind::Arithmetic)) {
            planner::Term formula = mention.meanings[0];
            formula.label.clear();
            const QString words = planner::describeExactly(prompt.grounds.search.schema(), formula);
            if (!prompt.filter.mentionsHidden(words))
                hints << QString("“%1”: %2")
                             .arg(mention.words,
                                  prompt.filter.prose(words, prompt.grounds.catalog, {}, prompt.standIns));
        }
        // A year that was left unsaid is taken from the data.
        if (mention.is(planner::Kind::Within) && mention.assumed && prompt.filter.sharesEverything())
            hints << QString("“%1”: %2 to %3")
                         .arg(mention.words, toText(mention.meanings[0].values[0]),
                              toText(mention.meanings[0].values[1]));
    }
    return hints;
}

} // namespace

bool PromptWriter::offersTools() const
{
    // Their descriptions would double a small model's prompt, and loosen its hold on the reply's form.
    return model.callsTools && (!model.local || grounding.tables.size() < grounds.catalog.tables.size());
}

ChatMessage PromptWriter::rules(const std::stop_token& stop) const
{
    // The other half is for the question, repairs and replies.
    const int tokens = std::min(model.local ? mostLocalSchemaTokens : mostHostedSchemaTokens,
                                model.contextTokens > 0 ? model.contextTokens / 2 : mostHostedSchemaTokens);
    QString more;
    if (!filter.sharesValues())
        more += promptFile("values_withheld.txt") + '\n';
    if (offersTools())
        more += promptFile("use_tools.txt") + '\n';
    return {ChatMessage::Role::System, promptFile("write_sql.txt")
                                           .arg(sql::dialectName(grounds.catalog.dialect), more,
                                                schemaWithin(tokens * charactersInToken, *this, stop))};
}

ChatMessage PromptWriter::question() const
{
    const QString& typed = assignment.question.text;
    const auto prose = [&](const QString& text) {
        return filter.prose(text, grounds.catalog, typed, standIns).simplified();
    };
    const auto query = [&](const QString& sql) { return filter.sql(sql, typed, standIns).simplified(); };

    QStringList definitions;
    for (const Term& term : grounding.definitions) {
        if (!filter.mentionsHidden(term.meaning))
            definitions << prose(term.phrase) + ": " + prose(term.meaning);
    }
    if (const int month = grounds.catalog.glossary.fiscalYearStartMonth; month != 1)
        definitions << QString("The fiscal year starts in month %1.").arg(month);
    QStringList examples;
    for (const VerifiedAnswer& example : grounding.examples) {
        if (!filter.mentionsHidden(example.sql))
            examples << "Q: " + prose(example.question) << "SQL: " + query(example.sql);
    }
    QStringList earlier;
    for (const QString& each :
         assignment.earlierQuestions.mid(assignment.earlierQuestions.size() - mostEarlierQuestions))
        earlier << "Q: " + prose(each);
    if (!assignment.previousSql.isEmpty() && !filter.mentionsHidden(assignment.previousSql))
        earlier << "SQL: " + query(assignment.previousSql);

    return {
        ChatMessage::Role::User,
        QString("Today is %1.\n\n").arg(assignment.today.toString(Qt::ISODate))
            + section("Definitions:", definitions) + section("Similar questions, answered rightly:", examples)
            + section("The question may follow on from these, oldest first:", earlier)
            + section("Its words may stand for:", valueHints(*this) + meaningHints(*this))
            + (grounding.hard ? promptFile("plan_first.txt") + "\n\n" : QString()) + "Question: " + typed};
}

} // namespace querent::writer
