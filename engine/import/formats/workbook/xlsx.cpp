#include "engine/core/tr.h"
#include "engine/import/cells/ascii.h"
#include "engine/import/formats/workbook/workbook.h"
#include "engine/import/formats/workbook/xml_package.h"

#include <QDir>

#include <charconv>

namespace querent::files {
namespace {

QString attributeText(const XmlElement& element, std::string_view name)
{
    return Cell{element[name]}.toString();
}

/// "C7" gives row 6, column 2.
Place placeOf(std::string_view reference)
{
    std::size_t column = 0;
    for (; !reference.empty() && isLetter(reference.front()); reference.remove_prefix(1))
        column = column * 26 + (lowered(reference.front()) - 'a' + 1);
    std::size_t row = 0;
    std::from_chars(reference.begin(), reference.end(), row);
    return {row - 1, column - 1};
}

/// Characters that XML cannot hold are written like _x000D_.
void unescape(std::string& text)
{
    if (text.find("_x0") == text.npos)
        return;
    std::string plain;
    for (std::string_view rest = text; !rest.empty();) {
        unsigned code = 0;
        const bool escape =
            rest.size() >= 7 && rest.starts_with("_x0") && rest[6] == '_'
            && std::from_chars(rest.data() + 2, rest.data() + 6, code, 16).ptr == rest.data() + 6;
        plain += escape ? QString(QChar(code)).toStdString() : std::string(1, rest.front());
        rest.remove_prefix(escape ? 7 : 1);
    }
    text = std::move(plain);
}

/// Gathers the runs of a string, without the readings that Japanese text carries.
class StringReader : public XmlReader {
public:
    void start(const XmlElement& element) override
    {
        m_phonetic |= element.name == "rPh";
        text = (element.name == "t" && !m_phonetic) || element.name == "v" ? &m_value : nullptr;
    }

    void end(std::string_view name) override
    {
        m_phonetic &= name != "rPh";
        text = nullptr;
    }

protected:
    std::string m_value;

private:
    bool m_phonetic = false;
};

class SharedStrings : public StringReader {
public:
    void end(std::string_view name) override
    {
        StringReader::end(name);
        if (name != "si")
            return;
        unescape(m_value);
        m_ends.push_back(m_all.append(m_value).size());
        m_value.clear();
    }

    std::optional<std::string_view> at(std::size_t index) const
    {
        if (index >= m_ends.size() - 1)
            return std::nullopt;
        return std::string_view(m_all).substr(m_ends[index], m_ends[index + 1] - m_ends[index]);
    }

private:
    std::string m_all;
    std::vector<std::size_t> m_ends{0};
};

class WorksheetReader : public StringReader {
public:
    WorksheetReader(Workbook& workbook, const SharedStrings& strings)
        : m_workbook(workbook), m_strings(strings)
    {
    }

    bool damaged() const { return m_damaged; }
    bool done() const override { return m_damaged || m_workbook.refused(); }

    void start(const XmlElement& element) override
    {
        if (element.name == "c") {
            const std::string_view reference = element["r"];
            m_place.column = reference.empty() ? m_place.column + 1 : placeOf(reference).column;
            m_type = element["t"];
            m_style = element.number("s");
            m_formula = false;
            m_value.clear();
        } else if (element.name == "row") {
            m_place = {element["r"].empty() ? m_place.row + 1 : element.number("r") - 1, SIZE_MAX};
            if (element.flag("hidden"))
                m_workbook.noteHiddenRow(m_place.row);
        } else if (element.name == "mergeCell") {
            const std::string_view range = element["ref"];
            m_workbook.merge(placeOf(range), placeOf(range.substr(range.find(':') + 1)));
        } else {
            m_formula |= element.name == "f";
            StringReader::start(element);
        }
    }

    void end(std::string_view name) override
    {
        StringReader::end(name);
        if (name == "c")
            endCell();
    }

private:
    template <typename T>
    std::optional<T> valueAs() const
    {
        const std::string_view digits = trimmed(m_value);
        T value{};
        const auto [end, error] = std::from_chars(digits.begin(), digits.end(), value);
        return error == std::errc() && end == digits.end() ? std::optional(value) : std::nullopt;
    }

    void endCell()
    {
        const std::string_view type = m_type;
        if (m_value.empty()) {
            if (m_formula && type != "str")
                m_workbook.noteFormulaWithoutResult();
        } else if (type == "s") {
            const std::optional<std::string_view> shared =
                m_strings.at(valueAs<std::size_t>().value_or(SIZE_MAX));
            m_damaged |= !shared;
            m_workbook.addText(m_place, shared.value_or(""));
        } else if (type == "b") {
            m_workbook.addBoolean(m_place, m_value != "0" && m_value != "false");
        } else if (const std::optional<double> number =
                       (type.empty() || type == "n") && !isLongInteger() ? valueAs<double>() : std::nullopt) {
            m_workbook.addNumber(m_place, *number, m_style);
        } else {
            unescape(m_value);
            m_workbook.addText(m_place, m_value);
        }
    }

    /// Other programs than Excel write ids with more digits than a double holds.
    bool isLongInteger() const { return m_value.size() > 15 && std::ranges::all_of(m_value, isDigit); }

    Workbook& m_workbook;
    const SharedStrings& m_strings;
    Place m_place{SIZE_MAX, SIZE_MAX};
    std::string m_type;
    std::size_t m_style = 0;
    bool m_formula = false;
    bool m_damaged = false;
};

class XlsxReader {
public:
    XlsxReader(XmlPackage package, std::int64_t size, const Job& job)
        : m_package(std::move(package)), m_workbook(size), m_job(job)
    {
    }

    Result<Sheets> read()
    {
        if (!m_package.has("xl/workbook.xml"))
            return Error{
                Tr::tr("It is a zip file but not an xlsx workbook. Unzip it, or save it as xlsx or CSV.")};
        for (const auto step : {&XlsxReader::readRelations, &XlsxReader::readSheetList,
                                &XlsxReader::readStyles, &XlsxReader::readStrings, &XlsxReader::readSheets}) {
            if (const Status status = (this->*step)(); !status)
                return status.error();
        }
        return m_workbook.finish();
    }

private:
    struct Entry {
        QString name;
        QString part;
    };

    Status readRelations()
    {
        const auto relate = [&](const XmlElement& element) {
            const QString target = attributeText(element, "Target");
            const QString part = QDir::cleanPath(target.startsWith('/') ? target.mid(1) : "xl/" + target);
            const QString kind = attributeText(element, "Type").section('/', -1);
            m_parts[kind == "worksheet" ? attributeText(element, "Id") : kind] = part;
        };
        return m_package.readElements("xl/_rels/workbook.xml.rels", relate, m_job.part(0, 0));
    }

    Status readSheetList()
    {
        const auto list = [&](const XmlElement& element) {
            if (element.name == "workbookPr" && element.flag("date1904"))
                m_workbook.from1904 = true;
            const QString part =
                element.name == "sheet" ? m_parts.take(attributeText(element, "id")) : QString();
            if (!part.isEmpty() && element["state"].ends_with("idden"))
                m_workbook.skipHiddenSheet(attributeText(element, "name"));
            else if (!part.isEmpty())
                m_sheets.push_back({attributeText(element, "name"), part});
        };
        return m_package.readElements("xl/workbook.xml", list, m_job.part(0, 0));
    }

    Status readStyles()
    {
        std::map<int, QString> formats;
        std::map<int, NumberStyle> known;
        bool ofCells = false;
        const auto gather = [&](const XmlElement& element) {
            const auto id = static_cast<int>(element.number("numFmtId"));
            if (element.name == "numFmt")
                formats.try_emplace(id, attributeText(element, "formatCode"));
            else if (element.name == "cellXfs" || element.name == "cellStyleXfs")
                ofCells = element.name == "cellXfs";
            else if (element.name == "xf" && ofCells)
                m_workbook.styles.push_back(known.contains(id) ? known[id]
                                                               : known[id] = NumberStyle::of(id, formats));
        };
        const QString part = m_parts.value("styles", "xl/styles.xml");
        return m_package.has(part) ? m_package.readElements(part, gather, m_job.part(0, 0)) : Done();
    }

    Status readStrings()
    {
        const QString part = m_parts.value("sharedStrings", "xl/sharedStrings.xml");
        return m_package.has(part) ? m_package.read(part, m_strings, m_job.part(0, 0.1)) : Done();
    }

    Status readSheets()
    {
        const double share = 0.9 / static_cast<double>(m_sheets.size());
        for (double done = 0.1; const Entry& sheet : m_sheets) {
            WorksheetReader reader(m_workbook, m_strings);
            Status status = m_package.read(sheet.part, reader, m_job.part(done, done + share));
            if (status)
                status = reader.damaged() ? damagedWorkbook() : m_workbook.endSheet(sheet.name);
            if (!status)
                return status;
            done += share;
        }
        return Done();
    }

    XmlPackage m_package;
    Workbook m_workbook;
    const Job& m_job;
    /// Worksheets by their id, and other parts by their kind.
    QHash<QString, QString> m_parts;
    std::vector<Entry> m_sheets;
    SharedStrings m_strings;
};

} // namespace

Result<Sheets> readXlsx(const QString& path, const Job& job)
{
    Result<XmlPackage> package = XmlPackage::open(path);
    if (!package)
        return package.error();
    return XlsxReader(std::move(*package), QFileInfo(path).size(), job).read();
}

} // namespace querent::files
