#pragma once

#include "engine/import/cells/plain_number.h"

#include <chrono>

namespace querent::files {

constexpr std::int32_t noDay = std::numeric_limits<std::int32_t>::min();

/// Days since 1970, or noDay.
[[gnu::always_inline]] inline std::int32_t dayOf(int year, int month, int day)
{
    static constexpr std::uint8_t usualDays[] = {0, 31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    if (year == 0 || month > 12 || day > 31)
        return noDay;
    const std::chrono::year_month_day date{std::chrono::year(year), std::chrono::month(month),
                                           std::chrono::day(day)};
    const bool real = (day >= 1 && day <= usualDays[month]) || date.ok();
    return real ? static_cast<std::int32_t>(std::chrono::sys_days(date).time_since_epoch().count()) : noDay;
}

inline bool looksLikeIsoDay(std::string_view text)
{
    return text.size() == 10 && text[4] == '-' && text[7] == '-';
}

/// The short way for dates like 2024-01-31, as most are. Gives noDay for anything else.
[[gnu::flatten]] inline std::int32_t readIsoDay(std::string_view text)
{
    if (!looksLikeIsoDay(text))
        return noDay;
    const auto pair = [&](int at) { return std::uint64_t{qFromLittleEndian<quint16>(text.data() + at)}; };
    const std::uint64_t digits =
        (qFromLittleEndian<quint32>(text.data()) | pair(5) << 32 | pair(8) << 48) ^ plain::eachByte('0');
    const std::uint64_t pairs = digits * 10 + (digits >> 8);
    const auto number = [&](int at) { return static_cast<int>(pairs >> 16 * at & 0xff); };
    return plain::nonDigits(digits) == 0 ? dayOf(number(0) * 100 + number(1), number(2), number(3)) : noDay;
}

/// The text that readIsoDay() read it from.
inline std::string_view spellIsoDay(std::int64_t day, std::span<char, 10> room)
{
    const std::chrono::year_month_day date{std::chrono::sys_days(std::chrono::days(day))};
    unsigned digits = static_cast<int>(date.year()) * 10'000 + static_cast<unsigned>(date.month()) * 100
                      + static_cast<unsigned>(date.day());
    for (const int at : {9, 8, 6, 5, 3, 2, 1, 0})
        room[at] = static_cast<char>('0' + std::exchange(digits, digits / 10) % 10);
    room[4] = room[7] = '-';
    return {room.begin(), room.end()};
}

} // namespace querent::files
