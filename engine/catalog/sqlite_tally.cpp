#include "engine/catalog/sqlite_tally.h"

#include "engine/catalog/tally.h"
#include "engine/import/job.h"
#include "engine/import/packed/spellings.h"
#include "engine/sources/sqlite/slices.h"

#include <QFileInfo>

#include <sqlite3.h>

namespace querent::catalog {
namespace {

std::string_view bytesOf(const void* data, sqlite3_value* value)
{
    return {static_cast<const char*>(data), static_cast<std::size_t>(sqlite3_value_bytes(value))};
}

QString textOf(std::string_view bytes)
{
    return QString::fromUtf8(bytes.data(), std::ssize(bytes));
}

/// Counts values by their bytes, so that only one of each is made into a Value.
class StoredCounter {
public:
    void add(sqlite3_value* value)
    {
        switch (m_complete ? sqlite3_value_type(value) : SQLITE_NULL) {
        case SQLITE_INTEGER: return countNumber(SQLITE_INTEGER, sqlite3_value_int64(value));
        case SQLITE_FLOAT: return countNumber(SQLITE_FLOAT, sqlite3_value_double(value));
        case SQLITE_TEXT: return queue(SQLITE_TEXT, bytesOf(sqlite3_value_text(value), value));
        case SQLITE_BLOB: return queue(SQLITE_BLOB, bytesOf(sqlite3_value_blob(value), value));
        }
    }

    /// Counts what was added. Many are looked up together, as each by itself would wait for memory.
    void flush()
    {
        for (std::size_t start = 0; const std::size_t end : m_ends)
            countCode(m_spellings.codeOf({m_keys.data() + std::exchange(start, end), m_keys.data() + end}),
                      1);
        m_ends.clear();
    }

    void merge(const StoredCounter& later)
    {
        m_complete = m_complete && later.m_complete;
        for (std::size_t code = 0; m_complete && code < later.m_rows.size(); ++code)
            countCode(m_spellings.codeOfUnpadded(later.m_spellings.texts()[code]), later.m_rows[code]);
    }

    /// Empty where there were too many values.
    Tally tally() const
    {
        Tally tally{.complete = m_complete};
        for (std::size_t code = 0; m_complete && code < m_rows.size(); ++code)
            tally.values.push_back({valueOf(m_spellings.texts()[code]), m_rows[code]});
        return tally;
    }

private:
    static Value valueOf(std::string_view key)
    {
        const std::string_view bytes = key.substr(1);
        switch (key.front()) {
        case SQLITE_INTEGER: return qFromUnaligned<std::int64_t>(bytes.data());
        case SQLITE_FLOAT: return qFromUnaligned<double>(bytes.data());
        case SQLITE_TEXT: return textOf(bytes);
        default: return QByteArray(bytes.data(), std::ssize(bytes));
        }
    }

    void countNumber(char storage, auto number)
    {
        queue(storage, {reinterpret_cast<const char*>(&number), sizeof number});
    }

    void queue(char storage, std::string_view bytes)
    {
        constexpr std::size_t bytesAtOnce = 1024;
        const std::size_t start = m_ends.empty() ? 0 : m_ends.back();
        const std::size_t end = m_ends.emplace_back(start + 1 + bytes.size());
        if (m_keys.size() < end + files::Bytes::slack)
            m_keys.resize(end + bytesAtOnce);
        m_keys[start] = storage;
        bytes.copy(m_keys.data() + start + 1, bytes.size());
        if (end >= bytesAtOnce)
            flush();
    }

    void countCode(std::size_t code, std::int64_t rows)
    {
        constexpr std::size_t mostBytes = 64 << 20;
        if (code == m_rows.size()) {
            m_rows.push_back(0);
            m_complete = code < mostValuesTallied && m_spellings.texts().byteCount() < mostBytes;
        }
        m_rows[code] += rows;
    }

    files::Spellings m_spellings;
    std::vector<std::int64_t> m_rows;
    /// Not yet counted: each one's storage class and bytes, end to end.
    std::string m_keys;
    std::vector<std::size_t> m_ends;
    bool m_complete = true;
};

/// The least and the greatest. Of equals it keeps the first, as SQLite does.
template <typename T>
struct Ends {
    std::optional<T> least;
    std::optional<T> most;

    void add(const auto& value)
    {
        if (!least || value < *least)
            least = value;
        if (!most || *most < value)
            most = value;
    }

    void merge(const Ends& later)
    {
        if (later.least && later.most) {
            add(*later.least);
            add(*later.most);
        }
    }
};

/// Sums up a column for as long as its values are stored as its type.
class StoredRange {
public:
    StoredRange(ValueType type, bool ordersBytes)
        : m_type(type), m_plain(type != ValueType::Text || ordersBytes)
    {
    }

    void add(sqlite3_value* value)
    {
        const int storage = m_plain ? sqlite3_value_type(value) : SQLITE_NULL;
        m_present += storage != SQLITE_NULL;
        if (storage == SQLITE_INTEGER && (m_type == ValueType::Integer || m_type == ValueType::Real))
            m_integers.add(sqlite3_value_int64(value));
        else if (storage == SQLITE_FLOAT && m_type == ValueType::Real)
            m_reals.add(sqlite3_value_double(value));
        else if (storage == SQLITE_TEXT && m_type == ValueType::Text)
            m_texts.add(bytesOf(sqlite3_value_text(value), value));
        else if (storage != SQLITE_NULL)
            m_plain = false;
    }

    void merge(const StoredRange& later)
    {
        m_plain = m_plain && later.m_plain;
        m_present += later.m_present;
        m_integers.merge(later.m_integers);
        m_reals.merge(later.m_reals);
        m_texts.merge(later.m_texts);
    }

    std::optional<ColumnSummary> summary() const
    {
        if (!m_plain)
            return std::nullopt;
        if (m_texts.least && m_texts.most)
            return ColumnSummary{m_present, textOf(*m_texts.least), textOf(*m_texts.most)};
        return ColumnSummary{m_present, outermost(m_integers.least, m_reals.least, std::less<long double>()),
                             outermost(m_integers.most, m_reals.most, std::greater<long double>())};
    }

private:
    static Value outermost(std::optional<std::int64_t> integer, std::optional<double> real, auto isBeyond)
    {
        if (real && (!integer || isBeyond(*real, *integer)))
            return *real;
        return integer ? Value(*integer) : Value();
    }

    ValueType m_type;
    bool m_plain;
    std::int64_t m_present = 0;
    Ends<std::int64_t> m_integers;
    Ends<double> m_reals;
    Ends<std::string> m_texts;
};

/// What some of the rows hold.
struct Findings {
    std::int64_t rows = 0;
    std::vector<StoredCounter> counters;
    std::vector<StoredRange> ranges;

    /// Some of a row's cells, from that column on.
    void add(std::size_t column, std::span<sqlite3_value*> cells)
    {
        rows += column == 0;
        for (sqlite3_value* cell : cells) {
            column < counters.size() ? counters[column].add(cell)
                                     : ranges[column - counters.size()].add(cell);
            ++column;
        }
    }

    void merge(const Findings& later)
    {
        rows += later.rows;
        for (std::size_t at = 0; at < counters.size(); ++at)
            counters[at].merge(later.counters[at]);
        for (std::size_t at = 0; at < ranges.size(); ++at)
            ranges[at].merge(later.ranges[at]);
    }
};

Result<std::unique_ptr<sqlite::Connection>> connectTo(const Reader& reader)
{
    auto connection = sqlite::Connection::open(QFileInfo(reader.sqliteFile).canonicalFilePath());
    if (const Status restricted = connection ? (*connection)->restrict() : connection.error(); !restricted)
        return restricted.error();
    return connection;
}

/// A letter's size shows the database's encoding.
bool ordersByUtf8(sqlite::Connection& connection, const QString& table, const QString& column)
{
    const sqlite::Prepared letter = connection.prepare("SELECT length(CAST('a' AS BLOB))");
    const char* collation = nullptr;
    return letter.statement && sqlite3_step(letter.statement.get()) == SQLITE_ROW
           && sqlite3_column_int(letter.statement.get(), 0) == 1
           && sqlite3_table_column_metadata(connection.handle(), "main", table.toUtf8().constData(),
                                            column.toUtf8().constData(), nullptr, &collation, nullptr,
                                            nullptr, nullptr)
                  == SQLITE_OK
           && qstricmp(collation, "BINARY") == 0;
}

/// SQLite hands cells to an aggregate function much sooner than it gives them as rows.
QString notingCalls(const QStringList& columns)
{
    constexpr qsizetype mostArguments = 100;
    QStringList calls;
    for (qsizetype first = 0; first < columns.size(); first += mostArguments)
        calls << QString("querent_note(%1, %2)")
                     .arg(QString::number(first), columns.mid(first, mostArguments).join(", "));
    return calls.join(", ");
}

Status readInto(Findings& findings, const Reader& reader, const QString& sql)
{
    const auto connection = connectTo(reader);
    if (!connection)
        return connection.error();
    const auto note = [](sqlite3_context* context, int count, sqlite3_value** values) {
        static_cast<Findings*>(sqlite3_user_data(context))
            ->add(sqlite3_value_int(values[0]), std::span(values, count).subspan(1));
    };
    sqlite3_create_function((*connection)->handle(), "querent_note", -1, SQLITE_UTF8 | SQLITE_DIRECTONLY,
                            &findings, nullptr, note, [](sqlite3_context*) {});
    if (const Result<ResultTable> read = (*connection)->query(sql, noLimits, reader.stop); !read)
        return read.error();
    std::ranges::for_each(findings.counters, &StoredCounter::flush);
    return Done();
}

} // namespace

Result<SqlitePass> readInOnePass(const Reader& reader, const Table& table, const std::vector<int>& tallied,
                                 const std::vector<int>& summarised)
{
    const auto connection = connectTo(reader);
    if (!connection)
        return connection.error();
    Findings all{.counters = std::vector<StoredCounter>(tallied.size())};
    for (const int index : summarised) {
        const Column& column = table.columns[index];
        all.ranges.emplace_back(column.type, ordersByUtf8(**connection, table.name, column.name));
    }
    const QString name = sql::quoteName(table.name);
    const QStringList columns = quotedColumns(table, tallied) + quotedColumns(table, summarised);
    const QStringList slices =
        sqlite::slicesOf(**connection, name, "SELECT " + columns.join(", ") + " FROM " + name);
    const QString sql = "SELECT " + notingCalls(columns) + " FROM " + name;
    std::vector<Findings> parts(std::max<std::size_t>(slices.size(), 1));
    const Status read = files::Job({}, reader.stop).inParallel(parts.size(), [&](std::size_t index) {
        // Its own copy, lest two cores write to neighbouring bytes.
        Findings part = all;
        Status status = readInto(part, reader, slices.value(static_cast<qsizetype>(index)) + sql);
        parts[index] = std::move(part);
        return status;
    });
    if (!read)
        return read.error();
    for (const Findings& part : parts)
        all.merge(part);
    SqlitePass pass{all.rows};
    std::ranges::transform(all.counters, std::back_inserter(pass.tallies), &StoredCounter::tally);
    std::ranges::transform(all.ranges, std::back_inserter(pass.summaries), &StoredRange::summary);
    return pass;
}

} // namespace querent::catalog
