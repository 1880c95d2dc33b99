#include "widgets/answer/welcome_page.h"

#include "engine/answer/format.h"
#include "widgets/common/parts.h"
#include "widgets/common/style.h"
#include "widgets/data/data_panel.h"
#include "widgets/session/open_data.h"

namespace querent {

WelcomePage::WelcomePage(const OpenData& data)
    : m_title(ui::paragraph(tr("Opening…"), "hero")), m_about(ui::paragraph({}, "subtitle")),
      m_examples(ui::named(ui::panel("", ui::column({}, 6)), "examples"))
{
    QPushButton* open = ui::button(tr("Open files…"), "", ui::icon("folder"));
    QPushButton* write =
        ui::named(ui::button(tr("Write SQL instead"), "quiet", ui::icon("code")), "writeSql");
    write->hide();
    QBoxLayout* invitation = ui::column(
        {ui::label(tr("Drop your own files anywhere in this window"), "strong"),
         ui::paragraph(tr("CSV, Excel, Parquet, JSON or SQLite. They are only ever read."), "muted")},
        2);
    QBoxLayout* dropRow = ui::row({invitation, open}, 16, {18, 14, 14, 14});
    dropRow->setStretch(0, 1);
    QFrame* content = ui::panel(
        "", ui::column({ui::Stretch{}, m_title, m_about, 14, m_examples, ui::row({write, ui::Stretch{}}), 14,
                        ui::panel("drop", dropRow), ui::Stretch{}}));
    content->setMaximumWidth(640);
    setWidget(ui::panel("", ui::row({content})));
    setWidgetResizable(true);
    setFrameShape(NoFrame);

    connect(open, &QPushButton::clicked, this, &WelcomePage::filesWanted);
    connect(write, &QPushButton::clicked, this, &WelcomePage::editorWanted);
    connect(&data, &OpenData::busyChanged, this, [this, &data] {
        if (!data.dataset())
            m_title->setText(data.busy() ? tr("Opening…") : tr("Open some data to begin"));
    });
    connect(&data, &OpenData::suggested, this, &WelcomePage::showExamples);
    connect(&data, &OpenData::datasetChanged, this, [this, write, &data] {
        write->show();
        showData(data);
    });
}

void WelcomePage::showData(const OpenData& data)
{
    int tables = 0;
    std::int64_t rows = 0;
    for (const Table& table : data.dataset()->catalog->tables) {
        if (table.origin == TableSchema::Origin::Stored) {
            ++tables;
            rows += table.rowCount;
        }
    }
    const QString rowCount = rows == 1 ? tr("1 row") : tr("%1 rows").arg(formatCount(rows));
    m_title->setText(tr("What would you like to know?"));
    m_about->setText(
        tr("%1  ·  %2  ·  %3").arg(dataTitle(data), tr("%n table(s)", nullptr, tables), rowCount));
    showExamples({});
}

void WelcomePage::showExamples(const QStringList& questions)
{
    constexpr qsizetype mostExamples = 6;
    ui::clear(m_examples->layout());
    for (const QString& question : questions.mid(0, mostExamples)) {
        QPushButton* example = ui::button(question, "example", ui::icon("arrow", colours().accent));
        example->setMinimumWidth(100);
        connect(example, &QPushButton::clicked, this, [this, question] { emit questionChosen(question); });
        m_examples->layout()->addWidget(example);
    }
}

} // namespace querent
