#include "engine/core/tr.h"
#include "engine/core/words.h"
#include "engine/import/formats/json_tree.h"
#include "engine/import/formats/sheet.h"
#include "engine/import/limits.h"

#include <map>
#include <unordered_map>

namespace querent::files {
namespace {

using JsonKind = JsonNode::Kind;

/// Makes rows of records, with a column for each key, or of arrays, which bring their own header.
class RecordWriter {
public:
    void add(const JsonNode& record)
    {
        m_keyed |= record.kind != JsonKind::Array;
        if (record.kind == JsonKind::Array) {
            for (const JsonNode& item : record.children)
                write(m_writer.nextColumn(), item);
        } else {
            m_fields.clear();
            gather(record, record.nested() ? "" : "value");
            std::ranges::stable_sort(m_fields, {}, &Field::first);
            for (const auto& [column, value] : m_fields)
                write(column, *value);
        }
        m_writer.endRow();
    }

    std::size_t rowCount() const { return m_writer.rowCount(); }

    Result<Sheet> finish(const std::string& name)
    {
        Result<Grid> grid = m_writer.take();
        if (!grid)
            return grid.error();
        while (std::cmp_less(m_names.size(), grid->width()))
            m_names << QString();
        return Sheet{QString::fromStdString(name), std::move(*grid),
                     m_keyed ? std::optional(m_names) : std::nullopt};
    }

private:
    using Field = std::pair<std::size_t, const JsonNode*>;

    void gather(const JsonNode& node, const std::string& path)
    {
        if (node.kind == JsonKind::Object) {
            for (const JsonNode& child : node.children)
                gather(child, path.empty() ? child.key : path + '.' + child.key);
            return;
        }
        auto column = m_columns.find(path);
        // A key that a record repeats gets another column.
        for (std::string again = path; column != m_columns.end() && m_lastRows[column->second] == rowCount();)
            column = m_columns.find(again += '\n');
        if (column == m_columns.end())
            column = addColumn(path);
        m_lastRows[column->second] = rowCount();
        m_fields.emplace_back(column->second, &node);
    }

    std::unordered_map<std::string, std::size_t>::iterator addColumn(std::string path)
    {
        m_names << QString::fromStdString(path).trimmed();
        m_lastRows.push_back(0);
        while (m_columns.contains(path))
            path += '\n';
        if (m_columns.size() >= limits::columns)
            m_writer.addAt(limits::columns, "past the limit");
        return m_columns.emplace(path, m_columns.size()).first;
    }

    void write(std::size_t column, const JsonNode& value)
    {
        if (value.nested())
            m_writer.addAt(column, value.dump());
        else
            m_writer.addAt(column, value.text,
                           value.kind == JsonKind::Number ? Cell::Kind::Number : Cell::Kind::Typed);
    }

    GridWriter m_writer;
    std::unordered_map<std::string, std::size_t> m_columns;
    std::vector<std::size_t> m_lastRows;
    QStringList m_names;
    std::vector<Field> m_fields;
    bool m_keyed = false;
};

bool allChildrenAre(const JsonNode& node, JsonKind kind)
{
    return node.children.size() > 1
           && std::ranges::all_of(node.children, [&](const JsonNode& child) { return child.kind == kind; });
}

/// {"city": ["a", "b"], "sales": [1, 2]}, or the same with each value under its row's number.
bool isColumnar(const JsonNode& document)
{
    const auto isColumn = [&](const JsonNode& column) {
        const std::vector<JsonNode>& first = document.children.front().children;
        return column.nested() && !first.empty()
               && std::ranges::equal(column.children, first, {}, &JsonNode::key, &JsonNode::key)
               && (column.kind == JsonKind::Array || first.front().key == "0");
    };
    return document.kind == JsonKind::Object && !document.children.empty()
           && std::ranges::all_of(document.children, isColumn);
}

/// A document with no list of records in it: columns, records under their keys, or one record.
void addWholeDocument(JsonNode document, RecordWriter& writer)
{
    if (isColumnar(document)) {
        for (std::size_t row = 0; row < document.children.front().children.size(); ++row) {
            JsonNode record{JsonKind::Object};
            for (JsonNode& column : document.children)
                record.children.emplace_back(std::move(column.children[row])).key = column.key;
            writer.add(record);
        }
    } else if (allChildrenAre(document, JsonKind::Object)) {
        for (JsonNode& record : document.children) {
            record.children.insert(record.children.begin(), {JsonKind::Text, "key", record.key});
            writer.add(record);
        }
    } else {
        writer.add(document);
    }
}

/// The keys of what stands beside the lists of records.
void gatherLeftovers(const JsonNode& node, QStringList& keys)
{
    for (const JsonNode& child : node.children) {
        if (child.kind == JsonKind::Object)
            gatherLeftovers(child, keys);
        else if (!child.nested() || !child.children.empty())
            keys << quoted(QString::fromStdString(child.key));
    }
}

/// {"columns": [...], "data": [[...], ...]} names the columns of its arrays.
std::optional<QStringList> declaredColumns(const JsonNode& document, std::size_t width)
{
    for (const JsonNode& list : document.children) {
        if (list.kind != JsonKind::Array || list.children.size() != width
            || !allChildrenAre(list, JsonKind::Text))
            continue;
        QStringList names;
        for (const JsonNode& name : list.children)
            names << QString::fromStdString(name.text);
        return names;
    }
    return std::nullopt;
}

Result<Sheets> sheetsOf(std::map<std::string, RecordWriter>& lists, const JsonNode& rest)
{
    QStringList leftovers;
    gatherLeftovers(rest, leftovers);
    Sheets sheets;
    for (auto& [path, writer] : lists) {
        Result<Sheet> sheet = writer.finish(lists.size() > 1 ? path : "");
        if (!sheet)
            return sheet.error();
        sheet->columns = sheet->columns ? sheet->columns : declaredColumns(rest, sheet->grid.width());
        if (!leftovers.isEmpty())
            sheet->notes.push_back({ImportNote::Topic::SetAside,
                                    {},
                                    Tr::tr("Not read as rows, being outside the list of records: %1.")
                                        .arg(listInWords(leftovers.mid(0, 10)))});
        if (sheet->grid.width() > 0)
            sheets.push_back(std::move(*sheet));
    }
    return sheets;
}

/// JSON lines: every document is a record, whatever lists it holds.
Result<Sheets> readRecordLines(const TextFile& text, const Job& job)
{
    std::map<std::string, RecordWriter> lists;
    const Status status = parseJson(
        text, {}, [&](const JsonNode& record) { lists[""].add(record); }, job);
    return status ? sheetsOf(lists, {}) : status.error();
}

Result<Sheets> readDocument(const TextFile& text, const Job& job)
{
    std::map<std::string, RecordWriter> lists;
    const auto takeRecord = [&](const std::string& path, const JsonNode& element) {
        const bool record = (element.nested() || path.empty()) && lists.size() <= limits::tables;
        if (record)
            lists[path].add(element);
        return record;
    };
    std::stop_source several;
    const std::stop_callback cancel(job.stop(), [&] { several.request_stop(); });
    std::optional<JsonNode> document;
    const auto takeDocument = [&](JsonNode next) {
        if (document)
            several.request_stop();
        document = std::move(next);
    };
    const Status status = parseJson(text, takeRecord, takeDocument, job.stoppedBy(several.get_token()));
    if (several.stop_requested())
        return readRecordLines(text, job);
    if (!status || lists.size() > limits::tables)
        return status ? tablesRefusal() : status.error();
    if (lists.empty() && document && !document->children.empty())
        addWholeDocument(*std::exchange(document, std::nullopt), lists[""]);
    return sheetsOf(lists, document.value_or(JsonNode()));
}

Result<Sheets> readInAnyEncoding(const QString& path, Result<Sheets> (*read)(const TextFile&, const Job&),
                                 const Job& job)
{
    const Result<TextFile> text = TextFile::open(path);
    if (!text)
        return text.error();
    Result<Sheets> sheets = read(*text, job);
    const Result<bool> utf8 = sheets ? true : text->isUtf8();
    if (!utf8 || *utf8)
        return sheets;
    Notes notes;
    const Result<TextFile> decoded = text->decoded(notes, job);
    sheets = decoded ? read(*decoded, job) : decoded.error();
    for (std::size_t index = 0; sheets && index < sheets->size(); ++index)
        std::ranges::copy(notes, std::back_inserter((*sheets)[index].notes));
    return sheets;
}

} // namespace

Result<Sheets> readJson(const QString& path, const Job& job)
{
    return readInAnyEncoding(path, readDocument, job);
}

Result<Sheets> readJsonLines(const QString& path, const Job& job)
{
    return readInAnyEncoding(path, readRecordLines, job);
}

} // namespace querent::files
