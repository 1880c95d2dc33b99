#include "widgets/table/row_pages.h"

#include "engine/explore/copy_cells.h"

#include <QClipboard>
#include <QGuiApplication>

namespace querent {
namespace {

constexpr int pageRows = RowSpool::pageRows;

Result<QString> spooledCells(RowSpool& spool, QRect cells, const std::stop_token& stop)
{
    QString text;
    for (int index = cells.top() / pageRows; index <= cells.bottom() / pageRows && !stop.stop_requested();
         ++index) {
        const Result<ResultTable> page = spool.page(index);
        if (!page)
            return page.error();
        text += spreadsheetCells(*page, cells.translated(0, -index * pageRows));
    }
    return text;
}

} // namespace

RowPages::Page::Page(std::shared_ptr<const ResultTable> rows, const std::vector<ColumnMeaning>& meanings,
                     int first)
    : table(std::move(rows)), texts(columnTexts(*table, meanings)), firstRow(first)
{
}

void RowPages::reset(Rows rows)
{
    for (Job* job : {&m_spooling, &m_loading, &m_copying})
        job->abandon();
    if (m_spool)
        releaseElsewhere(std::exchange(m_spool, {}));
    m_spooled = 0;
    m_pages.clear();
    m_wanted.clear();
    m_cellsToCopy = {};
    m_rows = std::move(rows);
    m_first.reset();
    if (m_rows.first)
        m_first.emplace(m_rows.first, m_rows.meanings, 0);
}

const RowPages::Page* RowPages::pageOf(int row)
{
    constexpr qsizetype mostWanted = 3;
    const int atHand = static_cast<int>(m_rows.first->rowCount());
    if (m_rows.first->truncated && row + 1 >= atHand)
        startSpool();
    const int index = row / pageRows;
    if (const Page* page = m_pages[index])
        return row - page->firstRow < static_cast<int>(page->table->rowCount()) ? page : nullptr;
    // A query's order may differ from run to run, so once there is a spool, the first rows come from it too.
    if (m_spool && !m_wanted.contains(index)) {
        m_wanted << index;
        m_wanted = m_wanted.last(std::min(m_wanted.size(), mostWanted));
        loadWanted();
    }
    return row < atHand ? firstPage() : nullptr;
}

void RowPages::startSpool()
{
    if (m_spool)
        return;
    m_spool = std::make_shared<RowSpool>();
    const auto grow = [this](int rows) {
        m_spooled = rows;
        emit grown(rows);
        loadWanted();
        copyOnceRead();
    };
    const auto fill = [grow, spool = m_spool, rows = m_rows](const Job::Run& run) {
        return spool->fill(
            rows, [&](int count) { run.report([grow, count] { grow(count); }); }, run.stop);
    };
    m_spooling.start(fill, [this](const Status& filled) {
        if (!filled)
            emit failed(filled.error().message);
    });
}

void RowPages::loadWanted()
{
    const auto ready =
        std::ranges::find_if(m_wanted, [this](int index) { return hasSpooled(index * pageRows); });
    if (m_loading.running() || ready == m_wanted.end())
        return;
    const int index = *ready;
    const auto read = [spool = m_spool,
                       index](const Job::Run&) -> Result<std::shared_ptr<const ResultTable>> {
        Result<ResultTable> page = spool->page(index);
        if (!page)
            return page.error();
        return std::make_shared<const ResultTable>(std::move(*page));
    };
    m_loading.start(read, [this, index](const Result<std::shared_ptr<const ResultTable>>& page) {
        if (!page) {
            emit failed(page.error().message);
            return;
        }
        m_wanted.removeOne(index);
        m_pages.insert(index, new Page(*page, m_rows.meanings, index * pageRows));
        emit loaded(index * pageRows, (index + 1) * pageRows - 1);
        loadWanted();
    });
}

void RowPages::copy(QRect cells, bool withHeadings)
{
    constexpr qint64 mostCells = 10'000'000;
    if (qint64(cells.width()) * cells.height() > mostCells) {
        emit failed(tr("At most %L1 cells can be copied. Export the result instead.").arg(mostCells));
        return;
    }
    m_cellsToCopy = cells;
    m_copyHeadings = withHeadings;
    if (cells.bottom() >= static_cast<int>(m_rows.first->rowCount()))
        startSpool();
    copyOnceRead();
}

void RowPages::copyOnceRead()
{
    if (m_cellsToCopy.isEmpty() || (m_spool && !hasSpooled(m_cellsToCopy.bottom())))
        return;
    const QRect cells = std::exchange(m_cellsToCopy, {});
    const QString headings = m_copyHeadings ? spreadsheetHeadings(*m_rows.first, cells) : QString();
    const auto write = [cells, headings, spool = m_spool, first = m_rows.first](const Job::Run& run) {
        Result<QString> text =
            spool ? spooledCells(*spool, cells, run.stop) : spreadsheetCells(*first, cells);
        if (text)
            text->prepend(headings).chop(1);
        return text;
    };
    m_copying.start(write, [this](const Result<QString>& text) {
        if (!text) {
            emit failed(text.error().message);
            return;
        }
        QGuiApplication::clipboard()->setText(*text);
        emit copied();
    });
}

} // namespace querent
