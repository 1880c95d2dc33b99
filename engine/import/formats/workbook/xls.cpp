#include "engine/core/tr.h"
#include "engine/import/formats/workbook/biff.h"
#include "engine/import/formats/workbook/workbook.h"
#include "engine/sources/results.h"

#include <bit>

namespace querent::files {
namespace {

/// As [MS-XLS] names them.
enum XlsRecord {
    Formula = 0x6,
    Eof = 0xa,
    Date1904 = 0x22,
    FilePass = 0x2f,
    BoundSheet = 0x85,
    MulRk = 0xbd,
    Xf = 0xe0,
    MergeCells = 0xe5,
    Sst = 0xfc,
    LabelSst = 0xfd,
    Number = 0x203,
    Label = 0x204,
    BoolErr = 0x205,
    String = 0x207,
    RowInfo = 0x208,
    Rk = 0x27e,
    Format = 0x41e,
    Bof = 0x809,
};

/// A number in 32 bits: a whole number or a double's upper half, perhaps in hundredths.
double rkValue(qint32 bits)
{
    const double value =
        bits & 2 ? bits >> 2 : std::bit_cast<double>(quint64{static_cast<quint32>(bits) & ~3U} << 32);
    return bits & 1 ? value / 100 : value;
}

std::string_view errorText(int code)
{
    static const std::map<int, std::string_view> texts{{0x00, "#NULL!"}, {0x07, "#DIV/0!"}, {0x0f, "#VALUE!"},
                                                       {0x17, "#REF!"},  {0x1d, "#NAME?"},  {0x24, "#NUM!"}};
    return texts.contains(code) ? texts.at(code) : "#N/A";
}

class XlsReader {
public:
    explicit XlsReader(QByteArrayView stream) : m_records(stream), m_workbook(stream.size()) {}

    Result<Sheets> read(const Job& job)
    {
        if (const Status status = readGlobals(); !status)
            return status.error();
        for (const auto& [offset, name] : m_sheets) {
            if (job.cancelled())
                return cancelledError();
            m_records.seek(offset);
            if (const Status status = readSheet() ? m_workbook.endSheet(name) : damagedWorkbook(); !status)
                return status.error();
        }
        return m_workbook.finish();
    }

private:
    Status readGlobals()
    {
        std::map<int, QString> formats;
        for (std::optional<int> type; (type = m_records.next()) && !m_records.overrun();) {
            switch (*type) {
            case Eof: return Done();
            case FilePass: return Error{Tr::tr("It has a password. Save it without one.")};
            case Date1904: m_workbook.from1904 = m_records.read<quint16>() != 0; break;
            case BoundSheet: readSheetEntry(); break;
            case Sst: readSharedStrings(); break;
            case Format: {
                const int id = m_records.read<quint16>();
                formats[id] = m_records.readString<quint16>();
                break;
            }
            case Xf:
                m_records.skip(2);
                m_workbook.styles.push_back(NumberStyle::of(m_records.read<quint16>(), formats));
                break;
            default: break;
            }
        }
        return damagedWorkbook();
    }

    void readSheetEntry()
    {
        const qsizetype offset = m_records.read<quint32>();
        const bool hidden = (m_records.read<quint8>() & 3) != 0;
        const bool worksheet = m_records.read<quint8>() == 0;
        const QString name = m_records.readString<quint8>();
        if (worksheet && hidden)
            m_workbook.skipHiddenSheet(name);
        else if (worksheet)
            m_sheets.emplace_back(offset, name);
    }

    void readSharedStrings()
    {
        m_records.skip(4);
        for (auto count = m_records.read<quint32>(); count > 0 && !m_records.overrun(); --count)
            m_strings.push_back(m_records.readString<quint16>().toStdString());
    }

    /// Gives whether the sheet was whole. A chart within it has a start, cells and an end of its own.
    bool readSheet()
    {
        int depth = 0;
        for (std::optional<int> type; (type = m_records.next()) && !m_records.overrun();) {
            depth += (type == Bof) - (type == Eof);
            if (depth <= 0)
                return type == Eof;
            if (depth == 1 && !readSheetRecord(*type))
                break;
        }
        return false;
    }

    bool readSheetRecord(int type)
    {
        switch (type) {
        case Number:
            readPlace();
            m_workbook.addNumber(m_place, std::bit_cast<double>(m_records.read<quint64>()), m_style);
            break;
        case Rk:
        case MulRk: readRkNumbers(); break;
        case LabelSst: return readSharedLabel();
        case Label: readPlace(); [[fallthrough]];
        case String: m_workbook.addText(m_place, m_records.readString<quint16>().toStdString()); break;
        case BoolErr: {
            readPlace();
            const int value = m_records.read<quint8>();
            addFlagOrError(m_records.read<quint8>() != 0, value);
            break;
        }
        case Formula: readFormula(); break;
        case MergeCells: readMerges(); break;
        case RowInfo: readRowInfo(); break;
        default: break;
        }
        return true;
    }

    void readPlace()
    {
        m_place = {m_records.read<quint16>(), m_records.read<quint16>()};
        m_style = m_records.read<quint16>();
    }

    void readRkNumbers()
    {
        constexpr qsizetype styleAndValue = 6;
        m_place = {m_records.read<quint16>(), m_records.read<quint16>()};
        for (; m_records.left() >= styleAndValue; ++m_place.column) {
            m_style = m_records.read<quint16>();
            m_workbook.addNumber(m_place, rkValue(m_records.read<qint32>()), m_style);
        }
    }

    bool readSharedLabel()
    {
        readPlace();
        const std::size_t index = m_records.read<quint32>();
        if (index < m_strings.size())
            m_workbook.addText(m_place, m_strings[index]);
        return index < m_strings.size();
    }

    void addFlagOrError(bool error, int value)
    {
        if (error)
            m_workbook.addText(m_place, errorText(value));
        else
            m_workbook.addBoolean(m_place, value != 0);
    }

    /// A result that is not a number is marked in its top bytes. Text follows in a record of its own.
    void readFormula()
    {
        enum Outcome { Flag = 1, Failure = 2 };
        readPlace();
        const auto bits = m_records.read<quint64>();
        const auto outcome = static_cast<int>(bits & 0xff);
        if (bits >> 48 != 0xffff)
            m_workbook.addNumber(m_place, std::bit_cast<double>(bits), m_style);
        else if (outcome == Flag || outcome == Failure)
            addFlagOrError(outcome == Failure, static_cast<int>(bits >> 16 & 0xff));
    }

    void readMerges()
    {
        for (auto count = m_records.read<quint16>(); count > 0; --count) {
            Place first;
            Place last;
            for (std::size_t* field : {&first.row, &last.row, &first.column, &last.column})
                *field = m_records.read<quint16>();
            m_workbook.merge(first, last);
        }
    }

    void readRowInfo()
    {
        constexpr int hidden = 0x20;
        const std::size_t row = m_records.read<quint16>();
        m_records.skip(10);
        if (m_records.read<quint8>() & hidden)
            m_workbook.noteHiddenRow(row);
    }

    BiffRecords m_records;
    Workbook m_workbook;
    std::vector<std::pair<qsizetype, QString>> m_sheets;
    std::vector<std::string> m_strings;
    Place m_place;
    std::size_t m_style = 0;
};

} // namespace

Result<Sheets> readXls(const QString& path, const Job& job)
{
    const Result<QByteArray> stream = readWorkbookStream(path);
    if (!stream)
        return stream.error();
    return XlsReader(*stream).read(job);
}

} // namespace querent::files
