#include "engine/writer/prose.h"

#include "engine/core/tr.h"
#include "engine/core/words.h"
#include "engine/planner/words/tokens.h"
#include "engine/planner/words/vocabulary.h"
#include "engine/writer/prompt_file.h"
#include "engine/writer/reply.h"
#include "engine/writer/terms.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace querent::writer {
namespace {

constexpr qsizetype mostHeadlineWords = 15;
constexpr qsizetype longestTakeaway = 240;
constexpr std::size_t mostRowsCompared = 200;

/// A number as a sentence gives it, which stands for any that rounds to it.
struct SaidFigure {
    QString text;
    double value = 0;
    double slack = 0;
    bool percent = false;

    bool standsFor(double exact) const { return std::abs(std::abs(exact) - value) <= slack * 1.0001; }
};

std::vector<SaidFigure> figuresIn(const QString& sentence)
{
    static const QRegularExpression figure(
        R"((\d[\d,]*(?:\.(\d+))?)(?: ?(%|percent|k|m|bn?|thousand|million|billion)(?![a-z]))?)",
        QRegularExpression::CaseInsensitiveOption);
    static const QHash<QString, double> scales{{"k", 1e3},       {"thousand", 1e3}, {"m", 1e6},
                                               {"million", 1e6}, {"b", 1e9},        {"bn", 1e9},
                                               {"billion", 1e9}};
    std::vector<SaidFigure> figures;
    for (const QRegularExpressionMatch& match : figure.globalMatch(sentence)) {
        const QString suffix = match.captured(3).toLower();
        const double scale = scales.value(suffix, 1);
        figures.push_back({match.captured(), match.captured(1).remove(',').toDouble() * scale,
                           scale * std::pow(10, -match.capturedLength(2)) / 2,
                           suffix == u"%" || suffix == u"percent"});
    }
    return figures;
}

/// Holds a model's sentences to Querent's own, and to the rows.
class FactCheck {
public:
    FactCheck(const QString& question, const Summary& ours, const ResultView& view)
        : m_question(question), m_view(view), m_ours(QStringList{ours.headline} + ours.takeaways)
    {
        m_known = m_ours + QStringList{question};
        for (const ResultColumn& column : view.table().columns)
            m_known << column.name;
        for (std::size_t row = 0; row < std::min(view.rowCount(), mostRowsCompared); ++row) {
            QStringList& names = m_rowNames.emplace_back();
            for (std::size_t column = 0; column < view.table().columns.size(); ++column) {
                if (view.meaning(column).kind != ColumnMeaning::Kind::Measure)
                    names << view.text(column, row);
            }
            m_known << names;
        }
    }

    /// The first thing in the sentence that nothing bears out; empty if there is none.
    QString invention(const QString& sentence) const
    {
        for (const SaidFigure& figure : figuresIn(sentence)) {
            if (!bearsOut(sentence, figure))
                return figure.text;
        }
        static const QStringList multiples{"half",     "twice",   "double", "doubled",  "triple",
                                           "tripled",  "quarter", "dozen",  "hundreds", "thousands",
                                           "millions", "http",    "https",  "www"};
        const planner::Tokens tokens = planner::tokenise(sentence);
        for (std::size_t at = 0; at < tokens.size(); ++at) {
            const planner::Token& token = tokens[at];
            const bool counts = multiples.contains(token.word)
                                || planner::Vocabulary::instance().numbers.value(token.word).value > 1;
            const bool isName = token.type == planner::Token::Type::Quoted
                                || (token.capitalised() && at > 0 && tokens[at - 1].word != u".");
            if ((counts || isName) && !holdsPhrase(m_known.join(' '), token.raw))
                return token.raw;
        }
        return {};
    }

    /// A headline must be about the same rows as ours, and point the same way.
    bool agreesWithHeadline(const QString& headline) const
    {
        const auto pointsDown = [](const QString& text) {
            using planner::Cue;
            return std::ranges::any_of(splitName(text), [](const QString& word) {
                const QList<Cue> cues = planner::Vocabulary::instance().cues.value(word);
                return word == u"down" || cues.contains(Cue::Fall) || cues.contains(Cue::Low)
                       || cues.contains(Cue::Least) || cues.contains(Cue::Bottom);
            });
        };
        const QStringList ours = namesIn(m_ours.first());
        const QStringList theirs = namesIn(headline);
        return pointsDown(headline) == pointsDown(m_ours.first())
               && (ours.isEmpty() || theirs.isEmpty() || ours.first() == theirs.first());
    }

private:
    /// In the sentence's order.
    QStringList namesIn(const QString& sentence) const
    {
        QStringList found;
        for (const QStringList& names : m_rowNames)
            std::ranges::copy_if(names, std::back_inserter(found),
                                 [&](const QString& name) { return holdsPhrase(sentence, name); });
        found.removeDuplicates();
        std::ranges::stable_sort(
            found, {}, [&](const QString& name) { return sentence.indexOf(name, 0, Qt::CaseInsensitive); });
        return found;
    }

    /// Where a sentence names rows, its figures must be theirs.
    bool bearsOut(const QString& sentence, const SaidFigure& figure) const
    {
        const QStringList named = namesIn(sentence);
        const auto concerns = [&](const QStringList& names) {
            return named.isEmpty() || names.isEmpty()
                   || std::ranges::any_of(names, [&](const QString& name) { return named.contains(name); });
        };
        const auto says = [&](const QString& text) {
            return std::ranges::any_of(figuresIn(text), [&](const SaidFigure& ours) {
                return ours.percent == figure.percent && figure.standsFor(ours.value);
            });
        };
        for (std::size_t row = 0; row < m_rowNames.size(); ++row) {
            for (std::size_t column = 0; column < m_view.table().columns.size() && concerns(m_rowNames[row]);
                 ++column) {
                const auto number = m_view.number(column, row);
                if (says(m_view.text(column, row))
                    || (number && !figure.percent && figure.standsFor(*number)))
                    return true;
            }
        }
        return says(m_question) || std::ranges::any_of(m_ours, [&](const QString& ours) {
                   return concerns(namesIn(ours)) && says(ours);
               });
    }

    QString m_question;
    const ResultView& m_view;
    QStringList m_ours;
    QStringList m_known;
    std::vector<QStringList> m_rowNames;
};

} // namespace

ModelRequest rewordingRequest(const QString& question, const Summary& ours, const SharedRows& rows)
{
    const QJsonObject facts{{"question", question},
                            {"headline", ours.headline},
                            {"takeaways", QJsonArray::fromStringList(ours.takeaways)},
                            {"result", rows.json()}};
    return {.chat = {{ChatMessage::Role::System, promptFile("reword.txt")},
                     {ChatMessage::Role::User,
                      QString::fromUtf8(QJsonDocument(facts).toJson(QJsonDocument::Compact))}},
            .replySchema = promptFile("reword_reply.json").toUtf8(),
            .mostTokens = 256};
}

Result<Summary> readRewording(const QString& reply, const QString& question, const Summary& ours,
                              const ResultView& view)
{
    const QJsonObject json = objectIn(reply);
    Summary theirs{json["headline"].toString().simplified()};
    for (const QJsonValue takeaway : json["takeaways"].toArray())
        theirs.takeaways << takeaway.toString().simplified();
    const QStringList sentences = QStringList{theirs.headline} + theirs.takeaways;
    const auto misfits = [](const QString& sentence) {
        return sentence.isEmpty() || sentence.size() > longestTakeaway;
    };
    if (theirs.takeaways.size() != 2 || theirs.headline.count(' ') >= mostHeadlineWords
        || std::ranges::any_of(sentences, misfits))
        return Error{Tr::tr("The reply is not a short headline and two takeaways.")};
    const FactCheck check(question, ours, view);
    for (const QString& sentence : sentences) {
        if (const QString invented = check.invention(sentence); !invented.isEmpty())
            return Error{Tr::tr("The result does not bear out “%1”.").arg(invented)};
    }
    if (!check.agreesWithHeadline(theirs.headline))
        return Error{Tr::tr("The headline says something other than the result does.")};
    return theirs;
}

} // namespace querent::writer
