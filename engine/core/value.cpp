#include "engine/core/value.h"

#include "engine/core/overloaded.h"

#include <QLocale>

#include <cmath>

namespace querent {
namespace {

QString clockText(QTime time)
{
    return time.toString(time.msec() == 0 ? Qt::ISODate : Qt::ISODateWithMs);
}

QString realText(double number)
{
    const double size = std::abs(number);
    const bool plain = size == 0 || (size >= 1e-6 && size < 1e18);
    return QString::number(number, plain ? 'f' : 'g', QLocale::FloatingPointShortest);
}

} // namespace

std::optional<double> toNumber(const Value& value)
{
    using Number = std::optional<double>;
    return std::visit(Overloaded{
                          [](bool flag) -> Number { return flag ? 1 : 0; },
                          [](std::int64_t number) -> Number { return static_cast<double>(number); },
                          [](double number) -> Number { return number; },
                          [](const Decimal& number) -> Number { return number.digits.toDouble(); },
                          [](const auto&) -> Number { return std::nullopt; },
                      },
                      value);
}

QDate toDate(const Value& value)
{
    return std::visit(Overloaded{
                          [](const QDate& date) { return date; },
                          [](const QDateTime& moment) { return moment.date(); },
                          [](const QString& text) { return QDate::fromString(text.left(10), Qt::ISODate); },
                          [](const auto&) { return QDate(); },
                      },
                      value);
}

QString toText(const Value& value)
{
    return std::visit(Overloaded{
                          [](Null) { return QString(); },
                          [](bool flag) { return QString(flag ? "true" : "false"); },
                          [](std::int64_t number) { return QString::number(number); },
                          [](const Decimal& number) { return QString::fromLatin1(number.digits); },
                          [](double number) { return realText(number); },
                          [](const QString& text) { return text; },
                          [](QDate date) { return date.toString(Qt::ISODate); },
                          [](QTime time) { return clockText(time); },
                          [](const QDateTime& moment) -> QString {
                              return moment.date().toString(Qt::ISODate) + 'T' + clockText(moment.time());
                          },
                          [](const QByteArray& bytes) { return QString::fromLatin1(bytes.toHex()); },
                      },
                      value);
}

} // namespace querent
