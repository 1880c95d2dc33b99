#include "engine/core/overloaded.h"
#include "engine/core/tr.h"
#include "engine/export/row_writer.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>

#include <xlsxwriter.h>

#include <algorithm>
#include <cerrno>
#include <cmath>

namespace querent::exporting {
namespace {

/// Excel rounds a number to 15 digits, which would change a long id.
bool fitsExcel(const QString& digits)
{
    const auto first = std::ranges::find_if(digits, [](QChar c) { return c > '0'; });
    return std::count_if(first, digits.end(), [](QChar c) { return c.isDigit(); }) <= 15;
}

/// Excel has no earlier dates, and counts a 29 February 1900.
bool fitsExcel(QDate day)
{
    return day >= QDate(1900, 3, 1) && day.year() <= 9999;
}

/// Rows go to disk as they come. Those past a sheet's last row go on in another sheet.
class XlsxWriter : public RowWriter {
public:
    XlsxWriter(const QString& path, std::vector<ColumnMeaning> meanings)
        : m_meanings(std::move(meanings)), m_book(nullptr, lxw_workbook_free)
    {
        QByteArray folder = QFile::encodeName(QFileInfo(path).path());
        lxw_workbook_options options{.constant_memory = LXW_TRUE, .tmpdir = folder.data()};
        m_book.reset(workbook_new_opt(QFile::encodeName(path), &options));
    }

    Status begin(const std::vector<ResultColumn>& columns) override
    {
        if (!m_book)
            return statusOf(LXW_ERROR_MEMORY_MALLOC_FAILED);
        m_heading = formatOf("General");
        format_set_bold(m_heading);
        m_date = formatOf("yyyy-mm-dd");
        m_time = formatOf("hh:mm:ss");
        m_moment = formatOf("yyyy-mm-dd hh:mm:ss");
        m_meanings.resize(columns.size());
        for (const ColumnMeaning& meaning : m_meanings) {
            const Unit::Kind unit = meaning.unit.kind;
            m_numbers.push_back(unit == Unit::Kind::Fraction     ? formatOf("0.0%")
                                : unit == Unit::Kind::Money      ? formatOf("#,##0.00")
                                : unit == Unit::Kind::Identifier ? formatOf("0")
                                                                 : nullptr);
        }
        for (const ResultColumn& column : columns)
            m_columns.push_back({column.name, column.type});
        return addSheet(m_columns);
    }

    Status write(const RowBatch& rows) override
    {
        errno = 0;
        for (std::size_t row = 0; row < rows.rowCount(); ++row) {
            if (++m_row == LXW_ROW_MAX) {
                if (Status added = addSheet(m_columns); !added)
                    return added;
                ++m_row;
            }
            for (std::size_t column = 0; column < rows.columnCount(); ++column) {
                if (const lxw_error error = writeCell(column, rows.at(row, column)))
                    return statusOf(error);
            }
        }
        return statusOf(LXW_NO_ERROR);
    }

    Status finish() override
    {
        errno = 0;
        return statusOf(workbook_close(m_book.release()));
    }

private:
    static Status statusOf(lxw_error error)
    {
        // The library does not check its writes to its own temporary files, and would pack what there is of
        // them.
        if (errno == ENOSPC || errno == EFBIG || errno == EDQUOT || errno == EIO)
            return Error{qt_error_string(errno)};
        if (error == LXW_ERROR_MAX_STRING_LENGTH_EXCEEDED)
            return Error{Tr::tr("a value is longer than the 32,767 characters that a cell holds. Any other "
                                "format has room for it")};
        return error ? Status(Error{lxw_strerror(error)}) : Done{};
    }

    lxw_format* formatOf(const char* pattern)
    {
        lxw_format* format = workbook_add_format(m_book.get());
        format_set_num_format(format, pattern);
        return format;
    }

    Status addSheet(const std::vector<ResultColumn>& columns)
    {
        m_sheet = workbook_add_worksheet(m_book.get(), nullptr);
        if (!m_sheet)
            return statusOf(LXW_ERROR_CREATING_TMPFILE);
        m_row = 0;
        worksheet_freeze_panes(m_sheet, 1, 0);
        for (std::size_t column = 0; column < columns.size(); ++column) {
            const qsizetype least = isNumeric(columns[column].type) ? 16 : 20;
            worksheet_set_column(m_sheet, column, column,
                                 std::clamp<qsizetype>(columns[column].name.size() + 3, least, 50), nullptr);
            if (const lxw_error error = writeText(column, columns[column].name, m_heading))
                return statusOf(error);
        }
        return Done{};
    }

    lxw_error writeCell(std::size_t column, const Value& value)
    {
        const auto asText = [&] { return writeText(column, toText(value)); };
        const auto asNumber = [&] {
            return worksheet_write_number(m_sheet, m_row, column, *toNumber(value), m_numbers[column]);
        };
        return std::visit(
            Overloaded{
                [](Null) { return LXW_NO_ERROR; },
                [&](bool flag) { return worksheet_write_boolean(m_sheet, m_row, column, flag, nullptr); },
                [&](std::int64_t) { return fitsExcel(toText(value)) ? asNumber() : asText(); },
                [&](const Decimal&) { return fitsExcel(toText(value)) ? asNumber() : asText(); },
                [&](double number) { return std::isfinite(number) ? asNumber() : asText(); },
                [&](QDate day) {
                    return fitsExcel(day) ? writeMoment(column, day, {0, 0}, m_date) : asText();
                },
                [&](QTime time) { return writeMoment(column, {}, time, m_time); },
                [&](const QDateTime& at) {
                    return fitsExcel(at.date()) ? writeMoment(column, at.date(), at.time(), m_moment)
                                                : asText();
                },
                [&](const auto&) { return asText(); },
            },
            value);
    }

    lxw_error writeMoment(std::size_t column, QDate day, QTime time, lxw_format* format)
    {
        lxw_datetime moment{day.year(),  day.month(),   day.day(),
                            time.hour(), time.minute(), time.second() + time.msec() / 1000.0};
        return worksheet_write_datetime(m_sheet, m_row, column, &moment, format);
    }

    lxw_error writeText(std::size_t column, QString text, lxw_format* format = nullptr)
    {
        // The format spells a character as _xHHHH_, so text that looks like that must itself be spelled so.
        static const QRegularExpression spelled("_(?=x[0-9A-Fa-f]{4}_)");
        if (text.contains(u"_x"))
            text.replace(spelled, "_x005F_");
        return worksheet_write_string(m_sheet, m_row, column,
                                      text.replace(QChar::Null, u"_x0000_"_qs).toUtf8(), format);
    }

    std::vector<ResultColumn> m_columns;
    std::vector<ColumnMeaning> m_meanings;
    std::unique_ptr<lxw_workbook, decltype(&lxw_workbook_free)> m_book;
    lxw_worksheet* m_sheet = nullptr;
    lxw_row_t m_row = 0;
    lxw_format* m_heading = nullptr;
    lxw_format* m_date = nullptr;
    lxw_format* m_time = nullptr;
    lxw_format* m_moment = nullptr;
    std::vector<lxw_format*> m_numbers;
};

} // namespace

std::unique_ptr<RowWriter> xlsxWriter(const QString& path, std::vector<ColumnMeaning> meanings)
{
    return std::make_unique<XlsxWriter>(path, std::move(meanings));
}

} // namespace querent::exporting
