#pragma once

#include <algorithm>
#include <span>
#include <string_view>

namespace querent::files {

constexpr bool isDigit(char letter)
{
    return letter >= '0' && letter <= '9';
}

constexpr char lowered(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

constexpr bool isLetter(char letter)
{
    return lowered(letter) >= 'a' && lowered(letter) <= 'z';
}

/// Whether text is a lower-case word, in any case.
constexpr bool isWord(std::string_view text, std::string_view word)
{
    return std::ranges::equal(text, word, {}, lowered);
}

constexpr bool isAnyWord(std::string_view text, std::span<const std::string_view> words)
{
    // Nearly all are turned away by their size or their first letter, without a call.
    const char first = text.empty() ? '\0' : lowered(text[0]);
    return std::any_of(words.begin(), words.end(), [&](std::string_view word) {
        return word.size() == text.size() && (word.empty() || word[0] == first) && isWord(text, word);
    });
}

constexpr bool dropPrefix(std::string_view& text, std::string_view prefix)
{
    const bool found = text.starts_with(prefix);
    text.remove_prefix(found ? prefix.size() : 0);
    return found;
}

constexpr bool dropSuffix(std::string_view& text, std::string_view suffix)
{
    const bool found = text.ends_with(suffix);
    text.remove_suffix(found ? suffix.size() : 0);
    return found;
}

struct Digits {
    int value = 0;
    int count = 0;
};

constexpr Digits takeDigits(std::string_view& text, int most = 9)
{
    Digits digits;
    for (; digits.count < most && !text.empty() && isDigit(text.front()); ++digits.count) {
        digits.value = digits.value * 10 + (text.front() - '0');
        text.remove_prefix(1);
    }
    return digits;
}

} // namespace querent::files
