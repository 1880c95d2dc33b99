#include "engine/eval/cases.h"

#include "engine/core/tr.h"
#include "engine/pipeline/keys.h"
#include "engine/sources/server/address.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace querent::eval {
namespace {

constexpr qint64 mostFileBytes = 256 << 20;

Value valueFrom(const QJsonValue& cell)
{
    if (cell.isBool())
        return cell.toBool();
    if (cell.isString())
        return cell.toString();
    if (!cell.isDouble())
        return Null{};
    const bool isWhole = cell.toVariant().typeId() == QMetaType::LongLong;
    return isWhole ? Value(std::int64_t{cell.toInteger()}) : Value(cell.toDouble());
}

/// Empty unless it is a list of rows of one width that hold plain values.
std::optional<ResultTable> tableFrom(const QJsonValue& rows)
{
    if (!rows.isArray())
        return std::nullopt;
    ResultTable table;
    for (qsizetype column = 1; column <= rows[0].toArray().size(); ++column)
        table.columns.push_back({.name = QString::number(column)});
    for (const QJsonValue row : rows.toArray()) {
        const QJsonArray cells = row.toArray();
        if (cells.isEmpty() || cells.size() != std::ssize(table.columns))
            return std::nullopt;
        for (qsizetype column = 0; column < cells.size(); ++column) {
            if (cells[column].isArray() || cells[column].isObject())
                return std::nullopt;
            table.columns[column].values.push_back(valueFrom(cells[column]));
        }
    }
    return table;
}

/// Reads fields by their types, and keeps the first fault that it meets. An absent field is no fault.
class Fields {
public:
    explicit Fields(QJsonObject object) : m_object(std::move(object)) {}

    bool has(const QString& name) const { return !m_object[name].isUndefined() && !m_object[name].isNull(); }
    const QString& fault() const { return m_fault; }

    void require(bool holds, const QString& fault)
    {
        if (!holds && m_fault.isEmpty())
            m_fault = fault;
    }

    void expect(const QString& name, bool fits, const QString& wanted)
    {
        require(fits || !has(name), Tr::tr("“%1” must be %2.").arg(name, wanted));
    }

    QString text(const QString& name)
    {
        expect(name, m_object[name].isString(), Tr::tr("text"));
        return m_object[name].toString();
    }

    bool flag(const QString& name)
    {
        expect(name, m_object[name].isBool(), Tr::tr("true or false"));
        return m_object[name].toBool();
    }

    QStringList texts(const QString& name)
    {
        QStringList all;
        for (const QJsonValue item : m_object[name].toArray())
            all << item.toString();
        expect(name, m_object[name].isArray() && !all.contains(QString()), Tr::tr("a list of texts"));
        return all;
    }

private:
    const QJsonObject m_object;
    QString m_fault;
};

/// A golden set may come from anyone, so it must not redirect a model service or a proxy.
void readEnvironment(Fields& fields, Case& read)
{
    static const QRegularExpression regional("^(LANG|LANGUAGE|LC_[A-Z]+|TZ)$");
    const QJsonValue given = read.fields.value("env");
    fields.expect("env", given.isObject(), Tr::tr("an object"));
    const QJsonObject variables = given.toObject();
    for (const QString& name : variables.keys()) {
        fields.require(
            regional.match(name).hasMatch() && variables[name].isString(),
            Tr::tr("“env” may only give text to LANG, LANGUAGE, LC_* and TZ; see “%1”.").arg(name));
        read.environment[name] = variables[name].toString();
    }
}

void readAsking(Fields& fields, Case& read, const QDir& folder)
{
    for (const QString& source : fields.texts("sources"))
        read.sources << (isServerUrl(source) ? source : QDir::cleanPath(folder.absoluteFilePath(source)));
    fields.require(!read.sources.isEmpty(), Tr::tr("“sources” must name the data."));
    for (const QString& source : read.sources)
        fields.require(isServerUrl(source) || QFileInfo::exists(source),
                       Tr::tr("%1 does not exist.").arg(source));

    fields.require(fields.has("question") != fields.has("sql"), Tr::tr("Give either “question” or “sql”."));
    read.kind = fields.has("sql") ? Request::Kind::Sql : Request::Kind::Question;
    read.text = fields.text(fields.has("sql") ? "sql" : "question");
    read.context = fields.texts("context");
    read.today = QDate::fromString(fields.text("today"), Qt::ISODate);
    fields.expect("today", read.today.isValid(), Tr::tr("a date such as 2025-03-31"));
    if (const qint64 rows = read.fields.value("max_rows").toInteger(); rows > 0)
        read.maxRows = rows;
    fields.expect("max_rows", read.maxRows.has_value(), Tr::tr("a whole number above 0"));
    readEnvironment(fields, read);
}

void readRightReply(Fields& fields, Case& read)
{
    fields.require(fields.has("gold") != fields.has("expected"), Tr::tr("Give either “gold” or “expected”."));
    read.gold = fields.texts("gold");
    const QJsonValue tables = read.fields.value("expected");
    for (const QJsonValue rows : tables.toArray()) {
        if (auto table = tableFrom(rows))
            read.expected.push_back(std::move(*table));
    }
    fields.expect("expected", tables.isArray() && tables.toArray().size() == std::ssize(read.expected),
                  Tr::tr("a list of tables, each a list of rows of one length"));
    read.referenceSql = fields.text("reference_sql");
    read.ordered = fields.flag("ordered");
    read.truncated = fields.flag("truncated");
    read.needsNotice = fields.flag("notice");
    read.charts = fields.texts("chart");
    read.status = fromKey<Answer::Status>(fields.text("status"));
    fields.expect("status", read.status.has_value(),
                  Tr::tr("answered, clarify, declined, blocked or failed"));
}

Result<Case> readCase(const QByteArray& line, const QDir& folder)
{
    QJsonParseError parsing;
    const QJsonDocument document = QJsonDocument::fromJson(line, &parsing);
    if (parsing.error != QJsonParseError::NoError)
        return Error{Tr::tr("It is not JSON: %1.").arg(parsing.errorString())};
    Case read{.fields = document.object()};
    Fields fields(read.fields);
    fields.require(document.isObject(), Tr::tr("A case must be a JSON object."));
    read.id = fields.text("id");
    fields.require(!read.id.isEmpty(), Tr::tr("The case has no “id”."));
    readAsking(fields, read, folder);
    readRightReply(fields, read);
    read.tags = fields.texts("tags");
    if (fields.has("kind"))
        read.tags.prepend("kind:" + fields.text("kind"));
    if (!fields.fault().isEmpty())
        return Error{fields.fault()};
    return read;
}

} // namespace

Result<GoldenSet> readGoldenSet(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Error{Tr::tr("%1 cannot be read: %2").arg(path, file.errorString())};
    const QByteArray bytes = file.read(mostFileBytes);
    if (!file.atEnd())
        return Error{
            Tr::tr("%1 is larger than a golden set may be, %2 MB.").arg(path).arg(mostFileBytes >> 20)};

    GoldenSet set{.path = QDir::cleanPath(QFileInfo(path).absoluteFilePath())};
    const QDir folder = QFileInfo(set.path).dir();
    QSet<QString> ids;
    int number = 0;
    for (const QByteArray& line : bytes.split('\n')) {
        ++number;
        if (line.trimmed().isEmpty())
            continue;
        Result<Case> read = readCase(line, folder);
        if (read && ids.contains(read->id))
            read = Error{Tr::tr("An earlier case has the id “%1” too.").arg(read->id)};
        if (!read)
            return Error{Tr::tr("%1, line %2: %3").arg(path, QString::number(number), read.error().message)};
        ids << read->id;
        read->line = number;
        set.cases.push_back(std::move(*read));
    }
    if (set.cases.empty())
        return Error{Tr::tr("%1 holds no cases.").arg(path)};
    return set;
}

QString setTitle(const QString& path)
{
    const QFileInfo file(path);
    return file.dir().dirName() + '/' + file.fileName();
}

QByteArray caseLine(QJsonObject fields, const QStringList& sources, const QString& folder)
{
    QJsonArray relative;
    for (const QString& source : sources)
        relative << (isServerUrl(source) ? source : QDir(folder).relativeFilePath(source));
    fields["sources"] = relative;

    // Qt sorts keys, and a reader looks for these first.
    QStringList names = QStringList{"id", "sources", "context", "question", "sql", "gold"} + fields.keys();
    names.removeDuplicates();
    QByteArrayList members;
    for (const QString& name : names) {
        const QJsonDocument alone(QJsonObject{{name, fields.value(name)}});
        if (fields.contains(name))
            members << alone.toJson(QJsonDocument::Compact).sliced(1).chopped(1);
    }
    return '{' + members.join(", ") + "}\n";
}

std::vector<Case> selectCases(const std::vector<Case>& cases, const QStringList& tags, std::size_t most)
{
    std::vector<const Case*> tagged;
    for (const Case& one : cases) {
        if (std::ranges::all_of(tags, [&](const QString& tag) { return one.tags.contains(tag); }))
            tagged.push_back(&one);
    }
    const std::size_t count = std::min(most, tagged.size());
    std::vector<Case> chosen;
    chosen.reserve(count);
    for (std::size_t step = 0; step < count; ++step)
        chosen.push_back(*tagged[step * tagged.size() / count]);
    return chosen;
}

} // namespace querent::eval
