#include "engine/writer/privacy_filter.h"
#include "engine/writer/sql_text.h"

#include <QRegularExpression>

namespace querent {

QString StandIns::forText(const QString& text)
{
    if (!m_values.contains(text))
        m_values << text;
    return QString("<value %1>").arg(m_values.indexOf(text) + 1);
}

QString StandIns::forNumber(const QString& digits)
{
    m_numbers << digits;
    return forText(digits);
}

QString StandIns::restore(const QString& sql, sql::Dialect dialect) const
{
    static const QRegularExpression standIn(R"(<value (\d+)>)");
    return writer::rewriteSql(sql, dialect, [&](const writer::SqlToken& token) {
        QString text = token.content;
        for (const QRegularExpressionMatch& match : standIn.globalMatch(token.raw))
            text.replace(match.captured(), m_values.value(match.captured(1).toInt() - 1, match.captured()));
        if (text == token.content || token.kind == writer::SqlToken::Kind::Comment)
            return token.raw;
        if (token.kind == writer::SqlToken::Kind::QuotedName)
            return sql::quoteName(text, dialect);
        return m_numbers.contains(text) ? text : sql::quoteText(text, dialect);
    });
}

} // namespace querent
