#pragma once

#include "engine/core/value.h"

#include <QStringList>

#include <vector>

/// Writes JSON text directly, because Qt's classes would round long numbers and reorder keys.
namespace querent::json {

/// Encoded JSON.
using Text = QByteArray;
using Members = std::vector<std::pair<QString, Text>>;

Text string(const QString& text);
/// Null for an empty text.
Text optionalString(const QString& text);
Text value(const Value& value);
Text array(const QList<Text>& items);
Text object(const Members& members);

template <typename Items, typename Encode>
Text array(const Items& items, Encode encode)
{
    QList<Text> encoded;
    for (const auto& item : items)
        encoded << encode(item);
    return array(encoded);
}

inline Text strings(const QStringList& texts)
{
    return array(texts, string);
}

inline Text integer(std::int64_t number)
{
    return value(number);
}

} // namespace querent::json
