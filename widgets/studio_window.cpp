#include "widgets/studio_window.h"

#include "widgets/answer/answer_page.h"
#include "widgets/answer/welcome_page.h"
#include "widgets/common/banner.h"
#include "widgets/common/parts.h"
#include "widgets/common/style.h"
#include "widgets/data/data_panel.h"
#include "widgets/data/drop_zones.h"
#include "widgets/glossary/glossary_dialog.h"
#include "widgets/question/history_panel.h"
#include "widgets/question/node_strip.h"
#include "widgets/question/question_bar.h"
#include "widgets/settings/limits.h"

#include <QScreen>
#include <QShortcut>
#include <QSplitter>
#include <QStackedWidget>

namespace querent {

StudioWindow::StudioWindow(const QStringList& paths, const AskOptions& options)
    : m_conversation(m_data, options), m_problem(ui::named((new ui::Banner)->dismissible(), "problem")),
      m_dataPanel(new DataPanel(m_data)), m_questionBar(new QuestionBar(m_data, m_conversation))
{
    // First, so that the data is read while the window is built.
    if (paths.isEmpty())
        m_data.openSample();
    else
        m_data.open(paths);
    m_conversation.setLimits(savedLimitsUnless(options.limits));

    QWidget* sidebar = makeSidebar();
    auto* areas = ui::named(new QSplitter, "areas");
    areas->setChildrenCollapsible(false);
    areas->setHandleWidth(1);
    areas->addWidget(sidebar);
    areas->addWidget(ui::panel("", ui::column({m_problem, makeGlossaryBanner(), makePages(), 2,
                                               new NodeStrip(m_conversation), m_questionBar},
                                              8, {28, 22, 28, 20})));
    areas->setStretchFactor(1, 1);
    areas->setSizes({264, 1'000});
    setLayout(ui::row({areas}));
    new DropZones(m_data, *this, *sidebar);
    new QShortcut(QKeySequence::Quit, this, this, &QWidget::close);
    reportProblems();

    setWindowTitle(tr("Querent"));
    connect(&m_data, &OpenData::replaced, this, [this] {
        setWindowTitle(tr("%1 – Querent").arg(dataTitle(m_data)));
        m_questionBar->setFocus();
    });
    connect(m_dataPanel, &DataPanel::columnChosen, m_questionBar, &QuestionBar::insertWords);
    resize(QSize(1'360, 860).boundedTo(screen()->availableSize()));
    m_questionBar->setFocus();
}

StudioWindow::~StudioWindow()
{
    // The areas refer to the data and the conversation, which as members would go first.
    while (const auto* child = findChild<QWidget*>(QString(), Qt::FindDirectChildrenOnly))
        delete child;
}

QWidget* StudioWindow::makeSidebar()
{
    QPushButton* glossary = ui::named(ui::button(tr("Glossary"), "quiet", ui::icon("book")), "glossary");
    QPushButton* limits = ui::named(ui::button(tr("Limits"), "quiet", ui::icon("sliders")), "limits");
    connect(glossary, &QPushButton::clicked, this, &StudioWindow::editGlossary);
    connect(limits, &QPushButton::clicked, this, &StudioWindow::editLimits);
    glossary->setEnabled(false);
    connect(&m_data, &OpenData::datasetChanged, glossary, [glossary] { glossary->setEnabled(true); });

    QBoxLayout* brand = ui::row(
        {ui::picture(QIcon(":/icons/querent.svg"), 26), ui::label(tr("Querent"), "title")}, 9, {8, 0, 0, 6});
    QBoxLayout* layout = ui::column(
        {brand, m_dataPanel, new HistoryPanel(m_conversation), ui::row({glossary, limits, ui::Stretch{}}, 2)},
        12, {10, 20, 10, 14});
    layout->setStretchFactor(m_dataPanel, 1);
    return ui::panel("sidebar", layout);
}

QWidget* StudioWindow::makeGlossaryBanner()
{
    ui::Banner* banner = ui::named((new ui::Banner)->dismissible(), "glossaryCaution");
    connect(&m_data, &OpenData::datasetChanged, banner,
            [this, banner] { banner->say(glossaryCaution(*m_data.dataset()), ui::Banner::Tone::Caution); });
    return banner;
}

QWidget* StudioWindow::makePages()
{
    auto* welcome = new WelcomePage(m_data);
    auto* answer = new AnswerPage(m_conversation);
    auto* pages = new QStackedWidget;
    pages->addWidget(welcome);
    pages->addWidget(answer);

    connect(welcome, &WelcomePage::questionChosen, &m_conversation, &Conversation::ask);
    connect(welcome, &WelcomePage::filesWanted, m_dataPanel, &DataPanel::chooseFiles);
    connect(welcome, &WelcomePage::editorWanted, pages, [pages, answer] {
        pages->setCurrentWidget(answer);
        answer->showEditor();
    });
    connect(answer, &AnswerPage::failed, this, [this](const QString& message) { m_problem->say(message); });
    connect(&m_conversation, &Conversation::currentChanged, pages, [this, pages, welcome, answer] {
        const Turn* turn = m_conversation.current();
        pages->setCurrentWidget(turn ? static_cast<QWidget*>(answer) : welcome);
        answer->showTurn(turn ? *turn : Turn());
    });
    return pages;
}

void StudioWindow::reportProblems()
{
    connect(&m_data, &OpenData::failed, this, [this](const QString& message) { m_problem->say(message); });
    const auto clearOnceBusy = [this] {
        if (m_data.busy() || m_conversation.busy())
            m_problem->say({});
    };
    connect(&m_data, &OpenData::busyChanged, this, clearOnceBusy);
    connect(&m_conversation, &Conversation::busyChanged, this, clearOnceBusy);
}

void StudioWindow::editGlossary()
{
    auto* dialog = new GlossaryDialog(m_data.dataset()->glossaryPath, this);
    connect(dialog, &QDialog::accepted, this, [this] { m_data.reopenAfter([] { return Done{}; }); });
    dialog->open();
}

void StudioWindow::editLimits()
{
    auto* dialog = new LimitsDialog(m_conversation.limits(), this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        m_conversation.setLimits(dialog->limits());
        m_conversation.repeat();
    });
    dialog->open();
}

} // namespace querent
