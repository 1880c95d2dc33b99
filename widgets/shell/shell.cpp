#include "widgets/shell/shell.h"

#include "widgets/answer/ask_page.h"
#include "widgets/board/board_page.h"
#include "widgets/common/banner.h"
#include "widgets/common/parts.h"
#include "widgets/common/style.h"
#include "widgets/data/data_page.h"
#include "widgets/data/data_panel.h"
#include "widgets/data/drop_zones.h"
#include "widgets/data/opener.h"
#include "widgets/evaluate/evaluate_page.h"
#include "widgets/glossary/glossary_dialog.h"
#include "widgets/models/models_page.h"
#include "widgets/privacy/privacy_dialog.h"
#include "widgets/question/history_panel.h"
#include "widgets/session/session.h"
#include "widgets/settings/limits.h"
#include "widgets/settings/look.h"
#include "widgets/settings/preferences.h"
#include "widgets/shell/task_strip.h"
#include "widgets/traces/traces_page.h"

#include <QShortcut>
#include <QSplitter>

namespace querent {
namespace {

constexpr int usualSidebarWidth = 236;

} // namespace

Shell::Shell(Session& session)
    : m_session(session), m_opener(new Opener(session, this)),
      m_problem(ui::named((new ui::Banner)->dismissible(), "problem")), m_pages(new Pages),
      m_dataPanel(new DataPanel(session.data, *m_opener)), m_askPage(new AskPage(session, *m_opener)),
      m_areas(ui::named(new QSplitter, "areas")),
      m_sidebarWidth(preference("layout/sidebar", usualSidebarWidth).toInt())
{
    QWidget* sidebar = makeSidebar();
    QBoxLayout* notes =
        ui::column({taskStrip(session.tasks), m_problem, makeGlossaryBanner()}, 6, {28, 8, 28, 0});
    m_areas->setChildrenCollapsible(false);
    m_areas->setHandleWidth(1);
    m_areas->addWidget(sidebar);
    m_areas->addWidget(ui::panel("", ui::column({notes, m_pages->area()}, 0)));
    m_areas->setStretchFactor(1, 1);
    m_areas->setSizes({m_sidebarWidth, 1});
    setLayout(ui::row({m_pages, m_areas}, 0));
    new DropZones(session.data, *this, *sidebar);
    addPages();
    reportProblems();

    connect(m_areas, &QSplitter::splitterMoved, this, [this](int width) { m_sidebarWidth = width; });
    connect(m_pages, &Pages::turned, sidebar,
            [this, sidebar] { sidebar->setVisible(m_pages->current() <= Pages::Data); });
    connect(&session.conversation, &Conversation::asked, this, [this] { m_pages->turnTo(Pages::Ask); });
    connect(m_dataPanel, &DataPanel::tableChosen, this, &Shell::browse);
    connect(m_askPage, &AskPage::modelsWanted, this, [this] { m_pages->turnTo(Pages::Models); });
    connect(m_askPage, &AskPage::privacyWanted, this, &Shell::editPrivacy);
    connect(m_askPage, &AskPage::tableChosen, this, &Shell::browse);
    connect(m_dataPanel, &DataPanel::columnChosen, this, [this](const QString& name) {
        m_pages->turnTo(Pages::Ask);
        m_askPage->insertWords(name);
    });
    new QShortcut(QKeySequence(tr("Ctrl+L")), this, this,
                  [this] { m_pages->turnTo(Pages::Ask)->setFocus(); });
}

Shell::~Shell()
{
    if (m_sidebarWidth != usualSidebarWidth)
        setPreference("layout/sidebar", m_sidebarWidth);
}

void Shell::addPages()
{
    m_pages->add("ask", tr("Ask"), [this] { return m_askPage; });
    m_pages->add("database", tr("Data"), [this] { return makeDataPage(); });
    m_pages->add("board", tr("Board"), [this] { return new BoardPage(m_session); });
    m_pages->add("traces", tr("Traces"), [this] { return makeTracesPage(); });
    m_pages->add("evaluate", tr("Evaluate"), [this] { return new EvaluatePage(m_session); });
    m_pages->add("spark", tr("Models"), [this] { return makeModelsPage(); });
    m_pages->addMenu("sliders", tr("Settings"), makeSettingsMenu());
    m_pages->turnTo(Pages::Ask);
}

QWidget* Shell::makeDataPage()
{
    auto* page = new DataPage(m_session);
    connect(m_dataPanel, &DataPanel::tablePointedAt, page, &DataPage::showTable);
    return page;
}

QWidget* Shell::makeTracesPage()
{
    auto* page = new TracesPage(m_session.workspace, m_session.tasks);
    ui::follow(&m_session.data, &OpenData::datasetChanged, page,
               [this, page] { page->setDataset(m_session.data.dataset()); });
    ui::follow(&m_session.conversation, &Conversation::optionsChanged, page,
               [this, page] { page->setOptions(m_session.conversation.options()); });
    return page;
}

QWidget* Shell::makeModelsPage()
{
    auto* page = new ModelsPage(m_session.tasks, m_session.conversation.options().model);
    connect(page, &ModelsPage::changed, &m_session.conversation, &Conversation::findModel);
    return page;
}

QWidget* Shell::makeSidebar()
{
    QPushButton* glossary = ui::named(ui::button(tr("Glossary"), "quiet", ui::icon("book")), "glossary");
    QPushButton* write = ui::named(ui::button(tr("Write SQL"), "quiet", ui::icon("code")), "writeSql");
    auto* history = new HistoryPanel(m_session);
    connect(history, &HistoryPanel::turnChosen, this, [this] {
        m_pages->turnTo(Pages::Ask);
        m_askPage->leaveEditor();
    });
    connect(glossary, &QPushButton::clicked, this, &Shell::editGlossary);
    connect(write, &QPushButton::clicked, this, [this] { editSql(m_session.unrunSql.text()); });
    ui::follow(&m_session.data, &OpenData::datasetChanged, this, [this, glossary, write] {
        glossary->setEnabled(m_session.data.dataset() != nullptr);
        write->setEnabled(glossary->isEnabled());
    });
    QBoxLayout* layout =
        ui::column({m_dataPanel, history, ui::row({write, glossary, ui::Stretch{}}, 0)}, 12, {8, 19, 8, 14});
    layout->setStretchFactor(m_dataPanel, 1);
    return ui::panel("sidebar", layout);
}

QWidget* Shell::makeGlossaryBanner()
{
    ui::Banner* banner = ui::named((new ui::Banner)->dismissible(), "glossaryCaution");
    connect(&m_session.data, &OpenData::datasetChanged, banner, [this, banner] {
        banner->say(glossaryCaution(*m_session.data.dataset()), ui::Banner::Tone::Caution);
    });
    return banner;
}

QMenu* Shell::makeSettingsMenu()
{
    auto* menu = new QMenu(this);
    menu->addAction(tr("Limits…"), this, &Shell::editLimits)->setObjectName("limits");
    QAction* privacy = menu->addAction(tr("What a model may see…"), this, &Shell::editPrivacy);
    connect(menu, &QMenu::aboutToShow, privacy,
            [this, privacy] { privacy->setEnabled(m_session.data.dataset() != nullptr); });
    menu->addSeparator();
    connect(new LookMenus(menu), &LookMenus::changed, this, &Shell::lookChanged);
    return menu;
}

void Shell::reportProblems()
{
    const auto clearOnceBusy = [this] {
        if (m_session.data.busy() || m_session.conversation.busy())
            report({});
    };
    connect(m_pages, &Pages::turned, this, [this] { report({}); });
    connect(&m_session.data, &OpenData::failed, this, &Shell::report);
    connect(&m_session.conversation, &Conversation::failed, this, &Shell::report);
    const auto announce = [this](const QString& news) { m_problem->say(news, ui::Banner::Tone::Note); };
    connect(&m_session.tasks, &Tasks::succeeded, this, announce);
    connect(&m_session.tasks, &Tasks::failed, this, &Shell::report);
    connect(&m_session.tasks, &Tasks::started, this, [this] { report({}); });
    connect(&m_session.unrunSql, &UnrunSql::failed, this, &Shell::report);
    connect(&m_session.unrunSql, &UnrunSql::found, this, [announce] {
        announce(tr("SQL that you typed and did not run was kept. “Write SQL” brings it back."));
    });
    connect(m_askPage, &AskPage::succeeded, this, announce);
    connect(m_askPage, &AskPage::failed, this, &Shell::report);
    connect(&m_session.data, &OpenData::busyChanged, this, clearOnceBusy);
    connect(&m_session.conversation, &Conversation::busyChanged, this, clearOnceBusy);
}

void Shell::report(const QString& problem)
{
    m_problem->say(problem);
}

void Shell::editSql(const QString& sql)
{
    report({});
    m_pages->turnTo(Pages::Ask);
    m_askPage->editSql(sql);
}

void Shell::browse(int table)
{
    static_cast<DataPage*>(m_pages->turnTo(Pages::Data))->showRows(table);
}

void Shell::editGlossary()
{
    auto* dialog = new GlossaryDialog(m_session.data.dataset()->glossaryPath, this);
    connect(dialog, &QDialog::accepted, &m_session.data, &OpenData::reopen);
    dialog->open();
}

void Shell::editLimits()
{
    Conversation& conversation = m_session.conversation;
    auto* dialog = new LimitsDialog(conversation.options(), this);
    connect(dialog, &QDialog::accepted, this, [&conversation, dialog] {
        conversation.setOptions(dialog->options());
        conversation.repeat();
    });
    dialog->open();
}

void Shell::editPrivacy()
{
    (new PrivacyDialog(m_session.data.dataset(), this))->open();
}

} // namespace querent
