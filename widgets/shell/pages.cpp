#include "widgets/shell/pages.h"

#include "widgets/common/parts.h"
#include "widgets/common/style.h"

#include <QButtonGroup>
#include <QStackedWidget>
#include <QToolButton>

namespace querent {
namespace {

QToolButton* railButton(const char* iconName, const QString& title)
{
    QToolButton* button = ui::named(new QToolButton, qPrintable(QString("%1Button").arg(iconName)), title);
    button->setProperty("kind", "page");
    button->setText(title);
    button->setIcon(ui::icon(iconName));
    button->setIconSize({20, 20});
    button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    button->setMinimumWidth(56);
    button->setCursor(Qt::PointingHandCursor);
    return button;
}

} // namespace

Pages::Pages() : m_pageButtons(ui::column({}, 4)), m_group(new QButtonGroup(this)), m_area(new QStackedWidget)
{
    setProperty("kind", "rail");
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    QBoxLayout* brand = ui::row({ui::picture(QIcon(":/icons/querent.svg"), 30)});
    setLayout(ui::column({brand, 12, m_pageButtons, ui::Stretch{}}, 4, {6, 18, 6, 10}));
    connect(m_group, &QButtonGroup::idClicked, this, [this](int page) { turnTo(static_cast<Page>(page)); });
}

void Pages::add(const char* iconName, const QString& title, std::function<QWidget*()> make)
{
    const int page = static_cast<int>(m_entries.size());
    QToolButton* button = railButton(iconName, title);
    button->setCheckable(true);
    button->setShortcut(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + page));
    button->setToolTip(ui::withKeys(title, button->shortcut()));
    m_group->addButton(button, page);
    m_pageButtons->addWidget(button);
    m_entries.push_back({std::move(make)});
}

void Pages::addMenu(const char* iconName, const QString& title, QMenu* menu)
{
    QToolButton* button = railButton(iconName, title);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    layout()->addWidget(button);
}

QWidget* Pages::area() const
{
    return m_area;
}

QWidget* Pages::turnTo(Page page)
{
    Entry& entry = m_entries[page];
    if (!entry.page) {
        entry.page = entry.make();
        m_area->addWidget(entry.page);
    }
    if (page == m_current && m_group->checkedId() == page)
        return entry.page;
    // A page that is out of sight must not set the window's least size.
    m_area->currentWidget()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    entry.page->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    m_current = page;
    m_group->button(page)->setChecked(true);
    m_area->setCurrentWidget(entry.page);
    entry.page->setFocus();
    emit turned();
    return entry.page;
}

} // namespace querent
