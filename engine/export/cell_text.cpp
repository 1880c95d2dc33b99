#include "engine/export/cell_text.h"

#include "engine/import/cells/iso_day.h"

#include <QRegularExpression>
#include <QStringEncoder>

#include <array>
#include <charconv>

namespace querent {
namespace {

void appendNumber(std::string& out, auto number, auto... format)
{
    std::array<char, 40> digits;
    out.append(digits.data(),
               std::to_chars(digits.begin(), digits.end(), number, format...).ptr - digits.data());
}

void appendUtf8(std::string& out, const QString& text)
{
    QStringEncoder encoder(QStringEncoder::Utf8, QStringEncoder::Flag::Stateless);
    const std::size_t start = out.size();
    out.resize(start + encoder.requiredSpace(text.size()));
    out.resize(encoder.appendToBuffer(out.data() + start, text) - out.data());
}

bool appendDate(std::string& out, QDate date)
{
    static const QDate epoch(1970, 1, 1);
    static const QDate first(1000, 1, 1);
    static const QDate last(9999, 12, 31);
    if (date < first || date > last)
        return false;
    std::array<char, 10> room;
    out += files::spellIsoDay(date.toJulianDay() - epoch.toJulianDay(), room);
    return true;
}

} // namespace

void appendText(std::string& out, const Value& value)
{
    const auto* real = std::get_if<double>(&value);
    const auto* date = std::get_if<QDate>(&value);
    if (const auto* text = std::get_if<QString>(&value))
        appendUtf8(out, *text);
    else if (const auto* whole = std::get_if<std::int64_t>(&value))
        appendNumber(out, *whole);
    else if (const auto* decimal = std::get_if<Decimal>(&value))
        out.append(decimal->digits.constData(), decimal->digits.size());
    else if (real && std::abs(*real) >= 1e-6 && std::abs(*real) < 1e15)
        appendNumber(out, *real, std::chars_format::fixed);
    else if (!date || !appendDate(out, *date))
        appendUtf8(out, toText(value));
}

bool looksLikeFormula(const QString& text)
{
    static const QRegularExpression negative(R"(\A-\d+(\.\d+)?(e[+-]?\d+)?\z)");
    QStringView start = QStringView(text).trimmed();
    const bool lone = start.size() < 2;
    // Text that already looks escaped is escaped again, so that importing it gives it back.
    while (start.startsWith(u'\''))
        start = start.mid(1);
    return !lone && !start.isEmpty() && QStringView(u"=+-@").contains(start[0])
           && !negative.match(text).hasMatch();
}

QString spreadsheetText(const Value& value)
{
    QString text = toText(value);
    if (std::holds_alternative<QDateTime>(value))
        return text.replace('T', ' ');
    return looksLikeFormula(text) ? '\'' + text : text;
}

QString markdownText(const QString& text)
{
    QString escaped;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QChar letter = text[at];
        const bool withinWord = at > 0 && at + 1 < text.size() && text[at - 1].isLetterOrNumber()
                                && text[at + 1].isLetterOrNumber();
        if (letter == '\n')
            escaped += u"<br>";
        else if (letter == '<' || letter == '>' || letter == '&')
            escaped += QString(letter).toHtmlEscaped();
        else if (QStringView(u"\\`*[]|~#").contains(letter) || (letter == '_' && !withinWord))
            escaped.append('\\').append(letter);
        else
            escaped += letter.category() == QChar::Other_Control ? ' ' : letter;
    }
    return escaped;
}

QString markdownRow(const QStringList& cells)
{
    QString line = "|";
    for (const QString& cell : cells)
        line += ' ' + markdownText(cell) + " |";
    return line + '\n';
}

QString markdownRule(const QList<bool>& alignedRight)
{
    QString line = "|";
    for (const bool right : alignedRight)
        line += right ? " ---: |" : " --- |";
    return line + '\n';
}

} // namespace querent
