#include "engine/core/json.h"

#include <algorithm>
#include <cmath>

namespace querent::json {

Text string(const QString& text)
{
    const auto isPlain = [](QChar letter) {
        return letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\';
    };
    if (std::ranges::all_of(text, isPlain)) {
        Text plain(text.size() + 2, '"');
        std::ranges::transform(text, plain.data() + 1, &QChar::toLatin1);
        return plain;
    }
    QString quoted = "\"";
    for (const QChar letter : text) {
        // Some readers end a line at U+2028 or U+2029.
        const QChar::Category kind = letter.category();
        if (letter == '"' || letter == '\\')
            quoted.append('\\').append(letter);
        else if (letter == '\n')
            quoted += u"\\n";
        else if (kind == QChar::Other_Control || kind == QChar::Separator_Line
                 || kind == QChar::Separator_Paragraph)
            quoted += QString::asprintf("\\u%04x", letter.unicode());
        else
            quoted += letter;
    }
    return quoted.append('"').toUtf8();
}

Text optionalString(const QString& text)
{
    return text.isEmpty() ? "null" : string(text);
}

Text value(const Value& value)
{
    const auto* real = std::get_if<double>(&value);
    if (isNull(value) || (real && !std::isfinite(*real)))
        return "null";
    return toNumber(value) ? toText(value).toLatin1() : string(toText(value));
}

Text array(const QList<Text>& items)
{
    return '[' + items.join(',') + ']';
}

Text object(const Members& members)
{
    Text text = "{";
    for (const auto& [key, member] : members)
        text.append(text.size() > 1 ? "," : "").append(string(key)).append(':').append(member);
    return text.append('}');
}

} // namespace querent::json
