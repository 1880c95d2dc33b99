#include "engine/import/store/column_scan.h"

#include "engine/import/packed/spellings.h"

namespace querent::files {
namespace {

duck::Text asDuckText(std::string_view text)
{
    const auto head = headOf(text);
    const auto* letters = reinterpret_cast<const char*>(&head);
    return {static_cast<std::uint32_t>(text.size()), qFromUnaligned<std::uint32_t>(letters),
            text.size() <= duck::Text::mostInlined
                ? qFromUnaligned<std::uint64_t>(letters + sizeof(std::uint32_t))
                : reinterpret_cast<std::uintptr_t>(text.data())};
}

template <typename T>
void fillWith(duck::OutputVector output, const Packed& values, const auto& convert)
{
    T* to = output.values<T>();
    values.forEach([&](std::size_t at, std::int64_t value) { to[at] = static_cast<T>(convert(value)); });
}

/// Each different text is given once, and after them a missing one.
void fillRepeatedTexts(duck::OutputVector output, const StoredBlock& block)
{
    const Packed& codes = block.values;
    const std::size_t count = block.missing.isAll(1) ? 0 : codes.most() - codes.least() + 1;
    auto* texts = output.values<duck::Text>();
    for (std::size_t place = 0; place < count; ++place)
        texts[place] = asDuckText((*block.texts)[codes.least() + place]);
    texts[count] = {};
    const bool anyMissing = !block.missing.isAll(0);
    if (anyMissing)
        output.validity()[count / 64] &= ~(std::uint64_t{1} << count % 64);
    output.repeat(count + anyMissing, codes.size(), [&](std::uint32_t* places) {
        codes.forEach(
            [=, least = codes.least()](std::size_t at, std::int64_t code) { places[at] = code - least; });
        for (std::size_t at = 0; anyMissing && at < codes.size(); ++at)
            places[at] = block.missing[at] != 0 ? count : places[at];
    });
}

void fillVector(duck::OutputVector output, ValueType type, const StoredBlock& block)
{
    const Packed& values = block.values;
    switch (type) {
    case ValueType::Boolean: fillWith<bool>(output, values, std::identity()); break;
    case ValueType::Date: fillWith<std::int32_t>(output, values, std::identity()); break;
    case ValueType::Text:
    case ValueType::Binary:
        if (block.missing.isAll(1) || std::cmp_less(values.most() - values.least(), values.size() / 2))
            return fillRepeatedTexts(output, block);
        fillWith<duck::Text>(output, values,
                             [&](std::int64_t code) { return asDuckText((*block.texts)[code]); });
        break;
    default: fillWith<std::int64_t>(output, values, std::identity());
    }
    if (block.missing.isAll(0))
        return;
    std::uint64_t* validity = output.validity();
    for (std::size_t at = 0; at < block.missing.size(); ++at)
        validity[at / 64] &= ~(static_cast<std::uint64_t>(block.missing[at]) << at % 64);
}

} // namespace

Result<duck::OwnColumn::Filler> scanOf(const StoredColumn& column)
{
    const Result<StoredBlocks>& blocks = column.blocks.get();
    if (!blocks)
        return blocks.error();
    return duck::OwnColumn::Filler(
        [type = column.type, &all = *blocks](std::size_t block, duck::OutputVector output) {
            fillVector(output, type, all[block]);
        });
}

} // namespace querent::files
