#include "engine/workspace/trace_text.h"

#include "engine/answer/format.h"
#include "engine/core/tr.h"
#include "engine/explore/sql_diff.h"

namespace querent {
namespace {

using Form = Passage::Form;

template <typename Enum>
QString titleAmong(const QStringList& titles, Enum value)
{
    return titles.value(static_cast<int>(value));
}

QString millisecondsText(std::chrono::microseconds time)
{
    return Tr::tr("%1 ms").arg(formatFixed(static_cast<double>(time.count()) / 1000, {}, 1));
}

QString tokensText(qint64 input, qint64 output)
{
    return input + output == 0 ? QString()
                               : Tr::tr("%1 in, %2 out").arg(formatCount(input), formatCount(output));
}

QString tokensText(const Trace& steps)
{
    qint64 input = 0;
    qint64 output = 0;
    for (const Span& span : steps.spans) {
        for (const ModelCallRecord& call : span.modelCalls) {
            input += call.inputTokens;
            output += call.outputTokens;
        }
    }
    return tokensText(input, output);
}

QString signature(const QString& who, const QDateTime& when)
{
    return when.isValid() ? (QStringList{who, momentText(when)}.mid(who.isEmpty() ? 1 : 0)).join(", ")
                          : QString();
}

Passage sqlChange(const QString& name, const QString& before, const QString& after, sql::Dialect dialect)
{
    QStringList lines;
    for (const DiffLine& line : diffSql(before, after, dialect))
        lines << titleAmong({"  ", "- ", "+ "}, line.change) + line.text;
    return {name, lines.join('\n'), Form::Diff};
}

TraceSections withoutBlanks(TraceSections sections)
{
    for (TraceSection& section : sections)
        std::erase_if(section.passages, [](const Passage& passage) { return passage.text.isEmpty(); });
    std::erase_if(sections,
                  [](const TraceSection& s) { return s.passages.empty() && s.table.rows.isEmpty(); });
    return sections;
}

TraceSection answerSection(const StoredTrace& trace)
{
    return {Tr::tr("Answer"),
            {{Tr::tr("follows"), trace.earlierQuestions.value(trace.earlierQuestions.size() - 1)},
             {Tr::tr("question"), trace.question},
             {Tr::tr("status"), statusTitle(trace.status)},
             {Tr::tr("reply"), trace.outcome},
             {Tr::tr("takeaways"), trace.takeaways.join('\n')},
             {Tr::tr("notices"), trace.notices.join('\n')},
             {Tr::tr("writer"), writerTitle(trace.writer)},
             {Tr::tr("SQL"), trace.sql, Form::Code},
             {Tr::tr("meaning"), trace.explanation},
             {Tr::tr("rows"),
              trace.status == Answer::Status::Answered ? formatCount(trace.result.rowCount) : QString()}}};
}

TraceSection feedbackSection(const StoredTrace& trace)
{
    const Feedback& feedback = trace.feedback;
    const Verification verified = trace.verified.value_or(Verification());
    const bool verifiedOther = verified.sql != trace.sql && verified.sql != feedback.correctedSql;
    const QString correction =
        feedback.correctedSql.isEmpty()
            ? QString()
            : sqlChange({}, trace.sql, feedback.correctedSql, trace.circumstances.dialect).text;
    return {Tr::tr("Feedback"),
            {{Tr::tr("rating"), markTitle({.feedback = feedback})},
             {Tr::tr("note"), feedback.note},
             {Tr::tr("correction"), correction, Form::Diff},
             {Tr::tr("given by"), signature(feedback.author, feedback.givenAt)},
             {Tr::tr("verified by"), signature(verified.verifier, verified.verifiedAt)},
             {Tr::tr("verified SQL"), verifiedOther ? verified.sql : QString(), Form::Code}}};
}

TraceSection circumstancesSection(const StoredTrace& trace)
{
    const Circumstances& then = trace.circumstances;
    const QStringList channels{Tr::tr("the studio"), Tr::tr("the command line"), "HTTP", "MCP",
                               Tr::tr("an evaluation")};
    return {Tr::tr("Circumstances"),
            {{Tr::tr("asked by"), signature(trace.asker.name, trace.askedAt)},
             {Tr::tr("through"), titleAmong(channels, trace.asker.channel)},
             {Tr::tr("source"),
              trace.imported ? Tr::tr("%1, from a review file").arg(trace.sourceTitle) : trace.sourceTitle},
             {Tr::tr("state of the source"), then.sourceState},
             {Tr::tr("glossary version"), then.glossaryVersion},
             {Tr::tr("model"), then.model},
             {Tr::tr("tables retrieved"), trace.steps.retrievedTables.join(", ")},
             {Tr::tr("tokens"), tokensText(trace.steps)},
             {Tr::tr("program version"), then.programVersion},
             {Tr::tr("time"), millisecondsText(trace.elapsed)},
             {Tr::tr("trace"), trace.id}}};
}

TraceSection fieldsSection(const QString& heading, const std::vector<TraceField>& fields)
{
    TraceSection section{heading};
    for (const TraceField& field : fields)
        section.passages.push_back(
            {field.name, field.text, field.holds == TraceField::Holds::Sql ? Form::Code : Form::Prose});
    return section;
}

TraceSection modelSection(const ModelCallRecord& call)
{
    TraceSection section{Tr::tr("Call to %1").arg(call.model),
                         {{Tr::tr("time"), millisecondsText(call.duration)},
                          {Tr::tr("tokens"), tokensText(call.inputTokens, call.outputTokens)}}};
    for (const SentMessage& message : call.sent)
        section.passages.push_back({Tr::tr("sent as %1").arg(message.role), message.text, Form::Code});
    section.passages.push_back({Tr::tr("reply"), call.reply, Form::Code});
    section.passages.push_back({Tr::tr("failure"), call.error});
    return section;
}

TraceSection toolSection(const ToolCallRecord& call)
{
    return {Tr::tr("Tool %1").arg(call.name),
            {{Tr::tr("time"), millisecondsText(call.duration)},
             {Tr::tr("arguments"), call.arguments, Form::Code},
             {call.failed ? Tr::tr("failure") : Tr::tr("result"), call.result, Form::Code}}};
}

/// What is compared, in the same order for every trace.
TraceSections comparable(const StoredTrace& trace)
{
    QStringList rows;
    for (const QStringList& cells : trace.result.rows)
        rows << cells.join(u" · ");
    QStringList path;
    for (const Span& span : trace.steps.spans)
        path << nodeTitle(span.node);
    TraceSection answer = answerSection(trace);
    answer.passages.push_back({Tr::tr("first rows"), rows.join('\n')});
    answer.passages.push_back({Tr::tr("path"), path.join(u" → ")});
    return {answer, circumstancesSection(trace)};
}

QString markedLines(const QString& mark, QString text)
{
    return text.isEmpty() ? text : mark + text.replace('\n', '\n' + mark) + '\n';
}

} // namespace

QString statusTitle(Answer::Status status)
{
    return titleAmong({Tr::tr("answered"), Tr::tr("needs a choice"), Tr::tr("declined"), Tr::tr("blocked"),
                       Tr::tr("failed")},
                      status);
}

QString writerTitle(Answer::Writer writer)
{
    return titleAmong({{}, Tr::tr("planner"), Tr::tr("model"), Tr::tr("user"), Tr::tr("verified")}, writer);
}

QString markTitle(const TraceSummary& trace)
{
    return trace.verified
               ? Tr::tr("verified")
               : titleAmong({{}, Tr::tr("thumbs up"), Tr::tr("thumbs down")}, trace.feedback.rating);
}

QString momentText(const QDateTime& moment)
{
    return moment.toLocalTime().toString(u"yyyy-MM-dd HH:mm");
}

TraceSections answerSections(const StoredTrace& trace)
{
    return withoutBlanks({feedbackSection(trace),
                          answerSection(trace),
                          {.heading = Tr::tr("First rows"), .table = trace.result},
                          circumstancesSection(trace)});
}

TraceSections spanSections(const Span& span)
{
    TraceSections sections{fieldsSection(Tr::tr("Input"), span.input)};
    std::ranges::transform(span.modelCalls, std::back_inserter(sections), modelSection);
    std::ranges::transform(span.toolCalls, std::back_inserter(sections), toolSection);
    sections.push_back(fieldsSection(Tr::tr("Output"), span.output));
    return withoutBlanks(std::move(sections));
}

TraceSections attemptSections(const std::vector<Attempt>& attempts, sql::Dialect dialect)
{
    const QStringList outcomes{Tr::tr("ran"),     Tr::tr("blocked"), Tr::tr("invalid"),
                               Tr::tr("doubted"), Tr::tr("failed"),  Tr::tr("no rows")};
    TraceSections sections;
    for (const Attempt* before = nullptr; const Attempt& attempt : attempts) {
        sections.push_back(
            {Tr::tr("Attempt %1: %2").arg(sections.size() + 1).arg(titleAmong(outcomes, attempt.outcome)),
             {{Tr::tr("plan"), attempt.plan},
              before ? sqlChange(Tr::tr("what changed"), before->sql, attempt.sql, dialect)
                     : Passage{Tr::tr("SQL"), attempt.sql, Form::Code},
              {Tr::tr("fault"), attempt.fault}}});
        before = &attempt;
    }
    return withoutBlanks(std::move(sections));
}

TraceSections comparisonSections(const StoredTrace& first, const StoredTrace& second)
{
    TraceSections sections = comparable(first);
    const TraceSections others = comparable(second);
    QStringList same;
    for (std::size_t part = 0; part < sections.size(); ++part) {
        for (auto other = others[part].passages.begin(); Passage & passage : sections[part].passages) {
            const QString& after = (other++)->text;
            if (passage.text == after && !after.isEmpty())
                same << passage.name;
            if (passage.text == after)
                passage.text.clear();
            else if (passage.form == Form::Code)
                passage = sqlChange(passage.name, passage.text, after, second.circumstances.dialect);
            else
                passage = {passage.name,
                           (markedLines("- ", passage.text) + markedLines("+ ", after)).chopped(1),
                           Form::Diff};
        }
    }
    sections.push_back({Tr::tr("Unchanged"), {{{}, same.join(", ")}}});
    return withoutBlanks(std::move(sections));
}

} // namespace querent
