#include "engine/models/local/gguf.h"

#include "engine/core/tr.h"

#include <QFile>
#include <QFileInfo>
#include <QtEndian>

#include <array>

namespace querent::models {
namespace {

constexpr quint64 ggufText = 8;
constexpr quint64 ggufArray = 9;
constexpr quint64 ggufControlToken = 3;
/// By type number; a text's is that of its length.
constexpr std::array<quint64, 13> ggufWidths{1, 1, 2, 2, 4, 4, 4, 1, 8, 0, 8, 8, 8};
constexpr quint64 mostGgufItems = 1 << 22;

/// Reads the header's values in turn. Past any fault it gives only empty ones.
class GgufCursor {
public:
    explicit GgufCursor(QByteArrayView bytes) : m_rest(bytes) {}

    bool failed() const { return m_failed; }

    QByteArrayView take(quint64 count)
    {
        m_failed |= count > static_cast<quint64>(m_rest.size());
        const QByteArrayView taken = m_rest.first(m_failed ? 0 : static_cast<qsizetype>(count));
        m_rest = m_rest.sliced(taken.size());
        return taken;
    }

    static quint64 number(QByteArrayView bytes)
    {
        std::array<char, 8> widened{};
        std::copy_n(bytes.begin(), std::min<qsizetype>(bytes.size(), widened.size()), widened.begin());
        return qFromLittleEndian<quint64>(widened.data());
    }

    QByteArrayView item(quint64 type)
    {
        m_failed |= type >= ggufWidths.size() || type == ggufArray;
        const QByteArrayView bytes = take(m_failed ? 0 : ggufWidths.at(type));
        return type == ggufText ? take(number(bytes)) : bytes;
    }

    /// The items of an array, or the one item of any other value.
    std::vector<QByteArrayView> value()
    {
        quint64 type = number(take(4));
        quint64 count = 1;
        if (type == ggufArray) {
            type = number(take(4));
            count = number(take(8));
        }
        m_failed |= count > mostGgufItems;
        std::vector<QByteArrayView> items;
        while (items.size() < count && !m_failed)
            items.push_back(item(type));
        return items;
    }

private:
    QByteArrayView m_rest;
    bool m_failed = false;
};

GgufFacts factsIn(GgufCursor& cursor)
{
    GgufFacts facts;
    std::vector<QByteArrayView> tokens;
    std::vector<QByteArrayView> tokenTypes;
    for (quint64 left = GgufCursor::number(cursor.take(8)); left > 0 && !cursor.failed(); --left) {
        const QByteArrayView key = cursor.item(ggufText);
        std::vector<QByteArrayView> items = cursor.value();
        if (key.endsWith(".context_length") && !items.empty())
            facts.contextTokens = static_cast<int>(std::min<quint64>(GgufCursor::number(items[0]), INT_MAX));
        else if (key == "tokenizer.chat_template" && !items.empty())
            facts.templateHasTools = items[0].contains("tools");
        else if (key == "tokenizer.ggml.tokens")
            tokens = std::move(items);
        else if (key == "tokenizer.ggml.token_type")
            tokenTypes = std::move(items);
    }
    for (std::size_t at = 0; at < std::min(tokens.size(), tokenTypes.size()); ++at) {
        if (GgufCursor::number(tokenTypes[at]) == ggufControlToken && tokens[at].size() > 1)
            facts.controlTokens << QString::fromUtf8(tokens[at]);
    }
    return facts;
}

} // namespace

Result<GgufFacts> readGguf(const QString& path)
{
    if (!QFileInfo(path).isFile())
        return Error{Tr::tr("The model file %1 does not exist.").arg(path)};
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Error{Tr::tr("The model file %1 cannot be read: %2.").arg(path, file.errorString())};
    const uchar* bytes = file.map(0, file.size());
    GgufCursor cursor(bytes ? QByteArrayView(bytes, file.size()) : QByteArrayView());
    if (cursor.take(4) != "GGUF")
        return Error{Tr::tr("%1 is not a model in the GGUF format.").arg(path)};
    // The format's version and the number of tensors.
    cursor.take(4 + 8);
    GgufFacts facts = factsIn(cursor);
    if (cursor.failed())
        return Error{Tr::tr("The model file %1 is damaged.").arg(path)};
    return facts;
}

} // namespace querent::models
