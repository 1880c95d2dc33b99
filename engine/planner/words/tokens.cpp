#include "engine/planner/words/tokens.h"

#include "engine/core/words.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace querent::planner {
namespace {

const QRegularExpression& tokenPattern()
{
    static const QRegularExpression pattern(
        R"(  \[ ([^\]]+) \]
           | (?| ["“”] ([^"“”]+) ["“”] | (?<!\w) ['‘`] (\S.*?) ['’`] (?!\w)
                  | \b ([\da-f]{8} (?:-?[\da-f]{4}){3} -?[\da-f]{12}) \b )
           | ( (?: \d{4}-\d\d?-\d\d? (?:[ T]\d\d:\d\d(?::\d\d)?)? | \d{4}-(?:0\d|1[0-2]) | \d\d?[/.]\d\d?[/.]\d{4}
                 | \d{4}/\d\d?/\d\d? | \d\d?(?::\d\d){0,2} [ ]?[ap]m | \d\d?(?::\d\d){1,2}
                 | (?:(?<![\w%])-)? [$€£¥]? (?:\d{1,3}(?:,\d{3})+|\d+|(?<!\w)(?=\.\d)) (?:\.\d+)? (?:k|m|bn|st|nd|rd|th|s)?
               ) (?!\w) | \d+(?:\.\d+)? (?=(?:[km]?g|km|cm|mm|ms|ml|oz|ft|[kmg]b|lbs?|mins?|hrs?)\b) )
           | ( ['’]s\b | \p{L}+ \d+ \.\d+ | [^\W_]+ (?:['’](?!s\b)\p{L}+)? )
           | (?<=\w) (?:_ | -(?=\p{L})) | (?<=\p{L}) -(?=\d) | (?<=s)['’]
           | ( [<>!=]= | <> | \S ) )",
        QRegularExpression::ExtendedPatternSyntaxOption | QRegularExpression::CaseInsensitiveOption
            | QRegularExpression::UseUnicodePropertiesOption);
    return pattern;
}

QString plainWord(const QString& raw)
{
    QString word = raw.toLower().replace(u'’', '\'');
    if (word == u"'s")
        return word;
    for (const QStringView ending : {u"'re", u"'ve", u"'ll"}) {
        if (word.endsWith(ending))
            word.chop(ending.size());
    }
    return foldText(word.endsWith(u"'d") || word.endsWith(u"'m") ? word.chopped(2) : word);
}

} // namespace

Tokens tokenise(const QString& text)
{
    constexpr std::array typeOfGroup{Token::Type::Name, Token::Type::Quoted, Token::Type::Number,
                                     Token::Type::Word, Token::Type::Symbol};
    Tokens tokens;
    for (const QRegularExpressionMatch& match : tokenPattern().globalMatch(text)) {
        const int group = match.lastCapturedIndex();
        if (group == 0)
            continue;
        const Token::Type type = typeOfGroup.at(group - 1);
        const QString raw = match.captured(group);
        tokens.push_back({.type = type,
                          .raw = raw,
                          .word = type == Token::Type::Word ? plainWord(raw) : raw.toLower(),
                          .start = match.capturedStart(),
                          .end = match.capturedEnd()});
    }
    return tokens;
}

QString phraseKey(const QString& phrase)
{
    if (std::ranges::all_of(phrase,
                            [](QChar letter) { return letter == ' ' || (letter >= 'a' && letter <= 'z'); }))
        return phrase;
    QStringList words;
    for (const Token& token : tokenise(phrase))
        words << token.word;
    return words.join(' ');
}

} // namespace querent::planner
