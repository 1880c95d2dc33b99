#include "engine/planner/words/dictionary.h"

#include "engine/core/words.h"

#include <QCache>
#include <QFile>

#include <libstemmer.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <memory>
#include <mutex>
#include <string_view>

namespace querent::planner::dictionary {
namespace {

using Fields = QList<QByteArray>;

/// One of WordNet's files, mapped and not read, since a question needs only a few of its lines.
class MappedLines {
public:
    explicit MappedLines(const QString& name) : m_file(QUERENT_WORDNET_DIR "/" + name)
    {
        if (m_file.open(QIODevice::ReadOnly))
            m_text = {reinterpret_cast<const char*>(m_file.map(0, m_file.size())),
                      std::size_t(m_file.size())};
    }

    Fields at(std::size_t offset) const
    {
        const std::string_view line = m_text.substr(offset, m_text.find_first_of("|\n", offset) - offset);
        return QByteArray(line.data(), qsizetype(line.size())).trimmed().split(' ');
    }

protected:
    QFile m_file;
    std::string_view m_text;
};

/// A file whose lines are sorted by their first field.
class SortedLines : MappedLines {
public:
    using MappedLines::MappedLines;

    Fields find(std::string_view key) const
    {
        std::size_t low = 0;
        std::size_t high = mayHold(key) ? m_text.size() : 0;
        while (low < high) {
            const std::size_t middle = (low + high) / 2;
            const std::size_t start = middle == 0 ? 0 : m_text.rfind('\n', middle - 1) + 1;
            const std::string_view found = keyAt(start);
            if (found == key)
                return at(start);
            if (found < key)
                low = endOfLine(start) + 1;
            else
                high = start;
        }
        return {};
    }

    Fields find(const QString& key) const { return find(key.toStdString()); }

private:
    std::size_t endOfLine(std::size_t start) const
    {
        return std::min(m_text.find('\n', start), m_text.size());
    }
    std::string_view keyAt(std::size_t start) const
    {
        return m_text.substr(start, m_text.find(' ', start) - start);
    }

    /// Taking many names apart tries thousands of pieces, and few are words. A bit for each key's hash turns
    /// them away, once the searches have cost about as much as setting the bits does.
    bool mayHold(std::string_view key) const
    {
        constexpr std::size_t bytesWorthASearch = 4096;
        if (++m_searches * bytesWorthASearch < m_text.size())
            return true;
        const auto bitOf = [this](std::string_view text) {
            return std::hash<std::string_view>()(text) & (m_bits.size() - 1);
        };
        std::call_once(m_hashed, [&] {
            m_bits.resize(std::bit_ceil(m_text.size() / 2));
            for (std::size_t start = 0; start < m_text.size(); start = endOfLine(start) + 1)
                m_bits[bitOf(keyAt(start))] = true;
        });
        return m_bits[bitOf(key)];
    }

    mutable std::atomic<std::size_t> m_searches = 0;
    mutable std::once_flag m_hashed;
    mutable std::vector<bool> m_bits;
};

struct PartOfSpeech {
    PartOfSpeech(const QString& name, std::vector<std::string_view> endings)
        : index("index." + name), data("data." + name), irregular(name + ".exc"), endings(std::move(endings))
    {
    }

    /// The index line of the word's base form.
    Fields entry(const QString& word) const
    {
        const std::scoped_lock lock(m_lock);
        if (const Fields* known = m_entries.object(word))
            return *known;
        Fields fields = search(word);
        if (!fields.isEmpty())
            m_entries.insert(word, new Fields(fields));
        return fields;
    }

    Fields search(const QString& word) const
    {
        Fields fields;
        const auto tryBase = [&](std::string_view base) {
            if (fields.isEmpty() && !base.empty())
                fields = index.find(base);
        };
        const std::string spelled = word.toStdString();
        tryBase(spelled);
        if (const QString one = singular(word); one != word)
            tryBase(one.toStdString());
        tryBase(irregular.find(spelled).value(1).toStdString());
        for (const std::string_view ending : endings) {
            if (!spelled.ends_with(ending))
                continue;
            const std::string root = spelled.substr(0, spelled.size() - ending.size());
            tryBase(root + 'e');
            tryBase(root);
        }
        return fields;
    }

    /// An index line ends with the offsets of its senses, commonest first.
    Fields sense(const Fields& entry, int rank) const
    {
        const int senses = entry.value(2).toInt();
        return rank < senses ? data.at(entry[entry.size() - senses + rank].toULong()) : Fields();
    }

    /// How many of the word's senses were met in real texts, and how many it has.
    std::pair<int, int> use(const QString& word) const
    {
        const Fields fields = entry(word);
        const int senses = fields.value(2).toInt();
        return {fields.value(fields.size() - senses - 1).toInt(), senses};
    }

    SortedLines index;
    MappedLines data;
    SortedLines irregular;
    std::vector<std::string_view> endings;

private:
    mutable std::mutex m_lock;
    /// Linking asks about the same few words again and again.
    mutable QCache<QString, Fields> m_entries{4096};
};

const std::array<PartOfSpeech, 4>& partsOfSpeech()
{
    static const std::array<PartOfSpeech, 4> parts{
        {{"noun", {}}, {"verb", {"ed", "ing", "es"}}, {"adj", {"er", "est"}}, {"adv", {}}}};
    return parts;
}

QStringList wordsOf(const Fields& sense)
{
    QStringList words;
    for (int i = 0; i < sense.value(3).toInt(nullptr, 16); ++i)
        words << QString::fromUtf8(sense[4 + 2 * i]).toLower().replace('_', ' ').section('(', 0, 0);
    return words;
}

/// Each has a symbol, the offset and part of speech of its target, and the words that it leads from and to.
std::vector<Fields> pointersOf(const Fields& sense)
{
    const qsizetype count = 4 + 2 * wordsOf(sense).size();
    std::vector<Fields> pointers(sense.value(count).toInt());
    for (int i = 0; i < std::ssize(pointers); ++i)
        pointers[i] = sense.mid(count + 1 + 4 * i, 4);
    return pointers;
}

/// `symbols` are those of the pointers to follow: "@" for a kind, and "@i" for an instance.
QStringList broaderWords(const Fields& sense, int steps, const Fields& symbols = {"@"})
{
    QStringList words;
    for (const Fields& pointer : steps > 0 ? pointersOf(sense) : std::vector<Fields>()) {
        if (symbols.contains(pointer[0])) {
            const Fields above = partsOfSpeech().front().data.at(pointer[1].toULong());
            words << wordsOf(above) << broaderWords(above, steps - 1);
        }
    }
    return words;
}

/// Follows the pointers for "derived from" and "pertains to" that start at this word of the sense.
QStringList derivedWords(const Fields& sense, const QString& base)
{
    const QStringList own = wordsOf(sense);
    QStringList words;
    for (const Fields& pointer : pointersOf(sense)) {
        const int from = pointer[3].left(2).toInt(nullptr, 16);
        if ((pointer[0] != "+" && pointer[0] != "\\") || own.value(from - 1) != base)
            continue;
        const PartOfSpeech& part = partsOfSpeech().at(
            std::max<qsizetype>(0, QByteArray("nvar").indexOf(pointer[2] == "s" ? "a" : pointer[2])));
        words
            << wordsOf(part.data.at(pointer[1].toULong())).value(pointer[3].right(2).toInt(nullptr, 16) - 1);
    }
    return words;
}

} // namespace

QString stem(const QString& word)
{
    thread_local const std::unique_ptr<sb_stemmer, decltype(&sb_stemmer_delete)> stemmer(
        sb_stemmer_new("english", nullptr), sb_stemmer_delete);
    const QByteArray base = partsOfSpeech()[1].irregular.find(word).value(1);
    const QByteArray bytes = base.isEmpty() ? word.toUtf8() : base;
    const sb_symbol* stemmed =
        sb_stemmer_stem(stemmer.get(), reinterpret_cast<const sb_symbol*>(bytes.data()), int(bytes.size()));
    return QString::fromUtf8(reinterpret_cast<const char*>(stemmed), sb_stemmer_length(stemmer.get()));
}

bool knows(const QString& word)
{
    return std::ranges::any_of(partsOfSpeech(),
                               [&](const PartOfSpeech& part) { return !part.entry(word).isEmpty(); });
}

QStringList derivations(const QString& word)
{
    // Every word of every question is looked up, at some fifty reads each, and the same few keep coming.
    thread_local QCache<QString, QStringList> remembered(2000);
    if (const QStringList* known = remembered.object(word))
        return *known;
    constexpr int sensesRead = 3;
    QStringList words;
    for (const PartOfSpeech& part : partsOfSpeech()) {
        const Fields entry = part.entry(word);
        for (int rank = 0; rank < sensesRead; ++rank)
            words << derivedWords(part.sense(entry, rank), entry.value(0));
    }
    // WordNet does not lead from "windy" or "foggy" to their nouns.
    if (word.size() > 4 && word.endsWith('y') && !partsOfSpeech()[2].entry(word).isEmpty())
        words << word.chopped(word[word.size() - 2] == word[word.size() - 3] ? 2 : 1);
    if (word.endsWith(u"thern") || word.endsWith(u"stern"))
        words << word.chopped(3);
    words.removeAll(word);
    words.removeDuplicates();
    remembered.insert(word, new QStringList(words));
    return words;
}

bool isVerb(const QString& word)
{
    return !partsOfSpeech()[1].index.find(word).isEmpty();
}

bool isNoun(const QString& word)
{
    return !partsOfSpeech()[0].index.find(word).isEmpty();
}

bool isAdjective(const QString& word)
{
    return !partsOfSpeech()[2].index.find(word).isEmpty();
}

bool namesPeople(const QString& word)
{
    constexpr int fileOfPeople = 18;
    const PartOfSpeech& nouns = partsOfSpeech().front();
    return word == u"person" || nouns.sense(nouns.entry(word), 0).value(1).toInt() == fileOfPeople;
}

bool isCountable(const QString& word)
{
    // WordNet's files of communications, events, groups and people.
    constexpr std::array files{10, 11, 14, 18};
    const PartOfSpeech& nouns = partsOfSpeech().front();
    const Fields entry = nouns.entry(word);
    return std::ranges::any_of(std::array{0, 1}, [&](int rank) {
        return std::ranges::count(files, nouns.sense(entry, rank).value(1).toInt()) > 0;
    });
}

bool isKindOf(const QString& name, const QString& noun)
{
    constexpr int sensesRead = 4;
    constexpr int mostSteps = 12;
    const PartOfSpeech& nouns = partsOfSpeech().front();
    const Fields entry = nouns.entry(QString(name).replace(' ', '_'));
    for (int rank = 0; rank < sensesRead; ++rank) {
        if (broaderWords(nouns.sense(entry, rank), mostSteps, {"@", "@i"}).contains(noun))
            return true;
    }
    return false;
}

QStringList broader(const QString& word)
{
    const PartOfSpeech& nouns = partsOfSpeech().front();
    const Fields entry = nouns.entry(word);
    return broaderWords(nouns.sense(entry, 0), 2) + broaderWords(nouns.sense(entry, 1), 1);
}

QStringList synonyms(const QString& word)
{
    const PartOfSpeech& nouns = partsOfSpeech().front();
    QStringList words = wordsOf(nouns.sense(nouns.entry(word), 0));
    words.removeAll(singular(word));
    return words;
}

bool isCommon(const QString& word)
{
    return std::ranges::any_of(partsOfSpeech(),
                               [&](const PartOfSpeech& part) { return part.use(word).first > 0; });
}

bool isMostlyNoun(const QString& word)
{
    const auto asNoun = partsOfSpeech().front().use(word);
    return asNoun.second > 0 && std::ranges::all_of(partsOfSpeech(), [&](const PartOfSpeech& part) {
               return part.use(word) <= asNoun;
           });
}

QStringList relatives(const QString& word)
{
    constexpr int sensesRead = 3;
    QStringList words = derivations(word);
    const PartOfSpeech& nouns = partsOfSpeech().front();
    for (int rank = 0; rank < sensesRead; ++rank) {
        const Fields sense = nouns.sense(nouns.entry(word), rank);
        words << wordsOf(sense);
        for (const Fields& pointer : pointersOf(sense)) {
            if (pointer[0] == "@" || pointer[0] == "~")
                words << wordsOf(nouns.data.at(pointer[1].toULong()));
        }
    }
    return words;
}

} // namespace querent::planner::dictionary
